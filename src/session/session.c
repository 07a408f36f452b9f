#include "showing.h"

#include "tsubomori/session/notices.h"
#include "tsubomori/session/summary.h"
#include "tsubomori/turn/turn.h"

// A longer pause between keys is time away from the game.
enum { LONGEST_THOUGHT_MS = 60000 };

Session *session_create(RunHome home, const Storage *preferences)
{
    Session *session = allocate(sizeof *session);
    session->home = home;
    session->preferences = preferences;
    session->keymap = view_content(home.game)->keymap;
    session_show(session, home.game);
    book_load(&session->book, session->words.content, home.storage);
    return session;
}

int session_destroy(Session *session)
{
    const int error = session_close(session);
    buffer_free(&session->book.unsaved);
    free(session);
    return error;
}

void session_show(Session *session, const Game *game)
{
    session->words = (Words){view_content(game), &session->keymap, game};
}

void session_say(Session *session, const char *text, Color color)
{
    log_add(&session->log, text, color, view_run(session->words.game).turn);
}

void session_forget_log(Session *session)
{
    log_clear(&session->log);
    session->wound_count = 0;
}

static Color event_color(const Event *event)
{
    switch (event->kind) {
    case EVENT_GAIN:
    case EVENT_HEAL:
        return COLOR_LIME;
    case EVENT_ALARM:
    case EVENT_TRAP:
    case EVENT_HUNGER:
    case EVENT_STATUS:
        return COLOR_ORANGE;
    case EVENT_TALK:
        return COLOR_SAND;
    case EVENT_SCENE:
    case EVENT_SIGN:
    case EVENT_NEW_FLOOR:
        return COLOR_CYAN;
    default:
        return COLOR_WHITE;
    }
}

static void log_event(Session *session, const Event *event, int turn)
{
    const Words *words = &session->words;
    Log *log = &session->log;
    const Text text = words_event(words, event);
    if (text.length == 0)
        return;
    log_add(log, text.bytes, event_color(event), turn);
    const KnownCreature *const creatures[] = {&event->actor, &event->target};
    const KnownItem *const items[] = {&event->item, &event->other_item};
    for (int i = 0; i < 2; i++) {
        const KnownCreature *one = creatures[i];
        if (one->seen && !known_is_hero(one))
            log_color_words(log, words_monster(words, one->kind, one->level),
                            monster_level(words->content, one->kind, one->level)->color);
        if (items[i]->exists)
            log_color_words(log, words_item(words, items[i]).bytes,
                            words->content->classes[items[i]->class].color);
    }
    Text number = text_of("");
    text_appendf(&number, "%d", event->n);
    log_color_words(log, number.bytes, event_harms_hero(event) ? COLOR_RED : COLOR_YELLOW);
}

static void note_item_in_book(Session *session, const KnownItem *item)
{
    if (session->run && item->exists && item->kind != NO_KIND)
        book_note_item(&session->book, session->words.content, item->kind);
}

// What a run starts with is in no event.
static void note_pack_in_book(Session *session)
{
    KnownItems pack;
    view_pack(session->home.game, &pack);
    for (int i = 0; i < pack.count; i++)
        note_item_in_book(session, &pack.at[i]);
}

static void keep_book(Session *session)
{
    KnownMonsters monsters;
    view_monsters(session->home.game, &monsters);
    for (int i = 0; i < monsters.count; i++)
        book_note_monster(&session->book, session->words.content, monsters.at[i].kind,
                          monsters.at[i].level);
    book_save(&session->book, session->home.storage);
}

void session_absorb_events(Session *session, int turn)
{
    const EventLog *events = view_events(session->words.game);
    for (const Event *event = events->at; event && event < events->at + events->count; event++) {
        if (event->message != MSG_NONE)
            log_event(session, event, turn);
        if (event_harms_hero(event))
            session->wounds[session->wound_count++ % REMEMBERED_WOUNDS] =
                (Wound){turn, event->n, event->cause};
        note_item_in_book(session, &event->item);
        note_item_in_book(session, &event->other_item);
    }
}

void session_begin(Session *session, RunNotes notes)
{
    session_close(session);
    session->run = run_begin(session->home, notes);
    note_pack_in_book(session);
    session_absorb_events(session, view_run(session->home.game).turn);
    if (session->log.total == 0)
        session_say(session, label_text(&session->words, LABEL_PRACTICE_BEGINS), COLOR_CYAN);
}

void session_begin_new(Session *session, DungeonKind dungeon, uint64_t seed, bool daily)
{
    session_close(session);
    game_start(session->home.game, seed, dungeon);
    session_begin(session, (RunNotes){.daily = daily});
}

static void recall_last_messages(Session *session, const JournalEnd *journal)
{
    for (int i = 0; i < journal->moment_count; i++) {
        moment_recall(&journal->moments[i], session->home.game);
        log_new_paragraph(&session->log);
        session_absorb_events(session, journal->moments[i].turn);
    }
    // They are not to be animated again.
    moment_recall(&(Moment){.events = ""}, session->home.game);
}

ResumeResult session_resume(Session *session, const char *id, ResumeManner manner, Text *why)
{
    session_close(session);
    Resumed resumed = run_resume(session->home, id, manner);
    *why = resumed.message;
    session->run = resumed.run;
    if (session->run) {
        note_pack_in_book(session);
        recall_last_messages(session, &resumed.journal);
        // A finished run's log is its death review.
        const Label greeting =
            run_notes(session->run)->practice ? LABEL_PRACTICE_BEGINS : LABEL_WELCOME_BACK;
        log_new_paragraph(&session->log);
        session_say(session, session_is_over(session) ? "" : label_text(&session->words, greeting),
                    COLOR_CYAN);
        session_say(session, why->bytes, COLOR_ORANGE);
    }
    arena_free(&resumed.journal.arena);
    return resumed.result;
}

Message session_step(Session *session, const Command *command)
{
    const int turn_before = view_run(session->home.game).turn;
    const Message refusal = run_step(session->run, command);
    if (refusal != MSG_NONE) {
        session_say(session, words_refusal(&session->words, refusal).bytes, COLOR_YELLOW);
        return refusal;
    }
    const int turn = view_run(session->home.game).turn;
    session->unjournalled += max_int(1, turn - turn_before);
    session_absorb_events(session, turn);
    return MSG_NONE;
}

void session_adjust(Session *session, const Command *command)
{
    run_step(session->run, command);
}

void session_count_time(Session *session, int64_t milliseconds)
{
    if (!session->run || session_is_over(session))
        return;
    session->uncounted_ms +=
        milliseconds < LONGEST_THOUGHT_MS ? (int)milliseconds : LONGEST_THOUGHT_MS;
    run_notes(session->run)->seconds += session->uncounted_ms / 1000;
    session->uncounted_ms %= 1000;
}

static void finish_if_over(Session *session)
{
    if (!session_is_over(session) || run_is_finished(session->run))
        return;
    Buffer summary = summary_write(session);
    run_finish(session->run, summary.bytes);
    buffer_free(&summary);
}

// One turn may be lost to a crash just after its frame, but no dash, sleep or ending.
void session_before_frame(Session *session)
{
    if (!session->run)
        return;
    finish_if_over(session);
    if (session->unjournalled > 1)
        run_flush_journal(session->run);
    session->unjournalled = 0;
}

static void tell_of_trouble(Session *session)
{
    const Words *words = &session->words;
    const Storage *storage = session->home.storage;
    const Text place = storage_path(storage, "");
    const Label label = storage->place ? LABEL_CANNOT_SAVE : LABEL_NO_HOME;
    if (session->trouble)
        session_say(
            session,
            words_label(words, label,
                        (Args){.name = place.bytes, .text = words_error(words, session->trouble)})
                .bytes,
            COLOR_ORANGE);
    else
        session_say(session, label_text(words, LABEL_SAVING_AGAIN), COLOR_LIME);
}

bool session_after_frame(Session *session)
{
    if (!session->run)
        return false;
    run_flush(session->run);
    keep_book(session);
    const int trouble = run_trouble(session->run);
    if ((trouble != 0) == (session->trouble != 0))
        return false;
    session->trouble = trouble;
    tell_of_trouble(session);
    return true;
}

int session_save(Session *session)
{
    if (!session->run)
        return 0;
    finish_if_over(session);
    return run_save_now(session->run);
}

int session_close(Session *session)
{
    int error = 0;
    if (session->run) {
        finish_if_over(session);
        keep_book(session);
        error = run_close(session->run);
    }
    replay_close(session->replay);
    session->run = NULL;
    session->replay = NULL;
    session->trouble = session->unjournalled = 0;
    session_show(session, session->home.game);
    session_forget_log(session);
    return error;
}
