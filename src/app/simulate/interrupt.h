// Ctrl-C as a question that any thread can ask. The signal is held back rather than handled.
#pragma once

#include <stdbool.h>

// Call it before starting threads, which inherit it.
void interrupt_hold(void);
bool interrupt_is_waiting(void);
// If one is waiting, the process dies of it now, which is how a shell knows to end its loop.
void interrupt_release(void);
