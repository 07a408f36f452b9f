// Stops scripts that run away. The budget counts instructions, so that a replay fails where the
// run did; the clock is only a backstop for instructions that are very slow.
#include "host.h"

#include <stdlib.h>
#include <string.h>

enum {
    BUDGET = 2000000,
    HOOK_INTERVAL = 1000,
    BYTES_PER_INSTRUCTION = 32,
    MAX_DEPTH_OF_CALLS = 24,
    MAX_MILLISECONDS = 400,
    MEMORY_LIMIT = 32 << 20,
    // Between the two limits an allocation succeeds, so that the error can name its line.
    HARD_MEMORY_LIMIT = 3 * MEMORY_LIMIT,
    // What the other scripts get to work in, while one that was stopped holds on to its hoard.
    RESERVE = 4 << 20,
    // One instruction can compare or convert a whole string, and nothing can interrupt it.
    MAX_STRING_SIZE = 64 << 10,
};

static void check_limits(lua_State *lua, lua_Debug *activation);

static void check_at_next_instruction(lua_State *lua)
{
    lua_sethook(lua, check_limits, LUA_MASKCOUNT, 1);
}

static bool is_out_of_time(Limits *limits)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    if (limits->started.tv_sec == 0 && limits->started.tv_nsec == 0)
        limits->started = now;
    return (now.tv_sec - limits->started.tv_sec) * 1000 +
               (now.tv_nsec - limits->started.tv_nsec) / 1000000 >
           MAX_MILLISECONDS;
}

// From here on every instruction raises the error again, so that catching it is no use.
static int stop(lua_State *lua, const char *reason)
{
    Limits *limits = &host_of(lua)->limits;
    limits->stopped = limits->stopped ? limits->stopped : reason;
    check_at_next_instruction(lua);
    lua_pushstring(lua, limits->stopped);
    return lua_error(lua);
}

void charge(lua_State *lua, long instructions)
{
    Limits *limits = &host_of(lua)->limits;
    limits->budget -= instructions;
    if (limits->budget < 0 || limits->stopped)
        stop(lua, "the script ran too long or used too much memory; is there an endless loop?");
}

long instructions_spent(const Host *host)
{
    return BUDGET - host->limits.budget - host->limits.charged_for_memory;
}

static void check_limits(lua_State *lua, lua_Debug *activation)
{
    (void)activation;
    Limits *limits = &host_of(lua)->limits;
    if (limits->memory > limits->ceiling && !limits->stopped) {
        lua_gc(lua, LUA_GCCOLLECT);
        limits->hoarded = limits->memory > limits->ceiling;
        if (limits->hoarded)
            stop(lua, "the script used too much memory");
    }
    charge(lua, is_out_of_time(limits) ? BUDGET : lua_gethookcount(lua));
    lua_sethook(lua, check_limits, LUA_MASKCOUNT, HOOK_INTERVAL);
}

static void *limited_allocate(void *user, void *memory, size_t old_size, size_t new_size)
{
    Host *host = user;
    Limits *limits = &host->limits;
    // For a new object, Lua passes its type as the old size.
    if (!memory && old_size == LUA_TSTRING && new_size > MAX_STRING_SIZE && !limits->stopped)
        limits->stopped = "the script used too much memory: a string must stay under 64 KiB";
    old_size = memory ? old_size : 0;
    if (new_size == 0) {
        free(memory);
        limits->memory -= old_size;
        return NULL;
    }
    const bool grows = new_size > old_size;
    void *moved =
        grows && limits->memory + new_size > HARD_MEMORY_LIMIT ? NULL : realloc(memory, new_size);
    if (moved)
        limits->memory += new_size - old_size;
    if (grows) {
        const long cost = moved ? (long)((new_size - old_size) / BYTES_PER_INSTRUCTION) : BUDGET;
        limits->budget -= cost;
        limits->charged_for_memory += cost;
    }
    if (grows && host->lua &&
        (limits->stopped || limits->budget < 0 || limits->memory > limits->ceiling))
        check_at_next_instruction(host->lua);
    return moved;
}

lua_State *limited_state(Host *host)
{
    host->limits.ceiling = MEMORY_LIMIT;
    lua_State *lua = lua_newstate(limited_allocate, host);
    if (lua)
        *(Host **)lua_getextraspace(lua) = host;
    return lua;
}

// Reads the "#3:12: " that Lua puts before a message, where 3 is the index of the file.
static const char *take_position(const Host *host, const char *text, Origin *origin)
{
    char *end = NULL;
    const long file = text[0] == '#' ? strtol(text + 1, &end, 10) : -1;
    if (file < 0 || file >= host->path_count || end == text + 1)
        return text;
    origin->file = host->paths[file];
    if (*end == ':')
        origin->line = (int)strtol(end + 1, &end, 10);
    return end + strspn(end, ": ");
}

static void note_failure(lua_State *lua)
{
    Host *host = host_of(lua);
    if (host->failure.length > 0)
        return;
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame); level++) {
        if (lua_getinfo(lua, "Sl", &frame) && frame.currentline > 0) {
            take_position(host, frame.source + 1, &host->failure_origin);
            host->failure_origin.line = frame.currentline;
            break;
        }
    }
    const char *message = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "";
    message = take_position(host, message, &host->failure_origin);
    host->failure = text_printable(*message ? message : "the script raised an error");
}

void blame_function(lua_State *lua, int index)
{
    Host *host = host_of(lua);
    lua_Debug function;
    lua_pushvalue(lua, index);
    if (lua_getinfo(lua, ">S", &function) && host->failure.length == 0) {
        take_position(host, function.source + 1, &host->failure_origin);
        host->failure_origin.line = max_int(1, function.linedefined);
    }
}

static int on_error(lua_State *lua)
{
    note_failure(lua);
    return 1;
}

static void make_room(Host *host)
{
    Limits *limits = &host->limits;
    lua_gc(host->lua, LUA_GCCOLLECT);
    if (limits->memory + RESERVE > limits->ceiling)
        limits->ceiling = limits->memory + RESERVE;
}

bool protected_call(Host *host, lua_CFunction function, void *argument)
{
    lua_State *lua = host->lua;
    Limits *limits = &host->limits;
    if (limits->depth == 0) {
        *limits = (Limits){.memory = limits->memory, .ceiling = limits->ceiling, .budget = BUDGET};
        lua_sethook(lua, check_limits, LUA_MASKCOUNT, HOOK_INTERVAL);
    } else if (limits->stopped || limits->depth == MAX_DEPTH_OF_CALLS ||
               !lua_checkstack(lua, LUA_MINSTACK)) {
        limits->stopped =
            limits->stopped ? limits->stopped : "events and effects set each other off without end";
        check_at_next_instruction(lua);
        return true; // the caller's own script fails at its next instruction, which has a line
    }
    const int top = lua_gettop(lua);
    lua_pushcfunction(lua, on_error);
    lua_pushcfunction(lua, function);
    lua_pushlightuserdata(lua, argument);
    limits->depth++;
    const bool succeeded = lua_pcall(lua, 1, 0, top + 1) == LUA_OK;
    limits->depth--;
    if (!succeeded)
        note_failure(lua); // Lua calls no handler when it runs out of memory
    lua_settop(lua, top);
    if (limits->hoarded && limits->depth == 0)
        make_room(host);
    return succeeded;
}
