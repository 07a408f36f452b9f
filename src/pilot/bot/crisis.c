// What to do when trading blows is likely to be the end of the run.
#include "habits.h"
#include "odds.h"
#include "remedies.h"
#include "ways.h"

enum {
    TOLERABLE_RISK = 200,
    GRAVE_RISK = 450,
    DESPERATE_RISK = 600,
    REMEDY_RANGE = 2,    // a foe that is further off may never arrive
    SHORTEST_FLIGHT = 4, // any less only leads into a corner
};

static bool can_run(const Bot *bot)
{
    return !(bot->hero.statuses &
             (BIT64(STATUS_CONFUSION) | BIT64(STATUS_SLOW) | BIT64(STATUS_ROOTED)));
}

// What the foes that are faster, or that shoot, would deal each turn to a hero who runs.
static int harm_in_flight(const Bot *bot)
{
    int harm = 0;
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++) {
        const bool overtakes = foe->seen.speed > SPEED_NORMAL && !hero_is(bot, STATUS_FAST) &&
                               foe->distance <= 2 * REMEDY_RANGE;
        const bool shoots = foe->ranged && foe->distance <= foe->numbers->skill_range + 1;
        if (foe->active && (overtakes || shoots) && !foe_has(foe, TRAIT_STILL))
            harm += overtakes ? foe->harm : (foe->harm + 1) / 2;
    }
    return harm;
}

static bool run_for(Bot *bot, FloodTile refuge)
{
    if (refuge.steps == 0 || bot->floor.turns_fled > LONGEST_FLIGHT ||
        bot->run.turn < bot->floor.bold_until)
        return false;
    const int forecast = cost_of_step(bot, refuge.first_step);
    if (forecast >= bot->hero.hp || forecast > cost_of_waiting(bot))
        return false;
    bot->floor.turns_fled++;
    return take_step(bot, refuge.first_step);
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
        if (!each->def && !each->tried && bot_may(bot, &use) &&
            (class == CLASS_HERB || class == CLASS_SCROLL || (class == CLASS_STAFF && in_line)) &&
            (!best || class > best->item.class))
            best = each;
    }
    return best && bot_try_aimed(bot, direction, command_on(COMMAND_USE, best));
}

// Whether the hero's next blow, if it lands, leaves nobody to strike back.
static bool one_blow_ends_it(const Bot *bot)
{
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++)
        if (foe->active && (foe > bot->foes.at ? foe->distance <= REMEDY_RANGE
                                               : !foe->in_reach || foe->stamina >= foe->dealt))
            return false;
    return bot->foes.at[0].active;
}

static bool is_pressed(const Bot *bot)
{
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++)
        if (foe->active && !foe->remembered && foe->distance <= REMEDY_RANGE)
            return true;
    return false;
}

// The chance of dying if the hero just fights on, or 0 if that is a chance to take.
static int undue_risk(const Bot *bot, int cost, int forecast)
{
    const int risk = risk_of(cost, bot->hero.hp);
    if (forecast >= bot->hero.hp)
        return max_int(risk, one_blow_ends_it(bot) ? CERTAIN_DEATH / 6 : CERTAIN_DEATH * 3 / 4);
    // While no turn can be the last, there is time to see how the blows fall.
    return risk > (2 * forecast >= bot->hero.hp ? TOLERABLE_RISK : GRAVE_RISK) ? risk : 0;
}

// There is no sizing up what cannot be seen, so its last blow is the measure.
static bool survive_the_unseen(Bot *bot)
{
    const FloorMemory *floor = &bot->floor;
    if (bot->run.turn >= max_int(floor->struck_until, floor->sniped_until) ||
        bot->hero.hp > 2 * floor->last_unseen_harm)
        return false;
    return bot_try(bot, (Command){COMMAND_DESCEND}) || bot_take_for(bot, TAG_HEAL) ||
           bot_take_for(bot, TAG_ESCAPE);
}

static bool survive_an_ailment(Bot *bot)
{
    int to_come = 0;
    for (StatusSet rest = bot->hero.statuses; rest;) {
        const Status status = set_take(&rest);
        const StatusDef *def = &bot->content->statuses[status];
        to_come +=
            def->ailment ? def->each_turn.power * view_status_turns(bot->game, HERO_ID, status) : 0;
    }
    return to_come >= bot->hero.hp && (bot_take_for(bot, TAG_CURE) || bot_take_for(bot, TAG_HEAL));
}

static bool run_for_stairs(Bot *bot, const Getaways *ways, int toll)
{
    Point stairs;
    // To be still here after trying to descend is to have found them sealed.
    bot->floor.sealed |= view_stairs(bot->game, &stairs) && point_equal(stairs, bot->hero.at);
    return !bot->floor.sealed && toll * ways->stairs.steps * 3 / 2 < bot->hero.hp &&
           run_for(bot, ways->stairs);
}

bool bot_survive(Bot *bot)
{
    if (survive_the_unseen(bot) || survive_an_ailment(bot))
        return true;
    if (bot->foes.count == 0)
        return false;
    const int cost = fight_cost(bot, &bot->foes, 0);
    const int forecast = cost_of_waiting(bot);
    const int risk = undue_risk(bot, cost, forecast);
    if (risk == 0)
        return false;
    if (bot_try(bot, (Command){COMMAND_DESCEND}) || bot_sidestep(bot))
        return true;
    bot->floor.alarmed |= risk_of(cost, bot->hero.max_hp) > GRAVE_RISK;

    const Getaways ways = can_run(bot) ? find_getaways(bot) : (Getaways){0};
    const int toll = harm_in_flight(bot);
    if (run_for_stairs(bot, &ways, toll))
        return true;
    if (forecast == 0 && !is_pressed(bot) && !faces_guardian(bot))
        return false;
    const Remedy remedy = best_remedy(bot);
    if (remedy.risk < risk)
        return apply_remedy(bot, &remedy);
    // A guardian heals if it is left, so it is fought for as long as the next turn is safe.
    if (risk < DESPERATE_RISK || (faces_guardian(bot) && forecast < bot->hero.hp))
        return false;
    // A pursuer that is no faster lands no blow, and the hero heals on the way.
    const bool gets_away = 10 * toll < bot->hero.hp && ways.farthest.steps >= SHORTEST_FLIGHT;
    return (gets_away && run_for(bot, ways.farthest)) ||
           (3 * forecast >= bot->hero.hp && gamble(bot)) ||
           (toll == 0 && run_for(bot, ways.farthest));
}
