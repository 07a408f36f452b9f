// Keeps the run that is being played on disk: each command in its replay at once, and a snapshot
// now and then. Whatever waits for the disk does so on a thread of its own.
#pragma once

#include "tsubomori/save/scores.h"
#include "tsubomori/save/shelf.h"

typedef struct Run Run;

// For a game that has just been started, or with `notes.practice` one in any state. Nothing is
// written until run_flush(). Without a save folder, every save fails.
Run *run_begin(const char *save_folder, Game *game, RunNotes notes);

// Opens a saved run. `message` says why it cannot, or else holds any warning.
Run *run_resume(const char *save_folder, const char *id, Game *game, Text *message);

// game_step(), with the command noted for the journal.
Message run_step(Run *run, const Command *command);

// Call it once the frame is on the screen. It never waits for the disk.
void run_flush(Run *run);
// Writes only the journal, which is quick enough to do before a frame.
void run_flush_journal(Run *run);

// Once the game is over: keeps the score and the summary, and takes the run off the shelf.
void run_finish(Run *run, const char *summary);

bool run_is_finished(const Run *run);

// Saves and waits for the disk. Gives an errno if anything is left unsaved.
int run_save_now(Run *run);
// Likewise, and frees the run.
int run_close(Run *run);

// The errno that stops it from saving now, or 0.
int run_trouble(const Run *run);

const char *run_id(const Run *run);
RunNotes *run_notes(Run *run);

// The whole replay, with whatever the disk has not taken yet.
Buffer run_replay(const Run *run);
