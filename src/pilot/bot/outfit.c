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
    if (!item || !chosen || item->item.class == CLASS_POT || item->item.class == CLASS_STAFF)
        return false;
    const bool chooses = item->def->delivery == DELIVER_ITEM;
    return bot_try(bot, (Command){COMMAND_USE, .item = item->item.id,
                                  .other = chooses ? chosen->item.id : NO_ID});
}

static const Belonging *cursed_burden(const Bot *bot)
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

bool bot_improve_gear(Bot *bot)
{
    const Belonging *weapon = worn_as(bot, CLASS_WEAPON);
    const Belonging *shield = worn_as(bot, CLASS_SHIELD);
    const bool weapon_lags = weapon && (!shield || weapon->item.plus < shield->item.plus);
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++)
        if (is_tagged(each, TAG_ENCHANT) && each->item.class > CLASS_AMMO &&
            (each->def->delivery == DELIVER_ITEM || (weapon && shield)) &&
            use_on(bot, each, weapon_lags ? weapon : shield))
            return true;
    return use_on(bot, carried_with_tag(bot, TAG_UNCURSE), cursed_burden(bot));
}

// A spare that would add something to the gear it is merged into.
static const Belonging *spare_for(const Bot *bot, const KnownItem *base)
{
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++) {
        if (each->item.class != base->class || each->item.equipped || !each->def ||
            each->item.cursed || is_tagged(each, TAG_BAD))
            continue;
        const int extras = gear_merit(bot, each) - 10 * (each->def->attack + each->def->defense);
        if (extras > 0 && each->item.plus >= 0)
            return each;
    }
    return NULL;
}

static bool put(Bot *bot, const Belonging *item, const Belonging *pot)
{
    return item &&
           bot_try(bot, (Command){COMMAND_PUT, .item = item->item.id, .other = pot->item.id});
}

// The way to a wall that a thrown pot would break on in sight, or DIR_COUNT.
static Direction way_to_wall(const Bot *bot)
{
    for (Direction direction = 0; direction < DIR_COUNT; direction += 2)
        if (view_terrain(bot->game, point_step(bot->hero.at, direction)) == TERRAIN_WALL)
            return direction;
    return DIR_COUNT;
}

// What is worn goes in first, then the spares; then the pot is broken at the hero's feet.
bool bot_merge_gear(Bot *bot)
{
    for (const Belonging *pot = bot->pack.at; pot < bot->pack.at + bot->pack.count; pot++) {
        if (pot->item.class != CLASS_POT || !pot->def || pot->def->pot != POT_MERGES)
            continue;
        const Direction wall = way_to_wall(bot);
        if (wall == DIR_COUNT || !bot->hero.in_room)
            return false;
        KnownItems contents;
        view_pot(bot->game, pot->item.id, &contents);
        for (int i = 0; i < contents.count; i++)
            if (contents.at[i].class <= CLASS_SHIELD &&
                put(bot, spare_for(bot, &contents.at[i]), pot))
                return true;
        for (ItemClass class = CLASS_WEAPON; class <= CLASS_SHIELD; class ++) {
            const Belonging *base = worn_as(bot, class);
            if (base && pot->item.amount - pot->item.held >= 2 && spare_for(bot, &base->item) &&
                put(bot, base, pot))
                return true;
        }
        for (int i = 0; i < contents.count; i++)
            if (contents.at[i].class <= CLASS_SHIELD)
                return bot_try_aimed(bot, wall, command_on(COMMAND_THROW, pot));
    }
    return false;
}
