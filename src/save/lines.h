// A snapshot as lines of text that can be edited. It knows nothing of what they mean, so a replay
// needs no reader but that of the snapshots of its time.
#pragma once

#include "tsubomori/base/buffer.h"

#include <stdbool.h>

// A zeroed Lines is empty.
typedef struct {
    Buffer *at; // without line feeds
    int count, capacity;
} Lines;

// False, for each of these two, if that cannot be done or passes a limit.
bool lines_add(Lines *lines, const char *text, size_t size);
// Applies the words that changes.h describes, each with a blank before it.
bool lines_edit(Lines *lines, const char *words, size_t size);

// The first line of that type; an empty one if there is none.
const char *lines_find(const Lines *lines, const char *type);
bool line_has_type(const char *line, const char *type);

void lines_write(const Lines *lines, Buffer *out);
void lines_free(Lines *lines);
