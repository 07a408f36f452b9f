// Conversations. What is on offer is settled as each line is spoken, and kept in the world.
#pragma once

#include "tsubomori/rules/game.h"

Message talk_refusal(const Game *game, Direction direction);
void talk_begin(Game *game, Direction direction);

// Answers count from 1. `chosen` is the item for one that wants an item; it may be NULL.
Message answer_refusal(const Game *game, int number, const Item *chosen);
// For any but ANSWER_SWAP, which is a step.
void answer_give(Game *game, int number, Item *chosen);
