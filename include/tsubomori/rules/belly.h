// Hunger.
#pragma once

#include "tsubomori/rules/game.h"

// Fills the hero's belly, or with a negative amount empties it.
void feed(Game *game, int amount);
