#include "odds.h"

static int middle(Range range)
{
    return (range.low + range.high + 1) / 2;
}

static int skill_damage(const Foe *foe, int blow)
{
    return foe->tricks.skill + blow * foe->tricks.skill_percent / 100;
}

static int harm_per_turn(const Foe *foe, int blow)
{
    const MonsterLevel *numbers = foe->numbers;
    int harm = blow + foe->tricks.on_hit / 2;
    if (numbers->skill.kind != NO_KIND && !has_bit(foe->seen.statuses, STATUS_SEALED)) {
        // A skill that deals no damage is taken to be as bad as a blow and a half.
        const int skill = skill_damage(foe, blow);
        const int chance = numbers->skill.chance;
        harm = (harm * (100 - chance) + (skill ? skill : blow * 3 / 2) * chance + 50) / 100;
    }
    if (foe->seen.speed == SPEED_DOUBLE_ATTACK)
        harm *= 2;
    if (foe->seen.speed == SPEED_HALF)
        harm = (harm + 1) / 2;
    if (has_bit(foe->seen.statuses, STATUS_ROOTED) && !foe->ranged)
        harm /= 2; // the hero can step away
    if (has_bit(foe->seen.statuses, STATUS_CONFUSION))
        harm /= 4;
    return harm;
}

Foe size_up(const Bot *bot, const KnownCreature *monster)
{
    const StatusSet idle = BIT64(STATUS_SLEEP) | BIT64(STATUS_PARALYSIS) | BIT64(STATUS_FEAR);
    const Duel duel = view_duel(bot->game, monster->id);
    Foe foe = {
        .seen = *monster,
        .def = monster_def(bot->content, monster->kind),
        .numbers = monster_level(bot->content, monster->kind, monster->level),
        .tricks =
            forecast_kind(bot->studied ? bot->studied : bot->game, monster->kind, monster->level),
        .distance = point_distance(monster->at, bot->hero.at),
        .active = monster->slumber == SLUMBER_AWAKE && !(monster->statuses & idle),
        .dealt = max_int(1, (duel.dealt.low + duel.dealt.high) / 2),
    };
    if (foe.distance == 1) {
        // A step is refused as occupied only where a blow would land.
        const Command step = {COMMAND_STEP, direction_toward(bot->hero.at, monster->at)};
        foe.in_reach =
            hero_is(bot, STATUS_CONFUSION) || command_refusal(bot->game, &step) == MSG_OCCUPIED;
    }
    foe.ranged =
        foe.numbers->skill.kind != NO_KIND && foe.numbers->skill_range > 1 &&
        (foe.def->aim == AIM_LINE || foe.def->aim == AIM_OPEN_LINE || foe.def->aim == AIM_SIGHT) &&
        !has_bit(monster->statuses, STATUS_SEALED);
    const Effect last_trick = foe.numbers->reflexes[REFLEX_DEATH];
    foe.stamina =
        monster->hp + (last_trick.kind != NO_KIND ? monster->max_hp * last_trick.chance / 100 : 0);
    foe.harm = harm_per_turn(&foe, middle(duel.taken));
    foe.worst = max_int(duel.taken.high + foe.tricks.on_hit, skill_damage(&foe, duel.taken.high));
    return foe;
}

static int cost_at_a_glance(const Bot *bot, Point at)
{
    int cost = 0;
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++) {
        const bool stirs = foe->seen.slumber == SLUMBER_NAP && !point_equal(at, bot->hero.at);
        if (foe->remembered || (!foe->active && !stirs))
            continue;
        const int actions = view_actions_ahead(bot->game, foe->seen.id);
        const int reach = foe->ranged ? foe->numbers->skill_range : 1;
        if (view_can_reach(bot->game, foe->seen.id, at))
            cost += foe->worst * (foe->seen.speed == SPEED_DOUBLE ? (actions + 1) / 2 : actions);
        else if (actions > 1 && point_distance(foe->seen.at, at) < reach + actions)
            cost += foe->worst;
    }
    return cost;
}

int cost_of_waiting(const Bot *bot)
{
    return cost_at_a_glance(bot, bot->hero.at);
}

int cost_of_step(const Bot *bot, Direction step)
{
    return cost_at_a_glance(bot, point_step(bot->hero.at, step));
}

bool faces_guardian(const Bot *bot)
{
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++)
        if (foe->active && !foe->remembered && foe_has(foe, TRAIT_GUARDS_STAIRS))
            return true;
    return false;
}

bool will_come(const Foe *foe)
{
    const StatusSet astray =
        BIT64(STATUS_ROOTED) | BIT64(STATUS_CONFUSION) | BIT64(STATUS_BLINDNESS);
    return foe->active && !foe_has(foe, TRAIT_STILL) && !foe_has(foe, TRAIT_SHY) &&
           !(foe->seen.statuses & astray);
}

int blows_to_kill(const Foe *foe)
{
    return (foe->stamina + foe->dealt - 1) / foe->dealt;
}

// Misses are taken to cancel out, but for half a turn of bad luck.
static int cost_over(const Foe *foe, int turns)
{
    return turns < 0 ? 0 : foe->harm * (2 * min_int(turns, 1000) + 1) / 2;
}

int duel_cost(const Foe *foe)
{
    return cost_over(foe, blows_to_kill(foe) - 1) + foe->tricks.backlash;
}

int fight_cost(const Bot *bot, const Foes *foes, int delay)
{
    // Slowed, confused or blind, the hero lands fewer blows.
    const int pace = hero_is(bot, STATUS_CONFUSION) ? 4 : hero_is(bot, STATUS_SLOW) ? 2 : 1;
    int cost = 0;
    int turns = delay;
    for (const Foe *foe = foes->at; foe < foes->at + foes->count; foe++) {
        if (!foe->active || foe->stamina <= 0 ||
            (foe->distance > 1 && !foe->ranged && !will_come(foe)))
            continue;
        const int blows = blows_to_kill(foe) * pace;
        const int arrival = foe->distance - 1;
        const bool queues = !bot->hero.in_room && !foe->in_reach && turns > delay;
        const int starts = queues ? max_int(turns, arrival) : foe->ranged ? arrival / 2 : arrival;
        turns = max_int(turns, arrival) + blows;
        cost += cost_over(foe, turns - 1 - starts) + foe->tricks.backlash;
    }
    return cost;
}

int risk_of(int cost, int hp)
{
    // None up to half of the hero's HP, even odds at all of it, and then ever nearer to certainty.
    const int64_t load = (int64_t)CERTAIN_DEATH * cost / max_int(1, hp);
    if (load <= CERTAIN_DEATH)
        return max_int(0, (int)load - CERTAIN_DEATH / 2);
    return CERTAIN_DEATH - (int)(CERTAIN_DEATH * CERTAIN_DEATH / 2 / load);
}

const Foe *foe_in_line(const Bot *bot, Direction direction, int range)
{
    const Point end = line_end(bot->game, direction, range);
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++)
        if (!foe->remembered && point_equal(foe->seen.at, end))
            return foe;
    return NULL;
}

// Most harm ended for each blow spent.
static int urgency(const Foe *foe)
{
    return 1 + 100 * foe->harm / blows_to_kill(foe);
}

const Foe *choose_opponent(const Bot *bot)
{
    const Foe *best = NULL;
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++)
        if (foe->in_reach && foe->active && (!best || urgency(foe) > urgency(best)))
            best = foe;
    return best;
}
