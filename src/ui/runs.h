// What the screens do to the session, and how they follow it.
#pragma once

#include "state.h"

uint64_t ui_draw_seed(Ui *ui);

static inline bool ui_run_is_over(const Ui *ui)
{
    return session_is_over(ui->session);
}

// Call it whenever the session may have changed the game on show.
void ui_follow_session(Ui *ui);
// Likewise, and animates the latest events.
void ui_show_events(Ui *ui);
// Likewise, and forgets what was shown of an earlier state.
void ui_reset_view(Ui *ui);

void ui_start_run(Ui *ui, DungeonKind dungeon, uint64_t seed, bool daily);
// Starts a practice run from where the replay stands.
void ui_take_over(Ui *ui);

// Carries out a command, or logs why not.
Message ui_step(Ui *ui, const Command *command);
// One that takes no turn and has no events.
void ui_adjust(Ui *ui, const Command *command);
void ui_say(Ui *ui, const char *text, Color color);
// Likewise, but it is gone at the next key.
void ui_remark(Ui *ui, const char *text, Color color);

// Saves the run and goes on to `next`. If it cannot be saved, asks first.
void ui_leave_run(Ui *ui, void (*next)(Ui *ui));
