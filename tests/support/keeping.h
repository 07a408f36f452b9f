// What the tests of saving share.
#pragma once

#include "support/stage.h"

#include "tsubomori/app/disk.h"
#include "tsubomori/base/files.h"
#include "tsubomori/pilot/bot.h"
#include "tsubomori/save/recording.h"
#include "tsubomori/session/session.h"

#include <glob.h>
#include <unistd.h>

// A config folder too: its mod "diary" uses its store on every turn.
#define SAMPLES PROJECT_FOLDER "/tests/save/samples"

#define QUIET_ROOM "######### #.......# #@.....># #.......# #########"

// It lasts until the program ends.
static inline const Storage *storage_in(const char *folder)
{
    static Arena lasting;
    Storage *storage = arena_allocate(&lasting, sizeof *storage);
    *storage = disk_storage(folder);
    return storage;
}

static inline RunHome home_in(const char *folder)
{
    return (RunHome){game, storage_in(folder), &system_clock};
}

// What a crash at this moment would leave. A snapshot that is being written may come or go.
static inline const char *copy_of(const char *folder)
{
    const char *copy = scratch_folder();
    assert_int_equal(system(format("until cp -a %s/. %s 2>/dev/null; do :; done", folder, copy)),
                     0);
    return copy;
}

static inline int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static inline const char *all_replaced(const char *text, const char *old, const char *new)
{
    Buffer out = {0};
    for (const char *at; (at = strstr(text, old)); text = at + strlen(old))
        buffer_printf(&out, "%.*s%s", (int)(at - text), text, new);
    const char *result = format("%s%s", out.bytes ? out.bytes : "", text);
    buffer_free(&out);
    return result;
}

static inline const char *as_windows_saves(const char *text)
{
    return format("\xef\xbb\xbf%s", all_replaced(text, "\n", "\r\n"));
}

static inline const char *snapshot_text(const Game *of)
{
    Buffer snapshot = {0};
    snapshot_write(of, (RunNotes){0}, &snapshot);
    const char *text = format("%s", snapshot.bytes);
    buffer_free(&snapshot);
    return text;
}

// The lines of a snapshot that tell of the world, and not of the data or the run's notes.
static inline const char *world_text(void)
{
    char *text = strstr(snapshot_text(game), "\nworld ");
    *strstr(text, CHECK_LINE_START) = '\0';
    return text;
}

static inline const char *replaced(const char *text, const char *old, const char *new)
{
    assert_contains(text, old);
    const char *at = strstr(text, old);
    return format("%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

static inline const char *resealed(const char *snapshot)
{
    Buffer sealed = {0};
    buffer_append(&sealed, snapshot, (size_t)(strstr(snapshot, CHECK_LINE_START) - snapshot));
    snapshot_seal(&sealed, 0);
    const char *text = format("%s", sealed.bytes);
    buffer_free(&sealed);
    return text;
}

static inline void overwrite(const char *path, const char *text)
{
    write_file("", path + 1, text);
}

// The paths that match, in order, with NULL after the last.
typedef struct {
    const char *at[64];
    int count;
} Paths;

static inline Paths paths_matching(const char *folder, const char *pattern)
{
    Paths paths = {0};
    glob_t found = {0};
    glob(format("%s/%s", folder, pattern), 0, NULL, &found);
    assert_true((int)found.gl_pathc < COUNT_OF(paths.at));
    for (; paths.count < (int)found.gl_pathc; paths.count++)
        paths.at[paths.count] = format("%s", found.gl_pathv[paths.count]);
    globfree(&found);
    return paths;
}

static inline const char *only_path(const char *folder, const char *pattern)
{
    const Paths paths = paths_matching(folder, pattern);
    assert_int_equal(paths.count, 1);
    return paths.at[0];
}

static inline const char *save_folder_of(const char *home)
{
    return format("%s/.local/share/tsubomori", home);
}

// The names and contents of all that is kept of the runs.
static inline const char *all_files(const char *folder)
{
    const char *all = "";
    for (const char *const *pattern = (const char *[]){"runs/*/*", "replays/*", NULL}; *pattern;
         pattern++) {
        const Paths paths = paths_matching(folder, *pattern);
        for (int i = 0; i < paths.count; i++)
            all = format("%s%s\n%s", all, paths.at[i], read_file(paths.at[i]));
    }
    return all;
}

// A scored run on floor 1 of the Well.
static inline Run *begin_run(const char *folder, uint64_t seed)
{
    const DungeonKind well = kind_of(CATALOG_DUNGEONS, "well");
    game_start(game, seed, well);
    Run *run = run_begin(home_in(folder), (RunNotes){0});
    run_flush(run);
    return run;
}

// Plays as a careful player would, flushing as the screen does after each frame.
static inline void play_run(Run *run, int commands)
{
    Bot *bot = bot_create(BOT_CAREFUL);
    for (int i = 0; i < commands; i++) {
        const Command command = bot_decide(bot, game);
        assert_int_equal(run_step(run, &command), MSG_NONE);
        run_flush(run);
    }
    bot_destroy(bot);
}

static inline void give_up(Run *run)
{
    assert_int_equal(run_step(run, &(Command){.kind = COMMAND_GIVE_UP}), MSG_NONE);
    run_finish(run, "The summary.\n");
}

// NULL if there is none.
static inline const char *latest_run(const char *folder)
{
    Arena arena = {0};
    const SavedRuns runs = saved_runs_list(storage_in(folder), NULL, &arena);
    const char *id = runs.count > 0 ? format("%s", runs.at[0].id) : NULL;
    arena_free(&arena);
    return id;
}

// Opens the latest run over another game, so that nothing can be left from the one that was saved.
static inline Run *resume_run(const char *folder, Text *message)
{
    const char *id = latest_run(folder);
    assert_non_null(id);
    game_start(game, 999, 0);
    Resumed resumed = run_resume(home_in(folder), id, RESUME_WHOLE);
    arena_free(&resumed.journal.arena);
    *message = resumed.message;
    return resumed.run;
}

// Expects the latest run to open in that state, and gives its warning.
static inline const char *assert_resumes_as(const char *folder, const char *world)
{
    Text message;
    Run *run = resume_run(folder, &message);
    if (!run)
        fail_msg("%s", message.bytes);
    assert_string_equal(world_text(), world);
    assert_int_equal(run_close(run), 0);
    return format("%s", message.bytes);
}

static inline int count_scores(const char *folder)
{
    Arena arena = {0};
    Problems problems = {0};
    const int count = scores_load(storage_in(folder), &arena, &problems).count;
    problems_free(&problems);
    arena_free(&arena);
    return count;
}

static inline Replay *open_replay(const char *text)
{
    ReplaySource source = {0};
    buffer_append_string(&source.after, text);
    Replay *replay = replay_open(game, source, &(ReplayFacts){0});
    assert_non_null(replay);
    return replay;
}

// Expects that both what the replay shows and what its commands give end in that world.
static inline void assert_replays_as(const char *path, const char *world)
{
    Replay *replay = open_replay(read_file(path));
    Problems changes = {0};
    const Verdict verdict = replay_verify(replay, game, &changes);
    problems_free(&changes);
    assert_string_equal(verdict.difference.bytes, "");
    assert_string_equal(world_text(), world);
    const ReplayFacts *facts = replay_facts(replay);
    assert_int_equal(facts->damaged_line, 0);
    assert_false(facts->torn);
    replay_seek(replay, facts->length);
    assert_contains(snapshot_text(replay_game(replay)), world);
    replay_close(replay);
}
