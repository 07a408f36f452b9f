// HP that the hero loses, by who or what takes it.
#pragma once

#include "tsubomori/world/ids.h"
#include "tsubomori/world/outcome.h"

enum { MAX_INJURIES = 24 };

typedef struct {
    CreatureId monster; // NO_ID for any other cause
    Cause cause;
    int amount;
} Injury;

// A zeroed Wounds is empty. When it is full, the last entry stands for all further sources.
typedef struct {
    Injury at[MAX_INJURIES];
    int count, total;
} Wounds;

// Adds to what that source has taken.
void wounds_add(Wounds *wounds, Injury injury);

// Raises what that source has taken to this amount, if it is less.
void wounds_raise(Wounds *wounds, Injury injury);
