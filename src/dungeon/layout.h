// The steps that turn solid rock into a floor.
#pragma once

#include "tsubomori/dungeon/dungeon.h"

enum { MAX_REGIONS = 100, MAX_LINKS = 4 * MAX_REGIONS };

typedef struct {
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
    Rng *rng;
    Region regions[MAX_REGIONS];
    int region_count;
    Link links[MAX_LINKS]; // the tree's first, then the loops
    int link_count;
} Site;

// regions.c
void split_regions(Site *site);
void link_regions(Site *site);
void groups_reset(Groups *groups);
int groups_find(Groups *groups, int region);
// False if they were one group already.
bool groups_join(Groups *groups, int a, int b);

// rooms.c
void carve(Floor *floor, Rect area, Terrain terrain);
void carve_rooms(Site *site);
void carve_hall(Site *site);
void flood_rooms(Site *site);

// corridors.c: false if corridors met by accident and may have closed a loop
bool dig_corridors(Site *site);

// maze.c: false, with nothing dug, if the map is too small for one
bool dig_maze(Site *site);

// spawning.c
Rng floor_rng(const World *world, const Content *content);
// Marks the room as a shop, and posts its keeper
void open_shop(World *world, const Content *content, int room_number);

// population.c
void populate(World *world, const Content *content, Rng *rng);
