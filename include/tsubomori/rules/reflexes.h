// What a creature does when it hits, is hurt or dies.
#pragma once

#include "tsubomori/rules/game.h"

bool has_reflex(const Game *game, const Creature *owner, Reflex reflex);

// Runs what the owner's kind and runes do by reflex, each by its chance.
void fire_reflexes(Game *game, Reflex reflex, Creature *owner, Creature *other);
