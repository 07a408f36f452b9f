// Which tiles a bolt, a beam or a blast gets to.
#pragma once

#include "tsubomori/rules/game.h"

// The way of a bolt or a thrown thing. Corners and water do not stop it.
typedef struct {
    Point last_open; // the last tile before whatever stopped it
    Point end;       // the tile of whatever stopped it, or else last_open
    bool blocked;
    Creature *hit; // NULL for a wall
} Flight;

enum { UNLIMITED_RANGE = MAX_MAP_WIDTH };

Flight trace_flight(const Game *game, Point from, Direction direction, int range,
                    TileFlags stopped_by);

// Where an effect is delivered from, and how.
typedef struct {
    Delivery delivery;
    Point from;
    Direction direction;
} Reach;

// The last tile that a beam passes.
Point beam_end(const Floor *floor, Point from, Direction direction);

// A bolt counts as a beam here, as if nobody stood in its way.
bool reach_covers(const Floor *floor, Reach reach, Point at);
