// Keys, the actions they stand for, and the map between the two.
#pragma once

#include "tsubomori/base/geometry.h"
#include "tsubomori/base/text.h"

#include <stdint.h>

// A Unicode character or a SpecialKey, with WITH_SHIFT, WITH_CONTROL or WITH_ALT added.
// A shifted letter is its capital, without WITH_SHIFT.
typedef uint32_t Key;

typedef enum {
    NO_KEY = 0,
    KEY_UP_ARROW = 0x110000, // just past Unicode
    KEY_RIGHT_ARROW,
    KEY_DOWN_ARROW,
    KEY_LEFT_ARROW,
    KEY_LINE_START,
    KEY_LINE_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_PAD_CENTER,
    KEY_RETURN,
    KEY_ESCAPE,
    KEY_TAB,
    KEY_RUB_OUT,
    KEY_INSERT,
    KEY_DELETE,
    KEY_FUNCTION_1,
    KEY_FUNCTION_12 = KEY_FUNCTION_1 + 11,

    WITH_SHIFT = 1 << 24,
    WITH_CONTROL = 1 << 25,
    WITH_ALT = 1 << 26,
    KEY_WITHOUT_MODIFIERS = WITH_SHIFT - 1,
} SpecialKey;

// Reads a key as keys.ini writes it, such as "h", "space" or "shift+left". NO_KEY if it is none.
Key key_parse(const char *name);
Text key_to_text(Key key);
extern const Names special_key_names;

// Each context has a section in keys.ini, and its own meaning for every key.
typedef enum { CONTEXT_PLAY, CONTEXT_MENU, CONTEXT_ITEM, CONTEXT_REPLAY, CONTEXT_COUNT } KeyContext;
extern const Names context_names;

// clang-format off
// In the order of Direction.
#define EIGHT_WAYS(X, verb) \
    X(verb##_NORTH) X(verb##_NORTHEAST) X(verb##_EAST) X(verb##_SOUTHEAST) X(verb##_SOUTH) \
    X(verb##_SOUTHWEST) X(verb##_WEST) X(verb##_NORTHWEST)

#define PLAY_ACTIONS(X) \
    EIGHT_WAYS(X, MOVE) EIGHT_WAYS(X, DASH) EIGHT_WAYS(X, IDASH) \
    X(DASH) X(IDASH) X(STEP_ONTO) X(FACE) X(FACE_MONSTER) X(DIAGONAL_LOCK) X(EXPLORE) X(TRAVEL) \
    X(REST) X(WAIT) X(ATTACK) X(APPROACH) X(FIRE) X(INTERACT) X(DESCEND) X(PICKUP) X(RECALL) \
    X(PAY) X(TALK) X(PACK) X(THROW) X(DROP) X(NOTEBOOK) X(LOOK) X(SAFE_TILES) X(MINIMAP) X(VIEW) \
    X(HISTORY) X(HELP) X(MENU) X(QUIT) X(REDRAW)

#define MENU_ACTIONS(X) \
    X(UP) X(DOWN) X(LEFT) X(RIGHT) X(PAGE_UP) X(PAGE_DOWN) X(CONFIRM) X(CANCEL) X(SORT) X(ERASE)

#define ITEM_ACTIONS(X) \
    X(USE_ITEM) X(THROW_ITEM) X(DROP_ITEM) X(PICK_UP_ITEM) X(SWAP_ITEM) X(PUT_ITEM) X(TAKE_ITEM) \
    X(NAME_ITEM)

#define REPLAY_ACTIONS(X) \
    X(PAUSE) X(FASTER) X(SLOWER) X(STEP_FORWARD) X(STEP_BACK) X(NEXT_FLOOR) X(PREVIOUS_FLOOR) \
    X(TAKE_OVER) X(LEAVE)

// clang-format on

#define ACTIONS(X) PLAY_ACTIONS(X) MENU_ACTIONS(X) ITEM_ACTIONS(X) REPLAY_ACTIONS(X)

typedef enum {
#define AS_ENUM(name) ACTION_##name,
    ACTIONS(AS_ENUM)
#undef AS_ENUM
        ACTION_COUNT,
    NO_ACTION = ACTION_COUNT
} Action;

KeyContext action_context(Action action);

enum { MAX_KEYS_PER_ACTION = 8 };

typedef struct {
    Key keys[ACTION_COUNT][MAX_KEYS_PER_ACTION]; // each list ends at the first NO_KEY
} Keymap;

Action keymap_action(const Keymap *keymap, KeyContext context, Key key);
int keymap_key_count(const Keymap *keymap, Action action);

// Adds a key to an action, taking it from whatever else had it in that context.
// False if the action has no room for another key.
bool keymap_bind(Keymap *keymap, Action action, Key key);
void keymap_clear(Keymap *keymap, Action action);
