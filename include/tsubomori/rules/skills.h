// Monsters' skills.
#pragma once

#include "tsubomori/rules/game.h"

// Whether the monster knows where the hero is: in its room, or close by.
bool monster_senses_hero(const Game *game, const Creature *monster);

bool monster_is_fleeing(const Game *game, const Creature *monster);

// Whether its skill could be aimed from where it stands at a hero on that tile.
bool skill_reaches(const Game *game, const Creature *monster, Point at);

// Whom the monster's skill would be used on now. NULL if it has none, or cannot use it.
Creature *skill_target(const Game *game, const Creature *monster);

void skill_use(Game *game, Creature *monster, Creature *target);
