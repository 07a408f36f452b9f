// The floor as the hero has mapped it.
#include "tsubomori/rules/view.h"

#include "tsubomori/rules/footing.h"
#include "tsubomori/rules/game.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/terrain.h"
#include "tsubomori/rules/threats.h"

static bool is_on_map(const Game *game, Point at)
{
    return rect_holds(floor_bounds(&game->world.floor), at);
}

TerrainKind view_terrain(const Game *game, Point at)
{
    return is_on_map(game, at) ? tile_at(&game->world.floor, at)->known_terrain : TERRAIN_UNKNOWN;
}

Area view_area(const Game *game, Point at)
{
    return is_on_map(game, at) ? floor_area_with(&game->world.floor, at, view_terrain(game, at))
                               : AREA_UNKNOWN;
}

TileFlags view_flags(const Game *game, Point at)
{
    return game->world.floor.terrain_flags[view_terrain(game, at)];
}

// Magic can show an item or a trap on a tile that is not mapped, but not that it is in a shop.
static unsigned known_marks(const Tile *tile)
{
    return tile->marks & (MARK_TRAP_KNOWN | MARK_TRODDEN |
                          (tile->known_terrain != TERRAIN_UNKNOWN ? MARK_SHOP | MARK_WOKEN : 0));
}

static bool is_known_threat(const Game *game, Point at)
{
    const World *world = &game->world;
    return world->threat_count > 0 && is_threatened(world, world_hero(world), at) &&
           hero_sees_tile(world, at);
}

KnownTile view_tile(const Game *game, Point at)
{
    if (!is_on_map(game, at))
        return (KnownTile){.trap = NO_KIND};
    const Floor *floor = &game->world.floor;
    const Tile *tile = tile_at(floor, at);
    const bool mapped = tile->known_terrain != TERRAIN_UNKNOWN;
    KnownTile known = {
        .terrain = tile->known_terrain,
        .area = floor_area_with(floor, at, tile->known_terrain),
        .threatened = is_known_threat(game, at),
        .in_sight = mapped && hero_sees_tile(&game->world, at),
        .stairs = mapped && floor_is_stairs(floor, at),
        .shop = known_marks(tile) & MARK_SHOP,
        .trodden = tile->marks & MARK_TRODDEN,
        .has_item = tile->known_item != 0,
        .trap = tile->marks & MARK_TRAP_KNOWN ? floor_trap(floor, at) : NO_KIND,
    };
    if (known.in_sight && tile->known_terrain == tile->terrain &&
        floor_flags(floor, at) & TILE_CHANGES && terrain_at(game, at)->lasts > 0)
        known.changes_in = max_int(1, terrain_at(game, at)->lasts - tile->age);
    for (int i = 0; mapped && i < floor->sign_count; i++)
        if (point_equal(floor->signs[i].at, at))
            known.sign = floor->signs[i].message;
    return known;
}

Glance view_glance(const Game *game, Point at)
{
    const Floor *floor = &game->world.floor;
    const Tile *tile = tile_at(floor, at);
    if (tile->known_terrain == TERRAIN_UNKNOWN)
        return (Glance){0};
    const RoomUse use = known_marks(tile) & MARK_WOKEN ? ROOM_MONSTER_HOUSE : ROOM_PLAIN;
    return (Glance){tile->known_terrain, floor_area_with(floor, at, tile->known_terrain),
                    known_marks(tile) & MARK_SHOP ? ROOM_SHOP : use,
                    hero_sees_tile(&game->world, at), view_borders_unknown(game, at)};
}

KnownItem view_item_at(const Game *game, Point at)
{
    if (point_equal(at, world_hero(&game->world)->at))
        return know_item(game, item_at(&game->world, at));
    const int remembered = is_on_map(game, at) ? tile_at(&game->world.floor, at)->known_item : 0;
    KnownItem known = remembered ? know_item_kind(game, remembered - 1) : (KnownItem){0};
    const Item *item =
        remembered && hero_sees_tile(&game->world, at) ? item_at(&game->world, at) : NULL;
    known.prize = item && item->prize;
    return known;
}

KnownCreature view_creature_at(const Game *game, Point at)
{
    const Creature *creature = is_on_map(game, at) ? creature_at(&game->world, at) : NULL;
    return know_creature(game,
                         creature && hero_sees_creature(&game->world, creature) ? creature : NULL);
}

DirectionSet view_steps(const Game *game, Point from)
{
    const Tile *tile = tile_at(&game->world.floor, from);
    return steps_clear_of_corners(tile->known_open) & tile->known_ground;
}

bool view_has_trap(const Game *game, Point at)
{
    return tile_at(&game->world.floor, at)->marks & MARK_TRAP_KNOWN;
}

// By a fire beside it, say, which is in sight.
static bool is_about_to_catch(const Game *game, Point at)
{
    const TerrainDef *terrains = game->content->terrains;
    const TerrainDef *here = &terrains[view_terrain(game, at)];
    for (Direction side = DIR_N; side < DIR_COUNT; side += 2) {
        const TerrainDef *beside = &terrains[view_terrain(game, point_step(at, side))];
        const TerrainKind next = beside->spreads ? here->turned_by[beside->element] : NO_KIND;
        if (next != NO_KIND && terrain_is_avoided_by(&terrains[next], world_hero(&game->world)) &&
            hero_sees_tile(&game->world, point_step(at, side)))
            return true;
    }
    return false;
}

bool view_is_bad_ground(const Game *game, Point at)
{
    const World *world = &game->world;
    const TerrainKind known = tile_at(&world->floor, at)->known_terrain;
    if (world->floor.present & TILE_CHANGES && known >= BASIC_TERRAINS &&
        is_about_to_catch(game, at))
        return true;
    if (!(world->floor.terrain_flags[known] & TILE_AVOIDED) && world->threat_count == 0)
        return false;
    return terrain_is_avoided_by(&game->content->terrains[known], world_hero(world)) ||
           is_known_threat(game, at);
}

bool view_will_turn_bad(const Game *game, Point at)
{
    return terrain_will_turn_bad(&game->content->terrains[view_terrain(game, at)]);
}

bool view_has_lively_ground(const Game *game)
{
    return game->world.floor.present & (TILE_ACTS | TILE_CHANGES);
}

DirectionSet view_sure_steps(const Game *game, Point from)
{
    const Floor *floor = &game->world.floor;
    const TerrainDef *terrains = game->content->terrains;
    DirectionSet steps = view_steps(game, from);
    for (DirectionSet rest = view_has_lively_ground(game) ? steps : 0; rest;) {
        const Direction step = directions_take(&rest);
        if (floor->terrain_flags[tile_at(floor, point_step(from, step))->known_terrain] &
                (TILE_ACTS | TILE_CHANGES) &&
            !is_sure_step(world_hero(&game->world), &terrains[view_terrain(game, from)],
                          &terrains[view_terrain(game, point_step(from, step))], step))
            steps &= ~BIT(step);
    }
    return steps;
}

bool view_is_hazard(const Game *game, Point at)
{
    return (view_has_trap(game, at) && !creature_has(world_hero(&game->world), TRAIT_FLIES)) ||
           view_is_bad_ground(game, at);
}

bool view_has_new_item(const Game *game, Point at)
{
    const Tile *tile = tile_at(&game->world.floor, at);
    return tile->known_item && !(known_marks(tile) & (MARK_SHOP | MARK_TRODDEN));
}

bool view_is_unvisited_room(const Game *game, Point at)
{
    const Floor *floor = &game->world.floor;
    const Tile *tile = tile_at(floor, at);
    return tile->known_terrain == TERRAIN_ROOM && tile->room != NO_ROOM &&
           !floor->rooms[tile->room].visited;
}

bool view_has_new_sign(const Game *game, Point at)
{
    const Floor *floor = &game->world.floor;
    return floor->sign_count > 0 && !(tile_at(floor, at)->marks & MARK_TRODDEN) &&
           view_tile(game, at).sign != MSG_NONE;
}

bool view_borders_unknown(const Game *game, Point at)
{
    return tile_at(&game->world.floor, at)->known_around != ALL_DIRECTIONS;
}

Rect view_sight_bounds(const Game *game)
{
    return floor_sight_bounds(&game->world.floor, world_hero(&game->world)->at);
}

bool view_stairs(const Game *game, Point *stairs)
{
    const Floor *floor = &game->world.floor;
    if (!floor->has_stairs || view_terrain(game, floor->stairs) == TERRAIN_UNKNOWN)
        return false;
    *stairs = floor->stairs;
    return true;
}

void view_map(const Game *game, KnownMap *map)
{
    const Floor *floor = &game->world.floor;
    int count = view_stairs(game, &map->spots[0]);
    for (int y = 1; y < floor->height - 1; y++) {
        const Tile *row = floor->tiles[y];
        for (int x = 1, end = floor->width - 1; x < end; x++)
            if ((row[x].known_item | (row[x].marks & MARK_TRAP_KNOWN)) && count < MAX_KNOWN_SPOTS)
                map->spots[count++] = (Point){x, y};
    }
    for (int i = 0; i < floor->sign_count && count < MAX_KNOWN_SPOTS; i++)
        if (view_has_new_sign(game, floor->signs[i].at))
            map->spots[count++] = floor->signs[i].at;
    map->spot_count = count;
    map->threat_count = 0;
    for (int i = 0; i < game->world.threat_count; i++)
        if (is_known_threat(game, game->world.threats[i].at))
            map->threats[map->threat_count++] = game->world.threats[i].at;
    map->mapped = floor->mapped;
}
