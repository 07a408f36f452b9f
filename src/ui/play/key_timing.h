// Terminals report no key releases, so holding a key and pressing two together are told by time.
#pragma once

#include "tsubomori/ui/input.h"

// A zeroed KeyTiming is ready to use.
typedef struct {
    Key key, earlier_key; // the latest, and the different one before it
    Milliseconds at, earlier_at;
    bool again;         // it is the same as the one before, however long ago
    bool repeating;     // the latest key is being held
    bool interrupted;   // another key came between its repeats
    bool alarmed, told; // danger has stopped the held key; the player has been told why

    bool has_waiting; // an arrow waits for its partner
    Action waiting;
} KeyTiming;

void timing_note_key(KeyTiming *timing, const Input *input, int repeat_window);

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
