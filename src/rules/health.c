#include "tsubomori/rules/health.h"

#include "tsubomori/dungeon/dungeon.h"
#include "tsubomori/rules/death.h"
#include "tsubomori/rules/effects.h"
#include "tsubomori/rules/rehearsal.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/status.h"
#include "tsubomori/rules/temper.h"

int heal(Game *game, Creature *creature, int amount)
{
    amount = creature->dead ? 0 : clamp_int(amount, 0, creature->max_hp - creature->hp);
    creature->hp += amount;
    if (amount > 0) {
        report(game, (Report){EVENT_HEAL, MSG_HEALS, .target = creature, .n = amount});
        statuses_remedy(game, creature, (Remedy){.healing = true});
    }
    return amount;
}

void set_hp(const Game *game, Creature *creature, int hp)
{
    const int before = creature->hp;
    creature->hp = min_int(hp, creature->max_hp);
    rehearsal_note_hp_change(game, creature, before);
}

int hp_at_next_phase(const Game *game, const Creature *creature)
{
    const MonsterDef *def = monster_def(game->content, creature->kind);
    return def->next_phase == NO_KIND ? 0 : max_int(1, creature->max_hp * def->phase_hp / 100);
}

// It keeps its wounds, and what is left of the blow is lost on it.
static void enter_next_phase(Game *game, Creature *boss, int hp)
{
    const Creature before = *boss;
    const Effect effect = creature_numbers(game, boss)->on_phase;
    monster_become(&game->world, game->content, boss,
                   monster_def(game->content, boss->kind)->next_phase, boss->level);
    boss->max_hp = before.max_hp;
    boss->hp = hp;
    boss->has_tricked = false;
    world_remove_threats(&game->world, boss->id);
    game->world.needs_settling = true;
    rehearsal_note_tangle(game);
    report(game, (Report){EVENT_ALARM, MSG_NEXT_PHASE, .actor = &before, .target = boss});
    effect_apply(game, effect,
                 (EffectContext){boss, boss, .direction = boss->facing, .cause = cause_of(boss)});
}

void hurt(Game *game, Creature *victim, int amount, Harm harm)
{
    // With no HP left it is dying already, further up the stack.
    if (victim->dead || victim->hp == 0 || game_is_over(game))
        return;
    EffectContext context = {harm.attacker,
                             victim,
                             .at = victim->at,
                             .amount = damage_by_element(&game->content->rules, &victim->affinities,
                                                         amount, harm.element),
                             .cause = harm.cause,
                             .element = harm.element};
    if (context.amount == 0 && amount > 0) {
        if (harm.cause.type != CAUSE_STATUS)
            report(game, (Report){EVENT_NOTE, MSG_IMMUNE, .target = victim});
        return;
    }
    game_trigger(game, TRIGGER_BEFORE_DAMAGE, &context);
    if (context.cancelled || context.amount <= 0 || victim->dead)
        return;

    const int hp_before = victim->hp;
    disturb(game, victim, harm.attacker);
    if (game->rehearsal && creature_is_hero(victim))
        rehearsal_wound_hero(game, harm.attacker, harm.cause, context.amount);
    else
        victim->hp = max_int(0, victim->hp - context.amount);
    const bool is_from_ground = harm.cause.type == CAUSE_TERRAIN;
    report(game, (Report){harm.kind, is_from_ground ? MSG_GROUND_HURTS : harm.message,
                          .terrain = is_from_ground ? harm.cause.kind : TERRAIN_UNKNOWN,
                          .actor = harm.kind == EVENT_BLOW ? harm.attacker : NULL, .target = victim,
                          .item = harm.item, .n = context.amount, .cause = harm.cause});
    const int turning_point = hp_at_next_phase(game, victim);
    if (victim->hp <= turning_point && turning_point > 0)
        enter_next_phase(game, victim, min_int(hp_before, turning_point));
    if (victim->hp > 0)
        statuses_remedy(game, victim, (Remedy){.harm = true, .element = harm.element});
    game_trigger(game, TRIGGER_AFTER_DAMAGE, &context);
    if (victim->hp == 0 && !victim->dead)
        die(game, victim, harm.attacker, harm.cause);
}
