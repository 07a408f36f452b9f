// Statuses, which are the same for the hero and for monsters.
#pragma once

#include "tsubomori/rules/game.h"

// Each gives whether anything changed. A status that is there already is not prolonged, so that
// nothing can keep the hero asleep for ever. Slow and fast undo each other.
bool status_inflict(Game *game, Creature *creature, Status status, int turns);
bool status_cure(Game *game, Creature *creature, Status status);
