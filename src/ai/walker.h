// One monster working out its step.
#pragma once

#include "tsubomori/ai/ai.h"

static const Direction NO_DIRECTION = DIR_COUNT;

typedef struct {
    const Game *game;
    const Floor *floor;
    const Creature *monster;
    const Intents *intents;
    Gait gait;
    Dice dice;
    Mind *mind;            // what it will remember
    const Creature *enemy; // may be NULL
    bool wants_sure_ground;
} Walker;

// ground.c

// Terrain that it avoids, or for an ally a tile that is about to be struck.
bool is_bad_ground(const Game *game, const Creature *monster, Point at);

static inline bool has_bad_ground(const World *world)
{
    return world->floor.present & TILE_AVOIDED || world->threat_count > 0;
}

// To a free tile that is not, as near the enemy as may be. `enemy` may be NULL.
Direction step_to_safety(const Game *game, const Creature *monster, const Creature *enemy);

// NO_DIRECTION if it is not just inside an entrance, or has nowhere better to stand.
Direction step_out_of_doorway(const Game *game, const Creature *monster);

DirectionSet steps_onto_good_ground(const Walker *walker, Point from, DirectionSet steps);

// Of the wanted steps, those that terrain allows it, and that it is willing to take.
static inline DirectionSet willing_steps(const Walker *walker, Point from, DirectionSet wanted)
{
    const DirectionSet steps = floor_steps(walker->floor, from, walker->gait) & wanted;
    return has_bad_ground(&walker->game->world) || walker->wants_sure_ground
               ? steps_onto_good_ground(walker, from, steps)
               : steps;
}

static inline bool will_stay_at(const Walker *walker, Point at)
{
    return walker->intents->stays[tile_at(walker->floor, at)->occupant];
}

// Of the wanted steps from a tile, those that are possible, leaving out the hero and monsters that
// will not move. Movers are expected to leave their tiles.
static inline DirectionSet open_steps(const Walker *walker, Point from, DirectionSet wanted)
{
    DirectionSet open = willing_steps(walker, from, wanted);
    for (DirectionSet rest = open; rest;) {
        const Direction direction = directions_take(&rest);
        open ^= (DirectionSet)will_stay_at(walker, point_step(from, direction)) << direction;
    }
    return open;
}

// paths.c

// The first step of the two-step path that ends nearest the goal; NO_DIRECTION if none gets nearer.
Direction step_toward(const Walker *walker, Point goal);

// The start of the shortest path, round those who stay if that is not far, or else through them.
// Its first step is NO_DIRECTION if there is no way at all.
FloodTile shortest_path(const Walker *walker, Point goal);

// wander.c
Direction wander(Walker *walker);

// step.c

// The doorway while the hero owes money, and otherwise his post.
Point keepers_place(const Game *game);

// By the two-step path while that makes progress, and otherwise by the shortest
Direction approach(Walker *walker, Point goal);
