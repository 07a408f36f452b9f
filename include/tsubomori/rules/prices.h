// What things are worth.
#pragma once

#include "tsubomori/rules/game.h"

int item_price(const Game *game, const Item *item);
