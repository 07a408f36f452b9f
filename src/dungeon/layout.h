// The steps that turn solid rock into a floor.
#pragma once

#include "tsubomori/dungeon/dungeon.h"

enum { MAX_REGIONS = 100, MAX_LINKS = 4 * MAX_REGIONS };

// A vault, turned or mirrored, and then set in place.
typedef struct {
    const Plan *plan;
    VaultKind kind;
    bool transposed, flipped_x, flipped_y; // in that order, from the plan to the map
    Point corner;
} Placement;

typedef struct {
    Placement *vault; // NULL for a plain room
    Rect area;
    Rect room; // its bounding box
    bool odd;  // the room is not a rectangle
} Region;

// Two regions that face each other across a gap, `a` to the west or north of `b`.
typedef struct {
    int a, b;
    Direction across; // from a to b
    int weight;
    bool loop; // not part of the spanning tree
} Link;

// Which regions are joined so far: a union-find forest.
typedef struct {
    int parent[MAX_REGIONS];
} Groups;

typedef struct {
    Floor *floor;
    const DungeonDef *dungeon;
    uint64_t seed;
    int depth;
    Rng *rng;
    Region regions[MAX_REGIONS];
    int region_count;
    Link links[MAX_LINKS]; // the tree's first, then the loops
    int link_count;
    const Content *content;
    Placement vaults[MAX_FLOOR_VAULTS];
    int vault_count;
} Site;

// regions.c
void split_regions(Site *site);
// False if a vault's entrances face no other region.
bool link_regions(Site *site);
void groups_reset(Groups *groups);
int groups_find(Groups *groups, int region);
// False if they were one group already.
bool groups_join(Groups *groups, int a, int b);

// rooms.c
void carve(Floor *floor, Rect area, TerrainKind terrain);
void carve_rooms(Site *site);
void carve_hall(Site *site);
void flood_rooms(Site *site);

// corridors.c
bool has_entrance_near(const Floor *floor, Rect room, Point entrance);
// False if corridors met by accident and may have closed a loop
bool dig_corridors(Site *site);

// maze.c: false, with nothing dug, if the map is too small for one
bool dig_maze(Site *site);

// spawning.c
Rng floor_rng(const World *world, const Content *content);
void mark_monster_house(Floor *floor, int room);
// Marks the room as a shop, and posts its keeper
void open_shop(World *world, const Content *content, int room_number);

// population.c
void populate(World *world, const Site *site, Features *features);

// vaults.c
void choose_vaults(Site *site);
// On the map.
Rect placement_bounds(const Placement *placement);
Point placement_point(const Placement *placement, Point in_plan);
Direction placement_direction(const Placement *placement, Direction in_plan);
// Whether it is no vault, or has an entrance on that side.
bool region_opens_to(const Region *region, Direction side);
void orient_vault(Site *site, const Region *region);
void position_vault(Site *site, Region *region);
// The tile just inside an entrance on that side.
Point vault_doorstep(Site *site, const Placement *vault, Direction side);
// Once the corridors are dug.
void lay_vaults(Site *site);

// patches.c
void lay_patches(Site *site);

// hand_made.c
void lay_plan_tile(Floor *floor, Point at, PlanTile tile);
// `number` tells its prizes from other vaults'. What goes outside it is left out.
void place_things(World *world, const Content *content, const Placement *placement, int number,
                  Rng *rng);
// In the air; NULL if there is none to be had.
Item *create_thing_item(World *world, const Content *content, const Thing *thing, Rng *rng);
