// Where a replay's text is. It is read piece by piece, and never held whole.
#pragma once

#include "tsubomori/save/storage.h"

enum { MAX_REPLAY_SIZE = 1024 * 1024 * 1024 };

// The text is `before`, then a stretch of a stored file, then `after`. Any may be empty.
typedef struct {
    Buffer before;
    const Storage *storage;
    Text name;
    uint64_t from, to;
    Buffer after;
} ReplaySource;

// The whole of a stored file. Gives 0 or an errno.
int replay_source_open(ReplaySource *source, const Storage *storage, const char *name);
void replay_source_free(ReplaySource *source);

static inline uint64_t replay_source_size(const ReplaySource *source)
{
    return source->before.size + (source->to - source->from) + source->after.size;
}
