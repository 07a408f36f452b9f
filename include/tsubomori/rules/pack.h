// Carrying things: picking up, dropping, pots and recall.
#pragma once

#include "tsubomori/rules/game.h"

// The item with that id if the hero can handle it: in the pack, underfoot, or in a pot in either.
Item *item_within_reach(const Game *game, ItemId id);

// Why the hero cannot part an item from its place, or MSG_NONE.
Message release_refusal(const Game *game, const Item *item);

// Why the item cannot go into the hero's pack as `leaving` leaves it, or MSG_NONE.
Message pickup_refusal(const Game *game, const Item *item, const Item *leaving);

// Into a pack; the hero's gold goes into their purse. Gives false, with nothing changed, if it
// does not fit.
bool item_give(Game *game, Item *item, const Creature *receiver);

// Comes to rest at or near a tile. With no free tile in reach, it is lost, and the log says so.
void item_fall(Game *game, Item *item, Point at);

// Empties a pack or a pot onto the floor.
void spill(Game *game, Place container, Point at);

// A pot's contents are spilled at `at` first.
void item_destroy(Game *game, Item *item, Point at);

void hero_finds_item(Game *game, Item *item, bool pick_up);
void hero_pick_up(Game *game, Item *item);
void hero_drop(Game *game, Item *item);
void hero_swap(Game *game, Item *item);
void hero_put(Game *game, Item *item, Item *pot);
void hero_take(Game *game, Item *item);
void hero_sort(Game *game);
// Joins stacks that have become alike, as by being paid for.
void pack_restack(Game *game);

bool item_answers_recall(const Game *game, const Item *item);
void hero_recall(Game *game);
