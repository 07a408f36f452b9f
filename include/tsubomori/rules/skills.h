// Monsters' skills.
#pragma once

#include "tsubomori/rules/game.h"

bool monster_is_fleeing(const Game *game, const Creature *monster);

// Whether its skill could be aimed from where it stands at the target, were it on that tile.
bool skill_reaches(const Game *game, const Creature *monster, const Creature *target, Point at);

// Whom the monster's skill would be used on now. NULL if it has none, or cannot use it.
Creature *skill_target(const Game *game, const Creature *monster);

void skill_use(Game *game, Creature *monster, Creature *target);
