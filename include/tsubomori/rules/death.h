// Dying: rescues, loot, and what the killer gains.
#pragma once

#include "tsubomori/rules/game.h"

// Takes a monster off the floor without a death. What it carries falls there.
void dismiss(Game *game, Creature *monster);

// For a creature with no HP left. It may yet be saved. `attacker` may be NULL.
void die(Game *game, Creature *victim, Creature *attacker, Cause cause);
