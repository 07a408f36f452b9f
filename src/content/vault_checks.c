// Makes sure that a vault can be entered, and that it cuts no floor in two.
#include "plans.h"

typedef struct {
    const Content *content;
    const Plan *vault;
    bool reached[MAX_MAP_HEIGHT][MAX_MAP_WIDTH];
} Walk;

static const TerrainDef *terrain_at(const Walk *walk, Point at)
{
    return &walk->content->terrains[plan_tile(walk->vault, at)->terrain];
}

// Edge to edge, which no corner can hinder. It does not go along the vault's edge, where an
// entrance that no corridor comes to is walled up.
static void walk_from(Walk *walk, Point start)
{
    Point pending[MAX_MAP_HEIGHT * MAX_MAP_WIDTH];
    const Rect inside = rect_grow(plan_bounds(walk->vault), -1);
    int count = 0;
    pending[count++] = start;
    while (count > 0) {
        const Point at = pending[--count];
        for (Direction side = DIR_N; side < DIR_COUNT; side += 2) {
            const Point next = point_step(at, side);
            if (rect_holds(inside, next) && !walk->reached[next.y][next.x] &&
                !(terrain_at(walk, next)->flags & TILE_UNSAFE)) {
                walk->reached[next.y][next.x] = true;
                pending[count++] = next;
            }
        }
    }
}

static Point doorstep(const Plan *vault, Point entrance)
{
    return point_step(entrance, direction_opposite(plan_side(vault, entrance)));
}

static bool is_plain_way(const Walk *walk, Point entrance)
{
    const Point inner = doorstep(walk->vault, entrance);
    return !(terrain_at(walk, entrance)->flags & TILE_UNSAFE) && walk->reached[inner.y][inner.x];
}

static bool holds_item(const Plan *vault, ItemKind kind)
{
    for (int i = 0; i < vault->thing_count; i++)
        if (vault->things[i].type == THING_ITEM && vault->things[i].kind == kind)
            return true;
    return false;
}

static void check_entrance(Parser *parser, const Walk *walk, Point at, int entrances)
{
    const Plan *vault = walk->vault;
    const TerrainDef *inner = terrain_at(walk, doorstep(vault, at));
    const ItemKind key = terrain_at(walk, at)->key;
    const char *fault = NULL;
    if (inner->crossed_by != GAIT_WALK && inner->opens_to == NO_KIND && inner->flags & TILE_IS_ROCK)
        fault = "leads into a wall";
    else if (entrances > 1 && !is_plain_way(walk, at))
        fault = "is not joined to the others by plain ground, so it could cut the floor in two";
    else if (vault->has_stairs &&
             !(is_plain_way(walk, at) && walk->reached[vault->stairs.y][vault->stairs.x]))
        fault = "is not joined to the stairs by plain ground";
    if (fault)
        problem(parser->problems, vault->origin, "the entrance at %d %d %s", at.x, at.y, fault);
    else if (key != NO_KIND && !holds_item(vault, key))
        warn_at(parser, vault->origin,
                arena_printf(parser->scratch,
                             "the way in is locked; to put its key on the floor, add 'item = %s, "
                             "outside' under [things]",
                             content_id(parser->content, CATALOG_ITEMS, key)));
}

void check_vault(Parser *parser, Plan *vault)
{
    Walk walk = {parser->content, vault};
    const Rect all = plan_bounds(vault);
    Point entrances[2 * (MAX_MAP_WIDTH + MAX_MAP_HEIGHT)];
    int count = 0;
    for (Point p = rect_first(all); rect_holds(all, p) && min_int(all.width, all.height) >= 3;
         p = rect_next(all, p)) {
        if (plan_is_entrance(vault, parser->content->terrains, p)) {
            entrances[count++] = p;
            vault->entrance_sides |= BIT(plan_side(vault, p));
        }
    }
    if (count == 0) {
        problem(parser->problems, vault->origin,
                "this vault has no way in: put a ',' or a door in its outer wall");
        return;
    }
    walk_from(&walk, entrances[0]);
    for (int i = 0; i < count; i++)
        check_entrance(parser, &walk, entrances[i], count);
    if (plan_has_shop(vault) && (count > 1 || vault->has_stairs))
        problem(parser->problems, vault->origin,
                "a shop has one entrance, for its keeper to guard, and no stairs");
}

bool vault_fits(const Plan *vault, const DungeonDef *dungeon)
{
    return region_leaves_room(vault->width, vault->height, dungeon->width, dungeon->height) ||
           (vault->turns &&
            region_leaves_room(vault->height, vault->width, dungeon->width, dungeon->height));
}
