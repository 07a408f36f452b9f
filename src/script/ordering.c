// pairs(), next() and table.sort() that give the same order on every run, which Lua's own do not.
#include "host.h"

enum { COMPARISON_COST = 4 };

typedef bool Precedes(lua_State *lua, int a, int b);

// Booleans, then numbers, then strings, each in their own order.
static bool key_precedes(lua_State *lua, int a, int b)
{
    if (lua_type(lua, a) != lua_type(lua, b))
        return lua_type(lua, a) < lua_type(lua, b);
    if (lua_isboolean(lua, a))
        return lua_toboolean(lua, a) < lua_toboolean(lua, b);
    return lua_compare(lua, a, b, LUA_OPLT);
}

static void check_key(lua_State *lua, int index)
{
    charge(lua, COMPARISON_COST);
    if (!lua_isboolean(lua, index) && !lua_isstring(lua, index))
        luaL_error(lua, "a table with %s keys has no fixed order; use their uid",
                   luaL_typename(lua, index));
}

// Merges the sorted runs [low, middle) and [middle, high) of one list into another.
static void merge(lua_State *lua, int from, int to, const lua_Integer bounds[3], Precedes *precedes)
{
    lua_Integer left = bounds[0];
    lua_Integer right = bounds[1];
    for (lua_Integer out = bounds[0]; out < bounds[2]; out++) {
        charge(lua, COMPARISON_COST);
        lua_rawgeti(lua, from, right);
        lua_rawgeti(lua, from, left);
        const int top = lua_gettop(lua);
        const bool take_right =
            left == bounds[1] || (right < bounds[2] && precedes(lua, top - 1, top));
        lua_pop(lua, 2);
        lua_rawgeti(lua, from, take_right ? right++ : left++);
        lua_rawseti(lua, to, out);
    }
}

static void merge_sort(lua_State *lua, int list, int spare, lua_Integer low, lua_Integer high,
                       Precedes *precedes)
{
    if (high - low < 2)
        return;
    const lua_Integer middle = low + (high - low) / 2;
    merge_sort(lua, list, spare, low, middle, precedes);
    merge_sort(lua, list, spare, middle, high, precedes);
    merge(lua, list, spare, (lua_Integer[]){low, middle, high}, precedes);
    merge(lua, spare, list, (lua_Integer[]){low, high, high}, precedes);
}

static void sort_list(lua_State *lua, int list, Precedes *precedes)
{
    const lua_Unsigned length = lua_rawlen(lua, list);
    luaL_argcheck(lua, length < INT32_MAX, 1, "the list is too long");
    lua_newtable(lua);
    merge_sort(lua, list, lua_gettop(lua), 1, (lua_Integer)length + 1, precedes);
    lua_pop(lua, 1);
}

static bool value_precedes(lua_State *lua, int a, int b)
{
    if (lua_isnil(lua, 2))
        return lua_compare(lua, a, b, LUA_OPLT);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, a);
    lua_pushvalue(lua, b);
    lua_call(lua, 2, 1);
    const bool precedes = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return precedes;
}

int stable_sort(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    sort_list(lua, 1, value_precedes);
    return 0;
}

// Its upvalues are the table, its sorted keys and how many have been given.
static int next_pair(lua_State *lua)
{
    for (lua_Integer i = lua_tointeger(lua, lua_upvalueindex(3)) + 1;
         lua_rawgeti(lua, lua_upvalueindex(2), i) != LUA_TNIL; i++) {
        lua_pushinteger(lua, i);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL)
            return 2;
        lua_pop(lua, 2); // it was removed during the loop
    }
    return 1;
}

int ordered_pairs(lua_State *lua)
{
    store_to_table(lua, 1);
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    lua_newtable(lua);
    lua_Integer count = 0;
    for (lua_pushnil(lua); lua_next(lua, 1);) {
        lua_copy(lua, -2, -1);
        check_key(lua, -1);
        lua_rawseti(lua, 2, ++count);
    }
    sort_list(lua, 2, key_precedes);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_pair, 3);
    return 1;
}

int ordered_next(lua_State *lua)
{
    enum { TABLE = 1, AFTER, BEST, KEY };
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, AFTER);
    lua_pushnil(lua);
    for (lua_pushnil(lua); lua_next(lua, TABLE);) {
        lua_pop(lua, 1);
        check_key(lua, KEY);
        if ((lua_isnil(lua, AFTER) || key_precedes(lua, AFTER, KEY)) &&
            (lua_isnil(lua, BEST) || key_precedes(lua, KEY, BEST)))
            lua_copy(lua, KEY, BEST);
    }
    lua_pushvalue(lua, BEST);
    lua_rawget(lua, TABLE);
    return 2;
}
