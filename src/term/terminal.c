// Taking the terminal over, and giving it back.
#include "parts.h"

#include <curses.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

// Far beyond any real terminal; it bounds the memory that a wrong size can ask for.
enum { MAX_COLUMNS = 1000, MAX_ROWS = 500 };

static const char paste_on[] = "\x1b[?2004h";
static const char mouse_on[] = "\x1b[?1000h\x1b[?1006h";
static const char modes_off[] = "\x1b[?2004l\x1b[?1006l\x1b[?1000l";
// With no mouse, many terminals send the wheel as arrow keys. The query comes first.
static const char wheel_off[] = "\x1b[?1007$p\x1b[?1007l";
static const char wheel_on[] = "\x1b[?1007h";
// The kitty keyboard protocol, with all five of its flags.
static const char strokes_query[] = "\x1b[?u";
static const char strokes_on[] = "\x1b[>31u";
static const char strokes_off[] = "\x1b[<u";

// Empty where terminfo lacks it.
static const char *capability(const char *name)
{
    const char *value = tigetstr(name);
    return value ? value : "";
}

static Text modes_as_found(const Terminal *terminal)
{
    Text bytes = text_of(terminal->speaks_xterm ? modes_off : "");
    if (terminal->wheel_silenced && !terminal->decoder.answers.wheel_was_silent)
        text_append(&bytes, wheel_on);
    text_append(&bytes, terminal->reports_strokes ? strokes_off : "");
    return bytes;
}

static void prepare_farewell(const Terminal *terminal)
{
    Text farewell = modes_as_found(terminal);
    text_append(&farewell, "\x1b[m");
    text_append(&farewell, capability("cnorm"));
    text_append(&farewell, capability("rmcup"));
    signals_set_farewell(farewell.bytes);
}

// Terminfo seldom lists bracketed paste, but a terminal that has a mouse ignores what it lacks.
void terminal_send_modes(Terminal *terminal, bool on)
{
    const Answers *answers = &terminal->decoder.answers;
    Text bytes = modes_as_found(terminal);
    terminal->reports_strokes = on && answers->can_report_strokes;
    terminal->wheel_silenced = on && !terminal->mouse && terminal->speaks_xterm;
    if (on && terminal->speaks_xterm) {
        text_append(&bytes, paste_on);
        text_append(&bytes, terminal->mouse ? mouse_on : wheel_off);
        text_append(&bytes, answers->can_report_strokes ? strokes_on : strokes_query);
    }
    fputs(bytes.bytes, stdout);
    fflush(stdout);
    prepare_farewell(terminal);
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

// A terminal that takes 24-bit colour says so in COLORTERM, but still names an entry of terminfo
// that has 256. Curses sends RGB only by a "-direct" entry, so it gets its family's, if installed.
static SCREEN *new_screen(const char *name)
{
    const char *claim = getenv("COLORTERM");
    SCREEN *screen = NULL;
    if (claim && (strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0) &&
        !strstr(name, "-direct")) {
        Text direct = text_of("");
        text_appendf(&direct, "%.*s-direct", (int)strcspn(name, "-"), name);
        screen = newterm(direct.bytes, stdout, stdin);
    }
    return screen ? screen : newterm(name, stdout, stdin);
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
    // Curses alone needs a locale. This one has no rules of its own for letter case.
    setlocale(LC_CTYPE, "C.UTF-8");
    use_tioctl(TRUE); // the window's real size, whatever LINES and COLUMNS say
    SCREEN *screen = *name ? new_screen(name) : NULL;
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

// From here on, curses would reset the user's palette whenever it resumed after endwin(). So that
// is called only at the very end, and suspending is done by hand.
static void start_colors(Terminal *terminal)
{
    enum { PALETTE_SIZE = 256, ANSI_COLORS = 8 };
    const char *no_color = getenv("NO_COLOR");
    if (!has_colors() || (no_color && *no_color) || start_color() != OK ||
        use_default_colors() != OK)
        return;
    terminal->colors = min_int(COLORS, PALETTE_SIZE);
    if (COLORS > PALETTE_SIZE)
        terminal->indexed_colors = max_int(tigetnum("CO"), ANSI_COLORS);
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

    raw(); // which also frees Ctrl-S, Ctrl-Q, Ctrl-C and Ctrl-Z for the game to read
    noecho();
    nonl();
    typeahead(-1);
    // Until a screen has once been ended and resumed, ncurses writes after every cursor move,
    // which makes a frame ten system calls and lets a terminal show half of one.
    endwin();
    resume_curses(terminal);
    start_colors(terminal);
    terminal_forget_screen(terminal);
    return terminal;
}

static void send_capability(const char *name)
{
    putp(capability(name));
    fflush(stdout);
}

void terminal_close(Terminal *terminal)
{
    if (!terminal->lost) {
        terminal_await_widths(terminal);
        terminal_send_modes(terminal, false);
        endwin();
    }
    signals_set_farewell("");
    // A terminal that has gone is no failure of the game's.
    clearerr(stdout);
    delscreen(terminal->screen);
    canvas_free(&terminal->canvas);
    canvas_free(&terminal->shown);
    free(terminal);
}

void terminal_reclaim(Terminal *terminal)
{
    terminal->lost = !signals_await_foreground();
    if (terminal->lost)
        return;
    resume_curses(terminal);
    terminal_send_modes(terminal, true);
    terminal_follow_size(terminal);
}

void terminal_suspend(Terminal *terminal)
{
    // Curses is left believing what is true afterwards: plain text, and the cursor at the foot.
    attrset(A_NORMAL);
    curs_set(1);
    terminal->hides_cursor = false;
    mvcur(-1, -1, LINES - 1, 0);
    terminal_send_modes(terminal, false);
    vidattr(A_NORMAL);
    send_capability("sgr0");
    send_capability("el");
    send_capability("rmcup");
    reset_shell_mode();
    signals_set_farewell("");
    signals_stop_process();
    if (signals_await_foreground())
        send_capability("smcup");
    terminal_reclaim(terminal);
}

int terminal_colors(const Terminal *terminal)
{
    return terminal->indexed_colors > 0 ? COLORS : terminal->colors;
}

// It prints a block and asks where the cursor is. In the first row, the answer would be F3's code.
bool terminal_has_narrow_blocks(Terminal *terminal)
{
    if (!terminal->has_asked_widths && terminal->speaks_xterm && !terminal->lost) {
        fputs("\x1b[2;1H\u2580\x1b[6n", stdout);
        fflush(stdout);
        terminal_forget_screen(terminal);
        terminal->has_asked_widths = true;
    }
    return terminal->decoder.answers.has_narrow_blocks;
}

bool terminal_has_unicode(const Terminal *terminal)
{
    return terminal->has_unicode;
}
