// How the hero learns what unknown items are. The notebook keeps observations, not conclusions,
// and the truth fits every one of them by construction.
#pragma once

#include "tsubomori/rules/game.h"

// Notes an item that has come within reach: where it was found, and any price on it.
void lore_meet(Game *game, const Item *item);

// The kind becomes known, silently. Gives whether that is news.
bool lore_learn(Game *game, ItemKind kind);

// The kind, and this one's plus and curse, become known. Gives whether any of it is news.
bool item_identify(Game *game, Item *item);

// Gives the item's kind the player's own name for it.
void lore_name(Game *game, const Item *item, const char *nickname);

// Draws the lesson from using an item: what it is, or what it is not.
void lore_after_use(Game *game, const Item *item, Result result);

// Marks each kind that the item which is really `truth` could be, for all the hero knows.
void lore_candidates(const Game *game, ItemKind truth, bool possible[MAX_KINDS]);
