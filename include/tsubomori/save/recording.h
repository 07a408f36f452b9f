// Writes a replay: how a run began, then a short line for each command.
// docs/file-formats.md describes it.
#pragma once

#include "tsubomori/save/snapshot.h"

enum { REPLAY_FORMAT = 1 };

// Each appends to `out`; all that was appended, in order, is the replay file.

// For a game that game_start() has just started.
void record_beginning(Buffer *out, const Game *game);

// For a game in any other state: the first line of a file, which a state must follow.
void record_format(Buffer *out);

// The whole state, after `notes.commands` commands. It overrules any later ones above it.
void record_state(Buffer *out, const Game *game, RunNotes notes);

// A command that game_step() has just carried out.
void record_command(Buffer *out, const Game *game, const Command *command);
