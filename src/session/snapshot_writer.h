// Writes a run's snapshots in the background, one at a time, and keeps the two latest.
#pragma once

#include "run_files.h"

#include <stdatomic.h>

typedef struct {
    const RunFiles *files;
    Buffer bytes;
    int newest, previous; // the generations known to be sound, or 0

    StorageJob *job;
    atomic_bool busy;
    atomic_int error; // of the latest
} SnapshotWriter;

// Takes over from the snapshot that was loaded, and one sound one behind it. A crash can leave
// more.
void snapshot_writer_adopt(SnapshotWriter *writer, int generation);

void snapshot_writer_start(SnapshotWriter *writer, const Game *game, RunNotes notes);
void snapshot_writer_wait(SnapshotWriter *writer);

// Whether the latest is still there. Ask only after waiting.
bool snapshot_writer_has_one(const SnapshotWriter *writer);
