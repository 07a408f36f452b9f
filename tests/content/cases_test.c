// Runs the cases in data/tests/ through cases.lua. An argument such as "item *_staff" picks some.
#include "support/stage.h"

#include "tsubomori/base/files.h"
#include "tsubomori/content/export.h"
#include "tsubomori/rules/combat.h"

#include <lauxlib.h>
#include <lualib.h>

#define CASES PROJECT_FOLDER "/data/tests"

static lua_State *interpreter;

static int host_stage(lua_State *lua)
{
    stage_scenario((uint64_t)luaL_checkinteger(lua, 1), luaL_checkstring(lua, 2));
    return 0;
}

static int host_play(lua_State *lua)
{
    lua_pushstring(lua, play(luaL_checkstring(lua, 1)));
    return 1;
}

static int host_blow(lua_State *lua)
{
    const int attack = (int)luaL_checkinteger(lua, 1);
    const int defense = (int)luaL_checkinteger(lua, 2);
    lua_pushinteger(lua, max_int(1, attack_after_defense(&game->content->rules, attack, defense)));
    return 1;
}

static int host_levels(lua_State *lua)
{
    const MonsterKind kind = kind_of(CATALOG_MONSTERS, luaL_checkstring(lua, 1));
    lua_pushinteger(lua, game->content->monsters[kind].level_count);
    return 1;
}

// What the hero knows to be on each tile, by "X Y". `show` tells only the truth.
static int host_knowledge(lua_State *lua)
{
    lua_newtable(lua);
    const Rect all = floor_bounds(&game->world.floor);
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p)) {
        const KnownTile tile = view_tile(game, p);
        lua_pushfstring(lua, "%d %d", p.x, p.y);
        lua_pushfstring(lua, "%s %s %s %s %s", view_creature_at(game, p).seen ? "monster" : "",
                        tile.has_item ? "item" : "", view_has_trap(game, p) ? "trap" : "",
                        tile.stairs ? "stairs" : "",
                        floor_is_wall(&game->world.floor, p) ? "wall" : "");
        lua_settable(lua, -3);
    }
    return 1;
}

// The id of each tile's terrain, by "X Y".
static int host_ground(lua_State *lua)
{
    lua_newtable(lua);
    const Floor *floor = &game->world.floor;
    const Rect all = floor_bounds(floor);
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p)) {
        lua_pushfstring(lua, "%d %d", p.x, p.y);
        lua_pushstring(lua,
                       content_id(game->content, CATALOG_TERRAINS, tile_at(floor, p)->terrain));
        lua_settable(lua, -3);
    }
    return 1;
}

static void export_data(lua_State *lua)
{
    Arena arena = {0};
    const IniFile data = content_export(game->content, &arena);
    lua_newtable(lua);
    for (const IniSection *section = data.sections; section < data.sections + data.count;
         section++) {
        lua_newtable(lua);
        for (int i = 0; i < section->count; i++) {
            lua_pushstring(lua, section->entries[i].value);
            lua_setfield(lua, -2, section->entries[i].key);
        }
        lua_setfield(lua, -2, section->name);
    }
    lua_setglobal(lua, "exported");
    arena_free(&arena);
}

// Each call has a thread of its own, since a failed assertion jumps out of it for good.
static lua_State *call(const char *function, const char *argument)
{
    lua_settop(interpreter, 0);
    lua_State *thread = lua_newthread(interpreter);
    lua_getglobal(thread, function);
    lua_pushstring(thread, argument);
    if (lua_pcall(thread, 1, 1, 0) != LUA_OK) {
        fprintf(stderr, "%s\n", lua_tostring(thread, -1));
        fail();
    }
    return thread;
}

// A scenario cannot add a rune to an item, so each rune gets a ring.
static void use_props(void)
{
    use_data(NULL);
    const char *rings = "";
    for (RuneKind kind = 0; kind < content_count(game->content, CATALOG_RUNES); kind++) {
        const char *id = content_id(game->content, CATALOG_RUNES, kind);
        rings = format("%s[%s_rune]\nname = Ring\nclass = ring\nrune = %s\n", rings, id, id);
    }
    const char *folder = FOLDER_WITH("mods/rings/items.ini", rings);
    assert_int_equal(system(format("cp -R '%s/props' %s/mods", CASES, folder)), 0);
    use_data(folder);
}

// Gives how many there are.
static int load_cases(void)
{
    static const luaL_Reg host[] = {{"stage", host_stage},
                                    {"play", host_play},
                                    {"blow", host_blow},
                                    {"levels", host_levels},
                                    {"knowledge", host_knowledge},
                                    {"ground", host_ground},
                                    {NULL, NULL}};
    interpreter = luaL_newstate();
    luaL_openlibs(interpreter);
    luaL_newlib(interpreter, host);
    lua_setglobal(interpreter, "host");
    export_data(interpreter);
    if (luaL_dofile(interpreter, PROJECT_FOLDER "/tests/content/cases.lua"))
        fail_msg("%s", lua_tostring(interpreter, -1));

    Arena arena = {0};
    const FolderListing files = folder_list(&arena, CASES, ".cases");
    int count = 0;
    for (int i = 0; i < files.count; i++)
        count = (int)lua_tointeger(call("read_cases", format(CASES "/%s", files.names[i])), -1);
    arena_free(&arena);
    return count;
}

TEST(everything_that_ships_has_a_case)
{
    int missing = 0;
    for (Catalog catalog = CATALOG_MONSTERS; catalog <= CATALOG_RUNES; catalog++) {
        for (int kind = 0; kind < game->content->shipped_counts[catalog]; kind++) {
            const char *name = format("%s %s", catalog_nouns.at[catalog],
                                      content_id(game->content, catalog, kind));
            if (lua_tointeger(call("lacks_case", name), -1)) {
                print_error("data/tests/ has no case for %s\n", name);
                missing++;
            }
        }
    }
    assert_int_equal(missing, 0);
}

static void run_case(void **index)
{
    call("run_case", *index);
}

int main(int argc, char **argv)
{
    enter_shipped(NULL);
    use_props();
    const int count = load_cases();
    struct CMUnitTest *tests = allocate((size_t)(count + 1) * sizeof *tests);
    tests[0] = (struct CMUnitTest)CASE(everything_that_ships_has_a_case);
    for (int i = 1; i <= count; i++) {
        char *index = format("%d", i);
        const char *name = format("%s", lua_tostring(call("case_name", index), -1));
        tests[i] = (struct CMUnitTest){name, run_case, .initial_state = index};
    }
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    const int failed = _cmocka_run_group_tests("cases", tests, (size_t)count + 1, NULL, NULL);
    free(tests);
    lua_close(interpreter);
    return failed > 0;
}
