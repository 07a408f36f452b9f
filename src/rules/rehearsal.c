#include "tsubomori/rules/rehearsal.h"

int rehearsal_choose(Rehearsal *rehearsal, int options, ChoiceWeight weight)
{
    if (options < 2)
        return 0;
    const int fork = rehearsal->fork_count++;
    rehearsal->uncertain |= options > UINT8_MAX;
    if (fork >= MAX_FORKS)
        return 0;
    rehearsal->forks[fork] = (Fork){(uint8_t)min_int(options, UINT8_MAX), (uint8_t)weight};
    // A script that keeps state of its own may not offer the same options twice.
    return min_int(rehearsal->taken[fork], options - 1);
}

static Injury injury_by(const Creature *attacker, Cause cause, int amount)
{
    const bool by_monster = attacker && !creature_is_hero(attacker) && cause.type == CAUSE_MONSTER;
    return (Injury){by_monster ? attacker->id : NO_ID, cause, amount};
}

void rehearsal_wound_hero(Game *game, const Creature *attacker, Cause cause, int amount)
{
    Rehearsal *rehearsal = game->rehearsal;
    Creature *hero = world_hero(&game->world);
    wounds_add(&rehearsal->wounds, injury_by(attacker, cause, amount));
    rehearsal->lowest_hp = min_int(rehearsal->lowest_hp, hero->hp - amount);
    hero->hp = max_int(1, hero->hp - amount);
}

void rehearsal_note_hp_change(const Game *game, const Creature *creature, int hp_before)
{
    Rehearsal *rehearsal = game->rehearsal;
    if (!rehearsal || !creature_is_hero(creature) || creature->hp >= hp_before)
        return;
    Injury loss = rehearsal->doer;
    loss.amount = hp_before - creature->hp;
    wounds_add(&rehearsal->wounds, loss);
    rehearsal->lowest_hp = min_int(rehearsal->lowest_hp, creature->hp);
}

Injury rehearsal_begin_effect(const Game *game, const EffectContext *context)
{
    if (!game->rehearsal)
        return (Injury){0};
    const Injury outer = game->rehearsal->doer;
    game->rehearsal->doer = injury_by(context->user, context->cause, 0);
    return outer;
}

void rehearsal_end_effect(const Game *game, Injury outer_doer)
{
    if (game->rehearsal)
        game->rehearsal->doer = outer_doer;
}

void rehearsal_raise_to(Game *game, const Creature *monster, int harm_before, int declared)
{
    const int shortfall = declared - (rehearsal_harm_so_far(game) - harm_before);
    if (game->rehearsal && shortfall > 0)
        rehearsal_wound_hero(game, monster, cause_of(monster), shortfall);
}
