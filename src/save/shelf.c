#include "replay_lines.h"
#include "run_files.h"

#include "tsubomori/base/files.h"
#include "tsubomori/rules/view.h"
#include "tsubomori/save/replay.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

const char run_in_play[] =
    "this run is being played in another copy of the game; quit that one first";

const char *shelf_replay_path(Arena *arena, const char *save_folder, const char *id)
{
    return arena_printf(arena, "%s/replays/%s.replay", save_folder, id);
}

RunPaths run_paths(Arena *arena, const char *save_folder, const char *id)
{
    const char *folder = arena_printf(arena, "%s/runs/%s", save_folder, id);
    return (RunPaths){save_folder,
                      arena_copy(arena, id),
                      folder,
                      arena_printf(arena, "%s/lock", folder),
                      arena_printf(arena, "%s/replays", save_folder),
                      shelf_replay_path(arena, save_folder, id)};
}

const char *snapshot_name(Arena *arena, int generation)
{
    return arena_printf(arena, "%08d.save", generation);
}

const char *snapshot_path(Arena *arena, const RunPaths *paths, int generation)
{
    return arena_printf(arena, "%s/%s", paths->folder, snapshot_name(arena, generation));
}

Generations list_generations(Arena *arena, const RunPaths *paths)
{
    Generations generations = {0};
    const FolderListing files = folder_list(arena, paths->folder, ".save");
    for (int i = files.count - 1; i >= 0; i--) {
        const long number = strtol(files.names[i], NULL, 10);
        if (number > 0 && number < INT32_MAX / 2 &&
            strcmp(files.names[i], snapshot_name(arena, (int)number)) == 0)
            *ARENA_APPEND(arena, generations.at, generations.count) = (int)number;
    }
    return generations;
}

FileBytes read_quietly(const char *path, size_t limit)
{
    Problems ignored = {0};
    const FileBytes file = file_read(path, limit, &ignored);
    problems_free(&ignored);
    return file;
}

static int lock_file(const char *path, int flags, int operation)
{
    const int descriptor = open(path, flags | O_CLOEXEC, 0666);
    if (descriptor < 0 || flock(descriptor, operation | LOCK_NB) == 0)
        return descriptor;
    const int error = errno;
    close(descriptor);
    errno = error;
    return -1;
}

// Read-only, so that it works on a disk that is.
int take_lock(const RunPaths *paths)
{
    return lock_file(paths->lock, O_RDONLY | O_CREAT, LOCK_EX);
}

static int compare_times(struct timespec a, struct timespec b)
{
    return a.tv_sec != b.tv_sec ? (a.tv_sec > b.tv_sec) - (a.tv_sec < b.tv_sec)
                                : (a.tv_nsec > b.tv_nsec) - (a.tv_nsec < b.tv_nsec);
}

static int played_last_first(const void *left, const void *right)
{
    const SavedRun *a = left;
    const SavedRun *b = right;
    const int order = compare_times(b->played, a->played);
    return order ? order : strcmp(b->id, a->id);
}

// Moves the run's time up to the file's.
static void note_time(SavedRun *run, const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0 && compare_times(status.st_mtim, run->played) > 0)
        run->played = status.st_mtim;
}

// The very first write can have been torn.
static bool replay_has_start(const char *path)
{
    const FileBytes file = read_quietly(path, MAX_REPLAY_SIZE);
    const char *text = file.bytes ? file.bytes : "";
    const char *start = strstr(text, "\n" BEGINNING_LINE);
    start = start ? start : strstr(text, "\n" CHECK_LINE_START);
    const bool whole = start && strchr(start + 1, '\n');
    free(file.bytes);
    return whole;
}

static void read_heading(SavedRun *run, const Content *content, const char *path)
{
    const FileBytes file = read_quietly(path, MAX_SNAPSHOT_SIZE);
    run->has_heading =
        file.bytes && snapshot_read_heading(content, &run->heading, file.bytes, file.size);
    free(file.bytes);
}

// False for a folder in which nothing ever came to be saved.
static bool describe(SavedRun *run, const char *save_folder, const Content *content)
{
    Arena arena = {0};
    const RunPaths paths = run_paths(&arena, save_folder, run->id);
    note_time(run, paths.lock);
    note_time(run, paths.replay);
    const Generations generations = list_generations(&arena, &paths);
    for (int i = 0; content && i < generations.count && !run->has_heading; i++)
        read_heading(run, content, snapshot_path(&arena, &paths, generations.at[i]));
    const bool saved = generations.count > 0 || replay_has_start(paths.replay);
    arena_free(&arena);
    return saved;
}

SavedRuns shelf_list(const char *save_folder, const Content *content, Arena *arena)
{
    SavedRuns runs = {0};
    const FolderListing folders =
        folder_list(arena, arena_printf(arena, "%s/runs", save_folder), "");
    for (int i = 0; i < folders.count; i++) {
        SavedRun run = {.id = folders.names[i]};
        if (describe(&run, save_folder, content))
            *ARENA_APPEND(arena, runs.at, runs.count) = run;
    }
    if (runs.at)
        qsort(runs.at, (size_t)runs.count, sizeof *runs.at, played_last_first);
    return runs;
}

bool shelf_peek(const char *save_folder, const char *id, Game *game, Text *why)
{
    Arena arena = {0};
    const RunPaths paths = run_paths(&arena, save_folder, id);
    const int lock = lock_file(paths.lock, O_RDONLY, LOCK_SH);
    Recovery recovery = {0};
    bool opened = false;
    if (lock < 0 && errno == EWOULDBLOCK)
        *why = describe_fault(paths.folder, run_in_play);
    else
        opened = recover_run(&paths, game, &recovery, why);
    if (opened)
        *why = recovery.warning;
    if (opened && view_run(game).outcome != OUTCOME_PLAYING) {
        *why = describe_fault(paths.folder, "this run is over");
        opened = false;
    }
    if (lock >= 0)
        close(lock);
    arena_free(&arena);
    return opened;
}
