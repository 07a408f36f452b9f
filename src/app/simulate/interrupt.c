#include "interrupt.h"

#include <signal.h>
#include <stdio.h>

static void mask_interrupt(int how)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    pthread_sigmask(how, &signals, NULL);
}

void interrupt_hold(void)
{
    mask_interrupt(SIG_BLOCK);
}

bool interrupt_is_waiting(void)
{
    sigset_t signals;
    return sigpending(&signals) == 0 && sigismember(&signals, SIGINT) == 1;
}

void interrupt_release(void)
{
    if (!interrupt_is_waiting())
        return;
    fflush(stdout);
    mask_interrupt(SIG_UNBLOCK);
}
