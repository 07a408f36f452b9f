// The ground that routes keep off: what a napper, or a monster that never moves, can reach. It is
// remembered out of sight, or exploring would turn back for it each time that it left the room.
#pragma once

#include "tsubomori/rules/view.h"

enum { MAX_GUARDED_TILES = 512 };

typedef struct {
    CreatureId guard;
    Point post; // where the guard was last seen
    Point at;
} GuardedTile;

// A zeroed one knows of none.
typedef struct {
    GuardedTile tiles[MAX_GUARDED_TILES];
    int count;
    int depth, arrived; // which floor: its depth, and the turn on which the hero came to it
} Guards;

// Brings it up to date with what is in sight.
void guards_note(Guards *guards, const Game *game);

// A threat in sight that never moves and can reach the tile; `exists` is false if there is none.
KnownCreature fixed_threat_to(const Game *game, Point at);
