// One run's files.
#pragma once

#include "tsubomori/save/journal.h"
#include "tsubomori/session/saved_runs.h"

typedef struct {
    const Storage *storage;
    const char *id, *folder, *lock, *replay;
} RunFiles;

RunFiles run_files(Arena *arena, const Storage *storage, const char *id);

// The numbers of the snapshots that are there, newest first.
typedef struct {
    int *at;
    int count;
} Generations;

Generations list_generations(Arena *arena, const RunFiles *files);
Text snapshot_name(const RunFiles *files, int generation);
// Gives 0 or an errno.
int read_snapshot(const RunFiles *files, int generation, Buffer *out);

RunProgress read_progress(const RunFiles *files);

// When the run was last played, of those that are stored.
uint64_t latest_play(const Storage *storage);
