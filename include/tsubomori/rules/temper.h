// What rouses a creature, and against whom.
#pragma once

#include "tsubomori/rules/game.h"

// Shows a mimic for what it is.
void unmask(Game *game, Creature *creature);

// Does nothing to anyone but a keeper.
void anger_keeper(Game *game, Creature *creature);

// Wakes a monster that something was done to, and turns it on the hero if they did it.
void disturb(Game *game, Creature *creature, const Creature *by);
