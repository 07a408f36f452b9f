// What the parts of the terminal share.
#pragma once

#include "tsubomori/term/decoder.h"
#include "tsubomori/term/terminal.h"

#include <signal.h>

// An ink's two paints, as curses has them.
typedef struct {
    Paint color, background;
    short pair;
    unsigned attributes;
    bool ready;
} Rendition;

struct Terminal {
    void *screen; // curses' SCREEN
    bool utf8, has_unicode, speaks_xterm;
    int colors;
    int indexed_colors; // where colour numbers are RGB values, the few that are not; otherwise 0
    bool reports_strokes, wheel_silenced; // the modes that are to be put back
    bool lost; // it has been handed back, and the game is to end without it

    // paint.c
    Canvas canvas, shown;
    Palette palette;
    int usable_colors; // by number, in this theme
    bool themed, mouse, hides_cursor, has_asked_widths;
    bool is_short_of_pairs;
    Rendition renditions[256]; // the latest, by a hash of their paints

    // keyboard.c
    Decoder decoder;
    char unread[4096];
    int unread_start, unread_end;
    Milliseconds read_at, escaped_at;
};

// terminal.c
// After the process has been stopped, when the shell may have changed anything.
void terminal_reclaim(Terminal *terminal);
void terminal_follow_size(Terminal *terminal);
void terminal_send_modes(Terminal *terminal, bool on);

// keyboard.c
// An answer that came after the game had ended would be typed into the shell.
void terminal_await_widths(Terminal *terminal);

// signals.c
typedef enum {
    SIGNAL_NOTHING,
    SIGNAL_END,
    SIGNAL_RESIZE,
    SIGNAL_STOP,
    SIGNAL_CONTINUE
} Interruption;

// Call it before curses starts, so that curses installs no handlers of its own. The signals are
// then held back, except while waiting with signals_waiting_mask().
void signals_catch(void);
const sigset_t *signals_waiting_mask(void);
Interruption signals_take(void);
void signals_stop_process(void);
// Stays stopped for as long as the process is in the background, where it may not touch the
// terminal. False if it is told to end meanwhile.
bool signals_await_foreground(void);

// What to send, before the first terminal modes are put back, if the process crashes.
void signals_set_farewell(const char *bytes);
