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

// A monster that stays where it is: one that never moves, or a napper, which wakes to a passer-by.
static bool guards_its_ground(const Game *game, const KnownCreature *monster)
{
    if (monster->slumber != SLUMBER_AWAKE)
        return true;
    return is_threat(monster) &&
           has_bit(monster_def(view_content(game), monster->kind)->traits, TRAIT_STILL);
}

static void exclude_reach(Flood *flood, const Game *game, const KnownCreature *monster)
{
    const bool sleeps = monster->slumber != SLUMBER_AWAKE;
    const int range =
        sleeps ? 1 : monster_level(view_content(game), monster->kind, monster->level)->skill_range;
    const Rect reach = rect_intersection(rect_around(monster->at, range), view_sight_bounds(game));
    for (Point p = rect_first(reach); rect_holds(reach, p); p = rect_next(reach, p))
        if (view_terrain(game, p) > TERRAIN_WALL &&
            (sleeps || view_can_reach(game, monster->id, p)))
            flood_exclude(flood, p);
}

// `warily` keeps out of the reach of monsters that stay where they are.
static bool search(Route *route, const Game *game, GoalTest *test, const void *context, bool warily)
{
    Flood flood;
    flood_start(&flood, view_hero(game).at);
    KnownMonsters monsters;
    view_monsters(game, &monsters);
    // One that is awake and far off will have moved by the time the hero gets there.
    for (int i = 0; i < monsters.count; i++)
        if (!is_threat(&monsters.at[i]) ||
            point_distance(monsters.at[i].at, view_hero(game).at) <= 2)
            flood_exclude(&flood, monsters.at[i].at);
    for (int i = 0; i < monsters.count && warily; i++)
        if (guards_its_ground(game, &monsters.at[i]))
            exclude_reach(&flood, game, &monsters.at[i]);

    for (FloodTile tile; flood_next(&flood, &tile);) {
        if (tile.steps > 0 && view_has_trap(game, tile.at))
            continue;
        if (tile.steps > 0 && test(game, tile.at, context)) {
            route_trace(route, &flood, tile);
            return true;
        }
        flood_spread(&flood, &tile, view_steps(game, tile.at));
    }
    return false;
}

bool route_to_nearest(Route *route, const Game *game, GoalTest *test, const void *context)
{
    return search(route, game, test, context, true) || search(route, game, test, context, false);
}

bool route_warily_to(Route *route, const Game *game, GoalTest *test, const void *context)
{
    return search(route, game, test, context, true);
}

bool route_straight_to(Route *route, const Game *game, GoalTest *test, const void *context)
{
    return search(route, game, test, context, false);
}

static bool is_point(const Game *game, Point at, const void *context)
{
    (void)game;
    return point_equal(at, *(const Point *)context);
}

bool route_to(Route *route, const Game *game, Point goal)
{
    return route_to_nearest(route, game, is_point, &goal);
}

bool is_worth_exploring(const Game *game, Point at, const void *context)
{
    (void)context;
    return view_borders_unknown(game, at) || view_has_new_item(game, at) ||
           view_has_new_sign(game, at) || view_is_unvisited_room(game, at);
}

Point line_end(const Game *game, Direction direction, int range)
{
    Point end = view_hero(game).at;
    for (int i = 0; i < range; i++) {
        const Point next = point_step(end, direction);
        const Terrain terrain = view_terrain(game, next);
        if (terrain == TERRAIN_WALL || terrain == TERRAIN_UNKNOWN)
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
