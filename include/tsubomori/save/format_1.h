// Replays in format 1 hold only commands, so they can be followed only while the rules at hand give
// the game that was played. scripts/upgrade-replays runs this code with the rules of that time.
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

// Each stretch of a replay names the fingerprint of its data, and is played on a game that has it.
typedef struct {
    Game *usual;                                      // where there is none
    Game *(*find)(void *owner, uint64_t fingerprint); // may be NULL, or give NULL
    void *owner;
} Games;

typedef enum { CONVERT_ALL, CONVERT_SINCE_SNAPSHOT } ConversionScope;

// `snapshot`, which may be NULL, is one of the same run: the commands after it can be followed even
// where those before cannot.
Conversion format_1_convert(const ReplaySource *source, Games games, const Buffer *snapshot,
                            ConversionScope scope);
