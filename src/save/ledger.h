// A text file that only grows, with a record on each line: the scores, and the book.
#pragma once

#include "archive.h"

#include "tsubomori/save/storage.h"

typedef struct {
    Buffer text; // release it with buffer_free()
    int error;   // an errno, if the file is there and cannot be read
    size_t offset;
    int line; // the current one
} Ledger;

// A file that is not there is an empty one.
Ledger ledger_open(const Storage *storage, const char *name, size_t limit);

// Starts the archive on the next line that is not blank, so that a bad line spoils only itself.
bool ledger_next(Ledger *ledger, Archive *archive, const Content *content);
