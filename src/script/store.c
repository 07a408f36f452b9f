// `store`: the values that a mod keeps. They live in the World, so saves and replays hold them.
#include "host.h"

#include <string.h>

static const char store_type[] = "store";

// The store's userdata holds its prefix: the mod's name and a slash.
static void full_key(lua_State *lua, char key[STORE_KEY_SIZE])
{
    const char *prefix = luaL_checkudata(lua, 1, store_type);
    size_t size = 0;
    luaL_checktype(lua, 2, LUA_TSTRING);
    const char *name = lua_tolstring(lua, 2, &size);
    if (strlen(name) != size ||
        snprintf(key, STORE_KEY_SIZE, "%s%s", prefix, name) >= STORE_KEY_SIZE)
        luaL_error(lua, "a store key takes at most %d bytes of text, with the mod's name",
                   STORE_KEY_SIZE - 2);
}

static void push_entry(lua_State *lua, const StoreEntry *entry)
{
    if (entry->type == STORED_TEXT)
        lua_pushstring(lua, entry->text);
    else if (entry->type == STORED_BOOLEAN)
        lua_pushboolean(lua, entry->number != 0);
    else
        lua_pushinteger(lua, entry->number);
}

static int read_store(lua_State *lua)
{
    const World *world = &check_game(lua)->world;
    char key[STORE_KEY_SIZE];
    full_key(lua, key);
    const StoreEntry *entry = store_find(world, key);
    if (!entry)
        return 0;
    push_entry(lua, entry);
    return 1;
}

static void check_value(lua_State *lua, int index, StoreEntry *entry)
{
    size_t size = 0;
    int is_whole = 0;
    if (lua_type(lua, index) == LUA_TSTRING) {
        const char *text = lua_tolstring(lua, index, &size);
        if (size >= STORE_TEXT_SIZE || strlen(text) != size)
            luaL_error(lua, "a stored string takes at most %d bytes of text", STORE_TEXT_SIZE - 1);
        entry->type = STORED_TEXT;
        memcpy(entry->text, text, size);
    } else if (lua_isboolean(lua, index)) {
        entry->type = STORED_BOOLEAN;
        entry->number = lua_toboolean(lua, index);
    } else {
        entry->number = lua_tointegerx(lua, index, &is_whole);
        if (!is_whole)
            luaL_error(lua, "the store holds whole numbers, booleans and strings");
    }
}

static int write_store(lua_State *lua)
{
    World *world = &check_game(lua)->world;
    StoreEntry entry = {0};
    full_key(lua, entry.key);
    if (lua_isnil(lua, 3)) {
        store_remove(world, entry.key);
        return 0;
    }
    check_value(lua, 3, &entry);
    if (!store_put(world, &entry))
        return luaL_error(lua, "the stores are full: they hold %d values between them",
                          MAX_STORE_ENTRIES);
    return 0;
}

void push_store(lua_State *lua, const char *layer_name)
{
    const size_t size = strlen(layer_name) + sizeof "/";
    snprintf(lua_newuserdatauv(lua, size, 0), size, "%s/", layer_name);
    if (luaL_newmetatable(lua, store_type))
        luaL_setfuncs(lua,
                      (const luaL_Reg[]){{"__index", read_store},
                                         {"__newindex", write_store},
                                         {"__tostring", name_of_userdata},
                                         {0}},
                      0);
    lua_setmetatable(lua, -2);
}

void store_to_table(lua_State *lua, int index)
{
    const char *prefix = luaL_testudata(lua, index, store_type);
    if (!prefix)
        return;
    const World *world = &check_game(lua)->world;
    lua_newtable(lua);
    for (int i = store_position(world, prefix);
         i < world->store_count && strncmp(world->store[i].key, prefix, strlen(prefix)) == 0; i++) {
        push_entry(lua, &world->store[i]);
        lua_setfield(lua, -2, world->store[i].key + strlen(prefix));
    }
    lua_replace(lua, index);
}
