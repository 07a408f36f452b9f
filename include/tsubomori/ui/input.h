// All that a terminal gives to the UI.
#pragma once

#include "tsubomori/content/keys.h"

typedef enum {
    INPUT_NONE, // time has passed, or the screen needs drawing again
    INPUT_KEY,
    INPUT_CLICK,
    INPUT_WHEEL_UP,
    INPUT_WHEEL_DOWN,
    INPUT_CLOSED, // the terminal is gone, or the process has been asked to end
} InputKind;

typedef int64_t Milliseconds;

// Only some terminals say whether a key is being held.
typedef enum { STROKE_UNKNOWN, STROKE_PRESS, STROKE_REPEAT } Stroke;

typedef struct {
    InputKind kind;
    Key key;
    Point at; // of a click
    Milliseconds time;
    Stroke stroke;
    Key position; // what an English keyboard has in the key's place, if the terminal says
} Input;

enum { WAIT_FOR_EVER = -1 };
