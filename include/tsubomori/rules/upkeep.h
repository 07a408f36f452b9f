// What time itself does.
#pragma once

#include "tsubomori/rules/game.h"

// Ends a turn: statuses, the belly, healing, new monsters and the wind.
void upkeep(Game *game);
