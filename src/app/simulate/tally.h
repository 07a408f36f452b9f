// Running totals over games. Their size depends on the data, never on the number of games.
#pragma once

#include "batch.h"

enum { STUCK_SEEDS_KEPT = 12 };

typedef struct {
    int arrivals, deaths;
    int64_t gauges[GAUGE_COUNT];
} FloorTally;

typedef struct {
    Cause cause;
    int deaths;
    int64_t floors;
    uint64_t first_seed;
} CauseTally;

typedef struct {
    int64_t whole, part;
} Share;

// A zeroed Tally is ready to use, as is a zeroed Comparison.
typedef struct {
    int games;
    int results[TRIAL_RESULTS];
    int64_t turns, script_errors;
    double seconds;
    FloorTally floors[MAX_DEPTH + 1];
    int deaths_by_type[CAUSE_TYPES];
    CauseTally *causes;
    int cause_count;
    uint64_t stuck_seeds[STUCK_SEEDS_KEPT];
    Share items[MAX_KINDS];    // games in which one was found, and used
    Share families[MAX_KINDS]; // fights, and those in which it used its trick
} Tally;

void tally_add(Tally *tally, Arena *arena, const Trial *trial);

// One number, taken on both sides for each seed.
typedef struct {
    const char *name;
    int64_t sums[MAX_SIDES];
    int ups, downs; // seeds on which the second side's is higher, and lower
} Paired;

typedef enum {
    MEASURE_WINS,
    MEASURE_FLOOR,
    MEASURE_LEVEL,
    MEASURE_TURNS,
    MEASURE_SCORE,
    MEASURE_COUNT
} Measure;

typedef struct {
    int games, unchanged;
    Paired measures[MEASURE_COUNT];
    Paired *causes; // deaths, by the id of their cause, which both sides share
    int cause_count;
} Comparison;

void comparison_add(Comparison *comparison, Arena *arena, const Conditions *sides,
                    const Trial *trials);
