// One floor on which an item, a trap or a monster's trick is tried, with luck taken out of it.
#pragma once

#include "support/stage.h"

#include "tsubomori/rules/combat.h"
#include "tsubomori/rules/sight.h"

// The hero's pack in a trial, by slot. Anything under test comes after these.
enum { SWORD, SHIELD, RICE, STAFF, POT, CURSED_SWORD, TESTED };

// The world as it was before the deed.
static World before;

static inline void use_sure_rules(void)
{
    static bool loaded;
    if (!loaded)
        use_data(FOLDER_WITH("rules.ini", "[combat]\nhero_hit = 100\nmonster_hit = 100\n"
                                          "throw_hit = 100\nspread = 0\ncritical_chance = 0\n"));
    loaded = true;
}

static inline const Rules *rules(void)
{
    return &game->content->rules;
}

static inline const ItemDef *item_data(const char *id)
{
    const ItemKind kind = kind_of(CATALOG_ITEMS, id);
    return &game->content->items[kind];
}

static inline void remember(void)
{
    before = game->world;
}

// The hero stands at 2 3, hurt and hungry, facing east along a room. Another room, out of sight,
// has the stairs, gold and a hidden trap.
static inline void stage_trial(uint64_t seed, const char *things)
{
    use_sure_rules();
    stage_seeded(seed,
                 "################################ #..................############# "
                 "#..................####.....#### #.@................####...>.#### "
                 "#..................,,,,.....#### #..................############# "
                 "################################",
                 format("[hero]\nfacing = e\nlevel = 5\nmax_hp = 500\nhp = 300\nbelly = 60\n"
                        "gold = 5000\n[floor]\ndepth = 10\n[things]\n"
                        "item = bronze_sword, equipped\nitem = bronze_shield, equipped\n"
                        "item = rice_ball, in pack\nitem = swap_staff, in pack, amount 9\n"
                        "item = storage_pot, in pack, amount 3\n"
                        "item = iron_sword, in pack, cursed\n"
                        "item = gold, at 24 2\ntrap = spike_trap, at 25 2\n%s\n",
                        things));
    remember();
}

// A sturdy, hurt monster that keeps still until something is done to it.
static inline void stage_trial_with_dummy(int x, const char *things)
{
    stage_trial(1, format("monster = moss_slime, level 2, at %d 3, hp 300, asleep\n%s", x, things));
    monster(0)->max_hp = 500;
    remember();
}

static inline const Item *was_in_slot(int slot)
{
    return items_in(&before, place_in_pack(HERO_ID)).at[slot];
}

// What was in the slot, as it is now; NULL if it is gone.
static inline Item *from_slot(int slot)
{
    return item_find(&game->world, was_in_slot(slot)->id);
}

static inline bool was_told(const char *message)
{
    bool told = false;
    for (int i = 0; i < game->events.count; i++)
        told |= (int)game->events.at[i].message == kind_of(CATALOG_MESSAGES, message);
    return told;
}

static inline void finish_deed(void)
{
    world_sweep(&game->world);
    sight_refresh(game);
    assert_false(was_told("script_failed"));
    assert_null(world_fault(&game->world, game->content));
}

// Carries out a command without letting time pass, so that its result stands alone.
static inline void act(Command command)
{
    assert_int_equal(command_refusal(game, &command), MSG_NONE);
    event_log_clear(&game->events);
    command_perform(game, &command);
    finish_deed();
}

static inline int count_items(const char *id)
{
    int count = 0;
    for (int i = 0; i < game->world.item_count; i++)
        count += game->world.items[i].kind == kind_of(CATALOG_ITEMS, id);
    return count;
}

// Runs a test for each row of a table, named by the id that the row starts with, and fails unless
// the catalog's every id has a row.
static inline int run_rows(const void *rows, size_t row_size, int count, Catalog catalog,
                           CMUnitTestFunction try_row)
{
    use_sure_rules();
    static struct CMUnitTest tests[MAX_KINDS];
    for (int i = 0; i < count; i++) {
        const char *const *row = (const void *)((const char *)rows + (size_t)i * row_size);
        tests[i] = (struct CMUnitTest){*row, try_row, .initial_state = (void *)row};
    }
    int missing = 0;
    for (int kind = 0; kind < content_count(game->content, catalog); kind++) {
        const char *id = content_id(game->content, catalog, kind);
        int i = 0;
        while (i < count && strcmp(tests[i].name, id) != 0)
            i++;
        if (i == count)
            print_error("'%s' has no row in this test's table\n", id);
        missing += i == count;
    }
    return _cmocka_run_group_tests("rows", tests, (size_t)count, NULL, NULL) + missing > 0;
}

#define RUN_ROWS(rows, catalog, try_row) \
    int main(void) \
    { \
        return run_rows(rows, sizeof(rows)[0], COUNT_OF(rows), catalog, try_row); \
    }
