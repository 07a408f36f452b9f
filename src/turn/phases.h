// The parts of a turn.
#pragma once

#include "tsubomori/ai/ai.h"

// turn.c: the hero's action and the turns that follow, up to any change of floor
void play_on_this_floor(Game *game, const Command *command);

// phases.c
void monsters_take_turn(Game *game);

// rollback.c: moves all movers at once
void move_phase(Game *game, Intents *intents);
