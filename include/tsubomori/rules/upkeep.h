// What time itself does.
#pragma once

#include "tsubomori/rules/game.h"

// Ends a turn: statuses, terrain, the belly, healing, new monsters and the wind.
void upkeep(Game *game);

// The last turn on this floor before the wind's first warning; INT_MAX where none blows.
int last_turn_without_wind(const Game *game);
