// What run.c and resuming.c share.
#pragma once

#include "snapshot_writer.h"

#include "tsubomori/save/recording.h"
#include "tsubomori/session/run.h"

struct Run {
    Arena arena;
    RunHome home;
    RunFiles files;
    RunNotes notes;
    OpenFile *lock, *journal;
    int lock_error, journal_error;
    uint64_t played; // later than any other run was
    Buffer progress;
    bool owes_progress;

    // Recording is put off until the frame is out, or the game is about to move on.
    Recorder *recorder;
    bool is_opened, has_pending;
    Command pending;
    Buffer unwritten; // the end of the replay
    uint64_t written;
    bool only_looking; // so far; a run that is opened and left adds nothing to its replay

    SnapshotWriter snapshots;
    RunHeading saved; // as the latest snapshot has it

    enum { LIVING, OWES_SCORE, OWES_SUMMARY, IS_LISTED, FINISHED } stage;
    Buffer summary;
    int finishing_error;
};

// With a new id if that is NULL.
Run *run_create(RunHome home, const char *id);
void run_destroy(Run *run);
