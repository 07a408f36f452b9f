#include "progress.h"

#include "clock.h"

#include <stdio.h>
#include <unistd.h>

static const double seconds_between_frames = 0.1;

Progress progress_start(int total, bool wanted)
{
    return (Progress){wanted && isatty(STDERR_FILENO), total, clock_seconds(CLOCK_MONOTONIC)};
}

void progress_update(Progress *progress, int done)
{
    static const char full[] = "##############################";
    const int width = (int)sizeof full - 1;
    const double now = clock_seconds(CLOCK_MONOTONIC);
    if (!progress->shown || now - progress->drawn < seconds_between_frames)
        return;
    progress->drawn = now;
    fprintf(stderr, "\r[%-*.*s] %d/%d games, %.0f s left\033[K", width,
            (int)((double)done / progress->total * width), full, done, progress->total,
            (now - progress->started) / done * (progress->total - done));
}

void progress_erase(const Progress *progress)
{
    if (progress->shown)
        fputs("\r\033[K", stderr);
}
