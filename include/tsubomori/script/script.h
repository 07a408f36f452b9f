// A Game with its scripts: the shipped effects and every mod's, in one sandboxed Lua state.
#pragma once

#include "tsubomori/content/content.h"
#include "tsubomori/rules/command.h"

// Loads the scripts of every layer, in order. Gives NULL, with problems, if any fails or the data
// asks for an effect that none defines. Each thread needs a game of its own.
Game *scripted_game_create(const Content *content, Problems *problems);

// Likewise, with what scripts `print` going to that stream rather than nowhere.
Game *scripted_game_create_printing(const Content *content, FILE *printed, Problems *problems);

// Likewise, in half the time, for a game that nobody watches.
Game *scripted_game_create_without_forecast(const Content *content, Problems *problems);

// One call of an effect or a listener, just finished.
typedef struct {
    Origin origin; // of its function
    bool is_shipped, is_effect;
    int result; // what it gave back, and made of the amount
} ScriptCall;

typedef struct {
    void (*notice)(void *owner, const Game *game, ScriptCall call); // may be NULL
    void *owner;
} ScriptObserver;

void scripted_game_observe(Game *game, ScriptObserver observer);

void scripted_game_destroy(Game *game);
