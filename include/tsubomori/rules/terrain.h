// How tiles change: by an element, with time, by being opened or found out.
#pragma once

#include "tsubomori/rules/game.h"

static inline const TerrainDef *terrain_at(const Game *game, Point at)
{
    return &game->content->terrains[tile_at(&game->world.floor, at)->terrain];
}

static inline bool terrain_touches(const TerrainDef *terrain, const Creature *creature)
{
    return terrain->reaches_flyers || !creature_has(creature, TRAIT_FLIES);
}

// Gives whether it changed. The map's edge never does, and stairs and shops stay plain to walk on.
// Whoever cannot stay there is moved once the action is over.
bool terrain_change(Game *game, Point at, TerrainKind terrain);

// Likewise, to whatever the element makes of it.
bool terrain_strike(Game *game, Point at, Element element);

// Sees through its disguise, if it has one.
void terrain_uncover(Game *game, Point at);

// Why the hero cannot open it: MSG_NONE for a door that needs no key, or one that they carry.
Message door_refusal(const Game *game, const TerrainDef *door);
void door_open(Game *game, Point at);

// By their own gait, and through doors that need no key. The search is left in `flood`.
bool hero_can_reach_stairs(const Game *game, Flood *flood);

// One turn passes: elements spread, and what does not last moves on.
void terrain_tick(Game *game);
