// What the hero sees and remembers.
#pragma once

#include "tsubomori/rules/game.h"

static inline bool hero_sees_tile(const World *world, Point at)
{
    const Creature *hero = world_hero(world);
    return creature_is(hero, STATUS_BLINDNESS) ? point_equal(hero->at, at)
                                               : floor_shows(&world->floor, hero->at, at);
}

bool hero_sees_creature(const World *world, const Creature *creature);

// Brings the hero's memory up to date, if anything has made it stale.
void sight_refresh(Game *game);

// Each maps the whole floor, and gives whether that showed anything new.
bool reveal_terrain(Game *game);
bool reveal_items(Game *game);
bool reveal_traps(Game *game);
