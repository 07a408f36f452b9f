// Doors, thickets, and the sources from which an empty pot is filled.
#include "habits.h"
#include "ways.h"

enum { MOST_CHORES = 30 }; // on a floor, in case one never comes to anything

typedef bool TileTest(const Bot *bot, Point at);

static const TerrainDef *known_terrain(const Bot *bot, Point at)
{
    return &bot->content->terrains[view_terrain(bot->game, at)];
}

// Straight, so that no corner is in the way. DIR_COUNT if there is none.
static Direction side_with(const Bot *bot, Point from, TileTest *test)
{
    for (Direction side = DIR_N; side < DIR_COUNT; side += 2)
        if (view_flags(bot->game, point_step(from, side)) & (TILE_ADDED | TILE_STOPS_WALKERS) &&
            test(bot, point_step(from, side)))
            return side;
    return DIR_COUNT;
}

static bool has_key(const Bot *bot, ItemKind key)
{
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++)
        if (each->item.kind == key)
            return true;
    return key == NO_KIND;
}

static bool is_openable(const Bot *bot, Point at)
{
    const TerrainDef *terrain = known_terrain(bot, at);
    if (terrain->opens_to != NO_KIND)
        return has_key(bot, terrain->key);
    return terrain->crossed_by != GAIT_WALK &&
           terrain->turned_by[ELEMENT_CUTTING] == TERRAIN_ROOM &&
           (terrain->lasts > 0 || bot->floor.is_lost || view_borders_unknown(bot->game, at));
}

static bool is_beside_openable(const Bot *bot, Point at)
{
    return side_with(bot, at, is_openable) != DIR_COUNT;
}

bool bot_open_ways(Bot *bot)
{
    if ((bot->floor.chores > MOST_CHORES || bot->floor.leaving || bot->floor.opened_all) &&
        !bot->floor.is_lost)
        return false;
    const Direction side = side_with(bot, bot->hero.at, is_openable);
    if (side == DIR_COUNT) {
        bot->floor.opened_all = !walk_to_nearest(bot, is_beside_openable);
        return !bot->floor.opened_all;
    }
    bot->floor.chores++;
    bot->floor.explored = bot->floor.scanned = bot->floor.is_lost = false;
    const bool is_door = known_terrain(bot, point_step(bot->hero.at, side))->opens_to != NO_KIND;
    return is_door ? bot_try(bot, (Command){COMMAND_MOVE, side})
                   : bot_try_aimed(bot, side, (Command){COMMAND_ATTACK});
}

static const Belonging *pot_to_fill_at(const Bot *bot, Point at)
{
    const TerrainDef *terrain = known_terrain(bot, at);
    for (const Belonging *pot = bot->pack.at; pot < bot->pack.at + bot->pack.count; pot++)
        if (pot->def && item_pours(pot->def) && pot->item.amount == 0 && terrain->lasts == 0 &&
            terrain->element != ELEMENT_NONE && terrain->element == pot->def->fill.element)
            return pot;
    return NULL;
}

static bool is_source(const Bot *bot, Point at)
{
    return pot_to_fill_at(bot, at) && view_tile(bot->game, at).in_sight;
}

static bool is_beside_source(const Bot *bot, Point at)
{
    return side_with(bot, at, is_source) != DIR_COUNT;
}

bool bot_refill(Bot *bot)
{
    if (!bot->pack.has_empty_pot || bot->floor.chores > MOST_CHORES || !bot->hero.in_room ||
        time_is_short(bot) || !sees_any(bot, is_source))
        return false;
    bot->floor.chores++;
    const Direction side = side_with(bot, bot->hero.at, is_source);
    if (side == DIR_COUNT)
        return walk_to_nearest(bot, is_beside_source);
    const Belonging *pot = pot_to_fill_at(bot, point_step(bot->hero.at, side));
    return pot && bot_try_aimed(bot, side, command_on(COMMAND_USE, pot));
}
