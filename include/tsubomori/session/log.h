// The message log. All that one key made happen reads as one paragraph.
#pragma once

#include "tsubomori/base/numbers.h"
#include "tsubomori/content/vocabulary.h"

enum { LOG_CAPACITY = 1000 };

// The names and the number in a text.
typedef struct {
    struct {
        Range bytes;
        Color color;
    } at[4];
    int count;
} Spans;

typedef struct {
    char *text;
    Color color;
    int paragraph, turn, repeats;
    Spans spans;
} LogEntry;

// A ring of the latest entries. A zeroed Log is empty.
typedef struct {
    LogEntry entries[LOG_CAPACITY + 1]; // a passing one must not overwrite the oldest
    int total;                          // ever added
    int paragraph;
    bool last_is_passing;
} Log;

// Ignores empty text.
void log_add(Log *log, const char *text, Color color, int turn);
// Colours those words where they first stand uncoloured in the latest entry, if they do.
void log_color_words(Log *log, const char *words, Color color);
// For what is not part of the story, such as why a dash stopped: the next entry or paragraph
// takes its place.
void log_add_in_passing(Log *log, const char *text, Color color, int turn);
// What is there becomes old news.
void log_new_paragraph(Log *log);
void log_clear(Log *log);

static inline int log_oldest(const Log *log)
{
    return max_int(0, log->total - LOG_CAPACITY);
}

static inline const LogEntry *log_entry(const Log *log, int index)
{
    return &log->entries[index % COUNT_OF(log->entries)];
}

// Where the last so many paragraphs begin.
int log_paragraphs_back(const Log *log, int paragraphs);
// Where the news begins; `total` if there is none.
int log_news(const Log *log);
