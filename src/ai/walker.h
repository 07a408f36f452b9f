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
    Mind mind;
} Walker;

// paths.c

// Of the wanted steps from a tile, those that are possible, leaving out the hero and monsters that
// will not move. Movers are expected to leave their tiles.
DirectionSet open_steps(const Walker *walker, Point from, DirectionSet wanted);

// The first step of the two-step path that ends nearest the goal; NO_DIRECTION if none gets nearer.
Direction step_toward(const Walker *walker, Point goal);

// The start of the shortest path, round those who stay if that is not far, or else through them.
// Its first step is NO_DIRECTION if there is no way at all.
FloodTile shortest_path(const Walker *walker, Point goal);

// wander.c
Direction wander(Walker *walker);

// step.c: by the two-step path while that makes progress, and otherwise by the shortest
Direction approach(Walker *walker, Point goal);
