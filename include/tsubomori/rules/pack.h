// What the hero does with their pack: picking up, dropping, pots and recall.
#pragma once

#include "tsubomori/rules/game.h"

// Why the hero cannot part an item from its place, or MSG_NONE.
Message release_refusal(const Game *game, const Item *item);

// Why the item cannot go into the hero's pack as `leaving` leaves it, or MSG_NONE.
Message pickup_refusal(const Game *game, const Item *item, const Item *leaving);

void hero_finds_item(Game *game, Item *item, bool pick_up);
void hero_pick_up(Game *game, Item *item);
void hero_drop(Game *game, Item *item);
void hero_swap(Game *game, Item *item);
void hero_put(Game *game, Item *item, Item *pot);
void hero_take(Game *game, Item *item);
void hero_sort(Game *game);
bool item_answers_recall(const Game *game, const Item *item);
void hero_recall(Game *game);
