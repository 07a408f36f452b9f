// Exploring a floor, and knowing when to leave it.
#include "appraisal.h"
#include "habits.h"
#include "odds.h"
#include "ways.h"

enum {
    WIND_MARGIN = 250, // turns to leave in hand for reaching the stairs
    FOOD_MARGIN = 250, // with less than this many turns of food, only the stairs matter
    LONGEST_STAY = 3000,
    FOOD_TO_SPARE = 2500,
    FIT_TO_DESCEND = 85, // percent of HP
    LAST_FLOORS = 4,
    PLACES_TO_TRY = 64,
};

static bool is_new_item(const Bot *bot, Point at)
{
    return view_has_new_item(bot->game, at);
}

static bool is_unexplored(const Bot *bot, Point at)
{
    return is_worth_exploring(bot->game, at, NULL);
}

static bool is_stairs(const Bot *bot, Point at)
{
    Point stairs;
    return view_stairs(bot->game, &stairs) && point_equal(at, stairs);
}

static bool is_new_item_in_sight(const Bot *bot, Point at)
{
    return is_new_item(bot, at) && view_tile(bot->game, at).in_sight;
}

bool time_is_short(const Bot *bot)
{
    const int wind = bot->content->dungeons[bot->run.dungeon].wind_turns;
    const int limit = wind > 0 ? max_int(wind - WIND_MARGIN, wind / 2) : LONGEST_STAY;
    return bot->run.floor_turn > limit;
}

bool bot_keep_walking(Bot *bot)
{
    return follow_route(bot);
}

static bool has_had_enough(const Bot *bot)
{
    const int floors_left = bot->content->dungeons[bot->run.dungeon].floors - bot->run.depth;
    // Near the bottom there is little time left for loot and levels to repay their risk.
    const bool near_bottom = floors_left < LAST_FLOORS && floors_left * 3 < bot->run.depth;
    return is_careful(bot) &&
           (turns_of_food(bot) < FOOD_MARGIN || near_bottom || bot->floor.alarmed);
}

bool bot_explore(Bot *bot)
{
    Point stairs;
    const bool knows_stairs = view_stairs(bot->game, &stairs);
    bot->floor.leaving = knows_stairs && (time_is_short(bot) || has_had_enough(bot));
    if (knows_stairs && time_is_short(bot))
        return false;
    if (!bot->floor.scanned && sees_any(bot, is_new_item) &&
        walk_to_nearest(bot, is_new_item_in_sight))
        return true;
    bot->floor.scanned = true;
    if (bot->floor.explored || bot->floor.leaving)
        return false;
    bot->floor.explored = !walk_to_nearest(bot, is_unexplored);
    return !bot->floor.explored;
}

// The stairs are the place to heal, since any fight can be left there.
static bool is_worth_lingering(const Bot *bot)
{
    const DungeonDef *dungeon = &bot->content->dungeons[bot->run.dungeon];
    if (time_is_short(bot) || bot->run.depth == dungeon->floors)
        return false;
    if (hp_percent(bot) < FIT_TO_DESCEND && turns_of_food(bot) > 2 * FOOD_MARGIN &&
        !hero_is(bot, STATUS_POISON))
        return true;
    return bot->style == BOT_CAMPER && dungeon->arrival_turns > 0 && !dungeon->tutorial &&
           turns_of_food(bot) > FOOD_TO_SPARE;
}

bool bot_take_stairs(Bot *bot)
{
    if (!is_stairs(bot, bot->hero.at))
        return !bot->floor.sealed && walk_to_nearest(bot, is_stairs);
    if (is_careful(bot) && bot_read_unknown_scroll(bot))
        return true;
    if (is_careful(bot) && is_worth_lingering(bot) && bot->run.turn >= bot->floor.sniped_until &&
        cost_of_waiting(bot) == 0)
        return bot_try(bot, (Command){COMMAND_WAIT});
    bot->floor.sealed = !bot_try(bot, (Command){COMMAND_DESCEND});
    return !bot->floor.sealed;
}

static bool is_destination(const Bot *bot, Point at)
{
    return point_equal(at, bot->floor.destination);
}

// With no way on, such as while a guardian roams, it walks from room to room.
bool bot_wander(Bot *bot)
{
    bot->floor.is_lost = !bot->floor.sealed;
    if (walk_to_nearest(bot, is_unexplored))
        return true;
    for (int tries = 0; tries < PLACES_TO_TRY; tries++) {
        Point *place = &bot->floor.destination;
        place->x = rng_below(&bot->whim, bot->run.map.width);
        place->y = rng_below(&bot->whim, bot->run.map.height);
        if (view_area(bot->game, *place) == AREA_ROOM &&
            !(view_flags(bot->game, *place) & TILE_STOPS_WALKERS)) {
            // The stairs may be open again by the end of the walk.
            bot->floor.sealed = rng_percent(&bot->whim, 50);
            if (walk_to_nearest(bot, is_destination))
                return true;
            break;
        }
    }
    // A swimmer can be left in open water, where the map shows no step.
    return view_steps(bot->game, bot->hero.at) == 0 &&
           take_step(bot, (Direction)rng_below(&bot->whim, DIR_COUNT));
}
