// Carries values between Lua and the API, checking all that scripts pass in.
#include "host.h"

// A call into the rules costs about as much as this many instructions.
enum { API_CALL_COST = 40 };

Game *check_game(lua_State *lua)
{
    charge(lua, API_CALL_COST);
    Game *game = host_of(lua)->game;
    if (!game)
        luaL_error(lua, "there is no game yet: do this inside an effect or a listener");
    return game;
}

int check_int(lua_State *lua, int index, int low, int high)
{
    const lua_Integer value = luaL_checkinteger(lua, index);
    if (value < low || value > high)
        luaL_argerror(lua, index,
                      lua_pushfstring(lua, "%I is not within %d to %d", value, low, high));
    return (int)value;
}

int check_amount(lua_State *lua, int index)
{
    return check_int(lua, index, -MAX_GOLD, MAX_GOLD);
}

Point check_point(lua_State *lua, int index)
{
    const Floor *floor = &check_game(lua)->world.floor;
    const lua_Integer x = luaL_checkinteger(lua, index);
    const lua_Integer y = luaL_checkinteger(lua, index + 1);
    if (x < 0 || y < 0 || x >= floor->width || y >= floor->height)
        luaL_error(lua, "the position %I %I is off the map", x, y);
    return (Point){(int)x, (int)y};
}

Direction check_direction(lua_State *lua, int index)
{
    const int dx = check_amount(lua, index);
    const int dy = check_amount(lua, index + 1);
    luaL_argcheck(lua, dx != 0 || dy != 0, index, "0 0 is no direction");
    return direction_toward((Point){0, 0}, (Point){dx, dy});
}

int check_name(lua_State *lua, int index, const char *what, const Names *names)
{
    const char *name = luaL_checkstring(lua, index);
    const int found = names_find(names, name);
    if (found != NO_NAME)
        return found;
    charge(lua, (long)names->count * API_CALL_COST);
    const char *nearest = names_nearest(names, name).name;
    return luaL_error(lua, "unknown %s '%s'; did you mean '%s'?", what, name,
                      nearest ? nearest : "");
}

int check_kind(lua_State *lua, int index, Catalog catalog)
{
    return check_name(lua, index, catalog_nouns.at[catalog], &host_of(lua)->content->ids[catalog]);
}

int check_kind_or_draw(lua_State *lua, int index, Catalog catalog, TableKind table)
{
    if (!lua_isnoneornil(lua, index))
        return check_kind(lua, index, catalog);
    const SpawnRow *row = dice_row(check_game(lua), table);
    return row ? row->kind : NO_KIND;
}

Element check_element(lua_State *lua, int index)
{
    return lua_isnoneornil(lua, index) ? host_of(lua)->blamed.element
                                       : (Element)check_name(lua, index, "element", &element_names);
}

Effect check_effect(lua_State *lua, int index, int power_index)
{
    const EffectKind kind = check_name(lua, index, "effect", &host_of(lua)->effect_names);
    return (Effect){kind, lua_isnoneornil(lua, power_index) ? 0 : check_amount(lua, power_index),
                    100, check_element(lua, power_index + 1)};
}

Delivery check_delivery(lua_State *lua, int index)
{
    const Names to_creatures = {.at = delivery_names.at, .count = DELIVER_ITEM};
    return (Delivery)check_name(lua, index, "delivery", &to_creatures);
}

void set_int(lua_State *lua, const char *name, int value)
{
    lua_pushinteger(lua, value);
    lua_setfield(lua, -2, name);
}

void append_point(lua_State *lua, Point point, int index)
{
    lua_createtable(lua, 0, 2);
    set_int(lua, "x", point.x);
    set_int(lua, "y", point.y);
    lua_rawseti(lua, -2, index);
}

void push_copy(lua_State *lua, int index)
{
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, index);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
    }
}

int return_boolean(lua_State *lua, bool value)
{
    lua_pushboolean(lua, value);
    return 1;
}

int return_int(lua_State *lua, int value)
{
    lua_pushinteger(lua, value);
    return 1;
}

int return_string(lua_State *lua, const char *value)
{
    lua_pushstring(lua, value);
    return 1;
}

int name_of_userdata(lua_State *lua)
{
    luaL_getmetafield(lua, 1, "__name");
    return 1;
}
