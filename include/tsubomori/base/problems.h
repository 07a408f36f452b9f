// Collects what is wrong with files, so that one pass can report all of it.
#pragma once

#include "tsubomori/base/memory.h"
#include "tsubomori/base/names.h"
#include "tsubomori/base/text.h"

#include <stdio.h>

// Where something was written. Line 0 means the file as a whole.
typedef struct {
    const char *file;
    int line;
} Origin;

// Problems past this many are counted but not kept.
enum { MAX_PROBLEMS = 200 };

// A zeroed Problems is ready to use.
typedef struct {
    Arena arena;
    const char *lines[MAX_PROBLEMS]; // "FILE:LINE: cause", safe to print
    int count;
} Problems;

void problem(Problems *problems, Origin origin, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// For a line that has its place in front already.
void problem_as_written(Problems *problems, const char *line);

// Between commas; of a long list, the start.
Text names_listed(const Names *names);

// Looks a name up. If it is unknown, reports that with a near miss or else the choices, and gives
// NO_NAME. `what` is the kind of thing, such as "monster".
int find_or_report(Problems *problems, Origin origin, const char *what, const Names *names,
                   const char *name);

void problems_print(const Problems *problems, FILE *stream);
void problems_free(Problems *problems);
