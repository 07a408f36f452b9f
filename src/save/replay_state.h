// What replay.c and verify.c share.
#pragma once

#include "playhead.h"

#include "tsubomori/save/replay.h"

struct Replay {
    ReplaySource source;
    Playhead *head;
    ReplayFacts facts;
    int position;
    const Content *today;

    // A position is loaded into the spare game, and they trade places only if it is sound.
    uint64_t todays_fingerprint;
    struct Understudy *understudy; // today's
    Game *shown, *spare;
    Content *content; // of the shown game; NULL while that is today's
    uint64_t rules;   // which definitions those are
    Buffer text;
};
