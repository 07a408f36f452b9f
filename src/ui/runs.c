#include "runs.h"

#include "play/play.h"
#include "screens/screens.h"

#include "tsubomori/session/notices.h"

uint64_t ui_draw_seed(Ui *ui)
{
    return rng_next(&ui->seeds) % SEEDS_DRAWN;
}

void ui_say(Ui *ui, const char *text, Color color)
{
    session_say(ui->session, text, color);
}

void ui_remark(Ui *ui, const char *text, Color color)
{
    log_add_in_passing(&ui->session->log, text, color, view_run(ui->game).turn);
}

void ui_follow_session(Ui *ui)
{
    ui->words = ui->session->words;
    ui->game = ui->words.game;
    ui->content = ui->words.content;
    outlook_forget(ui->outlook);
}

void ui_adjust(Ui *ui, const Command *command)
{
    session_adjust(ui->session, command);
    ui_follow_session(ui);
}

void ui_show_events(Ui *ui)
{
    ui_follow_session(ui);
    const EventLog *events = view_events(ui->game);
    for (int i = 0; i < events->count; i++)
        if (events->at[i].kind == EVENT_NEW_FLOOR)
            ui->camera.placed = ui->minimap.placed = false;
    banner_follow(&ui->banner, ui->game);
    animator_plan(&ui->animator, ui->game,
                  ui->settings.screen_reader ? ANIMATION_OFF : ui->settings.animation, ui->now);
}

void ui_reset_view(Ui *ui)
{
    ui->camera.placed = ui->minimap.placed = ui->scenery.is_ready = false;
    ui->banner = (Banner){0};
    animator_reset(&ui->animator);
    ui_show_events(ui);
    ui->watch = (Watch){0};
    ui->journey = (Journey){0};
}

Message ui_step(Ui *ui, const Command *command)
{
    const Message refusal = session_step(ui->session, command);
    if (refusal == MSG_NONE)
        ui_show_events(ui);
    return refusal;
}

void ui_play(Ui *ui)
{
    ui_pop_to(ui, NULL);
    ui_reset_view(ui);
    open_play(ui);
}

void ui_start_run(Ui *ui, DungeonKind dungeon, uint64_t seed, bool daily)
{
    session_begin_new(ui->session, dungeon, seed, daily);
    ui_play(ui);
}

void ui_take_over(Ui *ui)
{
    if (session_take_over(ui->session)) {
        ui_play(ui);
        return;
    }
    ui_show_title(ui);
    open_notice(ui, ui_text(ui, LABEL_CANNOT_TAKE_OVER));
}

static void resume_in_a_copy(Ui *ui, Sequel *next)
{
    (void)next;
    Text why;
    ui_pop(ui);
    if (session_resume(ui->session, ui->offered_run.bytes, RESUME_IN_A_COPY, &why) == RESUMED)
        ui_play(ui);
    else
        open_notice(ui, why.bytes);
}

void ui_offer_copy(Ui *ui, const char *id, Text why)
{
    ui->offered_run = text_of(id);
    notice_add(&why, ui_fill(ui, LABEL_GO_ON_WITHOUT, 0));
    open_confirmation(ui, why.bytes, resume_in_a_copy, NULL);
}

void ui_resume(Ui *ui, const char *id)
{
    Text why;
    const ResumeResult result = session_resume(ui->session, id, RESUME_WHOLE, &why);
    if (result == RESUMED)
        ui_play(ui);
    else if (result == RESUME_LACKS_THINGS)
        ui_offer_copy(ui, id, why);
    else
        open_notice(ui, why.bytes);
}

void ui_show_warnings(Ui *ui)
{
    const Problems *warnings = &view_content(ui->session->home.game)->warnings;
    if (warnings->count == 0)
        return;
    Text notice = text_of(warnings->lines[0]);
    if (warnings->count > 1)
        text_appendf(&notice, " %s",
                     ui_fill(ui, LABEL_MORE_WARNINGS, .n = warnings->count - 1).bytes);
    if (ui->session->run || ui->session->replay)
        ui_say(ui, notice.bytes, COLOR_ORANGE);
    else
        open_notice(ui, notice.bytes);
}

static void leave_anyway(Ui *ui, Sequel *next)
{
    next(ui);
}

void ui_leave_run(Ui *ui, Sequel *next)
{
    const int error = session_save(ui->session);
    const Label question = ui_run_is_over(ui) ? LABEL_LEAVE_UNFINISHED : LABEL_LEAVE_UNSAVED;
    if (error == 0)
        next(ui);
    else
        open_confirmation(ui, ui_fill(ui, question, .text = words_error(&ui->words, error)).bytes,
                          leave_anyway, next);
}
