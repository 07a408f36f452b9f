// Ctrl-C as a question that any thread can ask. The signal is held back rather than handled.
#pragma once

#include <stdbool.h>

// Call it before starting threads, which inherit it.
void interrupt_hold(void);
bool interrupt_is_waiting(void);
