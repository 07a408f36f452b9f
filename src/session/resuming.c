// Opens a saved run.
#include "recovery.h"
#include "run_state.h"

#include "tsubomori/save/scores.h"
#include "tsubomori/session/notices.h"

#include <errno.h>
#include <string.h>

static Text about_run(const Run *run, Label label, const Missing *missing)
{
    const Content *content = view_content(run->home.game);
    const Words words = {content, &content->keymap};
    const Text path = storage_path(run->home.storage, run->files.folder);
    const Text things = missing ? words_missing(&words, missing) : text_of("");
    return words_label(&words, label, (Args){.name = path.bytes, .text = things.bytes});
}

static void go_on_in_place(Run *run, const Recovery *recovery)
{
    run->notes = recovery->notes;
    run->saved = recovery->saved;
    run->written = recovery->replay_size;
    run->recorder = recorder_create(recovery->journal.rules);
    const bool same_rules = recovery->notes.fingerprint == game_fingerprint(run->home.game);
    // Until a move is made, commands in format 1 can still be converted and gone on from.
    run->only_looking = (recovery->replay_is_whole && same_rules) || recovery->journal.format == 1;
    snapshot_writer_adopt(&run->snapshots, recovery->generation);
}

// Otherwise each death in a copy could be undone by making another.
static bool has_a_scored_copy(const Storage *storage, const char *id)
{
    Arena arena = {0};
    Problems ignored = {0};
    const Scores scores = scores_load(storage, &arena, &ignored);
    bool found = false;
    for (int i = 0; i < scores.count; i++)
        found |= strcmp(scores.at[i].copy_of, id) == 0;
    problems_free(&ignored);
    arena_free(&arena);
    return found;
}

static Run *go_on_in_a_copy(const Run *original, const Recovery *recovery)
{
    const Storage *storage = original->home.storage;
    Run *copy = run_begin(original->home, recovery->notes);
    copy->notes = recovery->notes;
    if (!*copy->notes.copy_of)
        string_copy(copy->notes.copy_of, RUN_ID_SIZE, original->files.id);
    copy->notes.practice |= has_a_scored_copy(storage, copy->notes.copy_of);
    storage->read(storage, original->files.replay, 0, MAX_REPLAY_SIZE, &copy->unwritten);
    return copy;
}

// On a disk that cannot be written, it is enough to know that nobody else is playing.
static bool is_played_elsewhere(Run *run, ResumeManner manner)
{
    const Storage *storage = run->home.storage;
    const int error = manner == RESUME_WHOLE
                          ? storage->lock(storage, run->files.lock, &run->lock, LOCK_TO_PLAY)
                          : EROFS;
    if (error == 0 || error == EWOULDBLOCK)
        return error;
    OpenFile *lock = NULL;
    const bool is_held =
        storage->lock(storage, run->files.lock, &lock, LOCK_TO_READ) == EWOULDBLOCK;
    storage->close(lock);
    return is_held;
}

static void resume(Resumed *resumed, Run *run, ResumeManner manner)
{
    const Storage *storage = run->home.storage;
    const bool is_there = storage->look(storage, run->files.folder, &(FileFacts){0}) == 0;
    if (!is_there || is_played_elsewhere(run, manner)) {
        resumed->message = about_run(run, is_there ? LABEL_RUN_IN_PLAY : LABEL_RUN_OVER, NULL);
        return;
    }
    const Recovery recovery = recover_run(&run->files, run->home.game);
    resumed->message = recovery.message;
    resumed->journal = recovery.journal;
    if (!recovery.succeeded)
        return;
    if (manner == RESUME_TO_LOOK && view_run(run->home.game).outcome != OUTCOME_PLAYING) {
        resumed->message = about_run(run, LABEL_RUN_OVER, NULL);
    } else if (recovery.missing.count > 0 && manner != RESUME_IN_A_COPY) {
        resumed->result = RESUME_LACKS_THINGS;
        resumed->message = about_run(run, LABEL_RUN_LACKS, &recovery.missing);
    } else {
        resumed->result = RESUMED;
    }
    if (resumed->result == RESUMED && manner == RESUME_WHOLE) {
        go_on_in_place(run, &recovery);
        resumed->run = run;
    } else if (resumed->result == RESUMED && manner == RESUME_IN_A_COPY) {
        resumed->run = go_on_in_a_copy(run, &recovery);
        if (recovery.missing.count > 0)
            notice_add(&resumed->message, about_run(run, LABEL_LEFT_OUT, &recovery.missing));
    }
}

Resumed run_resume(RunHome home, const char *id, ResumeManner manner)
{
    Resumed resumed = {.result = RESUME_REFUSED};
    Run *run = run_create(home, id);
    resume(&resumed, run, manner);
    if (resumed.run != run)
        run_destroy(run);
    return resumed;
}
