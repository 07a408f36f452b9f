// docs/effects.md lists the effects that the shipped scripts define, and no others.
#include "support/testing.h"

#include "tsubomori/base/files.h"
#include "tsubomori/base/names.h"

#include <lauxlib.h>
#include <lualib.h>

#define PAGE PROJECT_FOLDER "/docs/effects.md"
#define SCRIPTS PROJECT_FOLDER "/data/effects"

// Many names are made in loops, so the scripts are run, against a `game` that only takes note.
static const char note_taker[] =
    "defined, store = '', {}\n"
    "game = setmetatable({}, {__index = function() return function() end end})\n"
    "function game.effect(name) defined = defined .. name .. ' ' end\n"
    "function game.statuses()\n"
    "  local file, ids = io.popen('cd " PROJECT_FOLDER
    "/data && cat statuses.ini statuses/*'), {}\n"
    "  for id in file:read('a'):gmatch('\\n%[(.-)%]') do ids[#ids + 1] = id end\n"
    "  return ids, file:close()\n"
    "end\n";

static Names defined_effects(Arena *arena)
{
    lua_State *lua = luaL_newstate();
    luaL_openlibs(lua);
    assert_false(luaL_dostring(lua, note_taker));
    const FolderListing files = folder_list(arena, SCRIPTS, ".lua");
    for (int i = 0; i < files.count; i++)
        if (luaL_dofile(lua, format(SCRIPTS "/%s", files.names[i])))
            fail_msg("%s", lua_tostring(lua, -1));
    lua_getglobal(lua, "defined");
    char *words = format("%s", lua_tostring(lua, -1));
    lua_close(lua);
    Names names = {0};
    for (const char *name = string_word(&words); name; name = string_word(&words))
        names_add(&names, arena, name);
    return names;
}

static Names listed_effects(Arena *arena)
{
    Names names = {0};
    const char *page = read_file(PAGE);
    for (const char *row = strstr(page, "\n| `"); row; row = strstr(row + 1, "\n| `")) {
        char *cell = format("%.*s", (int)strcspn(row + 3, "|"), row + 3);
        for (const char *name = strsep(&cell, "`, "); name; name = strsep(&cell, "`, ")) {
            if (names_find(&names, name) != NO_NAME)
                fail_msg("the effect '%s' has two lines", name);
            if (*name)
                names_add(&names, arena, name);
        }
    }
    return names;
}

static void assert_among(const Names *some, const Names *all, const char *fault)
{
    assert_true(some->count > 0);
    for (int i = 0; i < some->count; i++)
        if (names_find(all, some->at[i]) == NO_NAME)
            fail_msg("'%s' %s", some->at[i], fault);
}

TEST(the_page_is_up_to_date)
{
    const char *fresh = format("%s/effects.md", scratch_folder());
    assert_int_equal(system(format("'%s/scripts/list-effects' %s", PROJECT_FOLDER, fresh)), 0);
    if (strcmp(read_file(fresh), read_file(PAGE)) != 0)
        fail_msg("%s is out of date: run scripts/list-effects", PAGE);
}

TEST(every_effect_has_a_line_and_every_line_an_effect)
{
    Arena arena = {0};
    const Names defined = defined_effects(&arena);
    const Names listed = listed_effects(&arena);
    assert_among(&defined, &listed, "needs a '--- ' comment beside its definition");
    assert_among(&listed, &defined, "has a line, but no script defines it");
    arena_free(&arena);
}

RUN_TESTS(CASE(the_page_is_up_to_date), CASE(every_effect_has_a_line_and_every_line_an_effect))
