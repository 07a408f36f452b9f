#include "dash.h"

static bool holds_something(const Game *game, Point at)
{
    const KnownTile tile = view_tile(game, at);
    return tile.has_item || tile.stairs || tile.trap != NO_KIND;
}

static bool is_beside_something_new(const Game *game, Point at, Direction direction)
{
    const Point previous = point_step(at, direction_opposite(direction));
    for (Direction side = 0; side < DIR_COUNT; side++) {
        const Point neighbour = point_step(at, side);
        // What lies straight ahead is run onto, or if it is a trap, stopped before.
        if (side != direction && point_distance(neighbour, previous) > 1 &&
            holds_something(game, neighbour))
            return true;
    }
    return false;
}

// The straight ways on from a tile, other than back.
static DirectionSet ways_on(const Game *game, Point at, Direction arriving)
{
    return view_steps(game, at) & ORTHOGONAL_DIRECTIONS & ~BIT(direction_opposite(arriving));
}

bool dash_should_stop(const Game *game, Direction direction)
{
    const Point at = view_hero(game).at;
    if (holds_something(game, at) || is_beside_something_new(game, at, direction))
        return true;
    // It runs onto other ground, but no further.
    const TerrainKind behind = view_terrain(game, point_step(at, direction_opposite(direction)));
    if (view_flags(game, at) & TILE_ACTS && view_terrain(game, at) != behind)
        return true;
    const bool in_corridor = view_area(game, at) == AREA_CORRIDOR;
    for (DirectionSet ways = ways_on(game, at, direction); ways;) {
        const Direction way = directions_take(&ways);
        const bool corridor = view_area(game, point_step(at, way)) == AREA_CORRIDOR;
        if (in_corridor ? way != direction || !corridor : corridor)
            return true;
    }
    return false;
}

bool follow_corridor(const Game *game, Direction *direction)
{
    const Point at = view_hero(game).at;
    DirectionSet ways = ways_on(game, at, *direction);
    if (view_area(game, at) != AREA_CORRIDOR || holds_something(game, at) ||
        __builtin_popcount(ways) != 1)
        return false;
    *direction = directions_take(&ways);
    return view_area(game, point_step(at, *direction)) == AREA_CORRIDOR;
}

static bool is_landmark(const Game *game, Point at)
{
    const KnownTile tile = view_tile(game, at);
    return tile.in_sight && (tile.has_item || tile.stairs || tile.area == AREA_CORRIDOR);
}

bool landmark_toward(const Game *game, Direction direction, Point *landmark)
{
    // A tile off to the side counts as this much further than one straight ahead.
    enum { SIDEWAYS_COST = 3 };
    const Point from = view_hero(game).at;
    const Point heading = direction_offset(direction);
    const Rect sight = view_sight_bounds(game);
    int best = 0;
    for (Point p = rect_first(sight); rect_holds(sight, p); p = rect_next(sight, p)) {
        const int ahead = (p.x - from.x) * heading.x + (p.y - from.y) * heading.y;
        const int aside = abs((p.x - from.x) * heading.y - (p.y - from.y) * heading.x);
        // Anything within 45 degrees beats everything outside it.
        const int cost =
            ahead + SIDEWAYS_COST * aside + (aside > ahead ? 4 * SIDEWAYS_COST * MAX_MAP_WIDTH : 0);
        if (ahead > 0 && aside <= 2 * ahead && (best == 0 || cost < best) && is_landmark(game, p)) {
            best = cost;
            *landmark = p;
        }
    }
    return best > 0;
}
