// Shows a recorded run as it was played, forwards and back. It runs no rule and no script.
#pragma once

#include "tsubomori/base/problems.h"
#include "tsubomori/save/replay_source.h"
#include "tsubomori/save/snapshot.h"

typedef struct Replay Replay;

enum { NO_TURN = -1 };

typedef enum { REPLAY_FINE, REPLAY_FOREIGN, REPLAY_NEWER, REPLAY_NO_START } ReplayResult;

typedef struct {
    ReplayResult result;
    int length;       // the positions run from 0 to this
    bool other_data;  // some of it was made with other data or rules
    int damaged_line; // the first that cannot be read and that nothing later makes up for, or 0
    bool torn;        // it ends in part of a line
    bool unconverted; // some of it is in format 1, and is shown as far as today's rules follow it
    int differs_at;   // the first turn of that part that they do not, or NO_TURN
    int differing_line;
} ReplayFacts;

// Takes over the source, and stands at position 0. `today` is a game with today's data, whose world
// may be overwritten. NULL, with the facts saying why, if not even the start can be shown.
Replay *replay_open(Game *today, ReplaySource source, ReplayFacts *facts);
void replay_close(Replay *replay);

const ReplayFacts *replay_facts(const Replay *replay);
int replay_position(const Replay *replay);

// The game at that position, with the replay's own content and the events of the command that led
// there. It is good until the position changes.
const Game *replay_game(const Replay *replay);

void replay_seek(Replay *replay, int position);
// Quicker, where only the events are to be put into words: the world may be left behind.
void replay_seek_events(Replay *replay, int position);

// Where the next floor begins, or the end; where this floor or the one before began, or 0.
int replay_next_floor(const Replay *replay);
int replay_previous_floor(const Replay *replay);

// Loads the present position into a game with today's data.
Loaded replay_take_over(Replay *replay, Game *today);

typedef struct {
    int differs_at; // the first turn that comes out differently, or NO_TURN
    int line;
    Text difference; // on that turn
} Verdict;

// Plays the commands under today's rules. `changes` gets a line for each way in which those differ.
Verdict replay_verify(Replay *replay, Game *today, Problems *changes);
