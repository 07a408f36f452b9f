// Merging equipment and staves.
#pragma once

#include "tsubomori/rules/game.h"

// Adds a rune if the item has a free slot and lacks it. Gives whether it did.
bool item_add_rune(Game *game, Item *item, RuneKind rune);
// Gives whether it changed.
bool item_add_plus(Game *game, Item *item, int plus);

// Merges an item that was just put in the pot into the first one there that will take it, which
// uses up a place in the pot. Gives whether there was one.
bool synthesise(Game *game, Item *pot, Item *added);

// Merges `added` into `base` and destroys it, if they are of a sort.
bool item_absorb(Game *game, Item *base, Item *added);
