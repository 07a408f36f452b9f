// The one input loop: draws, sleeps until something happens, and hands that to the UI.
#pragma once

#include "tsubomori/app/setup.h"
#include "tsubomori/ui/ui.h"

// What to show first. With neither a run nor a replay, and no new run asked for, it is the title.
typedef struct {
    bool starts_run; // the game has just been started
    RunNotes notes;
    Run *run;
    const char *notice;
    Replay *replay;
} Opening;

// Takes over the opening's run and replay. It may replace what the setup holds.
ExitStatus run_screens(Setup *setup, const Options *options, Opening opening);

// A number that differs from one start to the next.
uint64_t random_seed(void);
