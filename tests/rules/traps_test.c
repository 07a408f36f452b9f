// Every shipped trap, under the hero and under a monster.
#include "outcomes.h"

#include "tsubomori/rules/movement.h"

OUTCOME(spills)
{
    assert_int_equal(items_in(&game->world, place_in_pack(HERO_ID)).count, TESTED - t->power);
    assert_non_null(item_wearer(&game->world, from_slot(SWORD)));
}

OUTCOME(emboldens_others)
{
    assert_false(creature_is(t->is, STATUS_MIGHT));
    const Creature *other = creature_is_hero(t->is) ? monster(0) : hero();
    assert_int_equal(other->status_turns[STATUS_MIGHT], t->power);
}

OUTCOME(breeds)
{
    assert_int_equal(count_traps(&game->world), count_traps(&before) - 1 + t->power);
}

typedef struct {
    const char *id;
    Expected on_hero, on_monster; // the same, where the second is left out
} Row;

static const Row rows[] = {
    {"spike_trap", {damaged}},
    {"snare_trap", {becomes, "rooted"}},
    {"warp_trap", {sent_away}},
    {"spring_trap", {driven_east}},
    {"hot_spring", {healed}},
    {"dart_trap", {becomes, "poison"}},
    {"spin_trap", {becomes, "confusion"}},
    {"trip_trap", {spills}, {damaged}},
    {"sleep_trap", {becomes, "sleep"}},
    {"alarm_trap", {rouses}},
    {"mud_trap", {becomes, "slow"}},
    {"soot_trap", {becomes, "blindness"}},
    {"pitfall", {falls}, {gone}},
    {"rust_trap", {rusts}, {softened}},
    {"hunger_trap", {famished}, {unmoved}},
    {"mine_trap", {damaged}},
    {"rot_trap", {spoils}, {unmoved}},
    {"seal_trap", {becomes, "sealed"}},
    {"oil_trap", {disarms}, {unmoved}},
    {"summon_trap", {summons}},
    {"curse_trap", {curses}, {unmoved}},
    {"drum_trap", {emboldens_others}},
    {"rockfall_trap", {cut_down}},
    {"nest_trap", {breeds}},
};

static const Point trap_tile = {6, 3};

static void try_on(const Row *row, int victim, Expected expected)
{
    stage_trial_with_dummy(
        16, format("trap = %s, at 6 3\nmonster = moss_slime, at 26 4, napping", row->id));
    Creature *creature = &game->world.creatures[victim];
    creature->facing = DIR_E;
    creature_put(&game->world, creature, (Point){5, 3});
    assert_false(view_has_trap(game, trap_tile));
    remember();
    before.creatures[victim].at = trap_tile;
    if (creature_is_hero(creature)) {
        act((Command){COMMAND_MOVE, DIR_E});
    } else {
        relocate(game, creature, trap_tile);
        finish_deed();
    }
    assert_true(was_told("trap_sprung"));
    const TrapDef *def = &game->content->traps[kind_of(CATALOG_TRAPS, row->id)];
    expect(expected, before.creatures[victim].id, def->effect.power, NULL);
    if (def->break_chance % 100 == 0)
        assert_int_equal(view_has_trap(game, trap_tile), def->break_chance == 0);
}

static void try_row(void **state)
{
    const Row *row = *state;
    try_on(row, 0, row->on_hero);
    try_on(row, 1, row->on_monster.check ? row->on_monster : row->on_hero);
}

RUN_ROWS(rows, CATALOG_TRAPS, try_row)
