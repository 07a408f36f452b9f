// Scripts hold creatures and items by id, so a handle that outlives its thing is only an error.
#include "host.h"

#include <string.h>

static const char *const type_names[] = {"creature", "item"};

static int push_handle(lua_State *lua, HandleType type, const int *id)
{
    if (!id) {
        lua_pushnil(lua);
        return 1;
    }
    *(int *)lua_newuserdatauv(lua, sizeof *id, 0) = *id;
    luaL_setmetatable(lua, type_names[type]);
    return 1;
}

int push_creature(lua_State *lua, const Creature *creature)
{
    return push_handle(lua, HANDLE_CREATURE, creature ? &creature->id : NULL);
}

int push_item(lua_State *lua, const Item *item)
{
    return push_handle(lua, HANDLE_ITEM, item ? &item->id : NULL);
}

int push_items(lua_State *lua, Place container)
{
    const ItemList list = items_in(&check_game(lua)->world, container);
    lua_createtable(lua, list.count, 0);
    for (int i = 0; i < list.count; i++) {
        push_item(lua, list.at[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

int check_handle(lua_State *lua, int index, HandleType type)
{
    return *(const int *)luaL_checkudata(lua, index, type_names[type]);
}

Creature *check_creature(lua_State *lua, int index)
{
    Creature *creature =
        creature_record(&check_game(lua)->world, check_handle(lua, index, HANDLE_CREATURE));
    luaL_argcheck(lua, creature, index, "this creature is gone; test its `exists` first");
    return creature;
}

Item *check_item(lua_State *lua, int index)
{
    Item *item = item_record(&check_game(lua)->world, check_handle(lua, index, HANDLE_ITEM));
    luaL_argcheck(lua, item, index, "this item is gone; test its `exists` first");
    return item;
}

// Its upvalues are the tables of fields and of methods.
static int index_handle(lua_State *lua)
{
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(1)) == LUA_TFUNCTION)
        return lua_tocfunction(lua, -1)(lua);
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(2)) == LUA_TFUNCTION)
        return 1;
    luaL_getmetafield(lua, 1, "__name");
    return luaL_error(lua, "a %s has no '%s'", lua_tostring(lua, -1), luaL_checkstring(lua, 2));
}

static int refuse_assignment(lua_State *lua)
{
    return luaL_error(lua, "fields are read-only; change things through their methods");
}

static int are_equal(lua_State *lua)
{
    for (int type = 0; type < COUNT_OF(type_names); type++) {
        const int *a = luaL_testudata(lua, 1, type_names[type]);
        const int *b = luaL_testudata(lua, 2, type_names[type]);
        if (a && b)
            return return_boolean(lua, *a == *b);
    }
    return return_boolean(lua, false);
}

void register_handles(lua_State *lua)
{
    static const luaL_Reg metamethods[] = {{"__newindex", refuse_assignment},
                                           {"__eq", are_equal},
                                           {"__tostring", name_of_userdata},
                                           {0}};
    const HandleClass *classes[] = {&creature_api, &item_api};
    for (int type = 0; type < COUNT_OF(type_names); type++) {
        luaL_newmetatable(lua, type_names[type]);
        luaL_setfuncs(lua, metamethods, 0);
        lua_newtable(lua);
        luaL_setfuncs(lua, classes[type]->fields, 0);
        lua_newtable(lua);
        luaL_setfuncs(lua, classes[type]->methods, 0);
        lua_pushcclosure(lua, index_handle, 2);
        lua_setfield(lua, -2, "__index");
        lua_pop(lua, 1);
    }
}
