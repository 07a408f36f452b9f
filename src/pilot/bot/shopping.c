// Looks at every price, which feeds the notebook, sells its junk, and buys the best it can afford.
#include "appraisal.h"
#include "habits.h"
#include "ways.h"

enum { WORTH_BUYING = 25 };

bool bot_settle_bill(Bot *bot)
{
    if (bot->pack_is_tidy || view_bill(bot->game) == 0)
        return false;
    if (bot_try(bot, (Command){COMMAND_PAY}))
        return true;
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++)
        if (each->item.price > 0 && bot_try(bot, command_on(COMMAND_DROP, each)))
            return true;
    return false;
}

static bool is_unpriced_ware(const Bot *bot, Point at)
{
    const KnownTile tile = view_tile(bot->game, at);
    if (!tile.shop || !tile.has_item)
        return false;
    for (int i = 0; i < bot->floor.ware_count; i++)
        if (point_equal(bot->floor.wares[i].at, at))
            return false;
    return bot->floor.ware_count < MAX_WARES;
}

static bool is_bare_counter(const Bot *bot, Point at)
{
    const KnownTile tile = view_tile(bot->game, at);
    return tile.shop && !tile.has_item && !tile.stairs &&
           !(view_flags(bot->game, at) & TILE_STOPS_WALKERS);
}

static bool is_chosen_ware(const Bot *bot, Point at)
{
    return point_equal(at, bot->floor.destination);
}

static bool sell(Bot *bot, const Belonging *item)
{
    if (!is_bare_counter(bot, bot->hero.at))
        return walk_to_nearest(bot, is_bare_counter);
    // It is noted as a ware that does not exist, so that it is never bought back.
    if (bot->floor.ware_count < MAX_WARES)
        bot->floor.wares[bot->floor.ware_count++] = (Ware){bot->hero.at};
    return bot_try(bot, command_on(COMMAND_DROP, item));
}

static bool sell_junk(Bot *bot)
{
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++)
        if (each->worth < JUNK_WORTH && view_sale_price(bot->game, each->item.id) > 0 &&
            sell(bot, each))
            return true;
    return false;
}

static bool buy_best(Bot *bot)
{
    Ware *best = NULL;
    Belonging wanted = {.worth = WORTH_BUYING - 1};
    for (Ware *ware = bot->floor.wares; ware < bot->floor.wares + bot->floor.ware_count; ware++) {
        if (!ware->item.exists || ware->item.price > bot->hero.gold)
            continue;
        const Belonging offer = appraise(bot, &ware->item);
        if (offer.worth > wanted.worth &&
            (offer.item.cost <= bot->pack.room || worth_giving_up_for(bot, &offer))) {
            best = ware;
            wanted = offer;
        }
    }
    if (!best)
        return false;
    if (wanted.item.cost > bot->pack.room)
        return sell(bot, worth_giving_up_for(bot, &wanted));
    bot->floor.destination = best->at;
    if (!point_equal(bot->hero.at, best->at))
        return walk_to_nearest(bot, is_chosen_ware);
    best->item.exists = false;
    return view_item_at(bot->game, best->at).id == wanted.item.id &&
           bot_try(bot, (Command){COMMAND_PICKUP});
}

bool bot_shop(Bot *bot)
{
    if (bot->floor.shopped || !bot->hero.in_room || !hero_is_in_shop(bot) || time_is_short(bot))
        return false;
    if (is_unpriced_ware(bot, bot->hero.at))
        bot->floor.wares[bot->floor.ware_count++] =
            (Ware){bot->hero.at, view_item_at(bot->game, bot->hero.at)};
    bot->floor.shopped =
        !(walk_to_nearest(bot, is_unpriced_ware) || sell_junk(bot) || buy_best(bot));
    return !bot->floor.shopped;
}
