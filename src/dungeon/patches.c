// Grows patches of terrain in rooms. One that could bar the way grows only where it bars none.
#include "layout.h"

// Whether those beside it can reach each other round it, edge to edge, without crossing
// such terrain.
static bool can_be_walked_round(const Floor *floor, Point at, TileFlags shunned)
{
    DirectionSet open = 0;
    for (Direction side = 0; side < DIR_COUNT; side++)
        open |= (floor_flags(floor, point_step(at, side)) & shunned) ? 0 : BIT(side);
    int stretches = 0;
    for (Direction side = DIR_N; side < DIR_COUNT; side += 2)
        stretches += has_bit(open, side) && !(has_bit(open, direction_turn(side, 1)) &&
                                              has_bit(open, direction_turn(side, 2)));
    return stretches <= 1;
}

static bool can_grow_on(const Floor *floor, Point at, int room, TileFlags flags)
{
    const Tile *tile = tile_at(floor, at);
    if (tile->room != room || tile->terrain != TERRAIN_ROOM || tile->marks & MARK_VAULT ||
        floor_is_by_corridor(floor, at))
        return false;
    // Ground that acts is never the only way, but is not cut off either.
    return (!(flags & (TILE_UNSAFE | TILE_ACTS)) ||
            can_be_walked_round(floor, at, TILE_UNSAFE | TILE_ACTS)) &&
           (!(flags & TILE_UNSAFE) || can_be_walked_round(floor, at, TILE_UNSAFE));
}

static int count_bare_tiles(const Floor *floor, int room)
{
    const Rect bounds = floor->rooms[room].bounds;
    int count = 0;
    for (Point p = rect_first(bounds); rect_holds(bounds, p); p = rect_next(bounds, p))
        count += tile_at(floor, p)->room == room && tile_at(floor, p)->terrain == TERRAIN_ROOM;
    return count;
}

// It leaves enough bare floor for the hero, the stairs and a few things.
static void grow_patch(Site *site, const SpawnRow *row, int room)
{
    enum { KEPT_BARE = 8, TRIES_FOR_A_TILE = 6 };
    Floor *floor = site->floor;
    const Rect bounds = floor->rooms[room].bounds;
    const int size =
        min_int(rng_in(site->rng, row->size), count_bare_tiles(floor, room) - KEPT_BARE);
    Point grown[MAX_PATCH_SIZE];
    int count = 0;
    for (int tries = 0; tries < TRIES_FOR_A_TILE * size && count < size; tries++) {
        Point at;
        if (count == 0) {
            at.x = bounds.x + rng_below(site->rng, bounds.width);
            at.y = bounds.y + rng_below(site->rng, bounds.height);
        } else {
            const Point from = grown[rng_below(site->rng, count)];
            at = point_step(from, (Direction)(2 * rng_below(site->rng, 4)));
        }
        if (can_grow_on(floor, at, room, floor->terrain_flags[row->kind])) {
            tile_to_change(floor, at)->terrain = (uint8_t)row->kind;
            tile_to_change(floor, at)->room = NO_ROOM;
            grown[count++] = at;
        }
    }
}

void lay_patches(Site *site)
{
    const SpawnTable *table = &site->dungeon->tables[TABLE_TERRAIN];
    for (int i = 0; i < table->count; i++)
        for (int room = 1;
             room <= site->floor->room_count && row_applies(&table->rows[i], site->depth); room++)
            if (rng_percent(site->rng, table->rows[i].rate))
                grow_patch(site, &table->rows[i], room);
    if (table->count > 0)
        floor_survey(site->floor);
}
