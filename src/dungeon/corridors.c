// Digs each link: a leg from either room out to the gap between their regions, and a run along
// the gap between the legs. The rooms' margins keep runs from touching a room.
#include "layout.h"

enum { NOBODY = -1, MAX_ROUTE = 2 * (MAX_MAP_WIDTH + MAX_MAP_HEIGHT) };

// From a tile of one room to a tile of the other.
typedef struct {
    Point tiles[MAX_ROUTE];
    int length;
} Route;

typedef struct {
    Site *site;
    Groups groups;
    int8_t digger[MAX_MAP_HEIGHT][MAX_MAP_WIDTH]; // a region that each corridor tile leads to
    bool tidy;
} Digging;

static bool is_corridor(const Floor *floor, Point at)
{
    return tile_at(floor, at)->terrain == TERRAIN_CORRIDOR;
}

bool has_entrance_near(const Floor *floor, Rect room, Point entrance)
{
    const Rect near = rect_intersection(rect_around(entrance, 1), rect_grow(room, 1));
    for (Point p = rect_first(near); rect_holds(near, p); p = rect_next(near, p))
        if (is_corridor(floor, p))
            return true;
    return false;
}

// The room tile to leave from: one with no entrance near it, or else one that has an entrance.
static Point choose_doorstep(Site *site, const Region *region, Direction side)
{
    if (region->vault)
        return vault_doorstep(site, region->vault, side);
    const Rect room = region->room;
    const Point out = direction_offset(side);
    const Rect edge = {out.x > 0 ? room.x + room.width - 1 : room.x,
                       out.y > 0 ? room.y + room.height - 1 : room.y, out.x ? 1 : room.width,
                       out.y ? 1 : room.height};
    Point fresh = {0};
    Point shared = {0};
    int fresh_count = 0;
    int shared_count = 0;
    for (Point p = rect_first(edge); rect_holds(edge, p); p = rect_next(edge, p)) {
        const Point entrance = point_step(p, side);
        if (floor_is_wall(site->floor, p))
            continue;
        if (is_corridor(site->floor, entrance)) {
            if (rng_prefers_next(site->rng, &shared_count))
                shared = p;
        } else if (!has_entrance_near(site->floor, room, entrance) &&
                   rng_prefers_next(site->rng, &fresh_count)) {
            fresh = p;
        }
    }
    return fresh_count > 0 ? fresh : shared;
}

static void extend(Route *route, Point to)
{
    for (Point p = route->tiles[route->length - 1]; !point_equal(p, to);) {
        p = point_step(p, direction_toward(p, to));
        route->tiles[route->length++] = p;
    }
}

static void plan_route(Site *site, const Link *link, Route *route)
{
    const Region *a = &site->regions[link->a];
    const Point start = choose_doorstep(site, a, link->across);
    const Point end =
        choose_doorstep(site, &site->regions[link->b], direction_opposite(link->across));
    const Point gap = {a->area.x + a->area.width, a->area.y + a->area.height};
    const bool eastwards = link->across == DIR_E;
    route->tiles[0] = start;
    route->length = 1;
    extend(route, eastwards ? (Point){gap.x, start.y} : (Point){start.x, gap.y});
    extend(route, eastwards ? (Point){gap.x, end.y} : (Point){end.x, gap.y});
    extend(route, end);
}

// A region that this tile would already lead to, through a corridor on it or beside it.
static int joined_region(Digging *digging, Point at)
{
    const Floor *floor = digging->site->floor;
    if (is_corridor(floor, at))
        return digging->digger[at.y][at.x];
    int region = NOBODY;
    for (Direction side = DIR_N; side < DIR_COUNT; side += 2) {
        const Point next = point_step(at, side);
        if (!is_corridor(floor, next))
            continue;
        digging->tidy &= region == NOBODY;
        region = (int)digging->digger[next.y][next.x];
    }
    return region;
}

static void dig_stretch(Digging *digging, const Route *route, Range stretch, int region)
{
    for (int i = stretch.low; i <= stretch.high; i++) {
        const Point at = route->tiles[i];
        if (floor_is_wall(digging->site->floor, at)) {
            tile_to_change(digging->site->floor, at)->terrain = TERRAIN_CORRIDOR;
            digging->digger[at.y][at.x] = (int8_t)region;
        }
    }
}

// Where a route meets older corridors it forms junctions, and a stretch between two places that
// are joined already is left out: so the tree's corridors stay a tree.
static void dig_tree_link(Digging *digging, const Link *link, const Route *route)
{
    int joins[MAX_ROUTE];
    for (int i = 1; i < route->length; i++)
        joins[i] = i == route->length - 1 ? link->b : joined_region(digging, route->tiles[i]);
    joins[0] = link->a;
    for (int from = 0, to = 1; to < route->length; to++) {
        if (joins[to] == NOBODY)
            continue;
        if (groups_join(&digging->groups, joins[from], joins[to]))
            dig_stretch(digging, route, (Range){from, to}, joins[from]);
        from = to;
    }
}

bool dig_corridors(Site *site)
{
    Digging digging;
    digging.site = site;
    digging.tidy = true;
    groups_reset(&digging.groups);
    for (const Link *link = site->links; link < site->links + site->link_count; link++) {
        Route route;
        plan_route(site, link, &route);
        if (link->loop)
            dig_stretch(&digging, &route, (Range){0, route.length - 1}, link->a);
        else
            dig_tree_link(&digging, link, &route);
    }
    return digging.tidy;
}
