// Ways of changing places, and what happens on arriving.
#pragma once

#include "tsubomori/rules/game.h"

// The hero notices what is here: the room, a sign, the stairs, an item.
void hero_look_around(Game *game, bool pick_up);

// All that follows from a creature's coming to stand somewhere, other than by a monster's own step.
void arrive(Game *game, Creature *creature, Point from, bool pick_up);

// Moves a creature to the free tile nearest `to` that it can be on, springing any trap there.
// Gives whether it moved.
bool relocate(Game *game, Creature *creature, Point to);

// To a random tile of another room, if there is one.
bool teleport(Game *game, Creature *creature);
bool swap_places(Game *game, Creature *a, Creature *b);

typedef struct {
    int tiles;
    bool blocked;
    Creature *obstacle; // NULL for a wall
} Shove;

// Drives a creature up to `distance` tiles, over water too, until something stops it.
Shove shove(Game *game, Creature *creature, Direction direction, int distance);

// Brings ashore a creature that can no longer be where it is.
void settle(Game *game, Creature *creature);
