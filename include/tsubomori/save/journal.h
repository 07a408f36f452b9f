// A replay doubles as its run's journal. This reads just the end of one, to go on from there.
#pragma once

#include "tsubomori/save/replay_source.h"
#include "tsubomori/save/snapshot.h"

// What one command made happen.
typedef struct {
    int turn;
    const char *events;
} Moment;

typedef struct {
    Arena arena;
    int format;        // the highest that it names, or 0
    bool broken_off;   // something unreadable follows the last sound line
    int unfollowed;    // commands in format 1 that today's rules do not reproduce
    int commands;      // given in the run, as far as it is sound
    uint64_t rules;    // which definitions it carries, for recorder_create()
    const char *state; // the snapshot after those commands; NULL if there is none
    Moment *moments;   // the latest on this floor, oldest first
    int moment_count;
} JournalEnd;

// Commands in format 1 are played on `today`, from `snapshot` on if that is not NULL. Free the
// result's arena afterwards.
JournalEnd journal_read_end(const ReplaySource *source, Game *today, const Buffer *snapshot);

// Whether anything came to be recorded.
bool journal_has_start(const ReplaySource *source);

// Makes them the game's latest events, but for any about things that the data no longer has.
void moment_recall(const Moment *moment, Game *game);

// A note that is kept apart from the journal, and so can tell when that has lost its end.
typedef struct {
    uint64_t played; // orders the runs; milliseconds since 1970, unless the clock was set back
    int commands, turn;
    bool lost; // the hero has died or given up, or it is practice: no play from here on is scored
} RunProgress;

// It always has the same size.
void progress_write(RunProgress progress, Buffer *out);
// All zero if there is none.
RunProgress progress_read(const Buffer *bytes);
