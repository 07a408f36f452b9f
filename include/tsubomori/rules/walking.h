// The hero's own step: into a foe it is a blow, and into anyone else a word or a change of places.
#pragma once

#include "tsubomori/rules/game.h"

// Why the hero cannot move that way, or MSG_NONE. With `may_attack`, a foe there is no obstacle.
Message hero_move_refusal(const Game *game, Direction direction, bool may_attack);

// Whether it would only open a conversation, which takes no time.
bool hero_move_is_talk(const Game *game, Direction direction);

void hero_move(Game *game, Direction direction, bool pick_up);

// Likewise, into someone who yields.
Message hero_swap_refusal(const Game *game, const Creature *other);
void hero_trade_places(Game *game, Creature *other, bool pick_up);
