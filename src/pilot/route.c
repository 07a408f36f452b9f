#include "tsubomori/pilot/route.h"

#include "tsubomori/pilot/danger.h"

void route_trace(Route *route, const Flood *flood, FloodTile goal)
{
    route->goal = goal.at;
    route->length = min_int(goal.steps, MAX_ROUTE_STEPS);
    route->taken = 0;
    Point at = goal.at;
    for (int i = goal.steps - 1; i >= 0; i--) {
        const Direction step = flood_last_step(flood, at);
        if (i < MAX_ROUTE_STEPS)
            route->steps[i] = (uint8_t)step;
        at = point_step(at, direction_opposite(step));
    }
}

// A stranger is asked to only where there is no way round.
static bool gives_way(const KnownCreature *monster, bool must)
{
    return known_is_ally(monster) || (monster->yields && must);
}

static bool search(Route *route, const Game *game, RouteGoal goal, const Guards *guards,
                   DirectionSet (*steps_from)(const Game *, Point))
{
    Flood flood;
    flood_start(&flood, view_hero(game).at);
    KnownMonsters monsters;
    view_monsters(game, &monsters);
    // One that is awake and far off will have moved by the time the hero gets there.
    for (int i = 0; i < monsters.count; i++)
        if (!gives_way(&monsters.at[i], guards == NULL) &&
            (!is_threat(&monsters.at[i]) ||
             point_distance(monsters.at[i].at, view_hero(game).at) <= 2))
            flood_exclude(&flood, monsters.at[i].at);
    for (int i = 0; guards && i < guards->count; i++)
        flood_exclude(&flood, guards->tiles[i].at);

    for (FloodTile tile; flood_next(&flood, &tile);) {
        if (tile.steps > 0 && view_is_hazard(game, tile.at))
            continue;
        if (tile.steps > 0 && goal.test(game, tile.at, goal.context)) {
            route_trace(route, &flood, tile);
            return true;
        }
        flood_spread(&flood, &tile, steps_from(game, tile.at));
    }
    return false;
}

bool route_to_nearest(Route *route, const Game *game, RouteGoal goal, const Guards *guards)
{
    return (view_has_lively_ground(game) && search(route, game, goal, guards, view_sure_steps)) ||
           search(route, game, goal, guards, view_steps);
}

static bool is_point(const Game *game, Point at, const void *context)
{
    (void)game;
    return point_equal(at, *(const Point *)context);
}

bool route_to(Route *route, const Game *game, Point to, const Guards *guards)
{
    const RouteGoal goal = {is_point, &to};
    return route_to_nearest(route, game, goal, guards) || route_to_nearest(route, game, goal, NULL);
}

bool is_unexplored_ground(const Game *game, Point at, const void *context)
{
    (void)context;
    return view_borders_unknown(game, at) || view_is_unvisited_room(game, at);
}

bool is_worth_exploring(const Game *game, Point at, const void *context)
{
    return is_unexplored_ground(game, at, context) || view_has_new_item(game, at) ||
           view_has_new_sign(game, at);
}

Point line_end(const Game *game, Direction direction, int range)
{
    Point end = view_hero(game).at;
    for (int i = 0; i < range; i++) {
        const Point next = point_step(end, direction);
        if (view_flags(game, next) & TILE_BLOCKS_BOLTS)
            break;
        end = next;
        if (view_creature_at(game, end).exists)
            break;
    }
    return end;
}

bool is_foe_in_line(const Game *game, Direction direction)
{
    const KnownCreature found = view_creature_at(game, line_end(game, direction, MAX_MAP_WIDTH));
    return found.exists && !found.peaceful;
}

bool next_monster_in_line(const Game *game, Direction *direction)
{
    const KnownHero hero = view_hero(game);
    for (int turn = 1; turn <= DIR_COUNT; turn++) {
        *direction = direction_turn(hero.facing, turn);
        if (is_foe_in_line(game, *direction))
            return true;
    }
    return false;
}
