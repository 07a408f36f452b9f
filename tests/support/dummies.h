// Monsters and traps with fixed numbers, for tests that must not follow the shipped balance.
#pragma once

#include "support/stage.h"

// Loads them. Blows always land, nappers always wake and the hero never heals.
//   dummy      100 HP, attack 1, three levels
//   snail, hare, fury      likewise, at half speed, double, and double with two attacks
//   bat, mole  likewise, over water and through rock
//   post       never moves
//   ghost      never moves, and cannot be seen
//   spitter    deals 1 from afar, along a line, whenever it can
//   dud        a trap that does nothing
// The dungeon "range" is full of odd rooms, with dummies of every speed and gait, and no items.
// `script` is a mod's init.lua.
void use_dummies(const char *script);
