#include "run_state.h"

#include "tsubomori/rules/view.h"
#include "tsubomori/save/scores.h"
#include "tsubomori/turn/turn.h"

#include <errno.h>

// Bounds what a power cut or a lost journal can cost.
enum { COMMANDS_BETWEEN_SNAPSHOTS = 200 };

Run *run_create(RunHome home, const char *id)
{
    char new_id[RUN_ID_SIZE];
    if (!id)
        home.clock->name_run(new_id);
    Run *run = allocate(sizeof *run);
    run->home = home;
    run->files = run_files(&run->arena, home.storage, id ? id : new_id);
    run->snapshots.files = &run->files;
    return run;
}

void run_destroy(Run *run)
{
    run->home.storage->close(run->journal);
    run->home.storage->close(run->lock);
    recorder_destroy(run->recorder);
    buffer_free(&run->progress);
    buffer_free(&run->unwritten);
    buffer_free(&run->snapshots.bytes);
    buffer_free(&run->summary);
    arena_free(&run->arena);
    free(run);
}

Run *run_begin(RunHome home, RunNotes notes)
{
    Run *run = run_create(home, NULL);
    run->notes = (RunNotes){.practice = notes.practice, .daily = notes.daily};
    run->recorder = recorder_create(0);
    return run;
}

static void record(Run *run)
{
    if (!run->is_opened) {
        // This ends any line that a crash tore.
        if (run->written + run->unwritten.size > 0)
            buffer_append_char(&run->unwritten, '\n');
        record_opening(run->recorder, run->home.game, &run->notes, &run->unwritten);
    } else if (run->has_pending) {
        record_command(run->recorder, run->home.game, &run->notes, &run->pending, &run->unwritten);
    }
    run->is_opened = true;
    run->has_pending = false;
}

Message run_step(Run *run, const Command *command)
{
    record(run);
    const Message refusal = game_step(run->home.game, command);
    if (refusal == MSG_NONE) {
        run->pending = *command;
        run->has_pending = true;
        run->only_looking = false;
        run->notes.commands++;
    }
    return refusal;
}

static int extend_journal(Run *run)
{
    const Storage *storage = run->home.storage;
    static const Buffer nothing;
    const Buffer *bytes = run->only_looking ? &nothing : &run->unwritten;
    const int error =
        storage->extend(storage, run->files.replay, &run->journal, run->written, bytes);
    if (!error && !run->only_looking) {
        run->written += run->unwritten.size;
        run->unwritten.size = 0;
    }
    return error;
}

// Something else has changed the replay, so it goes on from the present state at its new end.
static int reopen_journal(Run *run)
{
    FileFacts facts = {0};
    run->home.storage->look(run->home.storage, run->files.replay, &facts);
    run->written = facts.size;
    run->unwritten.size = 0;
    run->is_opened = run->only_looking = false;
    recorder_destroy(run->recorder);
    run->recorder = recorder_create(0);
    record(run);
    return extend_journal(run);
}

static void note_progress(Run *run)
{
    if (!run->owes_progress || !run->lock || run->lock_error)
        return;
    run->owes_progress = false;
    const KnownRun known = view_run(run->home.game);
    const uint64_t now = run->home.clock->now();
    run->played = run->played ? run->played : latest_play(run->home.storage) + 1;
    run->played = now > run->played ? now : run->played;
    const bool lost =
        run->notes.practice || known.outcome == OUTCOME_DIED || known.outcome == OUTCOME_GAVE_UP;
    progress_write((RunProgress){run->played, run->notes.commands, known.turn, lost},
                   &run->progress);
    run->home.storage->overwrite(run->lock, &run->progress);
}

// It takes the lock anew each time, since the files may have been deleted meanwhile.
static void write_journal(Run *run)
{
    const Storage *storage = run->home.storage;
    const bool is_listed = run->stage != FINISHED;
    run->lock_error =
        is_listed ? storage->lock(storage, run->files.lock, &run->lock, LOCK_TO_PLAY) : 0;
    run->journal_error = run->lock_error ? run->lock_error : extend_journal(run);
    if (run->journal_error == ESTALE)
        run->journal_error = reopen_journal(run);
    run->owes_progress = true;
}

void run_flush_journal(Run *run)
{
    record(run);
    if (!run->journal || run->journal_error || (run->unwritten.size > 0 && !run->only_looking))
        write_journal(run);
}

static void start_snapshot(Run *run)
{
    run->saved = (RunHeading){run->notes, .depth = view_run(run->home.game).depth};
    snapshot_writer_start(&run->snapshots, run->home.game, run->notes);
}

// The run stays on the list until its score is safe; opening it again finishes it again.
static int finish_next_stage(Run *run)
{
    const Storage *storage = run->home.storage;
    if (run->stage == OWES_SCORE) {
        storage->sync(storage, run->files.replay);
        const Game *game = run->home.game;
        const Score score = score_of(game, run->files.id, &run->notes);
        return run->notes.practice || !view_goals(game).scored ? 0 : score_add(storage, &score);
    }
    if (run->stage == OWES_SUMMARY) {
        Text name = text_of("");
        text_appendf(&name, "summaries/%s.txt", run->files.id);
        return storage->replace(storage, name.bytes, &run->summary);
    }
    // Over NFS, a file that is open cannot be removed.
    storage->close(run->lock);
    run->lock = NULL;
    const int error = storage->remove(storage, run->files.folder);
    return error == ENOENT ? 0 : error;
}

static void finish(Run *run)
{
    run->finishing_error = run->lock_error == EWOULDBLOCK ? EWOULDBLOCK : 0;
    while (run->stage != FINISHED && !run->finishing_error) {
        run->finishing_error = finish_next_stage(run);
        run->stage += run->finishing_error == 0;
    }
}

void run_flush(Run *run)
{
    run_flush_journal(run);
    note_progress(run);
    const int since = run->notes.commands - run->saved.notes.commands;
    if (run->stage != LIVING)
        finish(run);
    else if (!run->snapshots.busy && !run->lock_error &&
             (view_run(run->home.game).depth != run->saved.depth ||
              since >= COMMANDS_BETWEEN_SNAPSHOTS || (since > 0 && run_trouble(run))))
        start_snapshot(run);
}

void run_finish(Run *run, const char *summary)
{
    if (run->stage != LIVING)
        return;
    snapshot_writer_wait(&run->snapshots);
    run->snapshots.error = 0;
    buffer_append_string(&run->summary, summary);
    run->stage = OWES_SCORE;
    run_flush(run);
}

bool run_is_finished(const Run *run)
{
    return run->stage != LIVING;
}

int run_trouble(const Run *run)
{
    const int error = run->stage == LIVING ? run->snapshots.error : run->finishing_error;
    return run->journal_error ? run->journal_error : error;
}

int run_save_now(Run *run)
{
    snapshot_writer_wait(&run->snapshots);
    record(run);
    // Another copy of the game may have played since this one was opened.
    run->played = 0;
    write_journal(run);
    note_progress(run);
    if (run->stage != LIVING) {
        finish(run);
        return run_trouble(run);
    }
    if (run->lock_error)
        return run->lock_error;
    if (run->notes.commands != run->saved.notes.commands ||
        run->notes.seconds != run->saved.notes.seconds || run->saved.depth == 0 ||
        run->snapshots.error || !snapshot_writer_has_one(&run->snapshots))
        start_snapshot(run);
    snapshot_writer_wait(&run->snapshots);
    // Either the journal or a last snapshot is enough to lose nothing.
    return run->journal_error == 0 && !run->only_looking ? 0 : run->snapshots.error;
}

int run_close(Run *run)
{
    const int error = run_save_now(run);
    run_destroy(run);
    return error;
}

const char *run_id(const Run *run)
{
    return run->files.id;
}

RunNotes *run_notes(Run *run)
{
    return &run->notes;
}

ReplaySource run_replay(Run *run)
{
    record(run);
    ReplaySource source = {
        .storage = run->home.storage, .name = text_of(run->files.replay), .to = run->written};
    buffer_append(&source.after, run->unwritten.bytes, run->unwritten.size);
    return source;
}
