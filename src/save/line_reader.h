// Reads a replay line by line, in memory that does not grow with it.
#pragma once

#include "tsubomori/save/replay_source.h"

typedef struct {
    const ReplaySource *source;
    uint64_t offset; // in the source, of the start of the window
    Buffer window;
    size_t used;

    // The current line, without a byte order mark, its line end or blanks around it.
    char *text;
    size_t size;
    uint64_t start;
    int number;
    bool is_ended; // by a line feed
} LineReader;

// The line at that offset will have that number. A reader may be restarted.
void line_reader_start(LineReader *reader, const ReplaySource *source, uint64_t offset, int number);
// False at the end. A line that is too long or cannot be read ends it, with `is_ended` false.
bool line_reader_next(LineReader *reader);
// Likewise, to the next line that is not blank.
bool line_reader_skip_blanks(LineReader *reader);
void line_reader_free(LineReader *reader);
