// Starts runs and moves them on, one command at a time.
#pragma once

#include "tsubomori/content/plan.h"
#include "tsubomori/rules/command.h"

#include <stdint.h>

void game_start(Game *game, uint64_t seed, DungeonKind dungeon);
void game_start_scenario(Game *game, uint64_t seed, const Plan *plan);

// The hero acts, then the monsters, until the hero can act again. view_events() then says what
// happened. Gives the reason if the command is refused, in which case nothing at all has changed.
Message game_step(Game *game, const Command *command);
