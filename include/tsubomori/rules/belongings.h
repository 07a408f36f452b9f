// Giving, dropping and destroying items, whoever does it.
#pragma once

#include "tsubomori/rules/game.h"

// Into a pack; the hero's gold goes into their purse. Gives false, with nothing changed, if it
// does not fit.
bool item_give(Game *game, Item *item, const Creature *receiver);

// Comes to rest at or near a tile. With no free tile in reach, it is lost, and the log says so.
void item_fall(Game *game, Item *item, Point at);

// Empties a pack or a pot onto the floor.
void spill(Game *game, Place container, Point at);

// A pot's contents are spilled at `at` first.
void item_destroy(Game *game, Item *item, Point at);
// Likewise, but it leaves its remains.
void item_shatter(Game *game, Item *pot, Point at);

// Joins stacks that have become alike, as by being paid for.
void pack_restack(Game *game);

// The item with that id if the hero can handle it: in the pack, underfoot, or in a pot in either.
Item *item_within_reach(const Game *game, ItemId id);

// Each gives whether it did. A mark that wards off curses is spent in the item's place.
bool item_set_mark(Game *game, Item *item, MarkKind mark, bool marked);
bool item_curse(Game *game, Item *item);

// One of the item's effects, as its marks make it.
Effect item_effect(const Game *game, const Item *item, Effect effect);

// Of each set from which one has been taken.
void remove_other_prizes(Game *game);
