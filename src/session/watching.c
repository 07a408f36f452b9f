// A session that is showing a replay.
#include "showing.h"

#include "tsubomori/session/notices.h"

#include <errno.h>
#include <string.h>

static void show_position(Session *session)
{
    session_show(session, replay_game(session->replay));
    session_absorb_events(session, view_run(session->words.game).turn);
}

bool session_watch(Session *session, ReplaySource source, Text *why)
{
    session_close(session);
    ReplayFacts facts = {0};
    const int error = replay_source_size(&source) > MAX_REPLAY_SIZE ? EFBIG : 0;
    if (error)
        replay_source_free(&source);
    else
        session->replay = replay_open(session->home.game, source, &facts);
    if (session->replay)
        show_position(session);
    else
        *why = words_replay_refusal(&session->words, error, &facts);
    return session->replay != NULL;
}

bool session_watch_stored(Session *session, const char *run_id, Text *why)
{
    // The id comes from a file, so it must not be able to name another folder.
    char id[RUN_ID_SIZE];
    string_copy(id, sizeof id, run_id);
    id[strspn(id, "0123456789-")] = '\0';
    ReplaySource source;
    const int error = replay_source_open(&source, session->home.storage, replay_name(id).bytes);
    if (error)
        *why = words_replay_refusal(&session->words, error, NULL);
    return !error && session_watch(session, source, why);
}

bool session_watch_own(Session *session, Text *why)
{
    return session_watch(session, run_replay(session->run), why);
}

void session_jump(Session *session, int position)
{
    enum { LEAD_IN = 8 }; // commands whose messages show how it came to this
    Replay *replay = session->replay;
    position = clamp_int(position, 0, replay_facts(replay)->length);
    session_forget_log(session);
    for (int at = max_int(0, position - LEAD_IN); at < position; at++) {
        replay_seek_events(replay, at);
        show_position(session);
        log_new_paragraph(&session->log);
    }
    replay_seek(replay, position);
    show_position(session);
}

void session_step_replay(Session *session)
{
    replay_seek(session->replay, replay_position(session->replay) + 1);
    log_new_paragraph(&session->log);
    show_position(session);
}

bool session_take_over(Session *session)
{
    Game *game = session->home.game;
    // The last command of a finished run leaves nothing to play.
    if (session_is_over(session))
        session_jump(session, replay_position(session->replay) - 1);
    const Loaded loaded = replay_take_over(session->replay, game);
    if (loaded.result != LOAD_FINE)
        return false;
    snapshot_ease_in(game, &loaded.notes);
    session_begin(session, (RunNotes){.practice = true});
    const Words *words = &session->words;
    if (loaded.notes.fingerprint != game_fingerprint(game))
        session_say(session, label_text(words, LABEL_TODAYS_RULES), COLOR_ORANGE);
    if (loaded.missing.count > 0)
        session_say(session,
                    words_label(words, LABEL_LEFT_OUT,
                                (Args){.text = words_missing(words, &loaded.missing).bytes})
                        .bytes,
                    COLOR_ORANGE);
    return true;
}
