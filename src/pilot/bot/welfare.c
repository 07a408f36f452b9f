// Food, rest and ailments.
#include "appraisal.h"
#include "habits.h"
#include "odds.h"

enum {
    PECKISH = 8,     // a belly this low is filled with whatever there is
    REST_BELOW = 60, // percent of HP
    REST_BELOW_FOR_GUARDIAN = 85,
    REST_UNTIL = 95,
    LEAN_REST_BELOW = 40, // with little food
    PLENTY_OF_FOOD = 500, // turns
};

// Higher is better to eat now; 0 for what should not be eaten.
static int appetite_for(const Bot *bot, const Belonging *item)
{
    const bool starving = bot->hero.belly == 0;
    if (item->item.class != CLASS_FOOD && item->item.class != CLASS_HERB)
        return 0;
    if (!item->def)
        return starving || item->item.class == CLASS_FOOD;
    if (item->def->nourish <= 0 || is_tagged(item, TAG_REVIVE))
        return 0;
    if (item->item.class == CLASS_HERB)
        return starving && !is_tagged(item, TAG_BAD) ? max_int(1, 100 - item->worth) : 0;
    // Small meals go first, as they free as much of the pack as large ones.
    return is_tagged(item, TAG_BAD) ? 200 * starving : 2 * MAX_BELLY - item->def->nourish;
}

bool bot_eat(Bot *bot)
{
    if (bot->hero.belly > PECKISH)
        return false;
    const Belonging *best = NULL;
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++)
        if (appetite_for(bot, each) > (best ? appetite_for(bot, best) : 0))
            best = each;
    return best && bot_try(bot, command_on(COMMAND_USE, best));
}

bool bot_take_for(Bot *bot, Tag tag)
{
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++)
        if (is_tagged(each, tag) && each->item.class >= CLASS_FOOD &&
            each->def->delivery == DELIVER_SELF && bot_try(bot, command_on(COMMAND_USE, each)))
            return true;
    return false;
}

// To stumble about is to find traps, and in a shop to hit or rob the keeper.
bool bot_wait_out_status(Bot *bot)
{
    const StatusSet hampering =
        BIT64(STATUS_CONFUSION) | BIT64(STATUS_BLINDNESS) | BIT64(STATUS_ROOTED);
    return bot->hero.statuses & hampering && bot_try(bot, (Command){COMMAND_WAIT});
}

bool bot_recover(Bot *bot)
{
    const int health = hp_percent(bot);
    const bool poisoned = hero_is(bot, STATUS_POISON);
    if (poisoned || bot->hero.belly == 0) {
        const int to_come = view_status_turns(bot->game, HERO_ID, STATUS_POISON) *
                            bot->content->rules.poison_damage;
        return (poisoned && 2 * to_come > bot->hero.hp && bot_take_for(bot, TAG_CURE)) ||
               (health < 15 && bot_take_for(bot, TAG_HEAL));
    }
    const bool lean = turns_of_food(bot) < PLENTY_OF_FOOD;
    const SpawnRow *guardian = next_guardian(bot);
    const bool expects_guardian = guardian && guardian->floors.low <= bot->run.depth;
    const int enough = lean ? LEAN_REST_BELOW + (bot->resting ? 20 : 0)
                            : (bot->resting       ? REST_UNTIL
                               : expects_guardian ? REST_BELOW_FOR_GUARDIAN
                                                  : REST_BELOW);
    bot->resting = health < enough && !time_is_short(bot);
    // Something may be shooting at this very tile.
    if (bot->run.turn < bot->floor.sniped_until ||
        (bot->resting && bot->monsters.count > 0 && cost_of_waiting(bot) > 0))
        return false;
    return bot->resting && bot_try(bot, (Command){COMMAND_WAIT});
}
