// Wearing the best there is, and making it better.
#include "appraisal.h"
#include "habits.h"

static bool equip_best(Bot *bot, ItemClass class)
{
    const Belonging *current = worn_as(bot, class);
    const Belonging *best = NULL;
    int best_merit = current ? gear_merit(bot, current) : 0;
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++) {
        if (each->item.class == class && !each->item.cursed && gear_merit(bot, each) > best_merit) {
            best = each;
            best_merit = gear_merit(bot, each);
        }
    }
    // To use what is worn is to take it off.
    if (!best && best_merit < 0)
        best = current;
    return best && bot_try(bot, command_on(COMMAND_USE, best));
}

bool bot_equip(Bot *bot)
{
    return !bot->pack_is_tidy && (equip_best(bot, CLASS_WEAPON) || equip_best(bot, CLASS_SHIELD) ||
                                  equip_best(bot, CLASS_RING));
}

static bool use_on(Bot *bot, const Belonging *item, const Belonging *chosen)
{
    if (!item || !chosen)
        return false;
    const bool chooses = item->def->delivery == DELIVER_ITEM;
    return bot_try(bot, (Command){COMMAND_USE, .item = item->item.id,
                                  .other = chooses ? chosen->item.id : NO_ID});
}

const Belonging *cursed_burden(const Bot *bot)
{
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++) {
        const Belonging *current =
            each->item.class < CLASS_AMMO ? worn_as(bot, each->item.class) : NULL;
        if (current && current->item.cursed &&
            (gear_merit(bot, current) < 0 || gear_merit(bot, each) > gear_merit(bot, current)))
            return current;
    }
    return NULL;
}

// The known item of that class that is worth most, or NULL.
static const Belonging *best_of(const Bot *bot, ItemClass class)
{
    const Belonging *best = NULL;
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++)
        if (each->item.class == class && each->def && each->worth > (best ? best->worth : 0))
            best = each;
    return best;
}

// What to read a scroll on that works on one item, but neither on gear nor on the unknown.
static const Belonging *subject_for(const Bot *bot, const Belonging *scroll)
{
    if (is_tagged(scroll, TAG_BOOST))
        return best_of(bot, CLASS_STAFF);
    if (is_tagged(scroll, TAG_GROWTH)) {
        const Belonging *pot = best_of(bot, CLASS_POT);
        return pot && pot->def->pot == POT_GIVES_BACK ? pot : NULL;
    }
    // One without tags may turn junk into something better, even food.
    const Belonging *junk = scroll->def->tags ? NULL : junk_to_transform(bot);
    return junk == scroll ? NULL : junk;
}

bool bot_improve_tools(Bot *bot)
{
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++)
        if (each->item.class == CLASS_SCROLL && each->def && each->def->delivery == DELIVER_ITEM &&
            use_on(bot, each, subject_for(bot, each)))
            return true;
    return false;
}

bool bot_improve_gear(Bot *bot)
{
    const Belonging *weapon = worn_as(bot, CLASS_WEAPON);
    const Belonging *shield = worn_as(bot, CLASS_SHIELD);
    const bool weapon_lags = weapon && (!shield || weapon->item.plus < shield->item.plus);
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++)
        if (is_tagged(each, TAG_ENCHANT) && each->item.class >= CLASS_FOOD &&
            each->item.class <= CLASS_SCROLL &&
            (each->def->delivery == DELIVER_ITEM || (weapon && shield)) &&
            use_on(bot, each, weapon_lags ? weapon : shield))
            return true;
    return use_on(bot, carried_with_tag(bot, TAG_UNCURSE), cursed_burden(bot));
}
