// A text file that only grows, with a record on each line: the scores, and the book.
#pragma once

#include "archive.h"

#include "tsubomori/base/files.h"

typedef struct {
    FileBytes file; // release its bytes with free()
    size_t offset;
    Origin origin; // of the current line
} Ledger;

// A file that is not there is an empty one.
Ledger ledger_open(const char *path, size_t limit, Problems *problems);

// Starts the archive on the next line that is not blank, so that a bad line spoils only itself.
bool ledger_next(Ledger *ledger, Archive *archive, const Content *content);
