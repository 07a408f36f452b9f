// No floor may keep the hero from its stairs for good.
#pragma once

#include "tsubomori/rules/game.h"

// Counts the turns for which the hero has been cut off, and in the end opens a way.
void watch_way_out(Game *game);

// On arriving: whether a hand-made floor is one that the hero can walk through.
void note_way_out(Game *game);
