// `tsubomori replay`
#include "tsubomori/app/screen_loop.h"
#include "tsubomori/app/subcommands.h"
#include "tsubomori/base/files.h"
#include "tsubomori/session/notices.h"

#include <sys/stat.h>
#include <unistd.h>

// Only a file can be read piece by piece; a pipe is taken in whole.
static bool open_source(ReplaySource *source, const Storage *paths, const char *path,
                        Problems *problems)
{
    struct stat status;
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, R_OK) == 0)
        return replay_source_open(source, paths, path) == 0;
    const FileBytes file = file_read(path, MAX_REPLAY_SIZE, problems);
    *source = (ReplaySource){.after = {file.bytes, file.size, file.size + 1}};
    return file.bytes != NULL;
}

static void print_end(const char *word, const Game *game)
{
    const KnownRun run = view_run(game);
    printf("%s turns=%d floor=%d result=%s\n", word, run.turn, run.depth,
           outcome_names.at[run.outcome]);
}

static void report_faults(const Session *session, const char *path, Problems *problems)
{
    const ReplayFacts *facts = replay_facts(session->replay);
    if (facts->unconverted)
        fprintf(stderr, "%s: %s\n", text_printable(path).bytes,
                label_text(&session->words, LABEL_REPLAY_UNCONVERTED));
    if (facts->differs_at != NO_TURN)
        problem(problems, (Origin){path, facts->differing_line},
                "the game differs from the replay at turn %d", facts->differs_at);
    if (facts->damaged_line)
        problem(problems, (Origin){path, facts->damaged_line},
                "this line is damaged, or lines before it are lost");
    if (facts->torn)
        problem(problems, (Origin){path, 0}, "it is cut short");
}

static void print_log(Session *session, const char *path, Problems *problems)
{
    Replay *replay = session->replay;
    const int length = replay_facts(replay)->length;
    for (int position = 0; position <= length; position++) {
        replay_seek_events(replay, position);
        const Game *game = replay_game(replay);
        const Words words = {view_content(game), &session->keymap, game};
        const EventLog *events = view_events(game);
        for (int i = 0; i < events->count; i++) {
            const Text message = words_event(&words, &events->at[i]);
            if (message.length > 0)
                puts(message.bytes);
        }
    }
    session_jump(session, length);
    print_end("end", session->words.game);
    report_faults(session, path, problems);
}

static void print_changes(const Problems *changes)
{
    enum { MOST_SHOWN = 20 };
    puts("This replay was made with other data or rules.");
    for (int i = 0; i < min_int(changes->count, MOST_SHOWN); i++)
        printf("  %s\n", changes->lines[i]);
    if (changes->count > MOST_SHOWN)
        printf("  and %d more\n", changes->count - MOST_SHOWN);
}

static void verify(Session *session, const char *path, Problems *problems)
{
    Problems changes = {0};
    const Verdict verdict = replay_verify(session->replay, session->home.game, &changes);
    if (replay_facts(session->replay)->other_data)
        print_changes(&changes);
    problems_free(&changes);
    if (verdict.differs_at != NO_TURN)
        problem(problems, (Origin){path, verdict.line},
                "the game differs from the replay at turn %d: %s", verdict.differs_at,
                verdict.difference.bytes);
    report_faults(session, path, problems);
    if (problems->count == 0)
        print_end("ok", session->home.game);
}

static ExitStatus use_replay(Setup *setup, const Options *options)
{
    const char *path = options->file;
    const Storage paths = disk_storage("");
    Problems problems = {0};
    ReplaySource source;
    if (!open_source(&source, &paths, path, &problems))
        return report_problems(&problems);
    Session *session = setup_create_session(setup);
    Text why;
    if (!session_watch(session, source, &why))
        problem(&problems, (Origin){path, 1}, "%s", why.bytes);
    else if (option_given(options, OPTION_VERIFY))
        verify(session, path, &problems);
    else if (option_given(options, OPTION_LOG))
        print_log(session, path, &problems);
    else
        return screen_loop(setup, options, (Opening){session});
    session_destroy(session);
    fflush(stdout);
    return report_problems(&problems);
}

ExitStatus replay_main(const Options *options)
{
    return option_given(options, OPTION_LOG) ? with_setup(options, use_replay)
                                             : with_screen_setup(options, use_replay);
}
