// Sets hand-made rooms into regions. A vault's outer wall lies where a plain room has its margin.
#include "layout.h"

#include "tsubomori/base/hash.h"

static bool fits_map(const Site *site, const Placement *placement)
{
    const Rect bounds = placement_bounds(placement);
    return region_leaves_room(bounds.width, bounds.height, site->floor->width, site->floor->height);
}

// A floor has one shop, one staircase, and no vault twice.
static bool clashes(const Site *site, const Plan *plan)
{
    for (const Placement *other = site->vaults; other < site->vaults + site->vault_count; other++)
        if (other->plan == plan || (other->plan->has_stairs && plan->has_stairs) ||
            (plan_has_shop(other->plan) && plan_has_shop(plan)))
            return true;
    return false;
}

// Where vaults do not repeat, the seed allots each row one of its floors. So no floor needs to know
// what the others have drawn.
static bool is_allotted_here(const Site *site, const SpawnRow *row)
{
    const Range floors = {row->floors.low, min_int(row->floors.high, site->dungeon->floors)};
    Rng rng =
        rng_seeded(site->seed, hash_string((uint64_t)floors.low,
                                           content_id(site->content, CATALOG_VAULTS, row->kind)));
    return rng_in(&rng, floors) == site->depth;
}

// NULL if there is none.
static const SpawnRow *draw_vault(Site *site, const SpawnTable *table)
{
    if (site->dungeon->vaults_repeat)
        return table_draw(table, site->depth, site->rng);
    const SpawnRow *chosen = NULL;
    int total = 0;
    for (const SpawnRow *row = table->rows; row < table->rows + table->count; row++) {
        if (!row_applies(row, site->depth) || !is_allotted_here(site, row))
            continue;
        total += row->rate;
        chosen = rng_below(site->rng, total) < row->rate ? row : chosen;
    }
    return chosen;
}

void choose_vaults(Site *site)
{
    enum { DRAWS_FOR_EACH = 4 };
    const SpawnTable *table = &site->dungeon->tables[TABLE_VAULTS];
    site->vault_count = 0;
    const int wanted =
        table_offers(table, site->depth, NO_KIND) ? rng_in(site->rng, site->dungeon->vaults) : 0;
    for (int draws = 0; draws < DRAWS_FOR_EACH * wanted && site->vault_count < wanted; draws++) {
        const SpawnRow *row = draw_vault(site, table);
        if (!row)
            return;
        Placement placement = {&site->content->vaults[row->kind], row->kind};
        placement.transposed = placement.plan->turns && rng_percent(site->rng, 50);
        placement.transposed ^= !fits_map(site, &placement);
        if (vault_fits(placement.plan, site->dungeon) && !clashes(site, placement.plan))
            site->vaults[site->vault_count++] = placement;
    }
}

Rect placement_bounds(const Placement *placement)
{
    const Plan *plan = placement->plan;
    return (Rect){placement->corner.x, placement->corner.y,
                  placement->transposed ? plan->height : plan->width,
                  placement->transposed ? plan->width : plan->height};
}

Point placement_point(const Placement *placement, Point in_plan)
{
    const Rect bounds = placement_bounds(placement);
    const Point turned = placement->transposed ? (Point){in_plan.y, in_plan.x} : in_plan;
    return (Point){bounds.x + (placement->flipped_x ? bounds.width - 1 - turned.x : turned.x),
                   bounds.y + (placement->flipped_y ? bounds.height - 1 - turned.y : turned.y)};
}

Direction placement_direction(const Placement *placement, Direction in_plan)
{
    return direction_toward(placement_point(placement, (Point){0, 0}),
                            placement_point(placement, direction_offset(in_plan)));
}

bool region_opens_to(const Region *region, Direction side)
{
    bool opens = !region->vault;
    for (DirectionSet sides = opens ? 0 : region->vault->plan->entrance_sides; sides;)
        opens |= placement_direction(region->vault, directions_take(&sides)) == side;
    return opens;
}

static bool faces_inwards(const Site *site, const Region *region)
{
    const Rect area = region->area;
    return (area.x > 0 && region_opens_to(region, DIR_W)) ||
           (area.y > 0 && region_opens_to(region, DIR_N)) ||
           (area.x + area.width < site->floor->width && region_opens_to(region, DIR_E)) ||
           (area.y + area.height < site->floor->height && region_opens_to(region, DIR_S));
}

void orient_vault(Site *site, const Region *region)
{
    Placement *vault = region->vault;
    const int first = vault->plan->turns ? rng_below(site->rng, 4) : 0;
    for (int i = 0; i < (vault->plan->turns ? 4 : 1); i++) {
        vault->flipped_x = (first + i) & 1;
        vault->flipped_y = (first + i) & 2;
        if (faces_inwards(site, region))
            return;
    }
}

void position_vault(Site *site, Region *region)
{
    const Rect size = placement_bounds(region->vault);
    region->vault->corner.x =
        region->area.x + rng_below(site->rng, region->area.width - size.width + 1);
    region->vault->corner.y =
        region->area.y + rng_below(site->rng, region->area.height - size.height + 1);
    region->room = rect_grow(placement_bounds(region->vault), -1);
    region->odd = true;
    carve(site->floor, region->room, TERRAIN_ROOM);
}

// Entrances that lie side by side make one gateway, and share its corridor.
Point vault_doorstep(Site *site, const Placement *vault, Direction side)
{
    const Plan *plan = vault->plan;
    const Rect all = plan_bounds(plan);
    const Rect room = rect_grow(placement_bounds(vault), -1);
    Point chosen = {0};
    int seen = 0;
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p)) {
        if (!plan_is_entrance(plan, site->content->terrains, p) ||
            placement_direction(vault, plan_side(plan, p)) != side)
            continue;
        const Point entrance = placement_point(vault, p);
        if ((!floor_is_wall(site->floor, entrance) ||
             !has_entrance_near(site->floor, room, entrance)) &&
            rng_prefers_next(site->rng, &seen))
            chosen = entrance;
    }
    return point_step(chosen, direction_opposite(side));
}

static void lay_vault(Site *site, const Placement *vault)
{
    const Plan *plan = vault->plan;
    const Rect all = plan_bounds(plan);
    Floor *floor = site->floor;
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p)) {
        const Point at = placement_point(vault, p);
        PlanTile tile = *plan_tile(plan, p);
        const bool on_edge = !rect_holds(rect_grow(all, -1), p);
        const bool is_entrance = plan_is_entrance(plan, site->content->terrains, p);
        // Whatever else on the edge is not solid would open the vault to the rock around it.
        if (!rect_holds(floor_interior(floor), at) || (is_entrance && floor_is_wall(floor, at)) ||
            (on_edge && !is_entrance && !(floor->terrain_flags[tile.terrain] & TILE_IS_ROCK)))
            continue;
        if (is_entrance)
            tile = (PlanTile){tile.terrain == TERRAIN_ROOM ? TERRAIN_CORRIDOR : tile.terrain, true};
        lay_plan_tile(floor, at, tile);
        tile_to_change(floor, at)->marks |=
            tile.terrain == TERRAIN_WALL && on_edge ? 0 : MARK_VAULT;
    }
    if (plan->has_stairs) {
        floor->has_stairs = true;
        floor->stairs = placement_point(vault, plan->stairs);
    }
}

void lay_vaults(Site *site)
{
    for (const Region *region = site->regions; region < site->regions + site->region_count;
         region++)
        if (region->vault)
            lay_vault(site, region->vault);
}
