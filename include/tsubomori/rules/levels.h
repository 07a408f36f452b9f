// Experience and levels.
#pragma once

#include "tsubomori/rules/game.h"

// Gives whether the level changed.
bool change_level(Game *game, Creature *creature, int by);

void gain_exp(Game *game, int exp);

// 0 at its last level.
int exp_for_ally_level(const Game *game, const Creature *ally);
void ally_gain_exp(Game *game, Creature *ally, int exp);
