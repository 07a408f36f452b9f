// What the tests of the rules share: combat with luck taken out of it, and a floor to try it on.
#pragma once

#include "support/stage.h"

#include "tsubomori/rules/combat.h"
#include "tsubomori/rules/sight.h"

// The world as it was before the deed.
static World before;

static inline void use_sure_rules(void)
{
    static bool loaded;
    if (!loaded)
        use_data(FOLDER_WITH("rules.ini", SURE_RULES));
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

static inline bool was_told(const char *message)
{
    bool told = false;
    for (int i = 0; i < game->events.count; i++)
        told |= (int)game->events.at[i].message == kind_of(CATALOG_MESSAGES, message);
    return told;
}

static inline int count_items(const char *id)
{
    int count = 0;
    for (int i = 0; i < game->world.item_count; i++)
        count += game->world.items[i].kind == kind_of(CATALOG_ITEMS, id);
    return count;
}
