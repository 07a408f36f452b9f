// Gets a run back from whatever a quit, a crash or a bad disk has left.
#include "run_files.h"

#include "tsubomori/base/files.h"
#include "tsubomori/rules/game.h"
#include "tsubomori/save/replay.h"

#include <stdio.h>
#include <sys/stat.h>

Text describe_fault(const char *path, const char *cause)
{
    Text text = text_printable(path);
    text_appendf(&text, ": %s", cause);
    return text;
}

static LoadResult load_snapshot(const char *path, Game *game, RunNotes *notes, Text *why)
{
    Problems problems = {0};
    const FileBytes file = file_read(path, MAX_SNAPSHOT_SIZE, &problems);
    Text cause;
    const LoadResult result =
        file.bytes ? snapshot_read(game, notes, file.bytes, file.size, &cause) : LOAD_DAMAGED;
    *why = file.bytes ? describe_fault(path, cause.bytes) : text_of(problems.lines[0]);
    free(file.bytes);
    problems_free(&problems);
    return result;
}

// Only the end is read, so that a long run opens as fast as a short one.
static Buffer read_journal_since(const char *path, uint64_t offset)
{
    Buffer tail = {0};
    FILE *stream = fopen(path, "rbe");
    if (!stream)
        return tail;
    char chunk[4096];
    size_t size = fseeko(stream, (off_t)offset, SEEK_SET) == 0 ? sizeof chunk : 0;
    while (size == sizeof chunk && tail.size < MAX_REPLAY_SIZE) {
        size = fread(chunk, 1, sizeof chunk, stream);
        buffer_append(&tail, chunk, size);
    }
    fclose(stream);
    return tail;
}

static void take_results(Recovery *recovery, Replay *replay, const RunPaths *paths, Game *game)
{
    const ReplayFacts *facts = replay_facts(replay);
    const bool lost_some = facts->differs_at != NO_TURN || facts->damaged_line != 0;
    recovery->notes = facts->notes;
    recovery->notes.commands = facts->commands;
    recovery->replay_is_whole &=
        !lost_some && !facts->torn && facts->notes.fingerprint == game_fingerprint(game);
    if (recovery->warning.length > 0)
        text_append(&recovery->warning, "; the run is restored from its other files");
    if (lost_some) {
        const Text loss = describe_fault(
            paths->replay, facts->damaged_line
                               ? "its end is damaged, so the run goes on from a little earlier"
                               : "its last turns do not fit the data as it is now, so the run goes "
                                 "on from before them");
        text_appendf(&recovery->warning, "%s%s", recovery->warning.length > 0 ? ". " : "",
                     loss.bytes);
    }
    replay_close(replay);
    event_log_clear(&game->events); // they are old news
}

static bool recover_from_replay(const RunPaths *paths, Game *game, Recovery *recovery, Text *why)
{
    Problems problems = {0};
    Replay *replay = replay_open_file(game, paths->replay, &problems);
    // With damaged snapshots about, a replay that breaks off could throw most of a run away.
    const bool usable =
        replay && (recovery->last_generation == 0 || (replay_facts(replay)->differs_at == NO_TURN &&
                                                      !replay_facts(replay)->damaged_line));
    if (usable)
        take_results(recovery, replay, paths, game);
    else
        replay_close(replay);
    if (!usable)
        *why = recovery->warning.length > 0 ? recovery->warning : text_of(problems.lines[0]);
    problems_free(&problems);
    return usable;
}

bool recover_run(const RunPaths *paths, Game *game, Recovery *recovery, Text *why)
{
    Arena arena = {0};
    const Generations generations = list_generations(&arena, paths);
    struct stat replay;
    *recovery =
        (Recovery){.last_generation = generations.count > 0 ? generations.at[0] : 0,
                   .replay_size = stat(paths->replay, &replay) == 0 ? (uint64_t)replay.st_size : 0,
                   .replay_is_whole = true};
    // Only damage falls back: an older snapshot is no cure for a newer game or a missing mod.
    LoadResult result = LOAD_DAMAGED;
    for (int i = 0; i < generations.count && result == LOAD_DAMAGED; i++) {
        result = load_snapshot(snapshot_path(&arena, paths, generations.at[i]), game,
                               &recovery->notes, why);
        if (result == LOAD_FINE)
            recovery->generation = generations.at[i];
        else if (i == 0)
            recovery->warning = *why;
    }
    arena_free(&arena);
    if (result == LOAD_DAMAGED)
        return recover_from_replay(paths, game, recovery, why);
    if (result != LOAD_FINE)
        return false;

    recovery->replay_is_whole = recovery->replay_size >= recovery->notes.journal_size;
    const Buffer tail = read_journal_since(paths->replay, recovery->notes.journal_size);
    take_results(recovery, replay_open_sequel(game, recovery->notes, tail), paths, game);
    return true;
}
