// The one input loop: draws, sleeps until something happens, and hands that to the UI.
#pragma once

#include "tsubomori/app/setup.h"
#include "tsubomori/ui/ui.h"

// What to show first: the session's run or replay, or else the title.
typedef struct {
    Session *session;
    bool starts_run; // the game has just been started
    RunNotes notes;
    const char *lacking_run; // the id of one that can only go on in a copy, and why
    Text why;
} Opening;

// Takes over the opening's session. It may replace what the setup holds.
ExitStatus screen_loop(Setup *setup, const Options *options, Opening opening);

// with_setup(), for a subcommand that may open the screens.
ExitStatus with_screen_setup(const Options *options, SetupUser *user);

// A number that differs from one start to the next.
uint64_t random_seed(void);
