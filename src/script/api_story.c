// The part of the `game` table that is about flags, scenes and endings. docs/modding.md describes
// it.
#include "host.h"

#include "tsubomori/content/ini.h"
#include "tsubomori/rules/goals.h"

static const char *check_flag(lua_State *lua)
{
    size_t size = 0;
    const char *name = luaL_checklstring(lua, 1, &size);
    luaL_argcheck(lua, size <= INI_MAX_NAME_SIZE && strlen(name) == size, 1,
                  "a flag's name takes up to 48 bytes of text");
    return name;
}

static int game_flag(lua_State *lua)
{
    const char *name = check_flag(lua);
    return return_boolean(lua, flag_is_set(&check_game(lua)->world, name));
}

static int game_set_flag(lua_State *lua)
{
    const char *name = check_flag(lua);
    luaL_checktype(lua, 2, LUA_TBOOLEAN);
    if (!flag_set(&check_game(lua)->world, name, lua_toboolean(lua, 2)))
        return luaL_error(lua, "the stores are full: they hold %d values between them",
                          MAX_STORE_ENTRIES);
    return 0;
}

static int game_scene(lua_State *lua)
{
    const int message = check_kind(lua, 1, CATALOG_MESSAGES);
    Game *game = check_game(lua);
    show_scene(game, game->content->messages[message].text);
    return 0;
}

static int game_win(lua_State *lua)
{
    win_run(check_game(lua));
    return 0;
}

static int game_lose(lua_State *lua)
{
    const int why =
        lua_isnoneornil(lua, 1) ? MSG_GOAL_FAILED : check_kind(lua, 1, CATALOG_MESSAGES);
    lose_run(check_game(lua), (Message)why);
    return 0;
}

const luaL_Reg story_functions[] = {
    {"flag", game_flag}, {"set_flag", game_set_flag}, {"scene", game_scene},
    {"win", game_win},   {"lose", game_lose},         {0},
};
