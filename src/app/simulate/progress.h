// A progress bar on standard error.
#pragma once

#include <stdbool.h>

typedef struct {
    bool shown;
    int total;
    double started, drawn;
} Progress;

// It shows only if it is wanted and standard error is a terminal.
Progress progress_start(int total, bool wanted);
void progress_update(Progress *progress, int done);
void progress_erase(const Progress *progress);
