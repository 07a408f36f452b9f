// Two arrows pressed together make a diagonal.
#pragma once

#include "key_timing.h"

// Whether the latest key may be half of a diagonal.
bool timing_may_pair(const KeyTiming *timing);

// The diagonal form of two steps or dashes at right angles, or NO_ACTION.
Action diagonal_of(Action a, Action b);

// For the moves, dashes and i-dashes, which come in eights.
static inline bool action_has_direction(Action action)
{
    return action <= ACTION_IDASH_NORTHWEST;
}

static inline Direction action_direction(Action action)
{
    return (Direction)(action % DIR_COUNT);
}

// ACTION_MOVE_NORTH, ACTION_DASH_NORTH or ACTION_IDASH_NORTH.
static inline Action action_family(Action action)
{
    return (Action)(action - action % DIR_COUNT);
}

static inline Action action_towards(Action family, Direction direction)
{
    return (Action)((int)family + (int)direction);
}
