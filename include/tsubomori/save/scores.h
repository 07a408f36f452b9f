// Finished runs, a line each in scores.txt.
#pragma once

#include "tsubomori/base/problems.h"
#include "tsubomori/save/snapshot.h"
#include "tsubomori/save/storage.h"
#include "tsubomori/world/outcome.h"

enum { SCORE_ID_SIZE = 64 };

// Things are named by id and kept as text, so that a score outlives the mod that it was made with.
typedef struct {
    char run[RUN_ID_SIZE];     // starts with the date, as YYYYMMDD
    char copy_of[RUN_ID_SIZE]; // the run that it went on from, if any
    char dungeon[SCORE_ID_SIZE], cause_id[SCORE_ID_SIZE];
    uint64_t seed;
    Outcome outcome;
    CauseType cause_type;
    int cause_level;
    int score, depth, level, turns, steps, seconds;
    bool daily;
} Score;

typedef struct {
    Score *at; // best first
    int count;
    int wins, deepest;
    long long turns, seconds;
} Scores;

// Lines that cannot be read are reported, passed over and left in the file.
Scores scores_load(const Storage *storage, Arena *arena, Problems *problems);

Score score_of(const Game *game, const char *run_id, const RunNotes *notes);

// Gives 0 or an errno.
int score_add(const Storage *storage, const Score *score);

// CAUSE_SCRIPT where the data no longer has whatever it was.
Cause score_cause(const Content *content, const Score *score);
