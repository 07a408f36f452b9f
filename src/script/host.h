// What the parts of the Lua host share.
#pragma once

#include "tsubomori/base/text.h"
#include "tsubomori/rules/dice.h"
#include "tsubomori/script/script.h"

#include <lauxlib.h>
#include <lua.h>
#include <time.h>

typedef struct {
    Trigger trigger;
    int priority;
    int function; // a reference in the Lua registry
    bool retired; // it hoarded memory, and would take what the others need
} Listener;

// What keeps a script from running away.
typedef struct {
    size_t memory, ceiling;
    bool hoarded; // the outermost call passed the ceiling
    long budget;  // instructions left to the outermost call, less what library calls are charged
    long charged_for_memory;
    struct timespec started; // zero until the call has run long enough to be worth timing
    int depth;
    const char *stopped; // why the outermost call is being abandoned, or NULL
} Limits;

typedef struct {
    lua_State *lua;
    const Content *content;
    Arena arena;
    Limits limits;
    const char **paths; // of the files loaded; a chunk is named by its index here
    int path_count, shipped_path_count;

    Names effect_names; // the data's first, at their EffectKind; then those only scripts use
    int *effect_functions;
    Listener *listeners; // in calling order
    int listener_count;

    FILE *printed; // where `print` writes; NULL for nowhere
    ScriptObserver observer;
    Game *game;           // NULL while scripts load
    EffectContext blamed; // who and what the innermost call acts for
    Text failure;         // the first error not yet reported
    Origin failure_origin;
} Host;

static inline Host *host_of(lua_State *lua)
{
    return *(Host **)lua_getextraspace(lua);
}

// limits.c
lua_State *limited_state(Host *host);
// Raises an error if the budget is spent.
void charge(lua_State *lua, long instructions);
// By the latest outermost call. Memory is left out, since it depends on when Lua last collected.
long instructions_spent(const Host *host);
// Calls a C function with one light userdata argument. On an error, fills in `failure`.
bool protected_call(Host *host, lua_CFunction function, void *argument);

// Makes the function at `index` answer for an error that has no line of its own.
void blame_function(lua_State *lua, int index);

// sandbox.c
// Pushes the table of globals that are safe to use.
void push_safe_globals(lua_State *lua);
// For work done in C.
void charge_steps(lua_State *lua, double steps);

// patterns.c: for matching the second argument against the first
void charge_for_match(lua_State *lua, bool may_be_anchored);

// ordering.c
int ordered_pairs(lua_State *lua);
int ordered_next(lua_State *lua);
int stable_sort(lua_State *lua);

// store.c
void push_store(lua_State *lua, const char *layer_name);
// If the value at `index` is a store, replaces it with a table of its entries.
void store_to_table(lua_State *lua, int index);

// arguments.c: each check raises a Lua error rather than give something unsound
Game *check_game(lua_State *lua);
int check_int(lua_State *lua, int index, int low, int high);
int check_amount(lua_State *lua, int index);
Point check_point(lua_State *lua, int index);         // x and y
Direction check_direction(lua_State *lua, int index); // dx and dy
int check_name(lua_State *lua, int index, const char *what, const Names *names);
int check_kind(lua_State *lua, int index, Catalog catalog);
// With no id there, draws one from the floor's table, or gives NO_KIND.
int check_kind_or_draw(lua_State *lua, int index, Catalog catalog, TableKind table);
// With none there, that of the effect at work.
Element check_element(lua_State *lua, int index);
// The effect named at `index`, with the power at `power_index` and then its element.
Effect check_effect(lua_State *lua, int index, int power_index);
Delivery check_delivery(lua_State *lua, int index);

// These push a value and give 1, for returning it.
int return_boolean(lua_State *lua, bool value);
int return_int(lua_State *lua, int value);
int return_string(lua_State *lua, const char *value);
// Sets a field of the table on top of the stack.
void set_int(lua_State *lua, const char *name, int value);
// Sets an entry of the list on top of the stack to {x = , y = }.
void append_point(lua_State *lua, Point point, int index);
// Pushes a shallow copy of the table at a positive index.
void push_copy(lua_State *lua, int index);
// A __tostring that gives no address.
int name_of_userdata(lua_State *lua);

// handles.c
typedef enum { HANDLE_CREATURE, HANDLE_ITEM } HandleType;

// What one kind of handle offers. A field is read by a function that takes the handle.
typedef struct {
    const luaL_Reg *fields, *methods;
} HandleClass;

void register_handles(lua_State *lua);
// These push nil for NULL, and give 1, for returning it.
int push_creature(lua_State *lua, const Creature *creature);
int push_item(lua_State *lua, const Item *item);
int push_items(lua_State *lua, Place container);
// What died or vanished this very turn is still accepted, so that a script can finish its lines.
Creature *check_creature(lua_State *lua, int index);
Item *check_item(lua_State *lua, int index);
int check_handle(lua_State *lua, int index, HandleType type);

// api_*.c
extern const HandleClass creature_api, item_api;
extern const luaL_Reg game_functions[], terrain_functions[], story_functions[];

// For calls that walk the whole floor.
enum { WHOLE_FLOOR_COST = 2000 };

// An item handle, or the id of an item to create in the air. NULL if the floor is full.
Item *check_item_or_create(lua_State *lua, int index);

// events.c
EffectKind declare_effect(Host *host, const char *name);
int game_run(lua_State *lua);
int register_effect(lua_State *lua);
int register_listener(lua_State *lua);
bool call_effect(void *host, Game *game, EffectKind effect, EffectContext *context);
void call_listeners(void *host, Game *game, Trigger trigger, EffectContext *context);
