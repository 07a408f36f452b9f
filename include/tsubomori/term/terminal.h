// The terminal, through curses. There is one, as there is one standard input.
#pragma once

#include "tsubomori/content/settings.h"
#include "tsubomori/ui/canvas.h"
#include "tsubomori/ui/input.h"

typedef struct Terminal Terminal;

// Takes over the terminal. NULL, with the reason in `why`, if there is none that will do.
// Without `utf8`, nothing but ASCII is ever sent to it.
Terminal *terminal_open(bool utf8, Text *why);
void terminal_close(Terminal *terminal);

// 0 where it has none, or NO_COLOR is set.
int terminal_colors(const Terminal *terminal);
// Whether it can be trusted with rounded corners and braille.
bool terminal_has_unicode(const Terminal *terminal);
// False until it has answered; the first call asks.
bool terminal_has_narrow_blocks(Terminal *terminal);

// Cheap when nothing has changed.
void terminal_apply_settings(Terminal *terminal, const Settings *settings, const Palette *palettes);

// A canvas of the terminal's present size, to draw on and then show.
Canvas *terminal_canvas(Terminal *terminal);
void terminal_show(Terminal *terminal);
// Makes the next frame start from a cleared screen.
void terminal_forget_screen(Terminal *terminal);

// The clock of inputs and deadlines.
Milliseconds terminal_now(void);

// Sleeps until there is input, the terminal needs drawing again, or the deadline comes.
Input terminal_wait(Terminal *terminal, Milliseconds deadline);
// Gives input that has been read already, without waiting, or INPUT_NONE.
Input terminal_take(Terminal *terminal);
void terminal_drop_keys(Terminal *terminal);

// Hands the terminal back and stops the process, as Ctrl-Z does, until `fg`.
void terminal_suspend(Terminal *terminal);
