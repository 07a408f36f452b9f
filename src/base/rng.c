#include "tsubomori/base/rng.h"

uint64_t rng_next(Rng *rng)
{
    rng->state += 0x9e3779b97f4a7c15U;
    uint64_t mixed = rng->state;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31);
}

Rng rng_seeded(uint64_t seed, uint64_t salt)
{
    Rng rng = {seed};
    rng.state = rng_next(&rng) ^ salt;
    return (Rng){rng_next(&rng)};
}

int rng_below(Rng *rng, int bound)
{
    return (int)(((rng_next(rng) >> 32) * (uint64_t)bound) >> 32);
}

int rng_in(Rng *rng, Range range)
{
    return range.low + rng_below(rng, range.high - range.low + 1);
}

bool rng_percent(Rng *rng, int chance)
{
    return chance >= 100 || (chance > 0 && rng_below(rng, 100) < chance);
}

bool rng_prefers_next(Rng *rng, int *candidates_seen)
{
    *candidates_seen += 1;
    return *candidates_seen == 1 || rng_below(rng, *candidates_seen) == 0;
}
