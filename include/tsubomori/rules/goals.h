// How a run is won or lost.
#pragma once

#include "tsubomori/rules/game.h"

void end_run(Game *game, Outcome outcome, Cause cause);
