// One game, played to its end by a bot.
#pragma once

#include "usage.h"

#include "tsubomori/base/text.h"
#include "tsubomori/pilot/bot.h"
#include "tsubomori/world/outcome.h"

// What stays the same from one seed to the next.
typedef struct {
    const Content *content;
    DungeonKind dungeon;
    BotStyle style;
    bool paranoid;
    const char *record_folder; // NULL to record nothing
    const Game *studied;       // it knows what each kind of monster does
} Conditions;

typedef enum { TRIAL_WON, TRIAL_DIED, TRIAL_STUCK, TRIAL_RESULTS } TrialResult;

typedef enum { GAUGE_LEVEL, GAUGE_HP, GAUGE_MAX_HP, GAUGE_BELLY, GAUGE_FOOD, GAUGE_COUNT } Gauge;

// How the hero stood on first reaching a floor.
typedef struct {
    bool reached; // a fall can skip a floor
    int gauges[GAUGE_COUNT];
} Arrival;

typedef struct {
    uint64_t seed;
    TrialResult result;
    int floor, turns, level, score, kills;
    int plus, runes; // of the weapon and shield that it wore at the end
    Usage usage;
    Cause cause;
    Arrival arrivals[MAX_DEPTH + 1]; // by floor
    double seconds;                  // of processor time
    int script_errors;
    Text fault; // why the simulation must stop here; usually empty
} Trial;

extern const Names trial_result_names;

// False if Ctrl-C cut the game short.
bool trial_play(Trial *trial, const Conditions *conditions, uint64_t seed);
