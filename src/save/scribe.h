// Does a run's slow writing, one job at a time, on a thread that lives only as long as the job.
#pragma once

#include "run_files.h"

#include "tsubomori/save/scores.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    const RunPaths *paths;
    int journal; // a descriptor, or -1

    // The job: a snapshot, or with `finishes` the run's summary.
    Buffer bytes;
    bool finishes, owes_score;
    Score score;

    int newest, previous; // the generations known to be sound, or 0
    int last_generation;

    pthread_t thread;
    bool started;
    atomic_bool busy;
    atomic_int error; // of the latest job
} Scribe;

// Once it is not busy, set the job and start it.
void scribe_start(Scribe *scribe);
void scribe_wait(Scribe *scribe);
