// Exploring a floor, and knowing when to leave it.
#include "appraisal.h"
#include "habits.h"
#include "ways.h"

enum {
    WIND_MARGIN = 250, // turns to leave in hand for reaching the stairs
    FOOD_MARGIN = 250, // with less than this many turns of food, only the stairs matter
    LONGEST_STAY = 3000,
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

static bool sees_new_item(const Bot *bot)
{
    const Rect sight = rect_intersection(view_sight_bounds(bot->game), bot->run.map);
    for (Point p = rect_first(sight); rect_holds(sight, p); p = rect_next(sight, p))
        if (is_new_item(bot, p))
            return true;
    return false;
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

bool bot_explore(Bot *bot)
{
    Point stairs;
    const bool knows_stairs = view_stairs(bot->game, &stairs);
    if (bot->floor.explored || (knows_stairs && time_is_short(bot)))
        return false;
    if (bot->hero.in_room && sees_new_item(bot) && walk_to_nearest(bot, is_new_item_in_sight))
        return true;
    if (knows_stairs && bot->style == BOT_CAREFUL && turns_of_food(bot) < FOOD_MARGIN)
        return false;
    bot->floor.explored = !walk_to_nearest(bot, is_unexplored);
    return !bot->floor.explored;
}

bool bot_take_stairs(Bot *bot)
{
    if (!is_stairs(bot, bot->hero.at))
        return !bot->floor.sealed && walk_to_nearest(bot, is_stairs);
    if (bot->style == BOT_CAREFUL && bot_read_unknown_scroll(bot))
        return true;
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
    if (walk_to_nearest(bot, is_unexplored))
        return true;
    for (int tries = 0; tries < PLACES_TO_TRY; tries++) {
        Point *place = &bot->floor.destination;
        place->x = rng_below(&bot->whim, bot->run.map.width);
        place->y = rng_below(&bot->whim, bot->run.map.height);
        if (view_terrain(bot->game, *place) == TERRAIN_ROOM) {
            // The stairs may be open again by the end of the walk.
            bot->floor.sealed = rng_percent(&bot->whim, 50);
            return walk_to_nearest(bot, is_destination);
        }
    }
    return false;
}
