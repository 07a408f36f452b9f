// One run's files.
#pragma once

#include "tsubomori/base/files.h"
#include "tsubomori/save/shelf.h"

typedef struct {
    const char *save_folder, *id;
    const char *folder, *lock, *replays_folder, *replay;
} RunPaths;

RunPaths run_paths(Arena *arena, const char *save_folder, const char *id);

// The numbers of the snapshots that are there, newest first.
typedef struct {
    int *at;
    int count;
} Generations;

Generations list_generations(Arena *arena, const RunPaths *paths);
const char *snapshot_name(Arena *arena, int generation);
const char *snapshot_path(Arena *arena, const RunPaths *paths, int generation);

// Gives a descriptor that holds the lock until it is closed, or -1 with errno set: EWOULDBLOCK if
// the run is being played.
int take_lock(const RunPaths *paths);

typedef struct {
    RunNotes notes;
    int generation;      // of the snapshot that was used, or 0
    int last_generation; // the highest there is, good or not
    uint64_t replay_size;
    bool replay_is_whole; // it leads to this very state, with this data
    Text warning;         // about a file that had to be passed over
} Recovery;

// Loads the newest snapshot that is sound and applies the commands journalled since.
bool recover_run(const RunPaths *paths, Game *game, Recovery *recovery, Text *why);

// For a file whose faults are for another reader to report.
FileBytes read_quietly(const char *path, size_t limit);

extern const char run_in_play[];

// "PATH: cause", safe to show.
Text describe_fault(const char *path, const char *cause);
