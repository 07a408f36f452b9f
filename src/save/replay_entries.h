// Splits a replay's body into the commands and states that count.
#pragma once

#include "tsubomori/save/replay.h"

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
    bool torn;
} Entries;

// `start` gives the offset and line to read from, and the commands given before that.
Entries entries_parse(const Buffer *bytes, Entry start);
