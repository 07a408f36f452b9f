// The saved runs, as they lie on disk:
//     runs/ID/N.save     the two latest snapshots
//     runs/ID/lock       held by whoever is playing
//     replays/ID.replay  the run's replay, which is also its journal
#pragma once

#include "tsubomori/save/snapshot.h"

#include <time.h>

typedef struct {
    const char *id;
    struct timespec played;
    bool has_heading; // false if its snapshot cannot be read
    RunHeading heading;
} SavedRun;

typedef struct {
    SavedRun *at; // the one played last is first
    int count;
} SavedRuns;

// Without `content`, headings are not read.
SavedRuns shelf_list(const char *save_folder, const Content *content, Arena *arena);

// Where a run's replay is, finished or not.
const char *shelf_replay_path(Arena *arena, const char *save_folder, const char *id);

// Brings the game to where that run stands, and changes no file. If it cannot, `why` names the
// file and the cause.
bool shelf_peek(const char *save_folder, const char *id, Game *game, Text *why);
