// Plays a recorded run on a Game, forwards and back.
#pragma once

#include "tsubomori/base/problems.h"
#include "tsubomori/save/snapshot.h"

enum { MAX_REPLAY_SIZE = 32 * 1024 * 1024 };

typedef struct Replay Replay;

// What playing it through once has shown.
typedef struct {
    int length;      // the positions run from 0 to this
    int commands;    // given in the whole run, up to the last position
    bool other_data; // it was made with other data or rules
    int differs_at;  // the first turn that comes out differently, or NO_TURN
    int differing_line;
    int damaged_line; // the first line that cannot be read, or 0
    bool torn;        // it ends in part of a line, as a crash can leave it
    RunNotes notes;   // from the latest state in it
} ReplayFacts;

enum { NO_TURN = -1 };

// Takes over the bytes and plays them through, which leaves the game at the last position. What
// cannot be followed is passed over. NULL, with a problem, if not even the start can be.
Replay *replay_open(Game *game, const char *name, Buffer bytes, Problems *problems);
Replay *replay_open_file(Game *game, const char *path, Problems *problems);

// Likewise for the lines that come after the state that the game is in.
Replay *replay_open_sequel(Game *game, RunNotes notes, Buffer bytes);

void replay_close(Replay *replay);

const ReplayFacts *replay_facts(const Replay *replay);
int replay_position(const Replay *replay);

// Afterwards the game's events are those of the command that led there.
void replay_seek(Replay *replay, int position);

// Where the next floor begins, or the end; where this floor or the one before began, or 0.
int replay_next_floor(const Replay *replay);
int replay_previous_floor(const Replay *replay);
