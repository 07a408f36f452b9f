#include "layout.h"

// A layout whose corridors met by accident is still sound, so the last try is kept regardless.
enum { TRIES = 20 };

static void lay_out_rooms(Site *site)
{
    for (int tries_left = TRIES - 1;; tries_left--) {
        split_regions(site);
        link_regions(site);
        carve_rooms(site);
        if (dig_corridors(site) || tries_left == 0)
            return;
        carve(site->floor, floor_bounds(site->floor), TERRAIN_WALL);
    }
}

static void lay_out(Site *site, Layout layout)
{
    if (layout == LAYOUT_HALL)
        carve_hall(site);
    else if (layout != LAYOUT_MAZE || !dig_maze(site))
        lay_out_rooms(site);
    if (layout == LAYOUT_LAKES)
        flood_rooms(site);
}

void dungeon_generate(World *world, const Content *content)
{
    Rng rng = floor_rng(world, content);
    const PlanKind plan = dungeon_draw_kind(world, content, TABLE_PLANS, &rng, NO_KIND);
    if (plan != NO_KIND) {
        dungeon_build_plan(world, content, &content->plans[plan]);
        return;
    }
    Site site;
    site.floor = &world->floor;
    site.dungeon = world_dungeon(world, content);
    site.rng = &rng;
    world_clear_floor(world, site.dungeon->width, site.dungeon->height);
    world->floor.look = dungeon_draw_kind(world, content, TABLE_LOOKS, &rng, 0);
    lay_out(&site, (Layout)dungeon_draw_kind(world, content, TABLE_LAYOUTS, &rng, LAYOUT_ROOMS));
    floor_survey(&world->floor);
    populate(world, content, &rng);
}
