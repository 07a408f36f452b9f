// The game's own random numbers (SplitMix64): the same on every compiler and machine.
// Draw once per statement, since compilers differ in the order they evaluate arguments.
#pragma once

#include "tsubomori/base/numbers.h"

#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

uint64_t rng_next(Rng *rng);

// A stream of its own for each pair of seed and salt.
Rng rng_seeded(uint64_t seed, uint64_t salt);

// 0 to bound - 1. The bound must be positive.
int rng_below(Rng *rng, int bound);
int rng_in(Rng *rng, Range range);

// Draws nothing for 0 or 100 percent.
bool rng_percent(Rng *rng, int chance);

// For choosing evenly in one pass: call it for each candidate with a counter that starts at 0,
// and keep the last candidate for which it was true.
bool rng_prefers_next(Rng *rng, int *candidates_seen);
