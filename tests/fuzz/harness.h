// What the libFuzzer targets share.
#pragma once

#include "tsubomori/base/buffer.h"
#include "tsubomori/rules/game.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// One game on the shipped data and the sample save's mod, made at the first call.
Game *sample_game(void);

Buffer copy_of(const uint8_t *bytes, size_t size);

// Whatever a reader accepts must be fit to play and to save: aborts if it is not.
void play_on(Game *game);
