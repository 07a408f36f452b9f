// The outcomes that only items have.
#pragma once

#include "outcomes.h"

#include "tsubomori/rules/health.h"
#include "tsubomori/rules/prices.h"
#include "tsubomori/rules/shop.h"
#include "tsubomori/rules/throw.h"

static inline const ItemDef *tested(void)
{
    return item_def(game->content, was_in_slot(TESTED));
}

// The detail names its rune, whose working runes_test.c shows.
OUTCOME(worn)
{
    const ItemDef *def = tested();
    assert_int_equal(hero()->equipment[def->class], was_in_slot(TESTED)->id);
    assert_int_equal(def->rune, t->detail ? kind_of(CATALOG_RUNES, t->detail) : NO_KIND);
    const RuneDef rune = t->detail ? game->content->runes[def->rune] : (RuneDef){0};
    const int sword = def->class == CLASS_WEAPON ? 0 : item_data("bronze_sword")->attack;
    const int shield = def->class == CLASS_SHIELD ? 0 : item_data("bronze_shield")->defense;
    const int attack = def->class == CLASS_AMMO ? 0 : def->attack;
    assert_int_equal(view_combat_stats(game).attack, hero()->attack + sword + attack + rune.attack);
    assert_int_equal(view_combat_stats(game).defense,
                     max_int(0, hero()->defense + shield + def->defense + rune.defense));
}

static inline int impact(const Trial *t)
{
    const ItemDef *def = tested();
    const int attack = def->class == CLASS_AMMO
                           ? hero()->attack + def->attack
                           : rules()->throw_damage + def->attack + def->defense;
    return max_int(1, attack_after_defense(rules(), attack, t->was->defense));
}

CHANGE(bruised, hp, -impact(t))
CHANGE(blasted, hp, -impact(t) - tested()->effect.power - tested()->broken.power)

OUTCOME(smoked)
{
    assert_int_equal(t->is->status_turns[STATUS_BLINDNESS], tested()->broken.power);
}

OUTCOME(cured)
{
    assert_true(creature_is(t->was, STATUS_POISON));
    assert_int_equal(t->is->statuses, 0);
    assert_int_equal(t->is->hp, t->was->hp + t->power);
}

OUTCOME(stretched)
{
    assert_int_equal(game->world.max_belly, before.max_belly + t->power);
}

OUTCOME(enlightened)
{
    assert_int_equal(game->world.exp, before.exp + t->power);
}

OUTCOME(starved)
{
    assert_int_equal(game->world.belly, before.belly + tested()->nourish - t->power);
}

OUTCOME(pounced_on)
{
    assert_point(hero()->at, t->is->at.x - 1, t->is->at.y);
}

OUTCOME(trapped)
{
    assert_true(was_told("trap_sprung"));
}

OUTCOME(on_stairs)
{
    assert_true(floor_is_stairs(&game->world.floor, hero()->at));
}

OUTCOME(quarried)
{
    assert_false(floor_is_wall(&game->world.floor, (Point){19, 3}));
}

OUTCOME(shows_map)
{
    assert_true(view_stairs(game, &(Point){0}));
}

OUTCOME(shows_items)
{
    assert_true(view_tile(game, (Point){24, 2}).has_item);
}

OUTCOME(shows_traps)
{
    assert_true(view_has_trap(game, (Point){25, 2}));
}

OUTCOME(sweeps_traps)
{
    assert_int_equal(count_traps(&game->world), 0);
}

// Outcomes for the chosen item.

static inline const Item *chosen_now(const Trial *t)
{
    return item_find(&game->world, t->chosen->id);
}

OUTCOME(identified)
{
    assert_false(before.lore[t->chosen->kind].known);
    assert_true(game->world.lore[t->chosen->kind].known);
}

OUTCOME(uncursed)
{
    assert_true(t->chosen->cursed);
    assert_false(chosen_now(t)->cursed);
}

OUTCOME(enchanted)
{
    assert_int_equal(chosen_now(t)->plus, t->chosen->plus + t->power);
}

OUTCOME(enlarged)
{
    assert_int_equal(chosen_now(t)->amount, t->chosen->amount + t->power);
}

OUTCOME(lacquered)
{
    assert_true(creature_has(hero(), TRAIT_RUST_PROOF));
}

OUTCOME(stored)
{
    assert_true(item_is_in(chosen_now(t), place_in_pot(was_in_slot(TESTED)->id)));
}

// The detail names what it becomes, if that is certain.
OUTCOME(replaced)
{
    assert_null(chosen_now(t));
    const Item *made = &game->world.items[game->world.item_count - 1];
    assert_true(made->id >= before.next_id);
    if (t->detail)
        assert_int_equal(made->kind, kind_of(CATALOG_ITEMS, t->detail));
    if (item_class(game, made) == CLASS_GOLD && t->detail)
        assert_int_equal(made->amount, item_price(game, t->chosen) * t->power / 100);
}

OUTCOME(swallowed)
{
    assert_null(chosen_now(t));
    assert_int_equal(game->world.item_count, before.item_count - 1);
}

OUTCOME(banked)
{
    assert_int_equal(game->world.gold, before.gold + was_in_slot(TESTED)->amount);
}
