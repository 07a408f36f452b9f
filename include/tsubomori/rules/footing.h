// What terrain does to those who are on it.
#pragma once

#include "tsubomori/rules/game.h"

// Whether the terrain has any hold on it: most has none on flyers, or on those proof against it.
bool terrain_affects(const TerrainDef *terrain, const Creature *creature);

static inline bool terrain_is_avoided_by(const TerrainDef *terrain, const Creature *creature)
{
    return terrain->avoided && terrain_affects(terrain, creature);
}

// As a vent does, by itself.
static inline bool terrain_will_turn_bad(const TerrainDef *terrain)
{
    return terrain->lasts > 0 && terrain->flags & TILE_UNSAFE && !terrain->avoided;
}

// Whether the step keeps off ground that will turn bad or act on it, and so may carry it anywhere.
// From such
// ground it may go on over more, to get out, but never upstream.
bool is_sure_step(const Creature *creature, const TerrainDef *from, const TerrainDef *to,
                  Direction step);

// It has just come there, going that way.
void footing_enter(Game *game, Creature *creature, Direction direction);

// It has spent a turn there.
void footing_tick(Game *game, Creature *creature);
