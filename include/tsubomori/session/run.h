// Keeps the run that is being played: each command in its replay at once, and a snapshot now and
// then. While it lives, whatever waits for the disk does so in the background.
#pragma once

#include "tsubomori/save/journal.h"
#include "tsubomori/session/clock.h"

typedef struct Run Run;

typedef struct {
    Game *game;
    const Storage *storage;
    const Clock *clock;
} RunHome;

// For a game that has just been started, or with `notes.practice` one in any state. Nothing is
// written until run_flush().
Run *run_begin(RunHome home, RunNotes notes);

typedef enum {
    RESUME_WHOLE,
    RESUME_IN_A_COPY, // without whatever the data no longer has; the run itself stays as it is
    RESUME_TO_LOOK,   // only loads the game; changes no file and gives no Run
} ResumeManner;

typedef enum { RESUMED, RESUME_LACKS_THINGS, RESUME_REFUSED } ResumeResult;

typedef struct {
    ResumeResult result;
    Run *run;
    Text message; // why not, or else any warning; in the content's language
    // What led up to the present. Free its arena.
    JournalEnd journal;
} Resumed;

Resumed run_resume(RunHome home, const char *id, ResumeManner manner);

// game_step(), with the command noted for the journal.
Message run_step(Run *run, const Command *command);

// Call it once the frame is on the screen. It waits for the disk only to finish the run.
void run_flush(Run *run);
// Writes only the journal, which is quick enough to do before a frame.
void run_flush_journal(Run *run);

// Once the game is over: stores the score and the summary, and takes the run off the list.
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

// The whole replay, with whatever the storage has not taken yet.
ReplaySource run_replay(Run *run);
