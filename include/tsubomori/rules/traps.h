// Traps stay hidden until they are stepped on, swung at or checked for.
#pragma once

#include "tsubomori/rules/game.h"

// Shows the hero a hidden trap there, if there is one.
void trap_uncover(Game *game, Point at);

// Springs the trap under a creature, if there is one. Monsters never step on a trap of their own
// accord, but they can be pushed onto one.
void trap_spring(Game *game, Creature *victim);

// Lays a hidden trap on a bare tile, and gives whether it could.
bool trap_lay(Game *game, Point at, TrapKind kind);
