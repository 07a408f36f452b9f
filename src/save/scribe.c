#include "scribe.h"

#include "disk.h"

#include "tsubomori/base/files.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

// The journal goes first, so that a snapshot on the disk never points past the journal's end.
static int sync_journal(const Scribe *scribe)
{
    if (scribe->journal < 0)
        return 0;
    if (fsync(scribe->journal) != 0)
        return errno;
    return scribe->newest == 0 ? sync_folder(scribe->paths->replays_folder) : 0;
}

// Every snapshot has a new name, so a damaged one is never overwritten.
static int write_snapshot(Scribe *scribe, Arena *arena)
{
    const RunPaths *paths = scribe->paths;
    const int journal_error = sync_journal(scribe);
    int error = replace_file(paths->folder, snapshot_name(arena, scribe->last_generation + 1),
                             &scribe->bytes);
    // The folders above a run's first snapshot may be as new as it is.
    if (!error && scribe->newest == 0)
        error = sync_folder(arena_printf(arena, "%s/runs", paths->save_folder));
    if (!error && scribe->newest == 0)
        error = sync_folder(paths->save_folder);
    if (error)
        return error;
    if (scribe->previous != 0)
        unlink(snapshot_path(arena, paths, scribe->previous));
    scribe->previous = scribe->newest;
    scribe->newest = ++scribe->last_generation;
    return journal_error;
}

// The run stays on the shelf until its score is safe; opening it again finishes it again.
static int finish(Scribe *scribe, Arena *arena)
{
    const RunPaths *paths = scribe->paths;
    sync_journal(scribe);
    int error = scribe->owes_score ? score_add(paths->save_folder, &scribe->score) : 0;
    if (error)
        return error;
    scribe->owes_score = false;
    error = replace_file(arena_printf(arena, "%s/summaries", paths->save_folder),
                         arena_printf(arena, "%s.txt", paths->id), &scribe->bytes);
    // One rename takes it off the shelf, however far the clearing up gets.
    const char *hidden = arena_printf(arena, "%s/runs/.%s", paths->save_folder, paths->id);
    if (error || rename(paths->folder, hidden) != 0)
        return error ? error : errno;
    RunPaths remains = *paths;
    remains.folder = hidden;
    unlink(snapshot_path(arena, &remains, scribe->newest));
    unlink(snapshot_path(arena, &remains, scribe->previous));
    unlink(arena_printf(arena, "%s/lock", hidden));
    rmdir(hidden);
    return 0;
}

static void *work(void *argument)
{
    Scribe *scribe = argument;
    Arena arena = {0};
    scribe->error = scribe->finishes ? finish(scribe, &arena) : write_snapshot(scribe, &arena);
    arena_free(&arena);
    scribe->busy = false;
    return NULL;
}

void scribe_wait(Scribe *scribe)
{
    if (scribe->started)
        pthread_join(scribe->thread, NULL);
    scribe->started = false;
}

void scribe_start(Scribe *scribe)
{
    scribe_wait(scribe);
    scribe->busy = true;
    // Signals are for the thread that waits on the keyboard.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    scribe->started = pthread_create(&scribe->thread, NULL, work, scribe) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (!scribe->started)
        work(scribe);
}
