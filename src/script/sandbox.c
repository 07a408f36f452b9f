// The part of Lua's own library that scripts get. Nothing here reaches files, processes or
// bytecode, differs between runs, or can spend long in C, where the instruction hook cannot stop
// it. That rules out metatables too: finalisers run with hooks off.
#include "host.h"

#include <lualib.h>
#include <string.h>

enum { MAX_LIST_LENGTH = 100000, STEPS_PER_INSTRUCTION = 16 };

// Calls the library function that the running closure wraps.
static int call_wrapped(lua_State *lua)
{
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

void charge_steps(lua_State *lua, double steps)
{
    const double plenty = 1e9;
    charge(lua, (long)((steps < plenty ? steps : plenty) / STEPS_PER_INSTRUCTION));
}

static int guarded_match(lua_State *lua)
{
    charge_for_match(lua, true);
    return call_wrapped(lua);
}

// Here a '^' is only itself.
static int guarded_gmatch(lua_State *lua)
{
    charge_for_match(lua, false);
    return call_wrapped(lua);
}

static int guarded_find(lua_State *lua)
{
    if (!lua_toboolean(lua, 4))
        return guarded_match(lua);
    size_t sizes[2] = {0};
    luaL_checklstring(lua, 1, &sizes[0]);
    luaL_checklstring(lua, 2, &sizes[1]);
    charge_steps(lua, (double)sizes[0] * (double)sizes[1]);
    return call_wrapped(lua);
}

static int guarded_rep(lua_State *lua)
{
    size_t size = 0;
    size_t separator_size = 0;
    luaL_checklstring(lua, 1, &size);
    luaL_optlstring(lua, 3, "", &separator_size);
    const lua_Integer count = luaL_checkinteger(lua, 2);
    charge_steps(lua, count > 0 ? (double)count * (double)(size + separator_size + 1) : 0);
    return call_wrapped(lua);
}

// A table with a few huge keys can claim any length.
static int walk_list(lua_State *lua, double length, bool walks_it)
{
    luaL_argcheck(lua, length <= MAX_LIST_LENGTH, 1, "the list is too long");
    charge(lua, walks_it && length > 0 ? (long)length : 0);
    return call_wrapped(lua);
}

static lua_Integer list_length(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    return (lua_Integer)lua_rawlen(lua, 1);
}

// The length of the part that two optional arguments name.
static double part_length(lua_State *lua, int index)
{
    const lua_Integer last = luaL_optinteger(lua, index + 1, list_length(lua));
    return (double)last - (double)luaL_optinteger(lua, index, 1) + 1;
}

// Only with a position do these two shift the rest of the list.
static int guarded_insert(lua_State *lua)
{
    return walk_list(lua, (double)list_length(lua), lua_gettop(lua) > 2);
}

static int guarded_remove(lua_State *lua)
{
    return walk_list(lua, (double)list_length(lua), lua_gettop(lua) > 1);
}

static int guarded_concat(lua_State *lua)
{
    return walk_list(lua, part_length(lua, 3), true);
}

static int guarded_unpack(lua_State *lua)
{
    return walk_list(lua, part_length(lua, 2), true);
}

static bool has_address_as_text(lua_State *lua, int index)
{
    return lua_type(lua, index) == LUA_TTABLE || lua_type(lua, index) == LUA_TFUNCTION;
}

static int steady_tostring(lua_State *lua)
{
    luaL_checkany(lua, 1);
    if (has_address_as_text(lua, 1))
        lua_pushstring(lua, luaL_typename(lua, 1));
    else
        luaL_tolstring(lua, 1, NULL);
    return 1;
}

static int guarded_format(lua_State *lua)
{
    size_t size = 0;
    const char *format = luaL_checklstring(lua, 1, &size);
    const char *end = format + size;
    for (const char *c = memchr(format, '%', size); c && c + 1 < end;
         c = memchr(c + 1, '%', (size_t)(end - c - 1))) {
        c += 1 + strspn(c + 1, "-+ #.0123456789");
        luaL_argcheck(lua, *c != 'p' && *c != '\0', 1, "this conversion is not available");
    }
    for (int i = 2; i <= lua_gettop(lua); i++)
        luaL_argcheck(lua, !has_address_as_text(lua, i), i, "a table or function has no text");
    return call_wrapped(lua);
}

// It costs the same whether or not anyone reads it, so that it cannot alter play.
static int print_line(lua_State *lua)
{
    Text line = text_of("");
    for (int i = 1, count = lua_gettop(lua); i <= count; i++) {
        text_append(&line, i > 1 ? " " : "");
        text_append(&line, has_address_as_text(lua, i) ? luaL_typename(lua, i)
                                                       : luaL_tolstring(lua, i, NULL));
        lua_settop(lua, count);
    }
    charge(lua, TEXT_CAPACITY);
    if (host_of(lua)->printed)
        fprintf(host_of(lua)->printed, "%s\n", text_printable(line.bytes).bytes);
    return 0;
}

static int game_stream_random(lua_State *lua)
{
    const Dice dice = dice_of(check_game(lua));
    const int limit = 1000000000;
    if (lua_gettop(lua) == 0) {
        lua_pushnumber(lua, dice_fraction(dice));
        return 1;
    }
    const int last = min_int(lua_gettop(lua), 2);
    const int low = last == 2 ? check_int(lua, 1, -limit, limit) : 1;
    lua_pushinteger(lua, dice_in(dice, (Range){low, check_int(lua, last, low, limit)}));
    return 1;
}

// Opens a standard library and leaves only the named functions in it.
static void open_library(lua_State *lua, lua_CFunction open, const Names *kept)
{
    lua_pushcfunction(lua, open);
    lua_call(lua, 0, 1);
    for (lua_pushnil(lua); lua_next(lua, -2);) {
        lua_pop(lua, 1);
        if (names_find(kept, lua_tostring(lua, -1)) == NO_NAME) {
            lua_pushvalue(lua, -1);
            lua_pushnil(lua);
            lua_rawset(lua, -4);
        }
    }
}

static void set_function(lua_State *lua, const char *name, lua_CFunction function)
{
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, function, 1);
    lua_setfield(lua, -2, name);
}

void push_safe_globals(lua_State *lua)
{
    open_library(lua, luaopen_base,
                 &(Names)NAMES("assert", "error", "ipairs", "pcall", "select", "tonumber", "type"));
    set_function(lua, "pairs", ordered_pairs);
    set_function(lua, "next", ordered_next);
    set_function(lua, "print", print_line);
    set_function(lua, "tostring", steady_tostring);

    open_library(lua, luaopen_string,
                 &(Names)NAMES("byte", "char", "find", "format", "gmatch", "gsub", "len", "lower",
                               "match", "rep", "reverse", "sub", "upper"));
    // Each keeps the function that it wraps, and Lua's own `match`.
    static const luaL_Reg matchers[] = {{"find", guarded_find},
                                        {"gmatch", guarded_gmatch},
                                        {"gsub", guarded_match},
                                        {"match", guarded_match}};
    for (int i = 0; i < COUNT_OF(matchers); i++) {
        lua_getfield(lua, -1, matchers[i].name);
        lua_getfield(lua, -2, "match");
        lua_pushcclosure(lua, matchers[i].func, 2);
        lua_setfield(lua, -2, matchers[i].name);
    }
    set_function(lua, "rep", guarded_rep);
    set_function(lua, "format", guarded_format);
    lua_setfield(lua, -2, "string");

    open_library(lua, luaopen_table, &(Names)NAMES("concat", "insert", "pack", "remove", "unpack"));
    set_function(lua, "insert", guarded_insert);
    set_function(lua, "remove", guarded_remove);
    set_function(lua, "concat", guarded_concat);
    set_function(lua, "unpack", guarded_unpack);
    set_function(lua, "sort", stable_sort);
    lua_setfield(lua, -2, "table");

    open_library(lua, luaopen_math,
                 &(Names)NAMES("abs", "ceil", "floor", "fmod", "huge", "max", "maxinteger", "min",
                               "mininteger", "sqrt", "tointeger", "type"));
    set_function(lua, "random", game_stream_random);
    lua_setfield(lua, -2, "math");
}
