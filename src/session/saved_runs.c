#include "run_files.h"

#include <string.h>

Text replay_name(const char *id)
{
    Text name = text_of("");
    text_appendf(&name, "replays/%s.replay", id);
    return name;
}

RunFiles run_files(Arena *arena, const Storage *storage, const char *id)
{
    const char *folder = arena_printf(arena, "runs/%s", id);
    return (RunFiles){storage, arena_copy(arena, id), folder,
                      arena_printf(arena, "%s/lock", folder),
                      arena_copy(arena, replay_name(id).bytes)};
}

Text snapshot_name(const RunFiles *files, int generation)
{
    Text name = text_of(files->folder);
    text_appendf(&name, "/%08d.save", generation);
    return name;
}

Generations list_generations(Arena *arena, const RunFiles *files)
{
    Generations generations = {0};
    const Names names = files->storage->list(files->storage, files->folder, arena);
    for (int i = names.count - 1; i >= 0; i--) {
        const long number = strtol(names.at[i], NULL, 10);
        if (number > 0 && number < INT32_MAX / 2 &&
            strcmp(names.at[i],
                   snapshot_name(files, (int)number).bytes + strlen(files->folder) + 1) == 0)
            *ARENA_APPEND(arena, generations.at, generations.count) = (int)number;
    }
    return generations;
}

int read_snapshot(const RunFiles *files, int generation, Buffer *out)
{
    return storage_read_text(files->storage, snapshot_name(files, generation).bytes,
                             MAX_SNAPSHOT_SIZE, out);
}

RunProgress read_progress(const RunFiles *files)
{
    Buffer note = {0};
    storage_read_text(files->storage, files->lock, TEXT_CAPACITY, &note);
    const RunProgress progress = progress_read(&note);
    buffer_free(&note);
    return progress;
}

// A run that has no note of it, as none in format 1 has, goes by the dates of its files.
static uint64_t when_played(const RunFiles *files)
{
    const uint64_t noted = read_progress(files).played;
    if (noted > 0)
        return noted;
    FileFacts lock = {0};
    FileFacts replay = {0};
    files->storage->look(files->storage, files->lock, &lock);
    files->storage->look(files->storage, files->replay, &replay);
    const int64_t changed = lock.changed > replay.changed ? lock.changed : replay.changed;
    return changed > 0 ? (uint64_t)changed : 0;
}

uint64_t latest_play(const Storage *storage)
{
    Arena arena = {0};
    uint64_t latest = 0;
    const Names ids = storage->list(storage, "runs", &arena);
    for (int i = 0; i < ids.count; i++) {
        const RunFiles files = run_files(&arena, storage, ids.at[i]);
        const uint64_t played = when_played(&files);
        latest = played > latest ? played : latest;
    }
    arena_free(&arena);
    return latest;
}

static int played_last_first(const void *left, const void *right)
{
    const SavedRun *a = left;
    const SavedRun *b = right;
    return a->played != b->played ? (a->played < b->played) - (a->played > b->played)
                                  : strcmp(b->id, a->id);
}

// False for a folder in which nothing ever came to be saved.
static bool describe(SavedRun *run, const Storage *storage, const Content *content)
{
    Arena arena = {0};
    const RunFiles files = run_files(&arena, storage, run->id);
    run->played = when_played(&files);
    const Generations generations = list_generations(&arena, &files);
    Buffer text = {0};
    for (int i = 0; content && i < generations.count && !run->has_heading; i++)
        run->has_heading = read_snapshot(&files, generations.at[i], &text) == 0 &&
                           snapshot_read_heading(content, &run->heading, text.bytes, text.size);
    ReplaySource replay;
    const bool saved =
        generations.count > 0 ||
        (replay_source_open(&replay, storage, files.replay) == 0 && journal_has_start(&replay));
    buffer_free(&text);
    arena_free(&arena);
    return saved;
}

SavedRuns saved_runs_list(const Storage *storage, const Content *content, Arena *arena)
{
    SavedRuns runs = {0};
    const Names ids = storage->list(storage, "runs", arena);
    for (int i = 0; i < ids.count; i++) {
        SavedRun run = {.id = ids.at[i]};
        if (describe(&run, storage, content))
            *ARENA_APPEND(arena, runs.at, runs.count) = run;
    }
    if (runs.at)
        qsort(runs.at, (size_t)runs.count, sizeof *runs.at, played_last_first);
    return runs;
}
