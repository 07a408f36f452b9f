#include "tsubomori/rules/death.h"

#include "tsubomori/dungeon/dungeon.h"
#include "tsubomori/rules/belongings.h"
#include "tsubomori/rules/effects.h"
#include "tsubomori/rules/goals.h"
#include "tsubomori/rules/levels.h"
#include "tsubomori/rules/lore.h"
#include "tsubomori/rules/reflexes.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/sight.h"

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
    if (!rng_percent(&world->rng, creature_numbers(game, monster)->drop_chance *
                                      creature_worth(game, monster) / 100))
        return;
    const ItemKind kind = monster_def(game->content, monster->kind)->drop;
    Item *loot = kind == NO_KIND ? dungeon_draw_item(world, game->content, TABLE_ITEMS, &world->rng)
                                 : item_roll(world, game->content, kind, &world->rng);
    if (loot)
        item_fall(game, loot, monster->at);
}

// The flag is for talks, which can then speak of it.
static void leave_hoard(Game *game, const Creature *monster)
{
    World *world = &game->world;
    const int gold = monster_def(game->content, monster->kind)->hoard;
    if (gold == 0)
        return;
    Text flag = text_of("slew_");
    text_append(&flag, content_id(game->content, CATALOG_MONSTERS, monster->kind));
    flag_set(world, flag.bytes, true);
    world->gold = min_int(world->gold + gold, MAX_GOLD);
    report(game, (Report){EVENT_GAIN, MSG_HOARD, .n = gold});
    Item *treasure = dungeon_draw_item(world, game->content, TABLE_TREASURE, &world->rng);
    if (treasure)
        item_fall(game, treasure, monster->at);
}

// Uses up the first item in the pack that works on the dying.
static void try_rescue(Game *game, Creature *victim)
{
    const ItemList pack = items_in(&game->world, place_in_pack(victim->id));
    for (int i = 0; i < pack.count; i++) {
        Item *item = item_find(&game->world, pack.at[i]->id);
        const Effect rescue = item_effect(game, item, item_def(game->content, item)->rescue);
        if (rescue.kind == NO_KIND)
            continue;
        lore_learn(game, item->kind);
        report(game, (Report){EVENT_ALARM, MSG_RESCUED, .actor = victim, .item = item});
        item_destroy(game, item, victim->at);
        effect_apply(
            game, rescue,
            (EffectContext){victim, victim, .at = victim->at, .cause = cause_of_item(item)});
        return;
    }
}

void die(Game *game, Creature *victim, Creature *attacker, Cause cause)
{
    try_rescue(game, victim);
    if (victim->hp == 0)
        fire_reflexes(game, REFLEX_DEATH, victim, victim);
    if (victim->hp > 0 || victim->dead)
        return;

    Creature *killer = attacker != victim ? attacker : NULL;
    const int exp = creature_numbers(game, victim)->exp * creature_worth(game, victim) / 100;
    const bool earns = creature_is_hero(killer) && !creature_is_ally(victim);
    const bool is_witnessed =
        !killer && !team_is_peaceful(victim->team) && hero_sees_creature(&game->world, victim);
    const int share = is_witnessed ? exp * game->content->rules.witness_share / 100 : 0;
    report(game, (Report){EVENT_DEATH,
                          earns       ? MSG_DEFEATED
                          : share > 0 ? MSG_PERISHES
                                      : MSG_DIES,
                          .actor = earns ? killer : NULL, .target = victim,
                          .n = share > 0 ? share : exp});
    game_trigger(game, TRIGGER_DIED,
                 &(EffectContext){killer, victim, .at = victim->at, .cause = cause});
    if (creature_is_hero(victim)) {
        victim->hp = 0;
        victim->dead = true;
        end_run(game, OUTCOME_DIED, cause);
        return;
    }
    dismiss(game, victim);
    drop_loot(game, victim);
    leave_hoard(game, victim);
    if (earns) {
        game->world.kills++;
        gain_exp(game, exp);
    } else if (creature_is_ally(killer) && !creature_is_ally(victim)) {
        gain_exp(game, exp * game->content->rules.ally_share / 100);
        ally_gain_exp(game, killer, exp);
    } else if (share > 0) {
        gain_exp(game, share);
    } else if (killer && killer->team != TEAM_HERO && killer->hp > 0 &&
               creature_worth(game, victim) > 0) {
        change_level(game, killer, 1);
    }
    goals_note_death(game, victim);
}
