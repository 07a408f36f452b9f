// Ordinary fights. Those that are going badly are for crisis.c.
#include "appraisal.h"
#include "habits.h"
#include "odds.h"
#include "ways.h"

#include <limits.h>

enum {
    PATIENCE = 20,     // turns to spend on a monster without coming to blows
    WAITING_RANGE = 3, // nearer than this, let it take the last step
    LONGEST_RETREAT = 4,
    A_CROWD = 4,
    TURNS_TO_HOLD = 3, // in a corridor, after the last sight of a pursuer
};

static bool strike(Bot *bot, const Foe *foe)
{
    return bot_try(bot, (Command){COMMAND_MOVE, direction_toward(bot->hero.at, foe->seen.at)});
}

// Counts a turn against the foe; false once it has had its share.
static bool spend_turn_on(Bot *bot, const Foe *foe)
{
    int *wasted = bot_spent_on(bot, foe->seen.id);
    const bool must_die = foe_has(foe, TRAIT_GUARDS_STAIRS);
    return ++*wasted <= PATIENCE || (must_die && *wasted % (4 * PATIENCE) > PATIENCE);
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
        if (foe->active && foe->ranged && !foe_has(foe, TRAIT_STILL) && bot->foes.count < A_CROWD)
            return false; // it would shoot from the dark
        if (will_come(foe) && !foe->remembered && *bot_spent_on(bot, foe->seen.id) < PATIENCE) {
            pursuers++;
            last = foe;
        }
    }
    if (pursuers < 2 || !bot->hero.in_room || 2 * fight_cost(bot, &bot->foes, 0) < bot->hero.hp)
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
    return bot->run.turn >= bot->floor.sniped_until && bot_try(bot, (Command){COMMAND_WAIT});
}

static bool is_risky_ground(const Bot *bot, Point at)
{
    const TerrainDef *terrain = &bot->content->terrains[view_terrain(bot->game, at)];
    return terrain->flags & (TILE_ACTS | TILE_CHANGES) ||
           terrain->turned_by[ELEMENT_FIRE] != NO_KIND;
}

// The step that leaves the hero open to least harm, with a corridor preferred.
static Direction safest_step(const Bot *bot, int *forecast)
{
    Direction best = DIR_COUNT;
    int best_score = INT_MAX;
    for (DirectionSet steps = view_steps(bot->game, bot->hero.at); steps;) {
        const Direction step = directions_take(&steps);
        const Point to = point_step(bot->hero.at, step);
        if (view_is_hazard(bot->game, to) || view_creature_at(bot->game, to).exists)
            continue;
        const int harm = cost_of_step(bot, step);
        const int score = 4 * harm + 3 * is_risky_ground(bot, to) -
                          2 * (view_area(bot->game, to) == AREA_CORRIDOR) -
                          view_tile(bot->game, to).trodden;
        if (score < best_score) {
            best = step;
            best_score = score;
            *forecast = harm;
        }
    }
    return best;
}

bool bot_leave_bad_ground(Bot *bot)
{
    if (!view_is_bad_ground(bot->game, bot->hero.at))
        return false;
    const Direction step = safest_step(bot, &(int){0});
    if (step != DIR_COUNT)
        return take_step(bot, step);
    // Marks that cannot be left in one step will land anyway.
    return !view_tile(bot->game, bot->hero.at).threatened && step_out_of_harm(bot);
}

// Two tricks of footwork: to back out of a crowd into a doorway, and to strike a slower foe only
// on the turns when it cannot strike back.
bool bot_sidestep(Bot *bot)
{
    int beside = 0;
    bool all_slower = true;
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++) {
        if (foe->active && foe->in_reach) {
            beside++;
            all_slower &= (foe->seen.speed == SPEED_HALF && will_come(foe)) ||
                          (foe->seen.statuses & (BIT64(STATUS_ROOTED) | BIT64(STATUS_BLINDNESS)) &&
                           2 * duel_cost(foe) > bot->hero.hp);
        }
    }
    if (beside == 0 || (beside == 1 && !all_slower) || hero_is(bot, STATUS_CONFUSION) ||
        hero_is(bot, STATUS_SLOW))
        return false;
    const int here = cost_of_waiting(bot);
    if (here == 0)
        return strike(bot, choose_opponent(bot));
    int there = 0;
    const Direction step = safest_step(bot, &there);
    if (step == DIR_COUNT)
        return false;
    const bool doorway =
        bot->hero.in_room && view_area(bot->game, point_step(bot->hero.at, step)) == AREA_CORRIDOR;
    if (doorway)
        bot->floor.hold_until = bot->run.turn + TURNS_TO_HOLD;
    return ((all_slower && there == 0) || (doorway && there < here && there < bot->hero.hp)) &&
           take_step(bot, step);
}

static bool is_open_floor(const Bot *bot, Point at)
{
    return view_steps(bot->game, at) == ALL_DIRECTIONS;
}

static bool is_under_fire(const Bot *bot, const Foe *foe)
{
    return foe->ranged && (foe->remembered || (foe->distance <= foe->numbers->skill_range &&
                                               (foe->def->aim == AIM_SIGHT ||
                                                point_in_line(bot->hero.at, foe->seen.at))));
}

static bool engage(Bot *bot, const Foe *foe)
{
    if (bot_test_staff(bot) || shoot(bot, foe))
        return true;
    // It strikes round a corner, so it has to be drawn to where there are none.
    if (foe->distance == 1 && foe_has(foe, TRAIT_REACHES_CORNERS))
        return walk_to_nearest(bot, is_open_floor);
    if (is_under_fire(bot, foe) && (!foe->remembered || bot->run.turn < bot->floor.sniped_until))
        return (will_come(foe) || duel_cost(foe) < bot->hero.hp * 2 / 3) &&
               spend_turn_on(bot, foe) && step_toward_foe(bot, foe);
    // Whoever steps up is hit first.
    const bool at_leisure = bot->hero.belly > 0 && !time_is_short(bot);
    const bool worth_waiting =
        foe->distance < WAITING_RANGE || (at_leisure && 3 * duel_cost(foe) > bot->hero.hp);
    return will_come(foe) && worth_waiting && spend_turn_on(bot, foe) && wait_here(bot);
}

bool bot_fight(Bot *bot)
{
    if (bot->foes.count > 0 && (fall_back(bot) || bot_sidestep(bot)))
        return true;
    const Foe *opponent = choose_opponent(bot);
    if (opponent) {
        if (bot->run.turn < bot->floor.hold_until + TURNS_TO_HOLD)
            bot->floor.hold_until = max_int(bot->floor.hold_until, bot->run.turn + TURNS_TO_HOLD);
        return bot_catch(bot, opponent) || bot_test_staff(bot) || strike(bot, opponent);
    }
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++)
        if (foe->active && (foe->remembered || view_tile(bot->game, foe->seen.at).in_sight) &&
            engage(bot, foe))
            return true;
    if (bot_turn_on_sniper(bot))
        return true;
    // It will not wake to blows, so now is the time for them.
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++)
        if (foe->in_reach && has_bit(foe->seen.statuses, STATUS_SLEEP) &&
            foe->tricks.backlash < bot->hero.hp)
            return strike(bot, foe);
    return !bot->hero.in_room && bot->run.turn < bot->floor.hold_until && wait_here(bot);
}

static bool is_fair_game(const Bot *bot, const Foe *foe)
{
    if (foe_has(foe, TRAIT_GUARDS_STAIRS))
        return true;

    return !will_come(foe) && !time_is_short(bot) && 2 * duel_cost(foe) < bot->hero.hp;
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
