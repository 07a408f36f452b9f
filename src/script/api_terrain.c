// The part of the `game` table that is about terrain. docs/modding.md describes each function.
#include "host.h"

#include "tsubomori/rules/terrain.h"

static int game_terrain(lua_State *lua)
{
    const Point at = check_point(lua, 1);
    const Game *game = check_game(lua);
    return return_string(
        lua, content_id(game->content, CATALOG_TERRAINS, tile_at(&game->world.floor, at)->terrain));
}

static int game_set_terrain(lua_State *lua)
{
    const Point at = check_point(lua, 1);
    const TerrainKind terrain = check_kind(lua, 3, CATALOG_TERRAINS);
    charge(lua, WHOLE_FLOOR_COST);
    return return_boolean(lua, terrain_change(check_game(lua), at, terrain));
}

static int strike_tile(lua_State *lua, Element element)
{
    const Point at = check_point(lua, 1);
    charge(lua, WHOLE_FLOOR_COST);
    return return_boolean(lua, terrain_strike(check_game(lua), at, element));
}

static int game_touch(lua_State *lua)
{
    return strike_tile(lua, check_element(lua, 3));
}

static int game_dig(lua_State *lua)
{
    return strike_tile(lua, ELEMENT_DIGGING);
}

static int game_tiles(lua_State *lua)
{
    const TerrainKind terrain = check_kind(lua, 1, CATALOG_TERRAINS);
    const Floor *floor = &check_game(lua)->world.floor;
    const Rect all = floor_interior(floor);
    charge(lua, WHOLE_FLOOR_COST);
    // The forecast knows only the tiles that the hero has seen.
    rehearsal_note_unknowable(check_game(lua));
    lua_newtable(lua);
    int count = 0;
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p))
        if (tile_at(floor, p)->terrain == terrain)
            append_point(lua, p, ++count);
    return 1;
}

static int game_can_stand(lua_State *lua)
{
    const Creature *creature = check_creature(lua, 1);
    const Point at = check_point(lua, 2);
    return return_boolean(
        lua, floor_supports(&check_game(lua)->world.floor, at, creature_gait(creature)));
}

static int game_can_step(lua_State *lua)
{
    const Creature *creature = check_creature(lua, 1);
    const Point from = check_point(lua, 2);
    const Direction step = check_direction(lua, 4);
    const World *world = &check_game(lua)->world;
    const Gait gait = creature_gait(creature);
    return return_boolean(lua, floor_supports(&world->floor, from, gait) &&
                                   has_bit(floor_steps(&world->floor, from, gait), step) &&
                                   !creature_at(world, point_step(from, step)));
}

static int game_stops_bolts(lua_State *lua)
{
    const Point at = check_point(lua, 1);
    return return_boolean(lua, floor_flags(&check_game(lua)->world.floor, at) & TILE_BLOCKS_BOLTS);
}

const luaL_Reg terrain_functions[] = {
    {"terrain", game_terrain},
    {"set_terrain", game_set_terrain},
    {"touch", game_touch},
    {"dig", game_dig},
    {"tiles", game_tiles},
    {"can_stand", game_can_stand},
    {"can_step", game_can_step},
    {"stops_bolts", game_stops_bolts},
    {0},
};
