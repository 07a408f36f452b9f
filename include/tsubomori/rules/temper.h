// What rouses a creature, and against whom.
#pragma once

#include "tsubomori/rules/game.h"

// Shows a mimic for what it is.
void unmask(Game *game, Creature *creature);

// Turns a neutral, with its pack, into a foe. Does nothing to anyone else, or to NULL.
void anger(Game *game, Creature *creature);

// Gives whether it changed sides. The hero, a guardian and one who is to be slain never do.
bool change_team(Game *game, Creature *creature, Team team);

// Wakes a monster that something was done to, and turns it on whoever did it.
void disturb(Game *game, Creature *creature, const Creature *by);

// Sends the rest of its pack after whomever it hunts.
void alert_pack(Game *game, const Creature *member);
