#include "recovery.h"

#include "tsubomori/save/recording.h"
#include "tsubomori/session/notices.h"

#include <string.h>

typedef struct {
    Recovery result;
    const RunFiles *files;
    Game *game;
    Words words;
    Buffer snapshot;  // the newest that is sound
    Text passed_over; // what is wrong with the newest of all
} Recoverer;

static Text about_file(const Recoverer *recoverer, Label label, const char *name, Args args)
{
    const Text path = storage_path(recoverer->files->storage, name);
    args.name = path.bytes;
    return words_label(&recoverer->words, label, args);
}

static void tell(Recoverer *recoverer, Label label, const char *name, Args args)
{
    notice_add(&recoverer->result.message, about_file(recoverer, label, name, args));
}

// Only damage falls back: an older snapshot is no cure for a newer game.
static Loaded load_newest_snapshot(Recoverer *recoverer)
{
    Arena arena = {0};
    const Generations generations = list_generations(&arena, recoverer->files);
    Buffer *text = &recoverer->snapshot;
    Loaded loaded = {.result = LOAD_DAMAGED};
    for (int i = 0; i < generations.count && loaded.result == LOAD_DAMAGED; i++) {
        const int error = read_snapshot(recoverer->files, generations.at[i], text);
        loaded = snapshot_read(recoverer->game, text->bytes, text->size);
        if (loaded.result == LOAD_FINE)
            recoverer->result.generation = generations.at[i];
        else if (i == 0)
            recoverer->passed_over =
                about_file(recoverer, error ? LABEL_FILE_UNREADABLE : LABEL_FILE_DAMAGED,
                           snapshot_name(recoverer->files, generations.at[i]).bytes,
                           (Args){.text = words_error(&recoverer->words, error)});
    }
    arena_free(&arena);
    return loaded;
}

static Loaded load_latest_state(Recoverer *recoverer, const Loaded *saved)
{
    const JournalEnd *journal = &recoverer->result.journal;
    const bool has_snapshot = saved->result == LOAD_FINE;
    Loaded loaded = {.result = LOAD_DAMAGED};
    if (journal->state && (!has_snapshot || journal->commands >= saved->notes.commands))
        loaded = snapshot_read(recoverer->game, journal->state, strlen(journal->state));
    recoverer->result.replay_is_whole = loaded.result == LOAD_FINE;
    if (!has_snapshot)
        return loaded;
    const RunNotes journalled = loaded.notes;
    if (loaded.result != LOAD_FINE || journal->commands == saved->notes.commands)
        loaded =
            snapshot_read(recoverer->game, recoverer->snapshot.bytes, recoverer->snapshot.size);
    // These two can change between commands, so either file may be the later.
    loaded.notes.seconds = max_int(journalled.seconds, saved->notes.seconds);
    loaded.notes.practice |= journalled.practice || saved->notes.practice;
    return loaded;
}

static void tell_of_losses(Recoverer *recoverer)
{
    Recovery *result = &recoverer->result;
    const JournalEnd *journal = &result->journal;
    const char *replay = recoverer->files->replay;
    const RunProgress progress = read_progress(recoverer->files);
    const int turn = view_run(recoverer->game).turn;
    const bool is_behind = progress.commands > result->notes.commands;
    if (recoverer->passed_over.length > 0) {
        notice_add(&result->message, recoverer->passed_over);
        tell(recoverer, LABEL_RUN_RESTORED, "", (Args){0});
    }
    if (journal->unfollowed > 0)
        tell(recoverer, LABEL_JOURNAL_UNCONVERTED, replay, (Args){.n = journal->unfollowed});
    else if (is_behind && progress.turn > turn)
        tell(recoverer, LABEL_TURNS_LOST, replay, (Args){.n = progress.turn, .m = turn});
    else if (is_behind || (journal->broken_off && progress.played == 0))
        tell(recoverer, LABEL_JOURNAL_BROKEN, replay, (Args){0});
    else if (!result->replay_is_whole && journal->format != 1)
        tell(recoverer, LABEL_REPLAY_INCOMPLETE, replay, (Args){0});

    if (progress.lost && !result->notes.practice &&
        view_run(recoverer->game).outcome == OUTCOME_PLAYING) {
        result->notes.practice = true;
        result->replay_is_whole = false;
        tell(recoverer, LABEL_RUN_HAD_ENDED, "", (Args){0});
    }
}

static void recover(Recoverer *recoverer)
{
    Recovery *result = &recoverer->result;
    const RunFiles *files = recoverer->files;
    const Loaded saved = load_newest_snapshot(recoverer);
    ReplaySource replay;
    replay_source_open(&replay, files->storage, files->replay);
    result->replay_size = replay_source_size(&replay);
    result->journal = journal_read_end(&replay, recoverer->game,
                                       saved.result == LOAD_FINE ? &recoverer->snapshot : NULL);
    if (saved.result == LOAD_NEWER || result->journal.format > REPLAY_FORMAT) {
        tell(recoverer, LABEL_RUN_NEWER, files->folder, (Args){0});
        return;
    }
    const Loaded loaded = load_latest_state(recoverer, &saved);
    if (loaded.result != LOAD_FINE) {
        notice_add(&result->message, recoverer->passed_over);
        tell(recoverer, LABEL_RUN_DAMAGED, files->folder, (Args){0});
        return;
    }
    result->succeeded = true;
    result->notes = loaded.notes;
    result->missing = loaded.missing;
    if (saved.result == LOAD_FINE && recoverer->passed_over.length == 0)
        snapshot_read_heading(recoverer->words.content, &result->saved, recoverer->snapshot.bytes,
                              recoverer->snapshot.size);
    // Commands in format 1 have just been played under today's rules, with no easing in.
    if (result->journal.format == 1 && result->replay_is_whole)
        result->notes.fingerprint = saved.notes.fingerprint;
    snapshot_ease_in(recoverer->game, &result->notes);
    tell_of_losses(recoverer);
}

Recovery recover_run(const RunFiles *files, Game *game)
{
    const Content *content = view_content(game);
    Recoverer recoverer = {.files = files, .game = game, .words = {content, &content->keymap}};
    recover(&recoverer);
    buffer_free(&recoverer.snapshot);
    return recoverer.result;
}
