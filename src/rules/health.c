#include "tsubomori/rules/health.h"

#include "tsubomori/dungeon/dungeon.h"
#include "tsubomori/rules/death.h"
#include "tsubomori/rules/rehearsal.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/status.h"
#include "tsubomori/rules/temper.h"

int heal(Game *game, Creature *creature, int amount)
{
    amount = creature->dead ? 0 : clamp_int(amount, 0, creature->max_hp - creature->hp);
    creature->hp += amount;
    if (amount > 0)
        report(game, (Report){EVENT_HEAL, MSG_HEALS, .target = creature, .n = amount});
    return amount;
}

void set_hp(const Game *game, Creature *creature, int hp)
{
    const int before = creature->hp;
    creature->hp = min_int(hp, creature->max_hp);
    rehearsal_note_hp_change(game, creature, before);
}

void hurt(Game *game, Creature *victim, int amount, Harm harm)
{
    // With no HP left it is dying already, further up the stack.
    if (victim->dead || victim->hp == 0 || game_is_over(game))
        return;
    EffectContext context = {harm.attacker, victim, .at = victim->at, .amount = amount,
                             .cause = harm.cause};
    game_trigger(game, TRIGGER_BEFORE_DAMAGE, &context);
    if (context.cancelled || context.amount <= 0 || victim->dead)
        return;

    disturb(game, victim, harm.attacker);
    if (game->rehearsal && creature_is_hero(victim))
        rehearsal_wound_hero(game, harm.attacker, harm.cause, context.amount);
    else
        victim->hp = max_int(0, victim->hp - context.amount);
    report(game, (Report){harm.kind, harm.message,
                          .actor = harm.kind == EVENT_BLOW ? harm.attacker : NULL, .target = victim,
                          .item = harm.item, .n = context.amount, .cause = harm.cause});
    if (victim->hp > 0)
        status_cure(game, victim, STATUS_PARALYSIS);
    game_trigger(game, TRIGGER_AFTER_DAMAGE, &context);
    if (victim->hp == 0 && !victim->dead)
        die(game, victim, harm.attacker, harm.cause);
}
