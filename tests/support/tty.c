#include "support/tty.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// Only a hung game takes this long, however busy the machine is.
enum { PATIENCE_MS = 60000, POLL_MS = 2, LONGER_THAN_A_REPEAT_MS = 130, QUIET_MS = 40 };

Tty *tty_open(TtySpec spec)
{
    Tty *tty = allocate(sizeof *tty);
    tty->home = spec.home ? spec.home : scratch_folder();
    if (spec.settings)
        write_file(tty->home, ".config/tsubomori/settings.ini",
                   format("[settings]\n%s\n", spec.settings));
    const struct winsize size = {(unsigned short)(spec.rows ? spec.rows : 24),
                                 (unsigned short)(spec.columns ? spec.columns : 80)};
    const char *command =
        format("exec env -i HOME='%s' LANG=C.UTF-8 TERM=xterm-256color %s '%s' %s %s", tty->home,
               spec.prefix ? spec.prefix : "", GAME_EXECUTABLE, data_option(),
               spec.arguments ? spec.arguments : "");
    int slave = -1;
    assert_int_equal(openpty(&tty->master, &slave, NULL, NULL, &size), 0);
    fcntl(tty->master, F_SETFD, FD_CLOEXEC);
    tcgetattr(slave, &tty->first_modes);
    tty->process = fork();
    if (tty->process == 0) {
        setsid();
        ioctl(slave, TIOCSCTTY, 0);
        for (int descriptor = 0; descriptor <= 2; descriptor++)
            dup2(slave, descriptor);
        close(slave);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    close(slave);
    tty->vterm = vterm_new(size.ws_row, size.ws_col);
    vterm_set_utf8(tty->vterm, 1);
    vterm_screen_enable_altscreen(vterm_obtain_screen(tty->vterm), 1);
    vterm_screen_reset(vterm_obtain_screen(tty->vterm), 1);
    buffer_append(&tty->output, "", 0);
    return tty;
}

Tty *tty_stage(const char *rows, const char *rest, TtySpec spec)
{
    const char *path = write_file(scratch_folder(), "stage.ini", scenario_text(rows, rest));
    spec.arguments =
        format("--scenario %s --seed 1 %s", path, spec.arguments ? spec.arguments : "");
    Tty *tty = tty_open(spec);
    tty_expect(tty, "HP");
    return tty;
}

// Gives whether there was anything to read.
static bool pump(Tty *tty)
{
    char bytes[4096];
    struct pollfd output = {tty->master, POLLIN};
    const ssize_t size = poll(&output, 1, POLL_MS) > 0 ? read(tty->master, bytes, sizeof bytes) : 0;
    if (size < 0 || (size == 0 && output.revents))
        usleep(POLL_MS * 1000);
    if (size <= 0)
        return false;
    buffer_append(&tty->output, bytes, (size_t)size);
    vterm_input_write(tty->vterm, bytes, (size_t)size);
    return true;
}

// Asleep, stopped or gone. Input that it has yet to read would have woken it.
static bool is_at_rest(const Tty *tty)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/stat", (int)tty->process);
    FILE *status = fopen(path, "r");
    char state = 'Z';
    if (status && fscanf(status, "%*d %*s %c", &state) != 1)
        state = 'Z';
    if (status)
        fclose(status);
    return strchr("STZ", state);
}

static void wait_for_quiet(Tty *tty, int quiet_ms)
{
    for (int quiet = 0, waited = 0; quiet < quiet_ms && waited < PATIENCE_MS; waited += POLL_MS)
        quiet = pump(tty) || !is_at_rest(tty) ? 0 : quiet + POLL_MS;
}

void tty_settle(Tty *tty)
{
    wait_for_quiet(tty, QUIET_MS);
}

void tty_send(Tty *tty, const char *bytes)
{
    assert_int_equal(write(tty->master, bytes, strlen(bytes)), strlen(bytes));
}

void tty_press(Tty *tty, const char *keys)
{
    char *rest = format("%s", keys);
    for (const char *key = strsep(&rest, " "); key; key = strsep(&rest, " ")) {
        tty_send(tty, key);
        const bool comes_again = !rest || strncmp(rest, key, strlen(key)) == 0;
        wait_for_quiet(tty, comes_again || strcmp(key, "\x1b") == 0 ? LONGER_THAN_A_REPEAT_MS
                                                                    : QUIET_MS);
    }
}

VTermScreenCell tty_cell(Tty *tty, Point at)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(tty->vterm), (VTermPos){at.y, at.x}, &cell);
    return cell;
}

static Point size_of(const Tty *tty)
{
    Point size;
    vterm_get_size(tty->vterm, &size.y, &size.x);
    return size;
}

static Text row_text(Tty *tty, int y)
{
    Text row = text_of("");
    for (int x = 0; x < size_of(tty).x;) {
        const VTermScreenCell cell = tty_cell(tty, (Point){x, y});
        text_append_char(
            &row, cell.chars[0] && cell.chars[0] != (uint32_t)-1 ? (wchar_t)cell.chars[0] : L' ');
        x += max_int(1, cell.width);
    }
    return row;
}

const char *tty_row(Tty *tty, int y)
{
    return format("%s", row_text(tty, y).bytes);
}

const char *tty_screen(Tty *tty)
{
    Buffer rows = {0};
    for (int y = 0; y < size_of(tty).y; y++)
        buffer_printf(&rows, "%s\n", row_text(tty, y).bytes);
    const char *screen = format("%s", rows.bytes);
    buffer_free(&rows);
    return screen;
}

static bool locate(Tty *tty, const char *text, Point *at)
{
    for (at->y = 0; at->y < size_of(tty).y; at->y++) {
        Text row = row_text(tty, at->y);
        char *found = strstr(row.bytes, text);
        if (found) {
            *found = '\0';
            at->x = string_width(row.bytes);
            return true;
        }
    }
    return false;
}

void tty_expect(Tty *tty, const char *text)
{
    Point at;
    for (int waited = 0; waited < PATIENCE_MS / 3 && !locate(tty, text, &at); waited += POLL_MS)
        pump(tty);
    assert_contains(tty_screen(tty), text);
    tty_settle(tty);
}

Point tty_find(Tty *tty, const char *text)
{
    Point at = {0};
    assert_contains(tty_screen(tty), text);
    locate(tty, text, &at);
    return at;
}

Point tty_cursor(Tty *tty)
{
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(tty->vterm), &cursor);
    return (Point){cursor.col, cursor.row};
}

// The emulator starts afresh, since libvterm cannot itself survive every size.
void tty_resize(Tty *tty, int columns, int rows)
{
    tty_settle(tty);
    vterm_screen_reset(vterm_obtain_screen(tty->vterm), 1);
    vterm_set_size(tty->vterm, max_int(rows, 2), max_int(columns, 2));
    vterm_screen_reset(vterm_obtain_screen(tty->vterm), 1);
    ioctl(tty->master, TIOCSWINSZ,
          &(struct winsize){(unsigned short)rows, (unsigned short)columns});
    tty_settle(tty);
}

int tty_wait(Tty *tty)
{
    int status = 0;
    int waited = 0;
    for (; waited < PATIENCE_MS && waitpid(tty->process, &status, WNOHANG) == 0; waited += POLL_MS)
        pump(tty);
    if (waited >= PATIENCE_MS) {
        kill(tty->process, SIGKILL);
        fail_msg("the game did not end:\n%s", tty_screen(tty));
    }
    while (pump(tty))
        continue;
    tty->process = 0;
    assert_lacks(tty->output.bytes, "Sanitizer");
    assert_lacks(tty->output.bytes, "runtime error");
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

void tty_close(Tty *tty)
{
    if (tty->process) {
        kill(tty->process, SIGTERM);
        assert_int_equal(tty_wait(tty), 0);
    }
    close(tty->master);
    vterm_free(tty->vterm);
    buffer_free(&tty->output);
    free(tty);
}

const char *tty_close_and_show(Tty *tty)
{
    const char *home = tty->home;
    tty_settle(tty);
    tty_close(tty);
    const Output shown = run_game(home, "script --continue", "show\n");
    assert_string_equal(shown.err, "");
    return shown.out;
}
