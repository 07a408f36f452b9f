// The one question before an action that could kill. Its "yes" is a key that never moves or
// strikes, so that no run of fighting keys can give it.
#include "describe.h"
#include "play/play.h"
#include "screens.h"

typedef struct {
    Command command;
    Forecast forecast;
    Escapes escapes;
    Key asked_by;
} Question;

static Key yes_key(const Ui *ui)
{
    const Key key = ui_key_for(ui, ACTION_INTERACT);
    return key != NO_KEY ? key : KEY_RETURN;
}

static void write_escapes(const Ui *ui, Pen *pen, Escapes escapes)
{
    Text list = text_of(escapes.waiting ? ui_text(ui, LABEL_ESCAPE_WAITING) : "");
    while (escapes.steps)
        list_add(ui, &list, direction_name(ui, directions_take(&escapes.steps)));
    pen_line(pen, ui_fill(ui, LABEL_ESCAPES, .text = list.bytes).bytes, ink(COLOR_LIME));
}

static void write_warning(const Ui *ui, Pen *pen, const Question *question)
{
    pen_line(pen,
             ui_fill(ui, LABEL_RASH_COST, .n = question->forecast.wounds.total,
                     .m = view_hero(ui->game).hp)
                 .bytes,
             bold(COLOR_RED));
    pen_gap(pen);
    write_escapes(ui, pen, question->escapes);
    pen_gap(pen);
    describe_wounds(ui, pen, &question->forecast.wounds);
}

static void draw(Ui *ui, void *state, Canvas *canvas)
{
    const Question *question = state;
    // It is no taller than it needs to be, so that the list in sight may stay in view.
    Rect frame =
        draw_play(ui, canvas, (Overlay){.from_above = true, .step_costs = true, .has_card = true})
            .sidebar;
    Pen pen = pen_in(NULL, (Rect){0, 0, frame.width - 4, 0});
    write_warning(ui, &pen, question);
    if (!is_narrow(canvas))
        frame.height = min_int(frame.height, pen_rows(&pen) + 2);
    pen = pen_in(canvas, draw_frame(ui, canvas, frame, ui_text(ui, LABEL_RASH_TITLE)));
    if (ui->settings.screen_reader)
        canvas->cursor = pen_position(&pen);
    write_warning(ui, &pen, question);
    draw_alarm_row(
        ui, canvas,
        ui_fill(ui, LABEL_RASH_QUESTION, .text = words_key(&ui->words, yes_key(ui)).bytes).bytes);
}

static void input(Ui *ui, void *state, const Input *input)
{
    const Question *question = state;
    if (input->kind == INPUT_NONE || (input->kind == INPUT_KEY && ui->timing.repeating))
        return;
    if (input->key == yes_key(ui) || ui_action(ui, CONTEXT_PLAY, input) == ACTION_INTERACT)
        play_perform_regardless(ui, &question->command);
    else if (input->kind != INPUT_KEY || input->key != question->asked_by)
        ui_pop(ui);
}

void open_second_thought(Ui *ui, const Command *command)
{
    static const ScreenType type = {draw, input};
    Question *question = ui_push(ui, &type, sizeof *question);
    *question = (Question){*command, forecast_command(ui->game, command),
                           forecast_escapes(ui->game), ui->timing.key};
    ui->request = UI_DROP_KEYS;
}
