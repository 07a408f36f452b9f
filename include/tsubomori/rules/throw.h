// Throwing, by the hero or a monster.
#pragma once

#include "tsubomori/rules/game.h"
#include "tsubomori/rules/reach.h"

int throw_range(const Game *game, const Creature *thrower);

// Throws one of a stack, or the whole of anything else.
void throw_item(Game *game, Creature *thrower, Item *item, Direction direction);

// What the fire key would shoot: the readied stack, or else the first. NULL if there is none.
Item *hero_ammunition(const Game *game);

// The power of the attack when it hits, for an item that works by weight alone.
int thrown_attack(const Game *game, const Creature *thrower, const ItemDef *def, int plus);
