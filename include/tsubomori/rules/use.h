// Using an item for what it is made for: equipping, eating, reading and waving.
#pragma once

#include "tsubomori/rules/game.h"

// `chosen` is the item to work on, for a scroll that wants one; it may be NULL.
Message use_refusal(const Game *game, const Item *item, const Item *chosen);
void hero_use(Game *game, Item *item, Item *chosen);
