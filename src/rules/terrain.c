#include "tsubomori/rules/terrain.h"

#include "tsubomori/rules/belongings.h"
#include "tsubomori/rules/rehearsal.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/sight.h"

static void clear_tile(Game *game, Point at)
{
    World *world = &game->world;
    floor_set_trap(&world->floor, at, NO_KIND);
    Item *item = item_at(world, at);
    if (!item)
        return;
    const int prize = item->prize;
    item->prize = 0;
    item_fall(game, item, at);
    item->prize = item->place.kind == PLACE_FLOOR ? prize : 0;
}

static bool has_way(const Game *game)
{
    Flood flood;
    return hero_can_reach_stairs(game, &flood);
}

bool terrain_change(Game *game, Point at, TerrainKind terrain)
{
    World *world = &game->world;
    Floor *floor = &world->floor;
    if (terrain == NO_KIND || terrain == TERRAIN_UNKNOWN ||
        !rect_holds(floor_interior(floor), at) ||
        floor_terrain_to_lay(floor, at, terrain) == tile_at(floor, at)->terrain)
        return false;
    const bool bars = floor->terrain_flags[terrain] & TILE_STOPS_WALKERS;
    if ((bars || floor->terrain_flags[terrain] & (TILE_DISGUISED | TILE_ACTS)) &&
        (floor_is_stairs(floor, at) || tile_at(floor, at)->marks & MARK_SHOP))
        return false;
    if (bars && !floor->reshaped)
        floor->had_way |= !floor->hand_made || has_way(game);
    floor->reshaped |= bars;
    const bool reshapes = (floor_flags(floor, at) ^ floor->terrain_flags[terrain]) & TILE_SHAPE;
    floor_set_terrain(floor, at, terrain);
    world->sight_is_stale |= reshapes || hero_sees_tile(world, at);
    world->needs_settling = true;
    rehearsal_note_places_matter(game);
    if (bars)
        clear_tile(game, at);
    game_trigger(game, TRIGGER_TERRAIN_CHANGED,
                 &(EffectContext){.at = at, .cause = {CAUSE_TERRAIN, tile_at(floor, at)->terrain}});
    return true;
}

bool terrain_strike(Game *game, Point at, Element element)
{
    return element != ELEMENT_NONE &&
           terrain_change(game, at, terrain_at(game, at)->turned_by[element]);
}

void terrain_uncover(Game *game, Point at)
{
    Floor *floor = &game->world.floor;
    Tile *tile = tile_to_change(floor, at);
    if (!(floor_flags(floor, at) & TILE_DISGUISED) || tile->marks & MARK_FOUND)
        return;
    tile->marks |= MARK_FOUND;
    floor_remember(floor, game->content, at);
    game->world.sight_is_stale = true;
    report(game, (Report){EVENT_ALARM, MSG_TERRAIN_FOUND, .to = at, .terrain = tile->terrain});
}

// A key that has yet to be recognised opens nothing, or a refusal would tell what it is not.
static Item *key_for(const Game *game, const TerrainDef *door)
{
    const ItemList pack = items_in(&game->world, place_in_pack(HERO_ID));
    for (int i = 0; i < pack.count; i++)
        if (pack.at[i]->kind == door->key && game->world.lore[door->key].known)
            return item_find(&game->world, pack.at[i]->id);
    return NULL;
}

Message door_refusal(const Game *game, const TerrainDef *door)
{
    return door->key == NO_KIND || key_for(game, door) ? MSG_NONE : MSG_LOCKED;
}

void door_open(Game *game, Point at)
{
    const TerrainDef *door = terrain_at(game, at);
    Item *key = door->key == NO_KIND
                    ? NULL
                    : item_lift_one(&game->world, game->content, key_for(game, door));
    if (key) {
        report(game, (Report){EVENT_GAIN, MSG_UNLOCKS, .item = key,
                              .terrain = tile_at(&game->world.floor, at)->terrain});
        item_destroy(game, key, world_hero(&game->world)->at);
    }
    terrain_change(game, at, door->opens_to);
}

// As a door with no lock does, or a thicket that can be cut.
static bool gives_way(const Content *content, TerrainKind kind)
{
    const TerrainDef *terrain = &content->terrains[kind];
    const TerrainKind cut = terrain->turned_by[ELEMENT_CUTTING];
    return terrain->flags & TILE_OPENS_FREELY ||
           (cut != NO_KIND && content->terrains[cut].crossed_by == GAIT_WALK);
}

// A way in disguise is no way until it is found.
static DirectionSet ways_from(const Game *game, Point from, Gait gait)
{
    const Floor *floor = &game->world.floor;
    DirectionSet steps = floor_steps(floor, from, gait);
    for (Direction side = DIR_N; side < DIR_COUNT; side++) {
        const TerrainKind kind =
            floor_apparent_terrain(floor, game->content, point_step(from, side));
        if (!direction_is_diagonal(side) && gives_way(game->content, kind))
            steps |= BIT(side);
        else if (floor->terrain_flags[kind] & flag_that_stops(gait))
            steps &= ~BIT(side);
    }
    return steps;
}

static bool floods_to_stairs(const Game *game, Flood *flood, bool by_plain_steps)
{
    const Floor *floor = &game->world.floor;
    const Creature *hero = world_hero(&game->world);
    const Gait gait = creature_gait(hero);
    flood_start(flood, hero->at);
    for (FloodTile tile; floor->has_stairs && flood_next(flood, &tile);) {
        if (point_equal(tile.at, floor->stairs))
            return true;
        flood_spread(flood, &tile,
                     by_plain_steps ? floor_steps(floor, tile.at, gait)
                                    : ways_from(game, tile.at, gait));
    }
    return false;
}

// Plain steps nearly always do, and are far quicker to try.
bool hero_can_reach_stairs(const Game *game, Flood *flood)
{
    return (!(game->world.floor.present & TILE_DISGUISED) && floods_to_stairs(game, flood, true)) ||
           floods_to_stairs(game, flood, false);
}

typedef struct {
    uint8_t x, y, terrain;
} ChangingTile;

// All that happens follows from how the floor was, so that fire goes one tile a turn every way.
void terrain_tick(Game *game)
{
    Floor *floor = &game->world.floor;
    ChangingTile tiles[MAX_MAP_WIDTH * MAX_MAP_HEIGHT];
    int count = 0;
    for (int y = 1; y < floor->height - 1; y++) {
        const Tile *row = floor->tiles[y];
        for (int x = 1, end = floor->width - 1; x < end; x++)
            if (floor->terrain_flags[row[x].terrain] & TILE_CHANGES)
                tiles[count++] = (ChangingTile){(uint8_t)x, (uint8_t)y, row[x].terrain};
    }
    // The last fire has burnt out, so the search can stop.
    floor->present &= count > 0 ? ~(TileFlags)0 : ~(TileFlags)TILE_CHANGES;
    for (const ChangingTile *was = tiles; was < tiles + count; was++) {
        const TerrainDef *def = &game->content->terrains[was->terrain];
        for (Direction side = DIR_N; side < DIR_COUNT && def->spreads; side += 2)
            terrain_strike(game, point_step((Point){was->x, was->y}, side), def->element);
    }
    for (const ChangingTile *was = tiles; was < tiles + count; was++) {
        const TerrainDef *def = &game->content->terrains[was->terrain];
        Tile *tile = &floor->tiles[was->y][was->x];
        if (tile->terrain != was->terrain || def->lasts == 0)
            continue;
        tile->age = (uint8_t)min_int(tile->age + 1, def->lasts);
        if (tile->age == def->lasts)
            terrain_change(game, (Point){was->x, was->y}, def->becomes);
    }
}
