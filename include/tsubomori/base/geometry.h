// Points, the eight directions and rectangles. y grows downwards.
#pragma once

#include "tsubomori/base/names.h"
#include "tsubomori/base/numbers.h"

#include <stdlib.h>

typedef struct {
    int x, y;
} Point;

// Clockwise, so that turning is addition.
typedef enum { DIR_N, DIR_NE, DIR_E, DIR_SE, DIR_S, DIR_SW, DIR_W, DIR_NW, DIR_COUNT } Direction;

extern const Names direction_names;

typedef struct {
    int x, y, width, height;
} Rect;

static inline Point direction_offset(Direction direction)
{
    static const Point offsets[DIR_COUNT] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                             {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return offsets[direction];
}

// Turns clockwise by eighths of a circle; negative turns the other way.
static inline Direction direction_turn(Direction direction, int eighths)
{
    return (Direction)((unsigned)((int)direction + eighths) % DIR_COUNT);
}

static inline Direction direction_opposite(Direction direction)
{
    return direction_turn(direction, DIR_COUNT / 2);
}

static inline bool direction_is_diagonal(Direction direction)
{
    return direction % 2 == 1;
}

// This and rect_holds() are on every hot path, and so written without branches.
static inline bool point_equal(Point a, Point b)
{
    return ((a.x ^ b.x) | (a.y ^ b.y)) == 0;
}

static inline Point point_step(Point from, Direction direction)
{
    const Point offset = direction_offset(direction);
    return (Point){from.x + offset.x, from.y + offset.y};
}

// The number of steps between two points on open ground.
static inline int point_distance(Point a, Point b)
{
    return max_int(abs(a.x - b.x), abs(a.y - b.y));
}

static inline int point_distance_squared(Point a, Point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

// Whether one of the eight directions leads straight from a to b.
static inline bool point_in_line(Point a, Point b)
{
    return !point_equal(a, b) && (a.x == b.x || a.y == b.y || abs(a.x - b.x) == abs(a.y - b.y));
}

// The direction that closes the gap on both axes. South if there is no gap.
Direction direction_toward(Point from, Point to);

static inline bool rect_holds(Rect rect, Point point)
{
    const int x = point.x - rect.x;
    const int y = point.y - rect.y;
    return (x | y | (rect.width - 1 - x) | (rect.height - 1 - y)) >= 0;
}

// Moves every side outwards; negative shrinks.
static inline Rect rect_grow(Rect rect, int by)
{
    return (Rect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

static inline Point rect_centre(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline Rect rect_around(Point centre, int radius)
{
    return rect_grow((Rect){centre.x, centre.y, 1, 1}, radius);
}

static inline Range rect_columns(Rect rect)
{
    return (Range){rect.x, rect.x + rect.width - 1};
}

static inline Range rect_rows(Rect rect)
{
    return (Range){rect.y, rect.y + rect.height - 1};
}

// No larger than the area.
static inline Rect rect_centred_in(Rect area, int width, int height)
{
    width = min_int(width, area.width);
    height = min_int(height, area.height);
    return (Rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                  height};
}

// The smallest rectangle that holds both.
Rect rect_including(Rect rect, Point point);
Rect rect_intersection(Rect a, Rect b);

// Walks a rectangle row by row:
//     for (Point p = rect_first(r); rect_holds(r, p); p = rect_next(r, p))
static inline Point rect_first(Rect rect)
{
    return (Point){rect.x, rect.y};
}

static inline Point rect_next(Rect rect, Point point)
{
    return point.x + 1 < rect.x + rect.width ? (Point){point.x + 1, point.y}
                                             : (Point){rect.x, point.y + 1};
}
