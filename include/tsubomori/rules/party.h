// The allies that go from floor to floor with the hero.
#pragma once

#include "tsubomori/rules/game.h"

// Whether it would come along if the hero took the stairs now.
bool ally_would_follow(const Game *game, const Creature *ally);

// Before the floor is replaced, and after.
void party_depart(Game *game, bool by_stairs);
void party_arrive(Game *game);
