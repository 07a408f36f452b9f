// The real executable in a pseudo-terminal, with libvterm reading its screen.
#pragma once

#include "support/testing.h"

#include "tsubomori/base/buffer.h"

#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

typedef struct {
    const char *home;      // NULL for a new one
    const char *arguments; // split as a shell would
    const char *settings;  // lines for the [settings] of the player's settings.ini, or NULL
    const char *prefix;    // shell words before the command: "TERM=vt100 LANG=C", or NULL
    int columns, rows;     // 0 for 80x24
} TtySpec;

typedef struct {
    const char *home;
    pid_t process;
    int master;
    VTerm *vterm;
    Buffer output; // every byte so far
    struct termios first_modes;
} Tty;

Tty *tty_open(TtySpec spec);

// Plays a scenario, written as for stage(), and waits for its first frame.
Tty *tty_stage(const char *rows, const char *rest, TtySpec spec);

// Sends bytes at once, as a burst of typing or one escape sequence.
void tty_send(Tty *tty, const char *bytes);

// Sends each blank-separated key once the game has answered the one before, and too slowly for it
// to count as held.
void tty_press(Tty *tty, const char *keys);

// Reads until the game has used up its input and is waiting for more.
void tty_settle(Tty *tty);

// Fails, showing the screen, if the text does not appear.
void tty_expect(Tty *tty, const char *text);

const char *tty_screen(Tty *tty);
const char *tty_row(Tty *tty, int y);
VTermScreenCell tty_cell(Tty *tty, Point at);
Point tty_cursor(Tty *tty);
// The first cell of the text on the screen. Fails if it is not there.
Point tty_find(Tty *tty, const char *text);

void tty_resize(Tty *tty, int columns, int rows);

// Waits for the process to end, and gives its exit status, or 128 plus its signal.
int tty_wait(Tty *tty);

// Ends the game by SIGTERM unless it has ended, expecting it to go cleanly, and frees the Tty.
void tty_close(Tty *tty);

// Closes it, and gives what `show` prints of the run that it saved.
const char *tty_close_and_show(Tty *tty);
