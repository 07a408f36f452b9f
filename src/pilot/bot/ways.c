#include "ways.h"

#include "odds.h"

enum { LONGEST_CHASE = 24, LONGEST_GETAWAY = 40, TURNS_BEFORE_FORCING = 250, MOST_PLANS = 25 };

// How much a search is prepared to go through.
typedef enum { DARE_NOTHING, DARE_PASSING, DARE_TRAPS, DARE_ALL } Daring;

bool take_step(Bot *bot, Direction direction)
{
    const Point to = point_step(bot->hero.at, direction);
    const KnownCreature other = view_creature_at(bot->game, to);
    const bool picks_up = other.exists
                              ? !other.peaceful
                              : view_has_new_item(bot->game, to) || bot->style == BOT_RECKLESS;
    return bot_try(bot, (Command){picks_up ? COMMAND_MOVE : COMMAND_STEP, direction});
}

static void exclude_around(Flood *flood, const Bot *bot, Point centre)
{
    const Rect around = rect_intersection(rect_around(centre, 1), bot->run.map);
    for (Point p = rect_first(around); rect_holds(around, p); p = rect_next(around, p))
        flood_exclude(flood, p);
}

static bool is_best_left_alone(const Bot *bot, const Foe *foe)
{
    return is_careful(bot) && bot->run.turn >= bot->floor.bold_until && !will_come(foe) &&
           2 * duel_cost(foe) > bot->hero.hp;
}

// Gives whether it closed any tile for want of daring.
static bool start_search(Flood *flood, const Bot *bot, Daring daring)
{
    flood_start(flood, bot->hero.at);
    for (int i = 0; i < bot->monsters.count; i++)
        if (bot->monsters.at[i].peaceful && !bot->monsters.at[i].yields)
            flood_exclude(flood, bot->monsters.at[i].at);
    bool closed = false;
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++) {
        if (daring == DARE_ALL || !is_best_left_alone(bot, foe))
            continue;
        closed = true;
        flood_exclude(flood, foe->seen.at);
        if (daring == DARE_NOTHING && foe->distance > 1)
            exclude_around(flood, bot, foe->seen.at);
    }
    return closed;
}

// Ice, a gate or a sleeper can undo every plan for a tile. Only the stairs are always tried
// again, and the rest now and then by a bot that is lost.
static bool is_worth_another_plan(Bot *bot, Point goal)
{
    uint8_t *plans = &bot->floor.plans[goal.y][goal.x];
    if (*plans == MOST_PLANS)
        return view_tile(bot->game, goal).stairs ||
               (bot->floor.is_lost && rng_percent(&bot->whim, 10));
    ++*plans;
    return true;
}

// No loot is worth a walk through fire.
static bool is_too_risky(const Bot *bot, Point at, Daring daring)
{
    if (daring < DARE_TRAPS)
        return view_is_hazard(bot->game, at);
    return !bot->floor.is_lost && view_is_bad_ground(bot->game, at);
}

typedef struct {
    bool found;
    bool closed, trapped; // it left out tiles for fear of foes; of hazards
} Search;

static Search search(Bot *bot, Goal *goal, Daring daring,
                     DirectionSet (*steps_from)(const Game *, Point))
{
    Flood flood;
    Search result = {.closed = start_search(&flood, bot, daring)};
    for (FloodTile tile; !result.found && flood_next(&flood, &tile);) {
        if (tile.steps > 0 && is_too_risky(bot, tile.at, daring)) {
            result.trapped = true;
        } else if (tile.steps > 0 && goal(bot, tile.at) && is_worth_another_plan(bot, tile.at)) {
            route_trace(&bot->route, &flood, tile);
            result.found = true;
        } else {
            flood_spread(&flood, &tile, steps_from(bot->game, tile.at));
        }
    }
    return result;
}

static bool plan_route(Bot *bot, Goal *goal)
{
    // Only the way down is worth a fight that the bot would not pick, and not before it has had
    // time to find another.
    const bool forced = (bot->floor.explored || bot->floor.leaving) &&
                        (bot->run.floor_turn > TURNS_BEFORE_FORCING || bot->pack.food == 0);
    const Daring utmost = forced ? DARE_ALL : DARE_TRAPS;
    for (Daring daring = DARE_NOTHING; daring <= utmost; daring++) {
        const Search sure = search(bot, goal, daring, view_sure_steps);
        if (sure.found || (daring >= DARE_TRAPS && view_has_lively_ground(bot->game) &&
                           search(bot, goal, daring, view_steps).found))
            return true;
        if (!sure.closed && !sure.trapped &&
            (daring >= DARE_TRAPS || !view_has_lively_ground(bot->game)))
            break;
        if (!sure.closed)
            daring = (Daring)max_int((int)daring, DARE_TRAPS - 1);
    }
    return false;
}

static bool advance(Bot *bot)
{
    const Direction step = bot->route.steps[bot->route.taken++];
    bot->route_from = point_step(bot->hero.at, step);
    return take_step(bot, step);
}

bool walk_to_nearest(Bot *bot, Goal *goal)
{
    bot->route_goal = plan_route(bot, goal) && advance(bot) ? goal : NULL;
    return bot->route_goal != NULL;
}

bool follow_route(Bot *bot)
{
    const Route *route = &bot->route;
    if (!bot->route_goal || route->taken == route->length ||
        !point_equal(bot->route_from, bot->hero.at) || !bot->route_goal(bot, route->goal))
        return false;
    const Point next = point_step(bot->hero.at, route->steps[route->taken]);
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++)
        if (point_distance(foe->seen.at, next) <= 1)
            return false;
    return !view_is_hazard(bot->game, next) && advance(bot);
}

static void start_among_monsters(Flood *flood, const Bot *bot)
{
    flood_start(flood, bot->hero.at);
    for (int i = 0; i < bot->monsters.count; i++)
        flood_exclude(flood, bot->monsters.at[i].at);
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++)
        if (foe->remembered)
            flood_exclude(flood, foe->seen.at);
}

bool step_toward_foe(Bot *bot, const Foe *foe)
{
    Flood flood;
    start_among_monsters(&flood, bot);
    for (FloodTile tile; flood_next(&flood, &tile) && tile.steps <= LONGEST_CHASE;) {
        if (tile.steps > 0 && view_is_hazard(bot->game, tile.at))
            continue;
        if (tile.steps > 0 && view_hero_could_strike(bot->game, tile.at, foe->seen.at))
            return take_step(bot, tile.first_step);
        flood_spread(&flood, &tile, view_steps(bot->game, tile.at));
    }
    return false;
}

bool sees_any(const Bot *bot, Goal *goal)
{
    const Rect sight = rect_intersection(view_sight_bounds(bot->game), bot->run.map);
    for (Point p = rect_first(sight); rect_holds(sight, p); p = rect_next(sight, p))
        if (goal(bot, p))
            return true;
    return false;
}

bool step_out_of_harm(Bot *bot)
{
    Flood flood;
    start_among_monsters(&flood, bot);
    for (FloodTile tile; flood_next(&flood, &tile);) {
        if (!view_is_bad_ground(bot->game, tile.at))
            return take_step(bot, tile.first_step);
        flood_spread(&flood, &tile, view_steps(bot->game, tile.at));
    }
    return false;
}

static void spread_one_step(Flood *flood, const Bot *bot)
{
    FloodTile tile;
    for (int left = flood->added - flood->taken; left > 0 && flood_next(flood, &tile); left--)
        flood_spread(flood, &tile, view_steps(bot->game, tile.at));
}

// The hero and the pursuers spread over the map in step. A tile is safe if the hero gets there
// while no pursuer can yet be beside it.
Getaways find_getaways(const Bot *bot)
{
    Flood pursuit;
    flood_clear(&pursuit);
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++)
        if (will_come(foe) && !flood_has_reached(&pursuit, foe->seen.at) &&
            rect_holds(rect_grow(bot->run.map, -1), foe->seen.at))
            flood_add(&pursuit, foe->seen.at);
    Flood flight;
    start_among_monsters(&flight, bot);
    Getaways ways = {0};
    Point stairs = {-1, -1};
    view_stairs(bot->game, &stairs);
    int spread = 0;
    for (FloodTile tile; flood_next(&flight, &tile) && tile.steps <= LONGEST_GETAWAY;) {
        for (; spread < tile.steps; spread++)
            spread_one_step(&pursuit, bot);
        if (tile.steps > 0 &&
            (flood_has_reached(&pursuit, tile.at) || view_is_hazard(bot->game, tile.at)))
            continue;
        if (point_equal(tile.at, stairs))
            ways.stairs = tile;
        if (ways.corridor.steps == 0 && view_area(bot->game, tile.at) == AREA_CORRIDOR)
            ways.corridor = tile;
        ways.farthest = tile;
        flood_spread(&flight, &tile, view_steps(bot->game, tile.at));
    }
    return ways;
}
