#include "tsubomori/session/log.h"

#include "tsubomori/base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void drop_passing(Log *log)
{
    log->total -= log->last_is_passing;
    log->last_is_passing = false;
}

static void append(Log *log, const char *text, Color color, int turn)
{
    LogEntry *entry = &log->entries[log->total++ % COUNT_OF(log->entries)];
    const size_t size = strlen(text) + 1;
    *entry = (LogEntry){memcpy(reallocate(entry->text, size), text, size), color, log->paragraph,
                        turn, 1};
}

void log_add_in_passing(Log *log, const char *text, Color color, int turn)
{
    if (!*text)
        return;
    drop_passing(log);
    append(log, text, color, turn);
    log->last_is_passing = true;
}

void log_add(Log *log, const char *text, Color color, int turn)
{
    if (!*text)
        return;
    drop_passing(log);
    LogEntry *last =
        log->total > 0 ? &log->entries[(log->total - 1) % COUNT_OF(log->entries)] : NULL;
    // A repeat is folded in where that cannot hide the order of events.
    if (last && strcmp(last->text, text) == 0 &&
        (last->paragraph == log->paragraph ||
         (last->turn == turn && log_paragraphs_back(log, 1) == log->total - 1))) {
        last->repeats++;
        last->paragraph = log->paragraph;
        return;
    }
    append(log, text, color, turn);
}

static bool is_colored(const Spans *spans, int byte)
{
    for (int i = 0; i < spans->count; i++)
        if (range_holds(spans->at[i].bytes, byte))
            return true;
    return false;
}

// "1" is not to be found in "12", nor "rat" in "rattles".
static bool joins(char inner, char outer)
{
    return isalnum((unsigned char)inner) && isalnum((unsigned char)outer);
}

void log_color_words(Log *log, const char *words, Color color)
{
    const int length = (int)strlen(words);
    if (log->total == 0 || length == 0)
        return;
    LogEntry *entry = &log->entries[(log->total - 1) % COUNT_OF(log->entries)];
    Spans *spans = &entry->spans;
    for (const char *found = entry->text;
         entry->repeats == 1 && spans->count < COUNT_OF(spans->at) &&
         (found = strcasestr(found, words));
         found++) {
        const int start = (int)(found - entry->text);
        if (is_colored(spans, start) || (start > 0 && joins(*found, found[-1])) ||
            joins(found[length - 1], found[length]))
            continue;
        spans->at[spans->count].bytes = (Range){start, start + length - 1};
        spans->at[spans->count++].color = color;
        return;
    }
}

void log_new_paragraph(Log *log)
{
    drop_passing(log);
    log->paragraph++;
}

void log_clear(Log *log)
{
    for (int i = 0; i < COUNT_OF(log->entries); i++) {
        free(log->entries[i].text);
        log->entries[i].text = NULL;
    }
    log->total = 0;
    log->last_is_passing = false;
}

int log_paragraphs_back(const Log *log, int paragraphs)
{
    int first = log->total;
    while (first > log_oldest(log) && paragraphs > 0) {
        first--;
        paragraphs -= first == log_oldest(log) ||
                      log_entry(log, first - 1)->paragraph != log_entry(log, first)->paragraph;
    }
    return first;
}

int log_news(const Log *log)
{
    const bool any = log->total > 0 && log_entry(log, log->total - 1)->paragraph == log->paragraph;
    return log_paragraphs_back(log, any);
}
