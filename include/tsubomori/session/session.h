// The one owner of whatever is being played or watched: it steps the game, saves it, and keeps the
// log and the book. Screens go through it, and so touch no file and no clock.
#pragma once

#include "tsubomori/save/book.h"
#include "tsubomori/save/replay.h"
#include "tsubomori/save/scores.h"
#include "tsubomori/session/log.h"
#include "tsubomori/session/run.h"
#include "tsubomori/session/saved_runs.h"
#include "tsubomori/session/words.h"

// A recent loss of HP, for the death review.
typedef struct {
    int turn, amount;
    Cause cause;
} Wound;

// A seed that is drawn is short enough to read out to a friend.
enum { REMEMBERED_WOUNDS = 32, SEEDS_DRAWN = 1000000000 };

typedef struct {
    RunHome home;
    const Storage *preferences; // the player's INI files
    Keymap keymap;              // as the settings screen has left it
    Words words;                // for the game on show: `home.game`, or the replay's
    Book book;

    Run *run;       // while playing
    Replay *replay; // while watching
    Log log;
    Wound wounds[REMEMBERED_WOUNDS];
    int wound_count;

    int trouble;      // the errno that the player was last told of
    int unjournalled; // turns since the last frame; a command counts as at least one
    int uncounted_ms;
} Session;

Session *session_create(RunHome home, const Storage *preferences);
// Closes what is open, and gives an errno if any of the run is left unsaved.
int session_destroy(Session *session);

// Each of these three first closes what is open.

// Keeps the game that has just been started.
void session_begin(Session *session, RunNotes notes);
void session_begin_new(Session *session, DungeonKind dungeon, uint64_t seed, bool daily);
// Unless it gives RESUMED, `why` says why not.
ResumeResult session_resume(Session *session, const char *id, ResumeManner manner, Text *why);

// Carries out a command and logs what came of it, or why not.
Message session_step(Session *session, const Command *command);
// For turning and sorting, which are never news.
void session_adjust(Session *session, const Command *command);
// Logs something that the screens themselves have to say.
void session_say(Session *session, const char *text, Color color);
void session_count_time(Session *session, int64_t milliseconds);

static inline bool session_is_over(const Session *session)
{
    return view_run(session->words.game).outcome != OUTCOME_PLAYING;
}

// Whoever draws calls these around each frame. The second gives whether it calls for another.
void session_before_frame(Session *session);
bool session_after_frame(Session *session);

// Each waits for the disk, and gives an errno if any of the run is left unsaved.
int session_save(Session *session);
int session_close(Session *session);

// watching.c

// Each closes what is open. False, with `why`, if there is nothing to show.
bool session_watch(Session *session, ReplaySource source, Text *why);
bool session_watch_stored(Session *session, const char *run_id, Text *why);
bool session_watch_own(Session *session, Text *why);

// After a jump, the log has only the last few messages.
void session_jump(Session *session, int position);
void session_step_replay(Session *session);

// Starts a practice run from the present position, under today's rules. False if it cannot.
bool session_take_over(Session *session);
