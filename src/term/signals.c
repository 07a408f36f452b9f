// Signal handlers can only reach statics, so these are the program's only mutable ones.
#include "parts.h"

#include <string.h>
#include <termios.h>
#include <unistd.h>

static volatile sig_atomic_t pending[SIGNAL_CONTINUE + 1];
static sigset_t waiting_mask;
static struct termios first_modes;
static char farewell[256];

static const struct {
    int number;
    Interruption meaning;
} caught[] = {
    {SIGINT, SIGNAL_END},       {SIGTERM, SIGNAL_END},     {SIGHUP, SIGNAL_END},
    {SIGQUIT, SIGNAL_END},      {SIGWINCH, SIGNAL_RESIZE}, {SIGTSTP, SIGNAL_STOP},
    {SIGCONT, SIGNAL_CONTINUE},
};

static void note_signal(int number)
{
    for (int i = 0; i < COUNT_OF(caught); i++)
        if (caught[i].number == number)
            pending[caught[i].meaning] = 1;
}

static void restore_terminal(void)
{
    if (*farewell && write(STDOUT_FILENO, farewell, strlen(farewell)) > 0)
        tcsetattr(STDIN_FILENO, TCSANOW, &first_modes);
}

// The handler has been reset by now, so the signal raised again does what it would have done.
static void restore_and_crash(int number)
{
    restore_terminal();
    raise(number);
}

static void handle(int number, void (*handler)(int), int flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void signals_catch(void)
{
    tcgetattr(STDIN_FILENO, &first_modes);
    sigset_t held;
    sigemptyset(&held);
    for (int i = 0; i < COUNT_OF(caught); i++) {
        handle(caught[i].number, note_signal, 0);
        sigaddset(&held, caught[i].number);
    }
    pthread_sigmask(SIG_BLOCK, &held, &waiting_mask);
    for (int i = 0; i < COUNT_OF(caught); i++)
        sigdelset(&waiting_mask, caught[i].number);

    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    for (int i = 0; i < COUNT_OF(crashes); i++)
        handle(crashes[i], restore_and_crash, SA_RESETHAND);
    // At a file-size limit a write must fail, not kill.
    handle(SIGXFSZ, SIG_IGN, 0);
    atexit(restore_terminal);
}

const sigset_t *signals_waiting_mask(void)
{
    return &waiting_mask;
}

Interruption signals_take(void)
{
    for (Interruption meaning = SIGNAL_END; meaning <= SIGNAL_CONTINUE; meaning++) {
        if (pending[meaning]) {
            pending[meaning] = 0;
            return meaning;
        }
    }
    return SIGNAL_NOTHING;
}

// The whole process group stops, as it would if the terminal had sent the signal.
void signals_stop_process(void)
{
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTSTP);
    handle(SIGTSTP, SIG_DFL, 0);
    kill(0, SIGTSTP);
    pthread_sigmask(SIG_UNBLOCK, &stop, NULL);
    pthread_sigmask(SIG_BLOCK, &stop, NULL);
    handle(SIGTSTP, note_signal, 0);
}

static bool is_pending(int number)
{
    sigset_t waiting;
    return sigpending(&waiting) == 0 && sigismember(&waiting, number) == 1;
}

bool signals_await_foreground(void)
{
    for (pid_t owner; (owner = tcgetpgrp(STDIN_FILENO)) != -1 && owner != getpgrp();) {
        for (int i = 0; i < COUNT_OF(caught); i++)
            if (caught[i].meaning == SIGNAL_END && is_pending(caught[i].number))
                return false;
        signals_stop_process();
        // With its shell gone, a process cannot be stopped, and will never be brought back.
        if (!is_pending(SIGCONT))
            return false;
    }
    return true;
}

void signals_set_farewell(const char *bytes)
{
    string_copy(farewell, sizeof farewell, bytes);
}
