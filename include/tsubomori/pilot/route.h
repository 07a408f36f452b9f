// Ways across the floor as the hero has mapped it, round known traps and monsters in sight.
#pragma once

#include "tsubomori/rules/view.h"

// Longer ways are planned a stretch at a time.
enum { MAX_ROUTE_STEPS = 256 };

typedef struct {
    Point goal;
    uint8_t steps[MAX_ROUTE_STEPS]; // Directions
    int length, taken;
} Route;

// The way to a tile that a search has reached.
void route_trace(Route *route, const Flood *flood, FloodTile goal);

typedef bool GoalTest(const Game *game, Point at, const void *context);

// To the nearest tile, other than the hero's own, that passes the test. False if none is in reach.
bool route_to_nearest(Route *route, const Game *game, GoalTest *test, const void *context);
// It goes round the reach of sleepers and of monsters that never move, if it can. Of these two,
// the first fails where it cannot, and the second does not try.
bool route_warily_to(Route *route, const Game *game, GoalTest *test, const void *context);
bool route_straight_to(Route *route, const Game *game, GoalTest *test, const void *context);
bool route_to(Route *route, const Game *game, Point goal);

// What exploring makes for: an item, sign or room not yet visited, or the edge of the mapped floor.
bool is_worth_exploring(const Game *game, Point at, const void *context);

bool is_foe_in_line(const Game *game, Direction direction);

// The next foe that is in line with the hero, clockwise from their facing. False if there is none.
bool next_monster_in_line(const Game *game, Direction *direction);

// Follows a line from the hero over mapped ground and water, for up to `range` tiles. It ends on a
// monster in sight, or before a wall or the unknown.
Point line_end(const Game *game, Direction direction, int range);
