// Plays a run of seeds on several threads, and hands the games over in seed order.
#pragma once

#include "trial.h"

// A comparison plays each seed on two sides.
enum { MAX_SIDES = 2 };

typedef struct {
    Conditions sides[MAX_SIDES];
    int side_count;
    uint64_t first_seed;
    int games, jobs;
    // Gets a Trial for each side, on one thread at a time. Gives false to stop the batch.
    bool (*receive)(void *receiver, const Trial *trials);
    void *receiver;
} Batch;

// Returns when all are played, or early on Ctrl-C.
void batch_run(const Batch *batch);
