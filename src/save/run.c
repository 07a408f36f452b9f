#include "tsubomori/save/run.h"

#include "disk.h"
#include "scribe.h"

#include "tsubomori/base/files.h"
#include "tsubomori/rules/view.h"
#include "tsubomori/save/recording.h"
#include "tsubomori/save/replay.h"
#include "tsubomori/turn/turn.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

// Bounds the journal that must be applied after a crash, and what is lost if that cannot be.
enum { COMMANDS_BETWEEN_SNAPSHOTS = 200 };

struct Run {
    Arena arena;
    RunPaths paths;
    Game *game;
    RunNotes notes;
    int lock; // a descriptor, or -1

    Buffer unwritten; // the end of the replay
    uint64_t written;
    int journal_error;

    int snapshot_commands, snapshot_depth, snapshot_seconds; // when the latest was taken
    bool finished;
    Scribe scribe;
};

static Run *create(const char *save_folder, const char *id, Game *game)
{
    Run *run = allocate(sizeof *run);
    run->paths = run_paths(&run->arena, save_folder ? save_folder : "", id);
    run->game = game;
    run->lock = run->scribe.journal = -1;
    run->scribe.paths = &run->paths;
    return run;
}

static void destroy(Run *run)
{
    if (run->scribe.journal >= 0)
        close(run->scribe.journal);
    if (run->lock >= 0)
        close(run->lock);
    buffer_free(&run->unwritten);
    buffer_free(&run->scribe.bytes);
    arena_free(&run->arena);
    free(run);
}

static void record_present_state(Run *run)
{
    if (run->written == 0)
        record_format(&run->unwritten);
    // Where the replay has lost its end, blank lines make it up: recovery reads on from the place
    // that the snapshot names, and must find this state there.
    while (run->written + run->unwritten.size < run->notes.journal_size &&
           run->unwritten.size < MAX_REPLAY_SIZE)
        buffer_append_string(&run->unwritten, "\n");
    record_state(&run->unwritten, run->game, run->notes);
}

Run *run_begin(const char *save_folder, Game *game, RunNotes notes)
{
    struct timespec now;
    struct tm local;
    clock_gettime(CLOCK_REALTIME, &now);
    char id[RUN_ID_SIZE];
    const size_t length =
        strftime(id, sizeof id, "%Y%m%d-%H%M%S", localtime_r(&now.tv_sec, &local));
    snprintf(id + length, sizeof id - length, "-%06ld-%d", now.tv_nsec / 1000, (int)getpid());

    Run *run = create(save_folder, id, game);
    run->notes = (RunNotes){.practice = notes.practice, .daily = notes.daily};
    if (notes.practice)
        record_present_state(run);
    else
        record_beginning(&run->unwritten, game);
    return run;
}

static bool file_is_sealed(const char *path)
{
    const FileBytes file = read_quietly(path, MAX_SNAPSHOT_SIZE);
    const bool sealed = file.bytes && snapshot_is_sealed(file.bytes, file.size);
    free(file.bytes);
    return sealed;
}

// Keeps one sound snapshot behind the one that was loaded. A crash can have left more.
static void adopt_generations(Run *run, const Recovery *recovery)
{
    Scribe *scribe = &run->scribe;
    scribe->last_generation = recovery->last_generation;
    scribe->newest = recovery->generation;
    const Generations generations = list_generations(&run->arena, &run->paths);
    for (int i = 0; i < generations.count; i++) {
        const char *path = snapshot_path(&run->arena, &run->paths, generations.at[i]);
        if (generations.at[i] >= scribe->newest || !file_is_sealed(path))
            continue;
        if (scribe->previous == 0)
            scribe->previous = generations.at[i];
        else
            unlink(path);
    }
}

Run *run_resume(const char *save_folder, const char *id, Game *game, Text *message)
{
    Run *run = create(save_folder, id, game);
    run->lock = take_lock(&run->paths);
    const bool in_play = run->lock < 0 && errno == EWOULDBLOCK;
    if (in_play || !folder_exists(run->paths.folder))
        *message = describe_fault(run->paths.folder, in_play ? run_in_play : "this run is over");
    Recovery recovery;
    if (in_play || !folder_exists(run->paths.folder) ||
        !recover_run(&run->paths, game, &recovery, message)) {
        destroy(run);
        return NULL;
    }
    *message = recovery.warning;
    run->notes = recovery.notes;
    run->written = recovery.replay_size;
    adopt_generations(run, &recovery);
    if (!recovery.replay_is_whole)
        record_present_state(run);
    futimens(run->lock, NULL);
    return run;
}

Message run_step(Run *run, const Command *command)
{
    const Message refusal = game_step(run->game, command);
    if (refusal == MSG_NONE) {
        record_command(&run->unwritten, run->game, command);
        run->notes.commands++;
    }
    return refusal;
}

// Tried again at every flush until it works. Gives 0 or an errno.
static int open_files(Run *run)
{
    if (!*run->paths.save_folder)
        return ENOENT;
    if (run->lock < 0 && folder_create(run->paths.folder))
        run->lock = take_lock(&run->paths);
    if (run->lock < 0)
        return errno;
    // The scribe reads the descriptor, so it must not change under a job.
    if (run->scribe.journal < 0 && !run->scribe.busy && folder_create(run->paths.replays_folder))
        run->scribe.journal = open(run->paths.replay, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    if (run->scribe.journal >= 0)
        return 0;
    return run->scribe.busy ? run->journal_error : errno;
}

void run_flush_journal(Run *run)
{
    if (run->unwritten.size == 0 && run->scribe.journal >= 0)
        return;
    run->journal_error = open_files(run);
    if (run->scribe.journal < 0)
        return;
    run->journal_error = write_all_at(run->scribe.journal, &run->unwritten, run->written);
    if (run->journal_error == 0) {
        run->written += run->unwritten.size;
        run->unwritten.size = 0;
    } else if (ftruncate(run->scribe.journal, (off_t)run->written) != 0) {
        run->journal_error = errno; // the part that was written stays, for the retry to cover
    }
}

static void start_snapshot(Run *run)
{
    run->snapshot_commands = run->notes.commands;
    run->snapshot_seconds = run->notes.seconds;
    run->snapshot_depth = view_run(run->game).depth;
    run->notes.journal_size = run->written + run->unwritten.size;
    run->scribe.bytes.size = 0;
    snapshot_write(run->game, run->notes, &run->scribe.bytes);
    scribe_start(&run->scribe);
}

void run_flush(Run *run)
{
    run_flush_journal(run);
    if (run->scribe.busy || run->lock < 0)
        return;
    const int since = run->notes.commands - run->snapshot_commands;
    if (run->finished && run->scribe.error)
        scribe_start(&run->scribe);
    else if (!run->finished &&
             (view_run(run->game).depth != run->snapshot_depth ||
              since >= COMMANDS_BETWEEN_SNAPSHOTS || (since > 0 && run_trouble(run))))
        start_snapshot(run);
}

void run_finish(Run *run, const char *summary)
{
    if (run->finished)
        return;
    Scribe *scribe = &run->scribe;
    scribe_wait(scribe);
    run_flush_journal(run);
    run->finished = scribe->finishes = true;
    const DungeonDef *dungeon = &view_content(run->game)->dungeons[view_run(run->game).dungeon];
    scribe->owes_score = !run->notes.practice && !dungeon->tutorial;
    scribe->score = score_of(run->game, run->paths.id, &run->notes);
    scribe->bytes.size = 0;
    buffer_append_string(&scribe->bytes, summary);
    scribe->error = run->journal_error;
    if (run->lock >= 0)
        scribe_start(scribe);
}

int run_trouble(const Run *run)
{
    return run->journal_error ? run->journal_error : run->scribe.error;
}

int run_save_now(Run *run)
{
    scribe_wait(&run->scribe);
    run_flush_journal(run);
    const bool changed = run->notes.commands != run->snapshot_commands ||
                         run->notes.seconds != run->snapshot_seconds;
    if (run->lock >= 0 && !run->finished && (changed || run->scribe.error))
        start_snapshot(run);
    else
        run_flush(run);
    scribe_wait(&run->scribe);
    // Either the journal or a last snapshot is enough to lose nothing.
    const bool journalled = run->journal_error == 0 && !run->finished;
    const int error = run->lock < 0 ? run->journal_error : run->scribe.error;
    return journalled ? 0 : error;
}

bool run_is_finished(const Run *run)
{
    return run->finished;
}

int run_close(Run *run)
{
    const int error = run_save_now(run);
    futimens(run->lock, NULL);
    destroy(run);
    return error;
}

const char *run_id(const Run *run)
{
    return run->paths.id;
}

RunNotes *run_notes(Run *run)
{
    return &run->notes;
}

Buffer run_replay(const Run *run)
{
    Buffer replay = {0};
    const FileBytes file = read_quietly(run->paths.replay, MAX_REPLAY_SIZE);
    buffer_append(&replay, file.bytes, file.size < run->written ? file.size : run->written);
    buffer_append(&replay, run->unwritten.bytes, run->unwritten.size);
    free(file.bytes);
    return replay;
}
