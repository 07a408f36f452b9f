// Taking the terminal over, and giving it back.
#include "parts.h"

#include <curses.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

// Far beyond any real terminal; it bounds the memory that a wrong size can ask for.
enum { MAX_COLUMNS = 1000, MAX_ROWS = 500 };

static const char paste_on[] = "\x1b[?2004h";
static const char mouse_on[] = "\x1b[?1000h\x1b[?1006h";
static const char modes_off[] = "\x1b[?2004l\x1b[?1006l\x1b[?1000l";

// Empty where terminfo lacks it.
static const char *capability(const char *name)
{
    const char *value = tigetstr(name);
    return value ? value : "";
}

// Terminfo seldom lists bracketed paste, but a terminal that has a mouse ignores what it lacks.
void terminal_send_modes(const Terminal *terminal, bool on)
{
    if (!terminal->speaks_xterm)
        return;
    fputs(modes_off, stdout);
    fputs(on ? paste_on : "", stdout);
    fputs(on && terminal->mouse ? mouse_on : "", stdout);
    fflush(stdout);
}

static void prepare_farewell(const Terminal *terminal)
{
    Text farewell = text_of(terminal->speaks_xterm ? modes_off : "");
    text_append(&farewell, "\x1b[m");
    text_append(&farewell, capability("rmcup"));
    signals_set_farewell(farewell.bytes);
}

void terminal_follow_size(Terminal *terminal)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0)
        resize_term(min_int(size.ws_row, MAX_ROWS), min_int(size.ws_col, MAX_COLUMNS));
    terminal_forget_screen(terminal);
}

// Resuming clears the screen to the terminal's own background, so it is done apart from a frame.
static void resume_curses(const Terminal *terminal)
{
    reset_prog_mode();
    erase();
    refresh();
    prepare_farewell(terminal);
}

// The Linux console and real VTs have small fonts; vte is another thing.
static bool is_console(const char *name)
{
    return strncmp(name, "linux", strlen("linux")) == 0 ||
           (strncmp(name, "vt", strlen("vt")) == 0 && name[2] != 'e');
}

static void *start_curses(const char *name, Text *why)
{
    *why = text_of("");
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        text_append(why, "the game needs a terminal for its input and output; to play from a pipe, "
                         "use 'tsubomori script'");
        return NULL;
    }
    signals_catch();
    use_tioctl(TRUE); // the window's real size, whatever LINES and COLUMNS say
    SCREEN *screen = *name ? newterm(name, stdout, stdin) : NULL;
    if (screen && *capability("cup"))
        return screen;
    if (screen) {
        endwin();
        delscreen(screen);
    }
    text_appendf(why, "the terminal type '%s' %s; set TERM to one such as xterm-256color", name,
                 screen ? "cannot move its cursor" : "is unknown");
    return NULL;
}

Terminal *terminal_open(bool utf8, Text *why)
{
    const char *name = getenv("TERM");
    name = name ? name : "";
    void *screen = start_curses(name, why);
    if (!screen)
        return NULL;
    Terminal *terminal = allocate(sizeof *terminal);
    terminal->screen = screen;
    terminal->utf8 = utf8;
    terminal->has_unicode = utf8 && !is_console(name);
    terminal->speaks_xterm = *capability("kmous");

    const char *no_color = getenv("NO_COLOR");
    if (has_colors() && !(no_color && *no_color) && start_color() == OK &&
        use_default_colors() == OK)
        terminal->colors = COLORS;
    raw(); // which also frees Ctrl-S, Ctrl-Q, Ctrl-C and Ctrl-Z for the game to read
    noecho();
    nonl();
    typeahead(-1);
    // Until a screen has once been ended and resumed, ncurses writes after every cursor move,
    // which makes a frame ten system calls and lets a terminal show half of one.
    endwin();
    resume_curses(terminal);
    terminal_forget_screen(terminal);
    return terminal;
}

static void give_back(const Terminal *terminal)
{
    terminal_send_modes(terminal, false);
    endwin();
    signals_set_farewell("");
}

void terminal_close(Terminal *terminal)
{
    give_back(terminal);
    // A terminal that has gone is no failure of the game's.
    clearerr(stdout);
    delscreen(terminal->screen);
    canvas_free(&terminal->canvas);
    canvas_free(&terminal->shown);
    free(terminal);
}

void terminal_reclaim(Terminal *terminal)
{
    resume_curses(terminal);
    terminal_send_modes(terminal, true);
    terminal_follow_size(terminal);
}

void terminal_suspend(Terminal *terminal)
{
    give_back(terminal);
    signals_stop_process();
    terminal_reclaim(terminal);
}

int terminal_colors(const Terminal *terminal)
{
    return terminal->colors;
}

bool terminal_has_unicode(const Terminal *terminal)
{
    return terminal->has_unicode;
}
