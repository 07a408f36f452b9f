#include "tsubomori/rules/combat.h"

#include "tsubomori/rules/dice.h"
#include "tsubomori/rules/health.h"
#include "tsubomori/rules/reflexes.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/status.h"
#include "tsubomori/rules/teams.h"
#include "tsubomori/rules/temper.h"
#include "tsubomori/rules/terrain.h"
#include "tsubomori/rules/traps.h"

enum { MAX_ATTACK = 99999, FRACTION_BITS = 38, MOST_BLOWS_ON_ONE = 3 };

// attack * (keeps / out_of) ^ points, rounded down once. The exact fraction overflows 64 bits, so
// this keeps 38 binary places and rounds those up, which lands whole results exactly.
static int wear_down_by_ratio(const Rules *rules, int attack, int points)
{
    const uint64_t keeps = (uint64_t)rules->defense_keeps;
    const uint64_t out_of = (uint64_t)rules->defense_out_of;
    uint64_t fixed = (uint64_t)attack << FRACTION_BITS;
    for (int i = 0; i < points; i++)
        fixed = (fixed * keeps + out_of - 1) / out_of;
    return (int)(fixed >> FRACTION_BITS);
}

int attack_after_defense(const Rules *rules, int attack, int defense)
{
    attack = clamp_int(attack, 0, MAX_ATTACK);
    const int first_points = clamp_int(defense, 0, rules->defense_first_points);
    int left = wear_down_by_ratio(rules, attack, first_points);
    int points = max_int(defense, 0) - first_points;

    const int second_floor = attack * rules->defense_second_floor / 100;
    const int second_cut = clamp_int(left - second_floor, 0, points / rules->defense_second_step);
    left -= second_cut;
    points -= second_cut * rules->defense_second_step;

    return left > second_floor ? left : max_int(0, left - points / rules->defense_third_step);
}

Bonus item_bonus(const Content *content, const Item *item, bool sealed)
{
    const ItemDef *def = item_def(content, item);
    int plus = item->plus;
    for (MarkSet marks = item->marks; marks;)
        plus += content->marks[set_take(&marks)].plus;
    Bonus bonus = {def->attack + (def->class == CLASS_WEAPON ? plus : 0),
                   def->defense + (def->class == CLASS_SHIELD ? plus : 0)};
    for (int i = -1; i < item->rune_count && !sealed; i++) {
        const RuneKind kind = i < 0 ? def->rune : item->runes[i];
        if (kind == NO_KIND)
            continue;
        bonus.attack += content->runes[kind].attack;
        bonus.defense += content->runes[kind].defense;
        bonus.critical += content->runes[kind].critical;
    }
    return bonus;
}

static Bonus total_bonus(const Game *game, const Creature *creature)
{
    Bonus sum = {0};
    for (StatusSet rest = creature->statuses; rest;) {
        const StatusDef *status = &game->content->statuses[set_take(&rest)];
        sum.attack += status->attack;
        sum.defense += status->defense;
    }
    for (int slot = 0; slot < CLASS_AMMO; slot++) {
        const Item *item = item_find(&game->world, creature->equipment[slot]);
        if (!item)
            continue;
        const Bonus bonus = item_bonus(game->content, item, creature_is(creature, STATUS_SEALED));
        sum = (Bonus){sum.attack + bonus.attack, sum.defense + bonus.defense,
                      sum.critical + bonus.critical};
    }
    return sum;
}

int creature_attack(const Game *game, const Creature *creature)
{
    return clamp_int(creature->attack + total_bonus(game, creature).attack, 0, MAX_ATTACK);
}

int creature_defense(const Game *game, const Creature *creature)
{
    return max_int(0, creature->defense + total_bonus(game, creature).defense);
}

static int damage_at(const Game *game, int attack, int ratio, int spread, const Creature *victim)
{
    const Rules *rules = &game->content->rules;
    const long long scaled = ((long long)attack * ratio * (100 + spread) + 5000) / 10000;
    int damage = attack_after_defense(rules, scaled < MAX_ATTACK ? (int)scaled : MAX_ATTACK,
                                      creature_defense(game, victim));
    if (creature_is(victim, STATUS_GUARD))
        damage = damage * rules->guard_ratio / 100;
    return max_int(1, damage);
}

Range damage_range(const Game *game, int attack, int ratio, const Creature *victim)
{
    const int spread = game->content->rules.spread;
    return (Range){damage_at(game, attack, ratio, -spread, victim),
                   damage_at(game, attack, ratio, spread, victim)};
}

static bool scripts_follow_damage(const Game *game)
{
    return game_listens(game, TRIGGER_BEFORE_DAMAGE) || game_listens(game, TRIGGER_AFTER_DAMAGE);
}

// Where nothing reacts to the amount, only the hero's worst and a monster's two ends can matter.
static int rehearse_damage(Game *game, Range range, const Creature *victim)
{
    if (creature_is_hero(victim))
        return scripts_follow_damage(game) ? dice_in(dice_of(game), range) : range.high;
    range.high = clamp_int(victim->hp, range.low, range.high);
    // Thorns or poison may finish it later in the turn, so the very moment of a death can matter.
    if (scripts_follow_damage(game) || has_reflex(game, victim, REFLEX_HURT) ||
        has_reflex(game, victim, REFLEX_DEATH))
        return range.low + range.high - dice_in(dice_of(game), range);
    // Where others fight too, several blows may add up.
    const int most = range.high * (game->world.has_feuds ? MOST_BLOWS_ON_ONE : 1);
    const int options =
        range.high > range.low && most >= victim->hp - hp_at_next_phase(game, victim) ? 2 : 1;
    return rehearsal_choose(game->rehearsal, options, CHOICE_WEIGHTY) ? range.high : range.low;
}

int roll_damage(Game *game, int attack, int ratio, const Creature *victim)
{
    if (game->rehearsal)
        return rehearse_damage(game, damage_range(game, attack, ratio, victim), victim);
    const int spread = game->content->rules.spread;
    return damage_at(game, attack, ratio, rng_in(&game->world.rng, (Range){-spread, spread}),
                     victim);
}

int blow_ratio(const Game *game, const Creature *attacker)
{
    return creature_is(attacker, STATUS_MIGHT) ? game->content->rules.might_ratio : 100;
}

// A hit can spare the hero worse, as by knocking them out of reach or ending a paralysis.
static bool hit_has_sequels(const Game *game, const Creature *attacker, const Creature *victim)
{
    return game->rehearsal->script_depth > 0 || scripts_follow_damage(game) ||
           has_reflex(game, attacker, REFLEX_HIT) || has_reflex(game, victim, REFLEX_HURT) ||
           statuses_cured_by(game, victim, (Remedy){.harm = true});
}

static bool blow_lands(Game *game, const Creature *attacker, const Creature *victim)
{
    const Rules *rules = &game->content->rules;
    const int chance = creature_is_hero(attacker) ? rules->hero_hit : rules->monster_hit;
    const bool on_hero = creature_is_hero(victim);
    if (creature_has(attacker, TRAIT_SURE_AIM) ||
        (game->rehearsal && on_hero && chance > 0 && !hit_has_sequels(game, attacker, victim)))
        return true;
    return dice_percent(dice_of(game), chance, on_hero ? BAD_LUCK : GOOD_LUCK);
}

bool strike(Game *game, Creature *attacker, Creature *victim, int ratio)
{
    if (attacker->dead || victim->dead)
        return false;
    const Rules *rules = &game->content->rules;
    unmask(game, victim);
    if (!blow_lands(game, attacker, victim)) {
        report(game, (Report){EVENT_MISS, MSG_MISSES, .actor = attacker, .target = victim});
        return false;
    }
    const bool critical =
        creature_is_hero(attacker) &&
        dice_percent(dice_of(game), rules->critical_chance + total_bonus(game, attacker).critical,
                     GOOD_LUCK);
    ratio =
        ratio * blow_ratio(game, attacker) / 100 * (critical ? rules->critical_ratio : 100) / 100;
    const int damage = roll_damage(game, creature_attack(game, attacker), ratio, victim);
    hurt(
        game, victim, damage,
        (Harm){EVENT_BLOW, critical ? MSG_CRITICAL : MSG_HITS, attacker, NULL, cause_of(attacker)});
    return true;
}

static void swing_one_way(Game *game, Creature *attacker, Direction direction)
{
    const Point at = point_step(attacker->at, direction);
    if (attacker->dead || !can_strike_from(&game->world.floor, attacker, attacker->at, at))
        return;
    Creature *victim = creature_at(&game->world, at);
    if (!victim && creature_is_hero(attacker)) {
        trap_uncover(game, at);
        terrain_uncover(game, at);
        const TerrainKind terrain = tile_at(&game->world.floor, at)->terrain;
        if (terrain_strike(game, at, ELEMENT_CUTTING))
            report(game, (Report){EVENT_NOTE, MSG_CUTS, .terrain = terrain});
    }
    if (victim && strike(game, attacker, victim, 100)) {
        fire_reflexes(game, REFLEX_HIT, attacker, victim);
        fire_reflexes(game, REFLEX_HURT, victim, attacker);
    }
}

void swing(Game *game, Creature *attacker)
{
    const Direction facing = attacker->facing;
    swing_one_way(game, attacker, facing);
    for (int side = -1; side <= 1 && creature_has(attacker, TRAIT_WIDE_SWING); side += 2) {
        const Direction aside = direction_turn(facing, side);
        const Creature *bystander = creature_at(&game->world, point_step(attacker->at, aside));
        // Only a blow that is aimed at a friend should start a fight with one.
        if (!bystander || !is_spared_by(bystander, attacker))
            swing_one_way(game, attacker, aside);
    }
}
