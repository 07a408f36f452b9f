// Finding out what unknown items are, at moments when a bad surprise costs least.
#include "appraisal.h"
#include "habits.h"
#include "odds.h"

enum {
    FIT_TO_EXPERIMENT = 70, // percent of HP
    TESTS_PER_FLOOR = 3,
};

static bool is_worth_a_try(const Bot *bot, const Belonging *item, ItemClass class)
{
    return item->item.class == class && !item->def && !item->tried && item->bad_percent < 100 &&
           2 * item->worst_harm < bot->hero.hp && hp_percent(bot) >= FIT_TO_EXPERIMENT;
}

static const Belonging *untried(const Bot *bot, ItemClass class)
{
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++)
        if (is_worth_a_try(bot, each, class))
            return each;
    return NULL;
}

static bool try_one(Bot *bot, ItemClass class)
{
    const Belonging *item = bot->monsters.count == 0 ? untried(bot, class) : NULL;
    return item && bot_try(bot, command_on(COMMAND_USE, item));
}

// A ring shows least by use and a herb most, so a scroll of identity goes to rings first.
static const Belonging *greatest_mystery(const Bot *bot)
{
    static const int mystery[CLASS_COUNT] = {
        [CLASS_RING] = 5, [CLASS_STAFF] = 4, [CLASS_POT] = 3, [CLASS_SCROLL] = 2, [CLASS_HERB] = 1};
    const Belonging *best = NULL;
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++)
        if (!each->def && (!best || mystery[each->item.class] > mystery[best->item.class]))
            best = each;
    return best;
}

static bool identify_by_item(Bot *bot)
{
    const Belonging *tool = carried_with_tag(bot, TAG_IDENTIFY);
    const Belonging *subject = tool ? greatest_mystery(bot) : NULL;
    return subject &&
           bot_try(bot, (Command){COMMAND_USE, .item = tool->item.id, .other = subject->item.id});
}

static bool try_pot(Bot *bot)
{
    const Belonging *pot = untried(bot, CLASS_POT);
    const Belonging *least = pot ? least_valued(bot, pot->worth) : NULL;
    return least && bot_try(bot, command_to_put(least, pot));
}

bool bot_identify(Bot *bot)
{
    return identify_by_item(bot) || try_one(bot, CLASS_HERB) || try_pot(bot) ||
           (bot->pack.room == 0 && try_one(bot, CLASS_SCROLL));
}

// For reading on the stairs, where whatever it calls up can be left behind.
bool bot_read_unknown_scroll(Bot *bot)
{
    return !time_is_short(bot) && try_one(bot, CLASS_SCROLL);
}

// An unknown staff may raise its level.
static bool could_face_it_grown(const Bot *bot, const Foe *foe)
{
    const int attack = monster_level(bot->content, foe->seen.kind, foe->seen.level + 1)->attack;
    return 3 * duel_cost(foe) <= bot->hero.hp && 3 * attack <= bot->hero.hp;
}

// On a lone foe that the hero could beat even if the staff helps it.
bool bot_test_staff(Bot *bot)
{
    const Foe *foe = &bot->foes.at[0];
    if (bot->monsters.count != 1 || bot->monsters.at[0].peaceful ||
        bot->floor.staves_tested >= TESTS_PER_FLOOR || !could_face_it_grown(bot, foe))
        return false;
    const Belonging *staff = untried(bot, CLASS_STAFF);
    const Direction direction = direction_toward(bot->hero.at, foe->seen.at);
    if (!staff || foe_has(foe, TRAIT_REFLECTS_BOLTS) ||
        foe_in_line(bot, direction, MAX_MAP_WIDTH) != foe)
        return false;
    bot->floor.staves_tested++;
    return bot_try_aimed(bot, direction, command_on(COMMAND_USE, staff));
}
