// From a goal to a step.
#include "walker.h"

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

enum { ANY_LENGTH = MAX_MAP_WIDTH * MAX_MAP_HEIGHT };

static FloodTile search(const Walker *walker, Flood *flood, Point goal, bool round_stayers,
                        int limit)
{
    flood_start(flood, walker->monster->at);
    for (FloodTile tile; flood_next(flood, &tile) && tile.steps < limit;) {
        if (tile.steps == 0 || !round_stayers || !will_stay_at(walker, tile.at))
            flood_spread(flood, &tile, willing_steps(walker, tile.at, ALL_DIRECTIONS));
        if (flood_has_reached(flood, goal)) {
            const Direction first = tile.steps > 0 ? tile.first_step : flood_last_step(flood, goal);
            return (FloodTile){goal, tile.steps + 1, first};
        }
    }
    return (FloodTile){.first_step = NO_DIRECTION};
}

// The nearest to the start; NULL if there is none.
static const Creature *stayer_on(const Walker *walker, const Flood *flood, FloodTile path)
{
    const Creature *stayer = NULL;
    for (Point at = path.at; path.steps > 1; path.steps--) {
        at = point_step(at, direction_opposite(flood_last_step(flood, at)));
        if (will_stay_at(walker, at))
            stayer = creature_at(&walker->game->world, at);
    }
    return stayer;
}

// A fight is worth queueing for, but one could wait for ever behind a trader, or an ally behind a
// sleeper.
static int longest_way_round(const Walker *walker, const Creature *stayer)
{
    const bool is_idle =
        walker->intents->of[stayer - walker->game->world.creatures].kind == INTENT_STAY;
    return is_idle && !walker->enemy &&
                   (creature_is_ally(walker->monster) || team_is_peaceful(stayer->team)) &&
                   !creature_is_hero(stayer)
               ? ANY_LENGTH
               : walker->game->content->rules.detour_steps;
}

FloodTile shortest_path(const Walker *walker, Point goal)
{
    if (point_equal(walker->monster->at, goal) ||
        !floor_supports(walker->floor, goal, walker->gait))
        return (FloodTile){.first_step = NO_DIRECTION};
    Flood flood;
    const FloodTile through = search(walker, &flood, goal, false, ANY_LENGTH);
    const Creature *stayer = stayer_on(walker, &flood, through);
    const int limit = stayer ? longest_way_round(walker, stayer) : 0;
    if (!stayer || through.steps > limit)
        return through;
    const FloodTile round = search(walker, &flood, goal, true, limit);
    const bool is_no_way = limit == ANY_LENGTH && walker->wants_sure_ground;
    return round.first_step != NO_DIRECTION || is_no_way ? round : through;
}
