// Splits the body of a replay in format 1 into the commands and states that count.
#pragma once

#include "tsubomori/save/snapshot.h"

// A command's line ends in a digest of the world after it.
enum { DIGEST_SIZE = 2 };

typedef struct {
    uint32_t offset, size; // of a command's line, or of a state's snapshot
    int line;
    int commands; // given in the run once this entry is applied
    bool is_state;
} Entry;

typedef struct {
    Entry *at; // release with free()
    int count;
    int damaged_line; // the first that cannot be read and that no later state makes up for
} Entries;

// `start` gives the offset and line to read from. The text must end in a line feed.
Entries entries_parse(const Buffer *bytes, Entry start);
