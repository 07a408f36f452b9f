// Between a key and the rules: the danger test, for single steps, held keys and errands alike.
#include "play.h"
#include "runs.h"
#include "screens/screens.h"

#include "tsubomori/pilot/approach.h"

static void say_stop(Ui *ui, const Stop *stop)
{
    if (!ui_run_is_over(ui))
        ui_remark(ui, words_stop(&ui->words, stop).bytes,
                  stop_is_danger(stop->reason) ? COLOR_YELLOW : COLOR_TEXT);
}

// A scroll that has just shown itself wants an item to work on.
static void offer_choice_of_item(Ui *ui)
{
    const EventLog *events = view_events(ui->game);
    for (int i = 0; i < events->count && !ui_run_is_over(ui); i++)
        if (events->at[i].kind == EVENT_WANTS_ITEM &&
            view_item(ui->game, events->at[i].item.id).exists)
            open_pack_for(ui, PACK_FOR_SCROLL, events->at[i].item.id);
}

// A lair's opening is left to the log and the banner, so that the danger stays in view.
static void offer_story(Ui *ui)
{
    const EventLog *events = view_events(ui->game);
    Text story = text_of("");
    bool is_lairs = false;
    for (const Event *event = events->at; event && event < events->at + events->count; event++) {
        if (event->kind == EVENT_SCENE && !is_lairs)
            text_appendf(&story, "%s%s", story.length > 0 ? "\n" : "",
                         words_event(&ui->words, event).bytes);
        is_lairs = event->message == MSG_LAIR;
    }
    if (story.length > 0)
        open_story(ui, story.bytes);
    else if (ui->banner.kind >= BANNER_MONSTER_HOUSE)
        ui->request = UI_DROP_KEYS;
}

void offer_follow_up(Ui *ui)
{
    if (ui_run_is_over(ui))
        return;
    offer_choice_of_item(ui);
    offer_story(ui);
}

void order_regardless(Ui *ui, const Command *command)
{
    watch_start(&ui->watch, ui->game);
    if (ui_step(ui, command) != MSG_NONE)
        return;
    const Stop stop = watch_judge(&ui->watch, ui->game);
    if (stop.reason != STOP_NONE) {
        ui->timing.alarmed = true;
        ui->alarm = stop;
    }
    if (command->kind == COMMAND_TALK || command->kind == COMMAND_CHOOSE ||
        command->kind == COMMAND_MOVE)
        open_talk_if_any(ui);
    offer_follow_up(ui);
}

void order_command(Ui *ui, const Command *command)
{
    if (forecast_is_rash(ui->game, command))
        open_second_thought(ui, command);
    else
        order_regardless(ui, command);
}

void order_approach(Ui *ui)
{
    Command command;
    const Stop stop = plan_approach(ui->game, &command);
    if (stop.reason == STOP_NONE)
        order_regardless(ui, &command);
    else
        say_stop(ui, &stop);
}

void order_face(Ui *ui, Direction direction)
{
    if (view_hero(ui->game).facing != direction)
        ui_adjust(ui, &(Command){COMMAND_FACE, .direction = direction});
}

static Message take_step(void *ui, const Command *command)
{
    return ui_step(ui, command);
}

void order_errand(Ui *ui, Errand errand)
{
    const int depth = view_run(ui->game).depth;
    const ErrandResult result = errand_run(&errand, ui->game, &ui->watch, (Stepper){take_step, ui});
    if (errand.kind == ERRAND_TRAVEL) {
        const bool cut_short =
            stop_is_danger(result.stop.reason) || result.stop.reason == STOP_BLOCKED;
        ui->journey = (Journey){cut_short ? depth : 0, errand.goal};
    }
    if (result.stop.reason == STOP_DEADLY) {
        open_second_thought(ui, &result.untaken);
        return;
    }
    say_stop(ui, &result.stop);
    if (result.steps > 0)
        offer_follow_up(ui);
    if (!stop_is_danger(result.stop.reason))
        return;
    ui->timing.alarmed = ui->timing.told = true;
    ui->request = UI_DROP_KEYS;
}

bool held_key_is_stopped(Ui *ui)
{
    KeyTiming *timing = &ui->timing;
    if (!timing->repeating || !timing->alarmed)
        return false;
    if (!timing->told)
        say_stop(ui, &ui->alarm);
    timing->told = true;
    ui->request = UI_DROP_KEYS;
    return true;
}
