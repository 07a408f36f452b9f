// Waits for input. Curses' own getch() is not used: see decoder.h.
#include "parts.h"

#include <errno.h>
#include <poll.h>
#include <time.h>
#include <unistd.h>

Milliseconds terminal_now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (Milliseconds)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

static Input stamped(Input input, Milliseconds time)
{
    input.time = time;
    return input;
}

Input terminal_take(Terminal *terminal)
{
    Input input = {INPUT_NONE};
    while (input.kind == INPUT_NONE && terminal->unread_start < terminal->unread_end)
        input = decoder_feed(&terminal->decoder, terminal->unread[terminal->unread_start++]);
    if (terminal->decoder.answers.can_report_strokes && !terminal->reports_strokes)
        terminal_send_modes(terminal, true);
    return stamped(input, terminal->read_at);
}

typedef enum { WAIT_READ, WAIT_TIMED_OUT, WAIT_INTERRUPTED, WAIT_CLOSED } WaitResult;

// The rest of a sequence whose ESC came so early that it was taken for the Esc key. It must not be
// read as letters.
static void drop_late_tail(Terminal *terminal)
{
    enum { LATE_MS = 500 };
    const bool follows_escape = terminal->read_at - terminal->escaped_at < LATE_MS;
    terminal->escaped_at = 0;
    if (!follows_escape || terminal->unread[0] != '[')
        return;
    decoder_feed(&terminal->decoder, '\x1b');
    while (terminal->unread_start < terminal->unread_end &&
           terminal->decoder.state != DECODING_NOTHING)
        decoder_feed(&terminal->decoder, terminal->unread[terminal->unread_start++]);
}

static WaitResult read_more(Terminal *terminal, Milliseconds timeout)
{
    struct pollfd keyboard = {STDIN_FILENO, POLLIN};
    const struct timespec limit = {timeout / 1000, timeout % 1000 * 1000000};
    const int ready =
        ppoll(&keyboard, 1, timeout == WAIT_FOR_EVER ? NULL : &limit, signals_waiting_mask());
    if (ready == 0)
        return WAIT_TIMED_OUT;
    const ssize_t size =
        ready > 0 ? read(STDIN_FILENO, terminal->unread, sizeof terminal->unread) : -1;
    if (size <= 0)
        return size < 0 && (errno == EINTR || errno == EAGAIN) ? WAIT_INTERRUPTED : WAIT_CLOSED;
    terminal->unread_start = 0;
    terminal->unread_end = (int)size;
    terminal->read_at = terminal_now();
    drop_late_tail(terminal);
    return WAIT_READ;
}

// The bytes still go through the decoder, so that the tail of a sequence is never read as letters.
void terminal_drop_keys(Terminal *terminal)
{
    enum { MOST_READS = 16 };
    for (int reads = 0; reads < MOST_READS; reads++) {
        while (terminal->unread_start < terminal->unread_end)
            terminal_take(terminal);
        if (read_more(terminal, 0) != WAIT_READ)
            return;
    }
}

void terminal_await_widths(Terminal *terminal)
{
    enum { PATIENCE_MS = 500 };
    const Milliseconds end = terminal_now() + PATIENCE_MS;
    for (Milliseconds now; terminal->has_asked_widths &&
                           !terminal->decoder.answers.has_told_widths &&
                           (now = terminal_now()) < end;) {
        if (terminal->unread_start < terminal->unread_end)
            terminal_take(terminal);
        else if (read_more(terminal, end - now) != WAIT_READ)
            return;
    }
}

// Gives whether the caller has something to do about it.
static bool follow_signals(Terminal *terminal, Input *input)
{
    const Interruption interruption = signals_take();
    if (interruption == SIGNAL_STOP)
        terminal_suspend(terminal);
    if (interruption == SIGNAL_CONTINUE)
        terminal_reclaim(terminal);
    if (interruption == SIGNAL_RESIZE)
        terminal_follow_size(terminal);
    *input = (Input){interruption == SIGNAL_END || terminal->lost ? INPUT_CLOSED : INPUT_NONE};
    return interruption != SIGNAL_NOTHING || terminal->lost;
}

Input terminal_wait(Terminal *terminal, Milliseconds deadline)
{
    const bool had_narrow_blocks = terminal->decoder.answers.has_narrow_blocks;
    for (;;) {
        Input input = terminal_take(terminal);
        if (input.kind != INPUT_NONE ||
            terminal->decoder.answers.has_narrow_blocks != had_narrow_blocks)
            return input;
        if (follow_signals(terminal, &input))
            return stamped(input, terminal_now());

        const Milliseconds patience = decoder_patience(&terminal->decoder);
        const bool decoder_first =
            patience != WAIT_FOR_EVER &&
            (deadline == WAIT_FOR_EVER || terminal->read_at + patience <= deadline);
        const Milliseconds until = decoder_first ? terminal->read_at + patience : deadline;
        Milliseconds timeout = WAIT_FOR_EVER;
        if (until != WAIT_FOR_EVER) {
            const Milliseconds time = terminal_now();
            timeout = until > time ? until - time : 0;
        }
        const WaitResult result = read_more(terminal, timeout);
        if (result == WAIT_CLOSED)
            return stamped((Input){.kind = INPUT_CLOSED}, terminal_now());
        if (result != WAIT_TIMED_OUT)
            continue;
        if (!decoder_first)
            return stamped(input, terminal_now());
        input = stamped(decoder_give_up(&terminal->decoder), terminal->read_at);
        terminal->escaped_at = input.key == KEY_ESCAPE ? terminal_now() : 0;
        return input;
    }
}
