// The run that the screens are showing: starting it, stepping it, saving it and leaving it.
#pragma once

#include "state.h"

uint64_t session_draw_seed(Ui *ui);
bool session_is_over(const Ui *ui);

void session_start_new(Ui *ui, DungeonKind dungeon, uint64_t seed, bool daily);
// Starts a practice run from the state that the game is in.
void session_take_over(Ui *ui);

// Forgets what was shown of an earlier state.
void session_reset_view(Ui *ui);

// Logs and animates the game's latest events.
void session_absorb_events(Ui *ui);

// Carries out a command, or logs why not.
Message session_step(Ui *ui, const Command *command);

// Logs something that the UI itself has to say.
void session_say(Ui *ui, const char *text, Color color);

// Saves and closes the run. If it cannot be saved, asks before going on to `next`.
void session_leave(Ui *ui, void (*next)(Ui *ui));
// Closes it without asking.
void session_close(Ui *ui);

void session_count_time(Ui *ui, Milliseconds now);
void session_before_frame(Ui *ui);
