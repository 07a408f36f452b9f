// Carves rooms. An odd one is a rectangle with pieces put back, always leaving every part two
// tiles wide and at least two floor tiles on each side of its bounding box, for entrances.
#include "layout.h"

enum { MIN_ODD_SIDE = 6, ARM = 2, POOL_CHANCE = 75 };

void carve(Floor *floor, Rect area, TerrainKind terrain)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            floor->tiles[y][x].terrain = (uint8_t)terrain;
}

// Corners are numbered 0 to 3: the low bit means east and the high bit south.
static void fill_corner(Floor *floor, Rect room, int corner, int width, int height)
{
    const int x = corner & 1 ? room.x + room.width - width : room.x;
    const int y = corner & 2 ? room.y + room.height - height : room.y;
    carve(floor, (Rect){x, y, width, height}, TERRAIN_WALL);
}

static void fill_corners(Floor *floor, Rect room, int width, int height)
{
    for (int corner = 0; corner < 4; corner++)
        fill_corner(floor, room, corner, width, height);
}

// Each corner is bitten off in steps, unlike the others.
static void make_cave(Site *site, Rect room)
{
    for (int corner = 0; corner < 4; corner++) {
        const int width = rng_in(site->rng, (Range){1, (room.width - ARM) / 2});
        const int height = rng_in(site->rng, (Range){1, (room.height - ARM) / 2});
        fill_corner(site->floor, room, corner, width, (height + 1) / 2);
        fill_corner(site->floor, room, corner, (width + 1) / 2, height);
    }
}

static void make_diamond(Floor *floor, Rect room)
{
    const int steps = (min_int(room.width, room.height) - ARM) / 2;
    for (int step = 1; step <= steps; step++)
        fill_corners(floor, room, step, steps + 1 - step);
}

// Pairs of blocks that face each other across the room's length, `inset` from its long sides.
static void raise_pairs(Floor *floor, Rect room, int inset, int depth)
{
    enum { PITCH = ARM + 1 };
    const bool wide = room.width >= room.height;
    const int length = wide ? room.width : room.height;
    const int breadth = wide ? room.height : room.width;
    for (int along = ARM + (length - ARM) % PITCH / 2; along + ARM < length; along += PITCH) {
        for (int side = 0; side < 2; side++) {
            const int across = side ? breadth - inset - depth : inset;
            carve(floor,
                  wide ? (Rect){room.x + along, room.y + across, 1, depth}
                       : (Rect){room.x + across, room.y + along, depth, 1},
                  TERRAIN_WALL);
        }
    }
}

static Shape draw_shape(Site *site)
{
    const SpawnRow *row = table_draw(&site->dungeon->tables[TABLE_SHAPES], site->depth, site->rng);
    return (Shape)(row ? row->kind : rng_below(site->rng, SHAPE_U + 1));
}

static void make_odd(Site *site, Rect room)
{
    Floor *floor = site->floor;
    Rect core = rect_grow(room, -ARM);
    switch (draw_shape(site)) {
    case SHAPE_L:
        fill_corner(floor, room, rng_below(site->rng, 4), room.width / 2, room.height / 2);
        break;
    case SHAPE_CROSS:
        fill_corners(floor, room, room.width / 3, room.height / 3);
        break;
    case SHAPE_ROUND:
        fill_corners(floor, room, 2, 1);
        fill_corners(floor, room, 1, 2);
        break;
    case SHAPE_RING:
        carve(floor, core, TERRAIN_WALL);
        break;
    case SHAPE_U:
        core.y += rng_percent(site->rng, 50) ? ARM : -ARM;
        carve(floor, core, TERRAIN_WALL);
        break;
    case SHAPE_CAVE:
        make_cave(site, room);
        break;
    case SHAPE_PILLARS:
        raise_pairs(floor, room, ARM, 1);
        break;
    case SHAPE_BAYS:
        raise_pairs(floor, room, 0, ARM);
        break;
    case SHAPE_DIAMOND:
        make_diamond(floor, room);
        break;
    }
}

// A large region gets a large room, or the floor would be mostly corridor.
static int roll_side(Rng *rng, Range wanted, int space)
{
    const int least = clamp_int(space / 2, wanted.low, (wanted.low + wanted.high) / 2);
    return rng_in(rng, (Range){min_int(least, space), min_int(wanted.high, space)});
}

void carve_rooms(Site *site)
{
    for (Region *region = site->regions; region < site->regions + site->region_count; region++) {
        if (region->vault) {
            position_vault(site, region);
            continue;
        }
        const Rect space = rect_grow(region->area, -1);
        Rect *room = &region->room;
        room->width = roll_side(site->rng, site->dungeon->room_width, space.width);
        room->height = roll_side(site->rng, site->dungeon->room_height, space.height);
        room->x = space.x + rng_below(site->rng, space.width - room->width + 1);
        room->y = space.y + rng_below(site->rng, space.height - room->height + 1);
        carve(site->floor, *room, TERRAIN_ROOM);
        region->odd = min_int(room->width, room->height) >= MIN_ODD_SIDE &&
                      rng_percent(site->rng, site->dungeon->odd_rooms);
        if (region->odd)
            make_odd(site, *room);
    }
}

// Small enough to be seen whole at 80x24, with pillars to fight around.
void carve_hall(Site *site)
{
    enum { HALL_WIDTH = 24, HALL_HEIGHT = 14, PILLAR_PITCH = 6, AISLE = 3 };
    const Point middle = rect_centre(floor_bounds(site->floor));
    const Rect hall = rect_intersection(
        (Rect){middle.x - HALL_WIDTH / 2, middle.y - HALL_HEIGHT / 2, HALL_WIDTH, HALL_HEIGHT},
        floor_interior(site->floor));
    carve(site->floor, hall, TERRAIN_ROOM);
    for (int y = AISLE; y + 2 + ARM <= hall.height; y += PILLAR_PITCH)
        for (int x = AISLE + 2; x + 2 + ARM <= hall.width; x += PILLAR_PITCH)
            carve(site->floor, (Rect){hall.x + x, hall.y + y, 2, 2}, TERRAIN_WALL);
}

// Most plain rooms get one convex pool, with a dry shore all round, so walkers reach every tile.
void flood_rooms(Site *site)
{
    for (const Region *region = site->regions; region < site->regions + site->region_count;
         region++) {
        if (region->odd || !rng_percent(site->rng, POOL_CHANCE))
            continue;
        Rect pool = rect_grow(region->room, -1);
        const int narrower = rng_below(site->rng, pool.width / 3 + 1);
        pool.x += rng_below(site->rng, narrower + 1);
        pool.width -= narrower;
        carve(site->floor, pool, TERRAIN_WATER);
        for (int corner = 0; corner < 4 && min_int(pool.width, pool.height) >= 3; corner++)
            carve(site->floor,
                  (Rect){corner & 1 ? pool.x + pool.width - 1 : pool.x,
                         corner & 2 ? pool.y + pool.height - 1 : pool.y, 1, 1},
                  TERRAIN_ROOM);
    }
}
