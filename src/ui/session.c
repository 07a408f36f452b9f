#include "session.h"

#include "play/play.h"
#include "screens/screens.h"
#include "summary.h"

#include "tsubomori/turn/turn.h"

#include <string.h>

// A longer pause between keys is time away from the game.
enum { LONGEST_THOUGHT_MS = 60000 };

uint64_t session_draw_seed(Ui *ui)
{
    return rng_next(&ui->seeds) % SEEDS_DRAWN;
}

bool session_is_over(const Ui *ui)
{
    return view_run(ui->game).outcome != OUTCOME_PLAYING;
}

void session_say(Ui *ui, const char *text, Color color)
{
    log_add(&ui->log, text, color, view_run(ui->game).turn);
}

static Color event_color(const Event *event)
{
    if (event_harms_hero(event))
        return COLOR_RED;
    switch (event->kind) {
    case EVENT_GAIN:
    case EVENT_HEAL:
        return COLOR_LIME;
    case EVENT_ALARM:
    case EVENT_TRAP:
    case EVENT_HUNGER:
    case EVENT_STATUS:
        return COLOR_ORANGE;
    case EVENT_SIGN:
    case EVENT_NEW_FLOOR:
        return COLOR_CYAN;
    default:
        return COLOR_WHITE;
    }
}

static void note_item_in_book(Ui *ui, const KnownItem *item)
{
    if (item->exists && item->kind != NO_KIND)
        book_note_item(&ui->book, ui->content, item->kind);
}

// What a run starts with is in no event.
static void note_pack_in_book(Ui *ui)
{
    KnownItems pack;
    view_pack(ui->game, &pack);
    for (int i = 0; i < pack.count; i++)
        note_item_in_book(ui, &pack.at[i]);
}

void session_absorb_events(Ui *ui)
{
    const EventLog *events = view_events(ui->game);
    for (const Event *event = events->at; event && event < events->at + events->count; event++) {
        if (event->message != MSG_NONE)
            session_say(ui, words_event(&ui->words, event).bytes, event_color(event));
        if (event_harms_hero(event))
            ui->wounds[ui->wound_count++ % REMEMBERED_WOUNDS] =
                (Wound){view_run(ui->game).turn, event->n, event->cause};
        if (event->kind == EVENT_NEW_FLOOR)
            ui->camera.placed = false;
        if (ui->run) {
            note_item_in_book(ui, &event->item);
            note_item_in_book(ui, &event->other_item);
        }
    }
    show_plan(&ui->show, ui->game,
              ui->settings.screen_reader ? ANIMATION_OFF : ui->settings.animation, ui->now);
}

void session_reset_view(Ui *ui)
{
    log_clear(&ui->log);
    ui->camera.placed = false;
    ui->wound_count = 0;
    show_reset(&ui->show);
    watch_start(&ui->watch, ui->game);
    session_absorb_events(ui);
}

Message session_step(Ui *ui, const Command *command)
{
    const Message refusal = run_step(ui->run, command);
    if (refusal != MSG_NONE) {
        session_say(ui, words_refusal(&ui->words, refusal).bytes, COLOR_YELLOW);
        return refusal;
    }
    ui->unjournalled++;
    session_absorb_events(ui);
    return MSG_NONE;
}

void ui_play(Ui *ui, Run *run, const char *notice)
{
    ui_pop_to(ui, NULL);
    ui->run = run;
    ui->trouble = 0;
    note_pack_in_book(ui);
    session_reset_view(ui);
    if (ui->log.total == 0)
        session_say(
            ui, ui_text(ui, run_notes(run)->practice ? LABEL_PRACTICE_BEGINS : LABEL_WELCOME_BACK),
            COLOR_CYAN);
    session_say(ui, notice, COLOR_ORANGE);
    open_play(ui);
}

void session_start_new(Ui *ui, DungeonKind dungeon, uint64_t seed, bool daily)
{
    game_start(ui->game, seed, dungeon);
    ui_play(ui, run_begin(ui->config.save_folder, ui->game, (RunNotes){.daily = daily}), "");
}

void session_take_over(Ui *ui)
{
    ui_play(ui, run_begin(ui->config.save_folder, ui->game, (RunNotes){.practice = true}), "");
    log_clear(&ui->log);
    session_say(ui, ui_text(ui, LABEL_PRACTICE_BEGINS), COLOR_CYAN);
}

static void finish_if_over(Ui *ui)
{
    if (!session_is_over(ui) || run_is_finished(ui->run))
        return;
    Buffer summary = summary_write(ui);
    run_finish(ui->run, summary.bytes);
    buffer_free(&summary);
}

void session_close(Ui *ui)
{
    if (!ui->run)
        return;
    finish_if_over(ui);
    run_close(ui->run);
    ui->run = NULL;
}

static void leave_anyway(Ui *ui, void (*next)(Ui *ui))
{
    session_close(ui);
    next(ui);
}

void session_leave(Ui *ui, void (*next)(Ui *ui))
{
    finish_if_over(ui);
    const int error = run_save_now(ui->run);
    if (error == 0 || session_is_over(ui))
        leave_anyway(ui, next);
    else
        open_confirmation(ui, ui_fill(ui, LABEL_LEAVE_UNSAVED, .text = strerror(error)).bytes,
                          leave_anyway, next);
}

void session_count_time(Ui *ui, Milliseconds now)
{
    if (!ui->run || session_is_over(ui))
        return;
    ui->uncounted_time += now - ui->now < LONGEST_THOUGHT_MS ? now - ui->now : LONGEST_THOUGHT_MS;
    run_notes(ui->run)->seconds += (int)(ui->uncounted_time / 1000);
    ui->uncounted_time %= 1000;
}

// One turn may be lost to a crash just after its frame, but not a whole dash.
void session_before_frame(Ui *ui)
{
    if (ui->run && ui->unjournalled > 1)
        run_flush_journal(ui->run);
    ui->unjournalled = 0;
}

static void note_monsters_in_book(Ui *ui)
{
    KnownMonsters monsters;
    view_monsters(ui->game, &monsters);
    for (int i = 0; i < monsters.count; i++)
        book_note_monster(&ui->book, ui->content, monsters.at[i].kind, monsters.at[i].level);
}

bool ui_frame_shown(Ui *ui)
{
    if (!ui->run)
        return false;
    finish_if_over(ui);
    run_flush(ui->run);
    note_monsters_in_book(ui);
    if (ui->config.save_folder)
        book_save(&ui->book, ui->config.save_folder);

    const int trouble = run_trouble(ui->run);
    if ((trouble != 0) == (ui->trouble != 0))
        return false;
    ui->trouble = trouble;
    if (!trouble)
        session_say(ui, ui_text(ui, LABEL_SAVING_AGAIN), COLOR_LIME);
    else if (!ui->config.save_folder)
        session_say(ui, ui_text(ui, LABEL_NO_HOME), COLOR_ORANGE);
    else
        session_say(ui,
                    ui_fill(ui, LABEL_CANNOT_SAVE, .name = ui->config.save_folder,
                            .text = strerror(trouble))
                        .bytes,
                    COLOR_ORANGE);
    return true;
}
