// Ordinary fights. Those that are going badly are for crisis.c.
#include "appraisal.h"
#include "habits.h"
#include "odds.h"
#include "ways.h"

enum {
    PATIENCE = 20,     // turns to spend on a monster without coming to blows
    WAITING_RANGE = 3, // nearer than this, let it take the last step
    LONGEST_RETREAT = 8,
    TURNS_TO_HOLD = 3, // in a corridor, after the last sight of a pursuer
};

static bool strike(Bot *bot, const Foe *foe)
{
    return bot_try(bot, (Command){COMMAND_MOVE, direction_toward(bot->hero.at, foe->seen.at)});
}

// Counts a turn against the foe; false once it has had its share.
static bool spend_turn_on(Bot *bot, const Foe *foe)
{
    int *wasted = bot_wasted_on(bot, foe);
    const bool must_die = foe_has(foe, TRAIT_GUARDS_STAIRS);
    return ++*wasted <= PATIENCE || (must_die && *wasted % (4 * PATIENCE) > PATIENCE);
}

// Most harm ended for each blow spent.
static int urgency(const Foe *foe)
{
    return 1 + 100 * foe->harm / ((foe->seen.hp + foe->dealt - 1) / foe->dealt);
}

static const Foe *choose_opponent(const Bot *bot)
{
    const Foe *best = NULL;
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++)
        if (foe->in_reach && foe->active && (!best || urgency(foe) > urgency(best)))
            best = foe;
    return best;
}

static const Belonging *choose_ammunition(const Bot *bot, bool strongest)
{
    const Belonging *best = NULL;
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++)
        if (each->item.class == CLASS_AMMO && each->def && !is_tagged(each, TAG_BAD) &&
            (!best || (each->def->attack > best->def->attack) == strongest))
            best = each;
    return best;
}

static bool shoot(Bot *bot, const Foe *foe)
{
    const int cost = duel_cost(foe);
    const Direction direction = direction_toward(bot->hero.at, foe->seen.at);
    if (cost * 8 < bot->hero.hp || foe_has(foe, TRAIT_DODGES_THROWS) ||
        !point_in_line(bot->hero.at, foe->seen.at) || hero_is(bot, STATUS_CONFUSION))
        return false;
    const Belonging *ammunition = choose_ammunition(bot, cost * 3 > bot->hero.hp);
    return ammunition && foe_in_line(bot, direction, view_throw_range(bot->game)) == foe &&
           bot_try_aimed(bot, direction, command_on(COMMAND_THROW, ammunition));
}

// In a corridor a pack comes one at a time.
static bool fall_back(Bot *bot)
{
    int pursuers = 0;
    const Foe *last = NULL;
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++) {
        if (will_come(foe) && *bot_wasted_on(bot, foe) < PATIENCE) {
            pursuers++;
            last = foe;
        }
    }
    if (pursuers < 2 || !bot->hero.in_room || 4 * fight_cost(bot, &bot->foes, 0) < bot->hero.hp)
        return false;
    const FloodTile corridor = find_getaways(bot).corridor;
    if (corridor.steps == 0 || corridor.steps > LONGEST_RETREAT)
        return false;
    for (const Foe *foe = bot->foes.at; foe <= last; foe++)
        spend_turn_on(bot, foe);
    bot->floor.hold_until = bot->run.turn + last->distance + TURNS_TO_HOLD;
    return take_step(bot, corridor.first_step);
}

static bool wait_here(Bot *bot)
{
    return bot_try(bot, (Command){COMMAND_WAIT});
}

static bool is_under_fire(const Bot *bot, const Foe *foe)
{
    return foe->ranged && foe->distance <= foe->numbers->skill_range &&
           (foe->def->aim == AIM_SIGHT || point_in_line(bot->hero.at, foe->seen.at));
}

static bool engage(Bot *bot, const Foe *foe)
{
    if (bot_test_staff(bot) || shoot(bot, foe))
        return true;
    if (is_under_fire(bot, foe) && (will_come(foe) || 2 * duel_cost(foe) < bot->hero.hp))
        return spend_turn_on(bot, foe) && step_toward_foe(bot, foe);
    // Whoever steps up is hit first.
    const bool worth_waiting = foe->distance < WAITING_RANGE || 3 * duel_cost(foe) > bot->hero.hp;
    return will_come(foe) && worth_waiting && spend_turn_on(bot, foe) && wait_here(bot);
}

bool bot_fight(Bot *bot)
{
    if (bot->foes.count > 0 && fall_back(bot))
        return true;
    const Foe *opponent = choose_opponent(bot);
    if (opponent) {
        if (bot->run.turn < bot->floor.hold_until + TURNS_TO_HOLD)
            bot->floor.hold_until = max_int(bot->floor.hold_until, bot->run.turn + TURNS_TO_HOLD);
        return bot_test_staff(bot) || strike(bot, opponent);
    }
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++)
        if (foe->active && view_tile(bot->game, foe->seen.at).in_sight && engage(bot, foe))
            return true;
    return !bot->hero.in_room && bot->run.turn < bot->floor.hold_until && wait_here(bot);
}

static bool is_fair_game(const Bot *bot, const Foe *foe)
{
    if (foe_has(foe, TRAIT_GUARDS_STAIRS))
        return true;
    const bool helpless = has_bit(foe->seen.statuses, STATUS_SLEEP);
    return !will_come(foe) && !time_is_short(bot) &&
           duel_cost(foe) * (helpless ? 1 : 3) < bot->hero.hp;
}

// Goes after what will not come by itself, for the experience or for the way down.
bool bot_hunt(Bot *bot)
{
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++) {
        if (!is_fair_game(bot, foe) ||
            (!view_tile(bot->game, foe->seen.at).in_sight && !bot->floor.sealed))
            continue;
        if (foe->in_reach
                ? strike(bot, foe)
                : spend_turn_on(bot, foe) && (shoot(bot, foe) || step_toward_foe(bot, foe)))
            return true;
    }
    return false;
}

bool bot_charge(Bot *bot)
{
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++)
        if (foe->in_reach ? strike(bot, foe) : spend_turn_on(bot, foe) && step_toward_foe(bot, foe))
            return true;
    return false;
}

// Swings at each open side in turn, and stays on the side where a swing found something.
bool bot_fend_off_unseen(Bot *bot)
{
    if (bot->run.turn >= bot->floor.struck_until || choose_opponent(bot))
        return false;
    for (int turn = bot->floor.groping ? 0 : 1; turn <= DIR_COUNT; turn++) {
        const Direction direction = direction_turn(bot->hero.facing, turn);
        const Point at = point_step(bot->hero.at, direction);
        if (has_bit(view_steps(bot->game, bot->hero.at), direction) &&
            !view_creature_at(bot->game, at).exists)
            return bot_try_aimed(bot, direction, (Command){COMMAND_ATTACK});
    }
    return false;
}
