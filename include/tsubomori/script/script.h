// A Game with its scripts: the shipped effects and every mod's, in one sandboxed Lua state.
#pragma once

#include "tsubomori/content/content.h"
#include "tsubomori/rules/command.h"

// Loads the scripts of every layer, in order. Gives NULL, with problems, if any fails or the data
// asks for an effect that none defines. Each thread needs a game of its own.
Game *scripted_game_create(const Content *content, Problems *problems);

// Likewise, in half the time, for a game that nobody watches.
Game *scripted_game_create_without_forecast(const Content *content, Problems *problems);

void scripted_game_destroy(Game *game);
