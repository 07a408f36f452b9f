// Draws things from the spawn tables.
#include "layout.h"

#include "tsubomori/base/hash.h"

const SpawnRow *table_draw(const SpawnTable *table, int depth, Rng *rng)
{
    int total = 0;
    for (int i = 0; i < table->count; i++)
        total += row_applies(&table->rows[i], depth) ? table->rows[i].rate : 0;
    int roll = total > 0 ? rng_below(rng, total) : 0;
    for (int i = 0; i < table->count; i++) {
        roll -= row_applies(&table->rows[i], depth) ? table->rows[i].rate : 0;
        if (roll < 0)
            return &table->rows[i];
    }
    return NULL;
}

Rng floor_rng(const World *world, const Content *content)
{
    const char *dungeon_id = content_id(content, CATALOG_DUNGEONS, world->dungeon);
    return rng_seeded(world->seed, hash_string(HASH_START, dungeon_id) + (uint64_t)world->depth);
}

int dungeon_draw_kind(const World *world, const Content *content, TableKind table, Rng *rng,
                      int otherwise)
{
    const SpawnRow *row =
        table_draw(&world_dungeon(world, content)->tables[table], world->depth, rng);
    return row ? row->kind : otherwise;
}

Item *dungeon_draw_item(World *world, const Content *content, TableKind table, Rng *rng)
{
    const ItemKind kind = dungeon_draw_kind(world, content, table, rng, NO_KIND);
    Item *item = kind == NO_KIND ? NULL : item_roll(world, content, kind, rng);
    if (item)
        item->native = table == TABLE_ITEMS;
    return item;
}

Creature *dungeon_spawn(World *world, const Content *content, MonsterKind kind, int level, Point at,
                        Rng *rng)
{
    Creature *monster = creature_create(world, content, kind, level, at);
    if (!monster)
        return NULL;
    creature_head(monster, (Direction)rng_below(rng, DIR_COUNT));
    if (creature_has(monster, TRAIT_MIMIC)) {
        monster->mimicking = dungeon_draw_kind(world, content, TABLE_ITEMS, rng, NO_KIND);
        world->sight_is_stale = true;
    }
    return monster;
}

// As near as may be, and never in a vault, a shop or the hero's lap.
static bool find_room_for_companion(const World *world, Point near, Point *found)
{
    enum { FARTHEST = 4 };
    const Floor *floor = &world->floor;
    Flood flood;
    flood_start(&flood, near);
    for (FloodTile tile; flood_next(&flood, &tile) && tile.steps <= FARTHEST;) {
        *found = tile.at;
        if (floor_is_plain_room(floor, tile.at) && !tile_at(floor, tile.at)->occupant &&
            !(tile_at(floor, tile.at)->marks & (MARK_SHOP | MARK_VAULT)) &&
            point_distance(tile.at, world_hero(world)->at) > 1)
            return true;
        flood_spread(&flood, &tile, floor_steps(floor, tile.at, GAIT_WALK));
    }
    return false;
}

Creature *dungeon_spawn_row(World *world, const Content *content, const SpawnRow *row, Point at,
                            Rng *rng)
{
    Creature *leader = dungeon_spawn(world, content, row->kind, row->level, at, rng);
    if (!leader || row->pack.high == 0)
        return leader;
    leader->pack = leader->id;
    const MonsterKind kind = row->companion != NO_KIND ? row->companion : row->kind;
    for (int left = rng_in(rng, row->pack);
         left > 0 && find_room_for_companion(world, leader->at, &at); left--) {
        Creature *companion = dungeon_spawn(world, content, kind, row->level, at, rng);
        if (companion) {
            companion->pack = leader->id;
            creature_set_team(world, companion, leader->team);
        }
    }
    return leader;
}

void mark_monster_house(Floor *floor, int room)
{
    const Rect bounds = floor->rooms[room].bounds;
    for (Point p = rect_first(bounds); rect_holds(bounds, p); p = rect_next(bounds, p))
        if (tile_at(floor, p)->room == room)
            tile_to_change(floor, p)->marks |= MARK_HOUSE;
}

void open_shop(World *world, const Content *content, int room_number)
{
    Floor *floor = &world->floor;
    const Room *room = &floor->rooms[room_number];
    Shop *shop = &world->shop;
    // The door is the room's tile at its exit, and the keeper's post is beside that.
    int door_distance = 0;
    int post_distance = 0;
    const Point exit =
        room->exit_count > 0 ? floor->exits[room->first_exit] : rect_first(room->bounds);
    for (Point p = rect_first(room->bounds); rect_holds(room->bounds, p);
         p = rect_next(room->bounds, p)) {
        if (tile_at(floor, p)->room != room_number || floor_flags(floor, p) & TILE_STOPS_WALKERS)
            continue;
        tile_to_change(floor, p)->marks |= MARK_SHOP;
        const int distance = 1 + point_distance_squared(p, exit);
        if (!door_distance || distance < door_distance) {
            shop->post = shop->door;
            post_distance = door_distance;
            shop->door = p;
            door_distance = distance;
        } else if (!post_distance || distance < post_distance) {
            shop->post = p;
            post_distance = distance;
        }
    }
    shop->open = true;
    shop->post = post_distance ? shop->post : shop->door;
    Point at = shop->post;
    if (content->rules.keeper == NO_KIND || !find_standing_room(world, at, GAIT_WALK, &at))
        return;
    Creature *keeper = creature_create(world, content, content->rules.keeper, 1, at);
    if (keeper) {
        keeper->job = JOB_KEEPER;
        creature_set_team(world, keeper, TEAM_NEUTRAL);
    }
}
