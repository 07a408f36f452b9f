// Writes a replay: each command with what came of it. docs/file-formats.md describes it.
#pragma once

#include "tsubomori/save/snapshot.h"

enum { REPLAY_FORMAT = 2 };

typedef struct Recorder Recorder;

// `rules` is JournalEnd.rules where the replay has begun already, and otherwise 0.
Recorder *recorder_create(uint64_t rules);
void recorder_destroy(Recorder *recorder);

// Both append to `out`; all that was appended, in order, is the replay file.

// Starts from the state that the game is in. It overrules any commands past `notes->commands`.
void record_opening(Recorder *recorder, const Game *game, const RunNotes *notes, Buffer *out);

// A command that game_step() has just carried out, and that `notes->commands` includes.
void record_command(Recorder *recorder, const Game *game, const RunNotes *notes,
                    const Command *command, Buffer *out);

// A command as one word.
void command_write(const Command *command, Buffer *out);
bool command_read(const char *word, size_t size, Command *command);
