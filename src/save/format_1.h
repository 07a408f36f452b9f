// Replays in format 1 hold only commands, so they can be followed only while the rules at hand give
// the game that was played. scripts/upgrade-replays builds a commit that has the rules of that
// time.
#pragma once

#include "tsubomori/save/replay_source.h"
#include "tsubomori/save/snapshot.h"

typedef struct {
    Buffer replay;  // in today's format: all that could be followed
    uint64_t end;   // where in the source format 1 ends
    int unfollowed; // commands
    bool other_data, torn;
    int differs_at, differing_line, damaged_line; // as in ReplayFacts
} Conversion;

// Plays the commands on the game: all of them, or those after `snapshot` if that is not NULL.
Conversion format_1_convert(const ReplaySource *source, Game *game, const Buffer *snapshot);
