// Keeping the pack full of the things most worth their cost.
#include "appraisal.h"
#include "habits.h"

enum { EARLY_ON_FLOOR = 30, SPARE_ROOM = 3 };

static bool is_for_now(const Bot *bot, const Belonging *item)
{
    if (!item->def || item->item.class < CLASS_FOOD || item->item.class > CLASS_SCROLL ||
        is_tagged(item, TAG_BAD) || item->def->delivery == DELIVER_ITEM)
        return false;
    if (item->item.class == CLASS_FOOD)
        return (bot->pack.room < SPARE_ROOM || is_tagged(item, TAG_GROWTH)) &&
               bot->hero.belly + item->def->nourish <= bot->hero.max_belly;
    return (is_tagged(item, TAG_GROWTH) && !is_tagged(item, TAG_HEAL)) ||
           (is_tagged(item, TAG_REVEAL) && bot->run.floor_turn < EARLY_ON_FLOOR &&
            bot->command.kind != COMMAND_USE);
}

static bool use_what_does_not_keep(Bot *bot)
{
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++)
        if (is_for_now(bot, each) && bot_try(bot, command_on(COMMAND_USE, each)))
            return true;
    return false;
}

// What is in a pot costs nothing, and can be used from there.
static bool stow(Bot *bot)
{
    const Belonging *end = bot->pack.at + bot->pack.count;
    for (const Belonging *pot = bot->pack.at; pot < end && bot->pack.room < SPARE_ROOM; pot++) {
        if (pot->item.class != CLASS_POT || !pot->def || pot->def->pot != POT_GIVES_BACK)
            continue;
        const Belonging *best = NULL;
        for (const Belonging *each = bot->pack.at; each < end; each++)
            if (each->item.where == FOUND_IN_PACK && each->item.class >= CLASS_FOOD &&
                each->item.class < CLASS_POT && each->def &&
                (!best || each->worth * each->item.cost > best->worth * best->item.cost))
                best = each;
        if (best && bot_try(bot, command_to_put(best, pot)))
            return true;
    }
    return false;
}

static bool foe_is_about(const Bot *bot)
{
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++)
        if (foe->active && foe->distance <= 3)
            return true;
    return false;
}

bool bot_tend_pack(Bot *bot)
{
    if (bot->pack_is_tidy || foe_is_about(bot))
        return false;
    if (hero_is_in_shop(bot))
        return bot_equip(bot);
    if (bot_work_pots(bot) || bot_equip(bot) || bot_improve_gear(bot) || bot_improve_tools(bot) ||
        use_what_does_not_keep(bot) || bot_identify(bot) || stow(bot))
        return true;
    bot->pack_is_tidy = true;
    return false;
}

const Belonging *worth_giving_up_for(const Bot *bot, const Belonging *wanted)
{
    bool chosen[MAX_BELONGINGS] = {0};
    const Belonging *first = NULL;
    int lost = 0;
    for (int room = bot->pack.room; room < wanted->item.cost;) {
        const Belonging *least = NULL;
        for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++)
            if (!chosen[each - bot->pack.at] && each->item.where == FOUND_IN_PACK &&
                !each->item.equipped && each->item.cost > 0 &&
                (!least || each->worth * least->item.cost < least->worth * each->item.cost))
                least = each;
        if (!least)
            return NULL;
        chosen[least - bot->pack.at] = true;
        first = first ? first : least;
        room += least->item.cost;
        lost += least->worth;
    }
    // The margin keeps it from swapping two things back and forth as their worths shift.
    return lost * 5 / 4 < wanted->worth ? first : NULL;
}

bool bot_make_room(Bot *bot)
{
    if (bot->pack_is_tidy || foe_is_about(bot) || hero_is_in_shop(bot))
        return false;
    const KnownItem underfoot = view_item_at(bot->game, bot->hero.at);
    if (!underfoot.exists || bot->floor.exchanges > MAX_PACK_SLOTS)
        return false;
    const Belonging found = appraise(bot, &underfoot);
    if (found.worth > 0 && bot_try(bot, (Command){COMMAND_PICKUP}))
        return true;
    if (is_for_now(bot, &found) && bot_try(bot, command_on(COMMAND_USE, &found)))
        return true;
    const Belonging *spare = worth_giving_up_for(bot, &found);
    bot->floor.exchanges += spare != NULL;
    return spare && (bot_try(bot, command_on(COMMAND_SWAP, spare)) ||
                     bot_try(bot, command_on(COMMAND_DROP, spare)));
}
