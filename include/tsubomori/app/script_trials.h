// Finds faults that only show when a script runs.
#pragma once

#include "tsubomori/base/problems.h"
#include "tsubomori/rules/command.h"

// Uses and throws every item, springs every trap and fights every monster on a small stage, which
// also sets off every kind of event. Reports the first script that fails.
void try_scripts(Game *game, Problems *problems);
