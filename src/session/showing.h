// What session.c lends to watching.c.
#pragma once

#include "tsubomori/session/session.h"

// Makes that the game on show.
void session_show(Session *session, const Game *game);
// Logs its latest events.
void session_absorb_events(Session *session, int turn);
void session_forget_log(Session *session);
