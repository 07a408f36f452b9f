// From a goal to a step.
#include "walker.h"

static bool will_stay_at(const Walker *walker, Point at)
{
    return walker->intents->stays[tile_at(walker->floor, at)->occupant];
}

DirectionSet open_steps(const Walker *walker, Point from, DirectionSet wanted)
{
    DirectionSet open = willing_steps(walker, from) & wanted;
    for (DirectionSet rest = open; rest;) {
        const Direction direction = directions_take(&rest);
        open ^= (DirectionSet)will_stay_at(walker, point_step(from, direction)) << direction;
    }
    return open;
}

// How near the goal one more step can come.
static int nearest_after_step(const Walker *walker, Point from, Point goal)
{
    int nearest = point_distance_squared(from, goal);
    // Nothing beats the step straight for it.
    const DirectionSet straight = open_steps(walker, from, BIT(direction_toward(from, goal)));
    for (DirectionSet steps = straight ? straight : open_steps(walker, from, ALL_DIRECTIONS);
         steps;)
        nearest = min_int(nearest,
                          point_distance_squared(point_step(from, directions_take(&steps)), goal));
    return nearest;
}

// Two steps straight for the goal are usually free, and save the search.
static bool can_go_straight(const Walker *walker, Point goal)
{
    const Point from = walker->monster->at;
    const Direction first = direction_toward(from, goal);
    const Point halfway = point_step(from, first);
    return open_steps(walker, from, BIT(first)) &&
           (point_equal(halfway, goal) ||
            open_steps(walker, halfway, BIT(direction_toward(halfway, goal))));
}

Direction step_toward(const Walker *walker, Point goal)
{
    const Point from = walker->monster->at;
    if (point_equal(from, goal))
        return NO_DIRECTION;
    if (can_go_straight(walker, goal))
        return direction_toward(from, goal);

    Direction best = NO_DIRECTION;
    // The end of a path counts first, and between equals the tile halfway.
    enum { END_WEIGHT = MAX_MAP_WIDTH * MAX_MAP_WIDTH + MAX_MAP_HEIGHT * MAX_MAP_HEIGHT };
    int best_cost = point_distance_squared(from, goal) * END_WEIGHT;
    for (DirectionSet firsts = open_steps(walker, from, ALL_DIRECTIONS); firsts;) {
        const Direction first = directions_take(&firsts);
        const Point halfway = point_step(from, first);
        const int cost = nearest_after_step(walker, halfway, goal) * END_WEIGHT +
                         point_distance_squared(halfway, goal);
        best = cost < best_cost ? first : best;
        best_cost = min_int(cost, best_cost);
    }
    return best;
}

static FloodTile search(const Walker *walker, Flood *flood, Point goal, bool round_stayers)
{
    const int limit =
        round_stayers ? walker->game->content->rules.detour_steps : MAX_MAP_WIDTH * MAX_MAP_HEIGHT;
    flood_start(flood, walker->monster->at);
    for (FloodTile tile; flood_next(flood, &tile) && tile.steps < limit;) {
        if (tile.steps == 0 || !round_stayers || !will_stay_at(walker, tile.at))
            flood_spread(flood, &tile, willing_steps(walker, tile.at));
        if (flood_has_reached(flood, goal)) {
            const Direction first = tile.steps > 0 ? tile.first_step : flood_last_step(flood, goal);
            return (FloodTile){goal, tile.steps + 1, first};
        }
    }
    return (FloodTile){.first_step = NO_DIRECTION};
}

static bool passes_a_stayer(const Walker *walker, const Flood *flood, FloodTile path)
{
    for (Point at = path.at; path.steps > 1; path.steps--) {
        at = point_step(at, direction_opposite(flood_last_step(flood, at)));
        if (will_stay_at(walker, at))
            return true;
    }
    return false;
}

FloodTile shortest_path(const Walker *walker, Point goal)
{
    if (point_equal(walker->monster->at, goal) ||
        !floor_supports(walker->floor, goal, walker->gait))
        return (FloodTile){.first_step = NO_DIRECTION};
    Flood flood;
    const FloodTile through = search(walker, &flood, goal, false);
    if (through.steps > walker->game->content->rules.detour_steps ||
        !passes_a_stayer(walker, &flood, through))
        return through;
    const FloodTile round = search(walker, &flood, goal, true);
    return round.first_step != NO_DIRECTION ? round : through;
}
