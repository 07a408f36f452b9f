// The whole truth as text, for `map` and for the `show` of `script`.
#pragma once

#include "tsubomori/rules/game.h"

#include <stdio.h>

void print_floor(const Game *game, FILE *stream);
void print_world(const Game *game, FILE *stream);

// Slots are a to z, then A to Z.
char slot_letter(int slot);
