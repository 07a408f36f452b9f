#include "tsubomori/world/event.h"

// A long sleep among many monsters stays far below this; only a runaway script reaches it.
enum { MAX_EVENTS = 4096 };

void event_log_add(EventLog *log, const Event *event)
{
    if (log->count == MAX_EVENTS)
        free(log->at[--log->count].text); // the newest is kept, as it may say how the run ended
    if (log->count == log->capacity) {
        log->capacity = max_int(16, 2 * log->capacity);
        log->at = reallocate(log->at, (size_t)log->capacity * sizeof *log->at);
    }
    log->at[log->count++] = *event;
}

void event_log_clear(EventLog *log)
{
    for (int i = 0; i < log->count; i++)
        free(log->at[i].text);
    log->count = 0;
}

void event_log_free(EventLog *log)
{
    event_log_clear(log);
    free(log->at);
    *log = (EventLog){0};
}
