// One key for a fight: a blow at the nearest foe, or a step towards it.
#pragma once

#include "tsubomori/pilot/danger.h"

// Gives STOP_NONE and a command, or the reason that there is none. It never gives one that could
// kill the hero.
Stop plan_approach(const Game *game, Command *command);

// Where there is someone beside the hero to talk to.
DirectionSet talk_directions(const Game *game);
