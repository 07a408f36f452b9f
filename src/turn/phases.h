// The monsters' part of a turn.
#pragma once

#include "tsubomori/ai/ai.h"

// phases.c
void monsters_take_turn(Game *game);

// rollback.c: moves all movers at once
void move_phase(Game *game, Intents *intents);
