// The unfinished runs, as they are stored:
//     runs/ID/N.save     the two latest snapshots
//     runs/ID/lock       held by whoever is playing, who notes in it how far the run has come
//     replays/ID.replay  the run's replay, which is also its journal
#pragma once

#include "tsubomori/save/snapshot.h"
#include "tsubomori/save/storage.h"

typedef struct {
    const char *id;
    uint64_t played;
    bool has_heading; // false if its snapshot cannot be read
    RunHeading heading;
} SavedRun;

typedef struct {
    SavedRun *at; // the one played last is first
    int count;
} SavedRuns;

// Without `content`, headings are not read.
SavedRuns saved_runs_list(const Storage *storage, const Content *content, Arena *arena);

// Where a run's replay is, finished or not.
Text replay_name(const char *id);
