// Builds floors.
#pragma once

#include "tsubomori/world/world.h"

// What sets a floor apart.
typedef struct {
    PlanKind plan; // NO_KIND unless it is hand-made
    Layout layout;
    VaultKind vaults[MAX_FLOOR_VAULTS];
    int vault_count;
    bool has_shop, has_house, has_resident;
} Features;

// Replaces the floor with the one that the world's seed, dungeon and depth stand for, and puts
// the hero on it. It draws nothing from the world's own random stream.
Features dungeon_generate(World *world, const Content *content);

// Builds the one that lies under this floor, if there is one. A hand-made floor has none.
bool dungeon_build_waystation(World *world, const Content *content);

// Replaces the floor with a hand-made one.
void dungeon_build_plan(World *world, const Content *content, const Plan *plan);

// A row for that floor, chosen by rate. NULL if there is none.
const SpawnRow *table_draw(const SpawnTable *table, int depth, Rng *rng);

// A kind from one of the dungeon's tables, or `otherwise` if it has none for this floor.
int dungeon_draw_kind(const World *world, const Content *content, TableKind table, Rng *rng,
                      int otherwise);

// An item in the air, from one of the dungeon's tables. NULL if it has none for this floor.
Item *dungeon_draw_item(World *world, const Content *content, TableKind table, Rng *rng);

// An awake monster heading a random way; a mimic takes the shape of an item. NULL if the floor is
// full. The tile must be free.
Creature *dungeon_spawn(World *world, const Content *content, MonsterKind kind, int level, Point at,
                        Rng *rng);

// Likewise for a row of a table, with the pack that it brings. Gives the first of them.
Creature *dungeon_spawn_row(World *world, const Content *content, const SpawnRow *row, Point at,
                            Rng *rng);
