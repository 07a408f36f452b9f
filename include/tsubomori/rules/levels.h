// Experience and levels.
#pragma once

#include "tsubomori/rules/game.h"

// Gives whether the level changed.
bool change_level(Game *game, Creature *creature, int by);

void gain_exp(Game *game, int exp);
