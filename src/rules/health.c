#include "tsubomori/rules/health.h"

#include "tsubomori/dungeon/dungeon.h"
#include "tsubomori/rules/effects.h"
#include "tsubomori/rules/lore.h"
#include "tsubomori/rules/pack.h"
#include "tsubomori/rules/rehearsal.h"
#include "tsubomori/rules/shop.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/status.h"

Cause cause_of(const Creature *attacker)
{
    return attacker && !creature_is_hero(attacker)
               ? (Cause){CAUSE_MONSTER, attacker->kind, attacker->level}
               : (Cause){.type = CAUSE_SCRIPT};
}

void end_run(Game *game, Outcome outcome, Cause cause)
{
    if (game_is_over(game))
        return;
    if (game->rehearsal && outcome == OUTCOME_DIED)
        rehearsal_wound_hero(game, NULL, cause, world_hero(&game->world)->hp);
    game->world.outcome = outcome;
    game->world.cause = cause;
}

void unmask(Game *game, Creature *creature)
{
    if (creature->mimicking == NO_KIND)
        return;
    creature->mimicking = NO_KIND;
    creature->slumber = SLUMBER_AWAKE;
    game->world.sight_is_stale = true;
    report(game, (Report){EVENT_ALARM, MSG_MIMIC_REVEALED, .actor = creature});
}

void disturb(Game *game, Creature *creature, const Creature *by)
{
    unmask(game, creature);
    creature->slumber = SLUMBER_AWAKE;
    if (creature == by || !creature_is_hero(by))
        return;
    anger_keeper(game, creature);
    creature->mind.hunting = true;
    creature->mind.last_seen = by->at;
}

bool change_level(Game *game, Creature *creature, int by)
{
    const bool hero = creature_is_hero(creature);
    const int top =
        hero ? MAX_HERO_LEVELS : monster_def(game->content, creature->kind)->level_count;
    const int level = clamp_int(creature->level + by, 1, top);
    if (creature->dead || level == creature->level)
        return false;
    if (!hero)
        rehearsal_note_tangle(game);
    const Creature before = *creature;
    if (hero)
        hero_set_level(&game->world, game->content, level);
    else
        monster_become(&game->world, game->content, creature, creature->kind, level);
    rehearsal_note_hp_change(game, creature, before.hp);
    report(game, (Report){hero == (by > 0) ? EVENT_GAIN : EVENT_ALARM,
                          by > 0 ? MSG_LEVEL_UP : MSG_LEVEL_DOWN,
                          .actor = hero ? creature : &before, .target = creature, .n = level});
    return true;
}

void gain_exp(Game *game, int exp)
{
    World *world = &game->world;
    const int *needed = game->content->exp_for_level;
    world->exp = min_int(world->exp + exp, needed[MAX_HERO_LEVELS]);
    int level = world_hero(world)->level;
    while (level < MAX_HERO_LEVELS && world->exp >= needed[level + 1])
        level++;
    change_level(game, world_hero(world), level - world_hero(world)->level);
}

void feed(Game *game, int amount)
{
    World *world = &game->world;
    const int before = world->belly;
    world->belly = clamp_int(before + amount, 0, world->max_belly);
    if (world->belly == 0 && before > 0)
        report(game, (Report){EVENT_HUNGER, .message = MSG_STARVING});
    else if (world->belly <= game->content->rules.hungry_at &&
             before > game->content->rules.hungry_at)
        report(game, (Report){EVENT_HUNGER, .message = MSG_HUNGRY});
    else if (world->belly == world->max_belly && before < world->max_belly)
        report(game, (Report){EVENT_NOTE, .message = MSG_BELLY_FULL});
}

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

void dismiss(Game *game, Creature *monster)
{
    if (monster->dead || creature_is_hero(monster))
        return;
    spill(game, place_in_pack(monster->id), monster->at);
    creature_remove(&game->world, monster);
}

static void drop_loot(Game *game, const Creature *monster)
{
    World *world = &game->world;
    if (!rng_percent(&world->rng, creature_numbers(game, monster)->drop_chance))
        return;
    const ItemKind kind = monster_def(game->content, monster->kind)->drop;
    Item *loot = kind == NO_KIND ? dungeon_draw_item(world, game->content, TABLE_ITEMS, &world->rng)
                                 : item_roll(world, game->content, kind, &world->rng);
    if (loot)
        item_fall(game, loot, monster->at);
}

// Uses up the first item in the pack that works on the dying.
static void try_rescue(Game *game, Creature *victim)
{
    const ItemList pack = items_in(&game->world, place_in_pack(victim->id));
    for (int i = 0; i < pack.count; i++) {
        Item *item = item_find(&game->world, pack.at[i]->id);
        const Effect rescue = item_def(game->content, item)->rescue;
        if (rescue.kind == NO_KIND)
            continue;
        lore_learn(game, item->kind);
        report(game, (Report){EVENT_ALARM, MSG_RESCUED, .actor = victim, .item = item});
        item_destroy(game, item, victim->at);
        effect_apply(game, rescue,
                     (Occasion){victim, victim, .at = victim->at, .cause = cause_of_item(item)});
        return;
    }
}

static void die(Game *game, Creature *victim, const Harm *harm)
{
    try_rescue(game, victim);
    if (victim->hp == 0)
        run_reflexes(game, REFLEX_DEATH, victim, victim);
    if (victim->hp > 0 || victim->dead)
        return;

    Creature *killer = harm->attacker != victim ? harm->attacker : NULL;
    const int exp = creature_numbers(game, victim)->exp;
    report(game,
           (Report){EVENT_DEATH, creature_is_hero(killer) ? MSG_DEFEATED : MSG_DIES,
                    .actor = creature_is_hero(killer) ? killer : NULL, .target = victim, .n = exp});
    game_signal(game, SIGNAL_DIED,
                &(Occasion){killer, victim, .at = victim->at, .cause = harm->cause});
    if (creature_is_hero(victim)) {
        victim->hp = 0;
        victim->dead = true;
        end_run(game, OUTCOME_DIED, harm->cause);
        return;
    }
    dismiss(game, victim);
    drop_loot(game, victim);
    if (creature_is_hero(killer)) {
        game->world.kills++;
        gain_exp(game, exp);
    } else if (killer && killer->hp > 0) {
        change_level(game, killer, 1);
    }
}

void hurt(Game *game, Creature *victim, int amount, Harm harm)
{
    // With no HP left it is dying already, further up the stack.
    if (victim->dead || victim->hp == 0 || game_is_over(game))
        return;
    Occasion occasion = {harm.attacker, victim, .at = victim->at, .amount = amount,
                         .cause = harm.cause};
    game_signal(game, SIGNAL_BEFORE_DAMAGE, &occasion);
    if (occasion.cancelled || occasion.amount <= 0 || victim->dead)
        return;

    disturb(game, victim, harm.attacker);
    if (game->rehearsal && creature_is_hero(victim))
        rehearsal_wound_hero(game, harm.attacker, harm.cause, occasion.amount);
    else
        victim->hp = max_int(0, victim->hp - occasion.amount);
    report(game, (Report){harm.kind, harm.message,
                          .actor = harm.kind == EVENT_BLOW ? harm.attacker : NULL, .target = victim,
                          .item = harm.item, .n = occasion.amount, .cause = harm.cause});
    if (victim->hp > 0)
        status_cure(game, victim, STATUS_PARALYSIS);
    game_signal(game, SIGNAL_AFTER_DAMAGE, &occasion);
    if (victim->hp == 0 && !victim->dead)
        die(game, victim, &harm);
}
