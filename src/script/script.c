// Starts Lua and loads each layer's scripts: effects/*.lua by name, then init.lua.
#include "tsubomori/script/script.h"

#include "host.h"

#include "tsubomori/base/files.h"
#include "tsubomori/base/hash.h"
#include "tsubomori/rules/known_world.h"

#include <string.h>

enum { MAX_SCRIPT_SIZE = 1024 * 1024 };

typedef struct {
    const Layer *layer;
    int environment; // the layer's globals, as a reference in the registry
    const char *source;
    size_t size;
} Loading;

static int set_up_globals(lua_State *lua)
{
    register_handles(lua);
    push_safe_globals(lua);
    lua_newtable(lua);
    luaL_setfuncs(lua, game_functions, 0);
    luaL_setfuncs(lua, terrain_functions, 0);
    luaL_setfuncs(lua, story_functions, 0);
    lua_setfield(lua, -2, "game");
    return 0;
}

// Each layer has globals of its own, so that mods cannot trip over each other's.
static void push_environment(lua_State *lua, Loading *loading)
{
    if (loading->environment == LUA_NOREF) {
        lua_pushglobaltable(lua);
        push_copy(lua, lua_gettop(lua));
        static const char *const libraries[] = {"game", "math", "string", "table"};
        for (int i = 0; i < COUNT_OF(libraries); i++) {
            lua_getfield(lua, -1, libraries[i]);
            push_copy(lua, lua_gettop(lua));
            lua_setfield(lua, -3, libraries[i]);
            lua_pop(lua, 1);
        }
        push_store(lua, loading->layer->name);
        lua_setfield(lua, -2, "store");
        loading->environment = luaL_ref(lua, LUA_REGISTRYINDEX);
        lua_pop(lua, 1);
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, loading->environment);
}

static int run_source(lua_State *lua)
{
    Loading *loading = lua_touserdata(lua, 1);
    // Lua cuts a long chunk name short in messages, so the name is the path's index.
    const char *name = lua_pushfstring(lua, "=#%d", host_of(lua)->path_count - 1);
    if (luaL_loadbufferx(lua, loading->source, loading->size, name, "t") != LUA_OK)
        return lua_error(lua);
    push_environment(lua, loading);
    lua_setupvalue(lua, -2, 1);
    lua_call(lua, 0, 0);
    charge(lua, 0);
    return 0;
}

static void load_file(Game *game, Loading *loading, const char *path, Problems *problems)
{
    Host *host = game->hooks.host;
    const FileBytes file = file_read(path, MAX_SCRIPT_SIZE, problems);
    if (!file.bytes)
        return;
    *ARENA_APPEND(&host->arena, host->paths, host->path_count) = path;
    host->shipped_path_count += loading->layer->role == LAYER_SHIPPED;
    loading->source = string_skip_byte_order_mark(file.bytes, file.size);
    loading->size = file.size - (size_t)(loading->source - file.bytes);
    for (size_t i = 0; i < loading->size; i++)
        if (loading->source[i] != '\r')
            game->hooks.fingerprint = hash_bytes(game->hooks.fingerprint, &loading->source[i], 1);
    host->failure_origin = (Origin){path, 1};
    if (!protected_call(host, run_source, loading))
        problem(problems, host->failure_origin, "%s", host->failure.bytes);
    host->failure.length = 0;
    free(file.bytes);
}

static void load_layer(Game *game, const Layer *layer, Problems *problems)
{
    Arena *arena = &((Host *)game->hooks.host)->arena;
    Loading loading = {.layer = layer, .environment = LUA_NOREF};
    const char *folder = arena_printf(arena, "%s/effects", layer->folder);
    const FolderListing files = folder_list(arena, folder, ".lua");
    for (int i = 0; i < files.count; i++)
        load_file(game, &loading, arena_printf(arena, "%s/%s", folder, files.names[i]), problems);
    const char *init = arena_printf(arena, "%s/init.lua", layer->folder);
    if (file_exists(init))
        load_file(game, &loading, init, problems);
}

static void report_missing_effects(Host *host, Problems *problems)
{
    Names defined = {0};
    for (EffectKind kind = 0; kind < host->effect_names.count; kind++)
        if (host->effect_functions[kind] != LUA_NOREF)
            names_add(&defined, &host->arena, host->effect_names.at[kind]);
    for (EffectKind kind = 0; kind < content_count(host->content, CATALOG_EFFECTS); kind++)
        find_or_report(problems, host->content->effect_origins[kind], "effect", &defined,
                       host->effect_names.at[kind]);
}

static bool load_scripts(Game *game, const Content *content, FILE *printed, Problems *problems)
{
    const int problems_before = problems->count;
    Host *host = allocate(sizeof *host);
    host->printed = printed;
    game->content = host->content = content;
    game->hooks = (Hooks){host, HASH_START, .call_effect = call_effect, .trigger = call_listeners};
    for (EffectKind kind = 0; kind < content_count(content, CATALOG_EFFECTS); kind++)
        declare_effect(host, content_id(content, CATALOG_EFFECTS, kind));

    host->lua = limited_state(host);
    if (!host->lua || !protected_call(host, set_up_globals, NULL))
        problem(problems, (Origin){content->layers[0].folder, 0}, "Lua could not be started");
    else
        for (int i = 0; i < content->layer_count; i++)
            load_layer(game, &content->layers[i], problems);
    // After a script has failed, the effects that it would have defined are no news.
    if (problems->count == problems_before)
        report_missing_effects(host, problems);
    for (int i = 0; i < host->listener_count; i++)
        game->hooks.listened |= BIT(host->listeners[i].trigger);
    return problems->count == problems_before;
}

static Game *create_alone(const Content *content, FILE *printed, Problems *problems)
{
    Game *game = allocate(sizeof *game);
    if (load_scripts(game, content, printed, problems))
        return game;
    scripted_game_destroy(game);
    return NULL;
}

Game *scripted_game_create_without_forecast(const Content *content, Problems *problems)
{
    return create_alone(content, NULL, problems);
}

Game *scripted_game_create(const Content *content, Problems *problems)
{
    return scripted_game_create_printing(content, NULL, problems);
}

Game *scripted_game_create_printing(const Content *content, FILE *printed, Problems *problems)
{
    Game *game = create_alone(content, printed, problems);
    if (!game)
        return NULL;
    game->understudy = allocate(sizeof *game->understudy);
    if (load_scripts(&game->understudy->game, content, NULL, problems))
        return game;
    scripted_game_destroy(game);
    return NULL;
}

void scripted_game_observe(Game *game, ScriptObserver observer)
{
    ((Host *)game->hooks.host)->observer = observer;
}

static void unload_scripts(Game *game)
{
    Host *host = game->hooks.host;
    if (!host)
        return;
    lua_State *lua = host->lua;
    host->lua = NULL;
    if (lua)
        lua_close(lua);
    arena_free(&host->arena);
    free(host);
    event_log_free(&game->events);
}

void scripted_game_destroy(Game *game)
{
    if (!game)
        return;
    if (game->understudy) {
        unload_scripts(&game->understudy->game);
        free(game->understudy->tricks);
    }
    unload_scripts(game);
    free(game->understudy);
    free(game);
}
