#include "interrupt.h"

#include <signal.h>
#include <stddef.h>

void interrupt_hold(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
}

bool interrupt_is_waiting(void)
{
    sigset_t signals;
    return sigpending(&signals) == 0 && sigismember(&signals, SIGINT) == 1;
}
