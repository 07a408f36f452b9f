// What to do when trading blows is likely to be the end of the run.
#include "habits.h"
#include "odds.h"
#include "remedies.h"
#include "ways.h"

enum {
    TOLERABLE_RISK = 200,
    DESPERATE_RISK = 450,
    REMEDY_RANGE = 2,     // a foe that is further off may never arrive
    SHORTEST_FLIGHT = 4,  // any less only leads into a corner
    LONGEST_FLIGHT = 300, // in turns on one floor
};

static bool can_outrun_all(const Bot *bot)
{
    if (bot->hero.statuses & (BIT(STATUS_CONFUSION) | BIT(STATUS_SLOW) | BIT(STATUS_ROOTED)))
        return false;
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++)
        if (foe->active && foe->seen.speed > SPEED_NORMAL && !hero_is(bot, STATUS_FAST) &&
            foe->distance <= 2 * REMEDY_RANGE)
            return false;
    return true;
}

static bool run_for(Bot *bot, FloodTile refuge)
{
    if (refuge.steps == 0 || bot->floor.turns_fled > LONGEST_FLIGHT ||
        4 * view_forecast(bot->game, point_step(bot->hero.at, refuge.first_step)) > bot->hero.hp)
        return false;
    bot->floor.turns_fled++;
    return take_step(bot, refuge.first_step);
}

// A pursuer that is no faster lands no blow, and the hero heals on the way.
static bool run_to_recover(Bot *bot, const Getaways *ways, int cost)
{
    const bool heals = bot->hero.belly > 0 && !hero_is(bot, STATUS_POISON);
    return heals && risk_of(cost, bot->hero.max_hp) < TOLERABLE_RISK &&
           ways->farthest.steps >= SHORTEST_FLIGHT && run_for(bot, ways->farthest);
}

// Unknown things are more often good than bad.
static bool gamble(Bot *bot)
{
    const Foe *foe = &bot->foes.at[0];
    const Direction direction = direction_toward(bot->hero.at, foe->seen.at);
    const bool in_line = foe_in_line(bot, direction, MAX_MAP_WIDTH) == foe;
    const Belonging *best = NULL;
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++) {
        const ItemClass class = each->item.class;
        const Command use = command_on(COMMAND_USE, each);
        if (!each->def && !each->tried && command_refusal(bot->game, &use) == MSG_NONE &&
            (class == CLASS_HERB || class == CLASS_SCROLL || (class == CLASS_STAFF && in_line)) &&
            (!best || class > best->item.class))
            best = each;
    }
    return best && bot_try_aimed(bot, direction, command_on(COMMAND_USE, best));
}

// The chance of dying if the hero just fights on.
static int present_risk(const Bot *bot, int cost, bool *pressed)
{
    const int forecast = view_forecast(bot->game, bot->hero.at);
    int near = 0;
    const Foe *nearest = NULL;
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++) {
        if (foe->active && foe->distance <= REMEDY_RANGE) {
            near++;
            nearest = nearest ? nearest : foe;
        }
    }
    *pressed = near > 0 || forecast > 0;
    const int risk = risk_of(cost, bot->hero.hp);
    if (forecast < bot->hero.hp)
        return risk;
    const bool one_blow_ends_it =
        near == 1 && nearest->in_reach && nearest->seen.hp < nearest->dealt;
    return max_int(risk, one_blow_ends_it ? TOLERABLE_RISK : CERTAIN_DEATH * 3 / 4);
}

bool bot_survive(Bot *bot)
{
    if (bot->foes.count == 0)
        return false;
    const int cost = fight_cost(bot, &bot->foes, 0);
    if (4 * cost < bot->hero.hp)
        return false;
    bool pressed = false;
    const int risk = present_risk(bot, cost, &pressed);
    if (risk < TOLERABLE_RISK)
        return false;
    if (bot_try(bot, (Command){COMMAND_DESCEND}))
        return true;

    const Getaways ways = can_outrun_all(bot) ? find_getaways(bot) : (Getaways){0};
    Point stairs;
    bot->floor.sealed |= view_stairs(bot->game, &stairs) && point_equal(stairs, bot->hero.at);
    if (run_to_recover(bot, &ways, cost) || (!bot->floor.sealed && run_for(bot, ways.stairs)))
        return true;
    const Remedy remedy = pressed ? best_remedy(bot) : (Remedy){.risk = CERTAIN_DEATH};
    if (remedy.risk < risk)
        return bot_try_aimed(bot, remedy.direction, remedy.command);
    if (!pressed || risk < DESPERATE_RISK)
        return false;
    return (ways.farthest.steps >= SHORTEST_FLIGHT && run_for(bot, ways.farthest)) || gamble(bot) ||
           run_for(bot, ways.farthest);
}
