// Ways across the floor as the hero has mapped it, round hazards and monsters in sight.
#pragma once

#include "tsubomori/pilot/guards.h"

// Longer ways are planned a stretch at a time.
enum { MAX_ROUTE_STEPS = 256 };

typedef struct {
    Point goal;
    uint8_t steps[MAX_ROUTE_STEPS]; // Directions
    int length, taken;
} Route;

// The way to a tile that a search has reached.
void route_trace(Route *route, const Flood *flood, FloodTile goal);

typedef struct {
    bool (*test)(const Game *game, Point at, const void *context);
    const void *context;
} RouteGoal;

// To the nearest tile, other than the hero's own, that passes the test, keeping off guarded ground
// unless `guards` is NULL. False if none is in reach.
bool route_to_nearest(Route *route, const Game *game, RouteGoal goal, const Guards *guards);

// Keeps off guarded ground if it can.
bool route_to(Route *route, const Game *game, Point to, const Guards *guards);

// What exploring makes for: the edge of the mapped floor or a room not yet visited; and besides
// those, an item or sign.
bool is_unexplored_ground(const Game *game, Point at, const void *context);
bool is_worth_exploring(const Game *game, Point at, const void *context);

bool is_foe_in_line(const Game *game, Direction direction);

// The next foe that is in line with the hero, clockwise from their facing. False if there is none.
bool next_monster_in_line(const Game *game, Direction *direction);

// Follows a line from the hero over what is mapped, for up to `range` tiles. It ends on a
// monster in sight, or before what stops bolts or the unknown.
Point line_end(const Game *game, Direction direction, int range);
