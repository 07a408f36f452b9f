#include "layout.h"

// A layout whose corridors met by accident is still sound, so the last try is kept regardless.
enum { TRIES = 20 };

static bool has_every_vault(const Site *site)
{
    int placed = 0;
    for (int i = 0; i < site->region_count; i++)
        placed += site->regions[i].vault != NULL;
    return placed == site->vault_count;
}

// Vaults that will not go in together are left out, the last first.
static void plan_regions(Site *site)
{
    for (int tries = 1;; tries++) {
        split_regions(site);
        if (has_every_vault(site) && link_regions(site))
            return;
        if (tries % TRIES == 0)
            site->vault_count--;
    }
}

static void lay_out_rooms(Site *site)
{
    choose_vaults(site);
    for (int tries_left = TRIES - 1;; tries_left--) {
        plan_regions(site);
        carve_rooms(site);
        if (dig_corridors(site) || tries_left == 0)
            break;
        carve(site->floor, floor_bounds(site->floor), TERRAIN_WALL);
    }
    lay_vaults(site);
}

static void lay_out(Site *site, Layout layout)
{
    if (layout == LAYOUT_HALL)
        carve_hall(site);
    else if (layout != LAYOUT_MAZE || !dig_maze(site))
        lay_out_rooms(site);
    if (layout == LAYOUT_LAKES)
        flood_rooms(site);
    floor_survey(site->floor);
    lay_patches(site);
}

bool dungeon_build_waystation(World *world, const Content *content)
{
    Rng rng = floor_rng(world, content);
    const PlanKind plan = world->floor.hand_made
                              ? NO_KIND
                              : dungeon_draw_kind(world, content, TABLE_WAYSTATIONS, &rng, NO_KIND);
    if (plan != NO_KIND)
        dungeon_build_plan(world, content, &content->plans[plan]);
    return plan != NO_KIND;
}

Features dungeon_generate(World *world, const Content *content)
{
    Rng rng = floor_rng(world, content);
    const PlanKind plan = dungeon_draw_kind(world, content, TABLE_PLANS, &rng, NO_KIND);
    if (plan >= 0) {
        dungeon_build_plan(world, content, &content->plans[plan]);
        return (Features){plan};
    }
    Site site;
    site.seed = world->seed;
    site.depth = world->depth;
    site.floor = &world->floor;
    site.dungeon = world_dungeon(world, content);
    site.rng = &rng;
    site.content = content;
    site.vault_count = 0;
    world_clear_floor(world, site.dungeon->width, site.dungeon->height);
    world->floor.look = dungeon_draw_kind(world, content, TABLE_LOOKS, &rng, 0);
    Features features = {
        NO_KIND, (Layout)dungeon_draw_kind(world, content, TABLE_LAYOUTS, &rng, LAYOUT_ROOMS)};
    lay_out(&site, features.layout);
    populate(world, &site, &features);
    return features;
}
