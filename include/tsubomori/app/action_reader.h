// Plays a game from lines of text, as `tsubomori script` does.
#pragma once

#include "tsubomori/base/problems.h"
#include "tsubomori/rules/command.h"

#include <stdio.h>

enum { MAX_ACTION_LINE = 1000 };

// Prints the latest events, then plays every line. A line that makes no sense is reported and
// passed over; `name` stands for the input in those reports.
void play_action_lines(Game *game, FILE *in, const char *name, FILE *out, Problems *problems);
