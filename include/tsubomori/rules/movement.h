// Ways of changing places, and what happens on arriving.
#pragma once

#include "tsubomori/rules/game.h"

// Why the hero cannot move that way, or MSG_NONE. A foe there is no obstacle: it gets attacked.
Message hero_move_refusal(const Game *game, Direction direction, bool may_attack);
void hero_move(Game *game, Direction direction, bool pick_up);

// The hero notices what is here: the room, a sign, the stairs, an item.
void hero_look_around(Game *game, bool pick_up);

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

// Turns rock into corridor. Gives whether it did.
bool dig(Game *game, Point at);
