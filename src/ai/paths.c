// From a goal to a step.
#include "walker.h"

static bool will_stay_at(const Walker *walker, Point at)
{
    const int occupant = tile_at(walker->floor, at)->occupant;
    return occupant && walker->intents->of[occupant - 1].kind != INTENT_MOVE;
}

DirectionSet open_steps(const Walker *walker, Point from)
{
    DirectionSet open = floor_steps(walker->floor, from, walker->gait);
    for (DirectionSet rest = open; rest;) {
        const Direction direction = directions_take(&rest);
        if (will_stay_at(walker, point_step(from, direction)))
            open &= ~BIT(direction);
    }
    return open;
}

static bool is_open(const Walker *walker, Point from, Direction direction)
{
    return has_bit(floor_steps(walker->floor, from, walker->gait), direction) &&
           !will_stay_at(walker, point_step(from, direction));
}

// Nothing beats two steps straight for the goal, and they are usually free.
static bool can_go_straight(const Walker *walker, Point goal)
{
    const Point from = walker->monster->at;
    const Direction first = direction_toward(from, goal);
    const Point halfway = point_step(from, first);
    return is_open(walker, from, first) &&
           (point_equal(halfway, goal) ||
            is_open(walker, halfway, direction_toward(halfway, goal)));
}

Direction step_toward(const Walker *walker, Point goal)
{
    const Point from = walker->monster->at;
    if (point_equal(from, goal))
        return NO_DIRECTION;
    if (can_go_straight(walker, goal))
        return direction_toward(from, goal);

    Direction best = NO_DIRECTION;
    int best_end = point_distance_squared(from, goal);
    int best_halfway = 0;
    for (DirectionSet firsts = open_steps(walker, from); firsts;) {
        const Direction first = directions_take(&firsts);
        const Point halfway = point_step(from, first);
        const int at_halfway = point_distance_squared(halfway, goal);
        int at_end = at_halfway;
        for (DirectionSet seconds = open_steps(walker, halfway); seconds;)
            at_end = min_int(at_end, point_distance_squared(
                                         point_step(halfway, directions_take(&seconds)), goal));
        if (at_end < best_end || (at_end == best_end && at_halfway < best_halfway)) {
            best = first;
            best_end = at_end;
            best_halfway = at_halfway;
        }
    }
    return best;
}

static FloodTile search(const Walker *walker, Point goal, bool round_stayers)
{
    const int limit =
        round_stayers ? walker->game->content->rules.detour_steps : MAX_MAP_WIDTH * MAX_MAP_HEIGHT;
    Flood flood;
    flood_start(&flood, walker->monster->at);
    for (FloodTile tile; flood_next(&flood, &tile) && tile.steps <= limit;) {
        if (point_equal(tile.at, goal))
            return tile;
        if (tile.steps == 0 || !round_stayers || !will_stay_at(walker, tile.at))
            flood_spread(&flood, &tile, floor_steps(walker->floor, tile.at, walker->gait));
    }
    return (FloodTile){.first_step = NO_DIRECTION};
}

FloodTile shortest_path(const Walker *walker, Point goal)
{
    const FloodTile path = search(walker, goal, true);
    return path.first_step != NO_DIRECTION ? path : search(walker, goal, false);
}
