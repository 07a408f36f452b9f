// Registers effects and listeners, and calls them for the rules.
#include "host.h"

#include "tsubomori/rules/report.h"

#include <string.h>

enum { MAX_LISTENERS = 10000 };

static const Names trigger_names =
    NAMES("floor_entered", "turn_ended", "moved", "before_damage", "after_damage", "died",
          "item_picked_up", "item_used", "trap_sprung", "terrain_changed");

static void check_still_loading(lua_State *lua)
{
    charge(lua, 100);
    if (host_of(lua)->game)
        luaL_error(lua, "register effects and listeners while the script loads, not during play");
}

static int keep_function(lua_State *lua, int index)
{
    luaL_checktype(lua, index, LUA_TFUNCTION);
    lua_pushvalue(lua, index);
    return luaL_ref(lua, LUA_REGISTRYINDEX);
}

EffectKind declare_effect(Host *host, const char *name)
{
    int count = host->effect_names.count;
    const EffectKind kind = names_add(&host->effect_names, &host->arena, name);
    if (kind == count)
        *ARENA_APPEND(&host->arena, host->effect_functions, count) = LUA_NOREF;
    return kind;
}

// Gives back the effect that it replaces, so that a mod can wrap a shipped one.
int register_effect(lua_State *lua)
{
    check_still_loading(lua);
    Host *host = host_of(lua);
    size_t size = 0;
    const char *name = luaL_checklstring(lua, 1, &size);
    luaL_argcheck(lua, size < STORE_KEY_SIZE, 1, "the name is too long");
    const int function = keep_function(lua, 2);
    const EffectKind kind = declare_effect(host, name);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, host->effect_functions[kind]);
    host->effect_functions[kind] = function;
    return 1;
}

// Higher priorities come first, and equal ones in the order of loading.
int register_listener(lua_State *lua)
{
    check_still_loading(lua);
    Host *host = host_of(lua);
    Listener listener = {.trigger = (Trigger)check_name(lua, 1, "event", &trigger_names)};
    listener.priority = lua_isnoneornil(lua, 3) ? 0 : check_amount(lua, 3);
    listener.function = keep_function(lua, 2);
    if (host->listener_count == MAX_LISTENERS)
        return luaL_error(lua, "there are more than %d listeners", MAX_LISTENERS);
    Listener *place = ARENA_APPEND(&host->arena, host->listeners, host->listener_count);
    for (; place > host->listeners && place[-1].priority < listener.priority; place--)
        place[0] = place[-1];
    *place = listener;
    return 0;
}

int game_run(lua_State *lua)
{
    const Effect effect = check_effect(lua, 1, 3);
    luaL_checktype(lua, 2, LUA_TTABLE);
    const bool has_own_power = !lua_isnoneornil(lua, 3);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, host_of(lua)->effect_functions[effect.kind]);
    push_copy(lua, 2);
    if (has_own_power)
        set_int(lua, "power", effect.power);
    lua_call(lua, 1, 1);
    return 1;
}

static void set_cause(lua_State *lua, Cause cause)
{
    const Content *content = host_of(lua)->content;
    lua_pushstring(lua, cause_type_names.at[cause.type]);
    lua_setfield(lua, -2, "cause");
    lua_pushstring(lua, cause_id(content, cause));
    lua_setfield(lua, -2, "source");
}

static void push_context(lua_State *lua, const EffectContext *context, const char *amount_name)
{
    lua_createtable(lua, 0, 12);
    push_creature(lua, context->user);
    lua_setfield(lua, -2, "user");
    push_creature(lua, context->target);
    lua_setfield(lua, -2, "target");
    push_item(lua, context->item);
    lua_setfield(lua, -2, "item");
    push_item(lua, context->chosen);
    lua_setfield(lua, -2, "chosen");
    set_int(lua, "x", context->at.x);
    set_int(lua, "y", context->at.y);
    set_int(lua, "dx", direction_offset(context->direction).x);
    set_int(lua, "dy", direction_offset(context->direction).y);
    set_int(lua, amount_name, context->amount);
    set_cause(lua, context->cause);
    if (context->element != ELEMENT_NONE) {
        lua_pushstring(lua, element_names.at[context->element]);
        lua_setfield(lua, -2, "element");
    }
}

typedef struct {
    int function;
    EffectContext *context;
    bool is_effect, can_change;
    bool noticed;
    ScriptCall seen; // only for an observer
} Call;

static void read_changes(lua_State *lua, int table, EffectContext *context)
{
    lua_getfield(lua, table, "amount");
    int is_number = 0;
    const lua_Number amount = lua_tonumberx(lua, -1, &is_number);
    if (!is_number || !(amount >= -MAX_GOLD && amount <= MAX_GOLD))
        luaL_error(lua, "the listener left an amount that is not a number within %d", MAX_GOLD);
    context->amount = (int)amount;
    lua_getfield(lua, table, "cancelled");
    context->cancelled = lua_toboolean(lua, -1);
}

// A chunk is named "#" and the index of its path.
static ScriptCall describe_function(lua_State *lua, int index)
{
    const Host *host = host_of(lua);
    lua_Debug about;
    lua_pushvalue(lua, index);
    lua_getinfo(lua, ">S", &about);
    int path = 0;
    if (about.short_src[0] != '#' || !string_to_int(about.short_src + 1, &path))
        return (ScriptCall){{"a script", 0}, true};
    return (ScriptCall){{host->paths[path], about.linedefined}, path < host->shipped_path_count};
}

static int make_call(lua_State *lua)
{
    enum { TABLE = 2, FUNCTION };
    Call *call = lua_touserdata(lua, 1);
    push_context(lua, call->context, call->is_effect ? "power" : "amount");
    lua_rawgeti(lua, LUA_REGISTRYINDEX, call->function);
    blame_function(lua, FUNCTION);
    if (host_of(lua)->observer.notice)
        call->seen = describe_function(lua, FUNCTION);
    lua_pushvalue(lua, FUNCTION);
    lua_pushvalue(lua, TABLE);
    lua_call(lua, 1, 1);
    charge(lua, 0); // a runaway that the script caught or outlived is still a failure
    call->noticed =
        lua_toboolean(lua, -1) && !(lua_isinteger(lua, -1) && lua_tointeger(lua, -1) == 0);
    if (call->can_change)
        read_changes(lua, TABLE, call->context);
    return 0;
}

static void rehearse_call(Host *host, Rehearsal *rehearsal, Call *call)
{
    // One runaway is slow enough, for something that is done many times a frame.
    if (rehearsal->script_failed)
        return;
    rehearsal_note_places_matter(host->game);
    rehearsal->script_depth++;
    protected_call(host, make_call, call);
    if (--rehearsal->script_depth > 0)
        return;
    rehearsal->effort += instructions_spent(host);
    rehearsal->script_failed = host->limits.stopped != NULL;
}

static void perform(Host *host, Game *game, Call *call)
{
    // Damage that an effect deals is its user's doing; a listener's is nobody's.
    const EffectContext outer = host->blamed;
    host->game = game;
    host->blamed = call->is_effect
                       ? *call->context
                       : (EffectContext){.at = call->context->at, .cause = {.type = CAUSE_SCRIPT}};
    if (game->rehearsal)
        rehearse_call(host, game->rehearsal, call);
    else
        protected_call(host, make_call, call);
    host->blamed = outer;
    if (call->seen.origin.file) {
        call->seen.is_effect = call->is_effect;
        call->seen.result =
            4 * call->context->amount + 2 * call->context->cancelled + call->noticed;
        host->observer.notice(host->observer.owner, game, call->seen);
    }
    if (host->failure.length == 0 || host->limits.depth > 0)
        return;
    Text text = text_printable(host->failure_origin.file);
    text_appendf(&text, ":%d: %s", host->failure_origin.line, host->failure.bytes);
    host->failure.length = 0;
    report(game, (Report){EVENT_ALARM, MSG_SCRIPT_FAILED, .text = text.bytes});
}

bool call_effect(void *host, Game *game, EffectKind effect, EffectContext *context)
{
    Call call = {((Host *)host)->effect_functions[effect], context, .is_effect = true};
    perform(host, game, &call);
    return call.noticed;
}

void call_listeners(void *host, Game *game, Trigger trigger, EffectContext *context)
{
    Host *self = host;
    for (int i = 0; i < self->listener_count && !context->cancelled; i++) {
        Listener *listener = &self->listeners[i];
        if (listener->trigger != trigger || listener->retired)
            continue;
        const bool was_stopped = self->limits.depth > 0 && self->limits.stopped;
        perform(
            host, game,
            &(Call){listener->function, context, .can_change = trigger == TRIGGER_BEFORE_DAMAGE});
        listener->retired |= self->limits.hoarded && !was_stopped;
    }
}
