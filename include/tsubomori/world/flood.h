// Breadth-first search over tiles, driven by its caller, who says where each tile leads:
//
//     flood_start(&flood, from);
//     for (FloodTile tile; flood_next(&flood, &tile);)
//         flood_spread(&flood, &tile, steps_from(tile.at));
#pragma once

#include "tsubomori/content/definitions.h"

#include <stdint.h>
#include <string.h>

typedef unsigned DirectionSet;
enum { ALL_DIRECTIONS = 0xff, ORTHOGONAL_DIRECTIONS = 0x55 };

// The corner rule: the directions that are left, given the neighbours that block no corner.
static inline DirectionSet steps_clear_of_corners(DirectionSet open)
{
    return ORTHOGONAL_DIRECTIONS | (open << 1 & (open >> 1 | open << 7) & ALL_DIRECTIONS);
}

// Removes and gives the lowest direction of a set that is not empty.
static inline Direction directions_take(DirectionSet *set)
{
    const Direction direction = (Direction)__builtin_ctz(*set);
    *set &= *set - 1;
    return direction;
}

typedef struct {
    Point at;
    int steps;
    Direction first_step; // of a shortest path to here; DIR_COUNT at the start itself
} FloodTile;

typedef struct {
    uint8_t last_step[MAX_MAP_HEIGHT][MAX_MAP_WIDTH]; // Direction + 1, or 0 if not reached
    struct {
        uint8_t x, y, first_step;
        uint16_t steps;
    } queue[MAX_MAP_HEIGHT * MAX_MAP_WIDTH];
    int taken, added;
} Flood;

static inline void flood_clear(Flood *flood)
{
    memset(flood->last_step, 0, sizeof flood->last_step);
    flood->taken = flood->added = 0;
}

static inline bool flood_has_reached(const Flood *flood, Point at)
{
    return flood->last_step[at.y][at.x] != 0;
}

// The last step of the path to a tile that was reached; DIR_COUNT at the start.
static inline Direction flood_last_step(const Flood *flood, Point at)
{
    return (Direction)(flood->last_step[at.y][at.x] - 1);
}

static inline void flood_enqueue(Flood *flood, FloodTile tile, Direction last_step)
{
    flood->last_step[tile.at.y][tile.at.x] = (uint8_t)(last_step + 1);
    flood->queue[flood->added].x = (uint8_t)tile.at.x;
    flood->queue[flood->added].y = (uint8_t)tile.at.y;
    flood->queue[flood->added].first_step = (uint8_t)tile.first_step;
    flood->queue[flood->added++].steps = (uint16_t)tile.steps;
}

// Keeps the search off a tile.
static inline void flood_exclude(Flood *flood, Point at)
{
    flood->last_step[at.y][at.x] = DIR_COUNT + 1;
}

// Adds a starting tile that has not been reached yet.
static inline void flood_add(Flood *flood, Point at)
{
    flood_enqueue(flood, (FloodTile){at, 0, DIR_COUNT}, DIR_COUNT);
}

static inline void flood_start(Flood *flood, Point from)
{
    flood_clear(flood);
    flood_add(flood, from);
}

static inline bool flood_next(Flood *flood, FloodTile *tile)
{
    if (flood->taken == flood->added)
        return false;
    const int i = flood->taken++;
    *tile = (FloodTile){{flood->queue[i].x, flood->queue[i].y},
                        flood->queue[i].steps,
                        (Direction)flood->queue[i].first_step};
    return true;
}

static inline void flood_spread_each(Flood *flood, const FloodTile *from, DirectionSet steps)
{
    while (steps) {
        const Direction step = directions_take(&steps);
        const Point to = point_step(from->at, step);
        if (!flood_has_reached(flood, to))
            flood_enqueue(flood,
                          (FloodTile){to, from->steps + 1, from->steps ? from->first_step : step},
                          step);
    }
}

// Straight steps go first, so that among equal paths the straighter one wins.
static inline void flood_spread(Flood *flood, const FloodTile *from, DirectionSet steps)
{
    flood_spread_each(flood, from, steps & ORTHOGONAL_DIRECTIONS);
    flood_spread_each(flood, from, steps & ~(DirectionSet)ORTHOGONAL_DIRECTIONS);
}
