// What the hero sees and remembers.
#pragma once

#include "tsubomori/rules/game.h"

bool hero_sees_tile(const World *world, Point at);
bool hero_sees_creature(const World *world, const Creature *creature);

// Brings the hero's memory up to date, if anything has made it stale.
void sight_refresh(Game *game);

// Each maps the whole floor, and gives whether that showed anything new.
bool reveal_terrain(Game *game);
bool reveal_items(Game *game);
bool reveal_traps(Game *game);
