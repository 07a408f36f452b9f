// A conversation, in a window along the foot of the screen so that the speaker stays in view.
#include "describe.h"
#include "play/figures.h"
#include "play/play.h"
#include "runs.h"
#include "screens.h"

typedef struct {
    Conversation conversation;
    KnownCreature speaker;
    Text line;
    List list; // the answers, and then leaving
    Message refusal;
} Talk;

static Command command_for(int index)
{
    return (Command){COMMAND_CHOOSE, .number = index + 1};
}

static bool can_be_given(Message refusal)
{
    return refusal == MSG_NONE || refusal == MSG_CHOOSE_FOR_TALK;
}

static void paint_answer(const Ui *ui, const void *owner, int index, Pen *pen)
{
    const Talk *talk = owner;
    const Key key = slot_key(ui, index);
    pen_put(pen, key != NO_KEY ? (wchar_t)key : L' ', ink(COLOR_SAND));
    pen->x++;
    if (index == talk->conversation.answer_count) {
        pen_column(pen, pen->area.width - pen->x, ui_text(ui, LABEL_ANSWER_LEAVE), ink(COLOR_TEXT));
        return;
    }
    const Answer answer = talk->conversation.answers[index];
    const Command command = command_for(index);
    const bool is_open = can_be_given(command_refusal(ui->game, &command));
    const Text terms = words_terms(&ui->words, answer);
    const int width = min_int(string_width(terms.bytes), pen->area.width / 2);
    pen_column(pen, pen->area.width - pen->x - width - 1, words_answer(&ui->words, answer).bytes,
               ink(is_open ? COLOR_WHITE : COLOR_DIM));
    pen->x++;
    pen_column(pen, width, terms.bytes, ink(is_open ? COLOR_YELLOW : COLOR_RED));
}

static void write_line(const Ui *ui, Pen *pen, const Talk *talk)
{
    pen_line(pen, talk->line.bytes, ink(COLOR_SAND));
    pen_line(pen, words_refusal(&ui->words, talk->refusal).bytes, bold(COLOR_ORANGE));
    if (talk->list.chosen < talk->conversation.answer_count) {
        // An answer that its row cuts short is given here whole.
        const Answer answer = talk->conversation.answers[talk->list.chosen];
        const Text words = words_answer(&ui->words, answer);
        if (string_width(words.bytes) + string_width(words_terms(&ui->words, answer).bytes) + 4 >
            pen->area.width)
            pen_line(pen, words.bytes, ink(COLOR_WHITE));
    }
    const Command command = command_for(talk->list.chosen);
    const Forecast forecast = talk->list.chosen < talk->conversation.answer_count
                                  ? forecast_command(ui->game, &command)
                                  : (Forecast){0};
    if (forecast.wounds.total > 0)
        describe_forecast(ui, pen, ui_text(ui, LABEL_COST_OF_THIS), &forecast);
}

static void draw(Ui *ui, void *state, Canvas *canvas)
{
    enum { WIDEST = 84, FRAME = 2 };
    Talk *talk = state;
    const PlayLayout layout = draw_play(ui, canvas, (Overlay){0});
    const int width = min_int(WIDEST, canvas->width);
    Portrait portrait = creature_portrait(ui, &talk->speaker);
    portrait.frame = talk->list.chosen % SPRITE_FRAMES;
    Pen pen = pen_in(NULL, (Rect){0, 0, width - 2 * FRAME, 0});
    write_line(ui, &pen, talk);
    const int rows = pen_rows(&pen) + (pen_rows(&pen) > 0) + talk->list.count;
    const int height = clamp_int(rows + FRAME, layout.log.height + 1, canvas->height - 2);
    // It goes to the top where it would hide the two who are talking.
    const bool hides =
        camera_cell(&ui->camera, view_hero(ui->game).at).y + 1 >= canvas->height - 1 - height;
    const bool fits_above = camera_cell(&ui->camera, view_hero(ui->game).at).y - 1 > height;
    const Rect window = {0, hides && fits_above ? 1 : canvas->height - 1 - height, width, height};
    canvas_clear(canvas, window.y > 1 ? layout.log : (Rect){0});
    // The speaker leans on the window, so that the answers can have its whole width.
    Rect ledge = {0, window.y > 1 ? window.y - PORTRAIT_HEIGHT : window.y + height, width,
                  PORTRAIT_HEIGHT};
    ledge = rect_intersection(ledge, (Rect){0, 0, width, canvas->height - 1});
    if (!draw_portrait_on_map(
            ui, canvas, rect_intersection(ledge, (Rect){0, 0, layout.map.width, canvas->height}),
            portrait, talk->speaker.at))
        draw_portrait_on_map(ui, canvas, ledge, portrait, talk->speaker.at);
    const Rect inside = draw_frame(
        ui, canvas, window, words_monster(&ui->words, talk->speaker.kind, talk->speaker.level));
    const int list_rows = min_int(talk->list.count, inside.height);
    const int text_rows = min_int(rows, inside.height) - list_rows;
    pen = pen_in(canvas, (Rect){inside.x, inside.y, inside.width, text_rows});
    write_line(ui, &pen, talk);
    list_draw(ui, &talk->list, canvas,
              (Rect){inside.x, inside.y + text_rows, inside.width, list_rows}, paint_answer, talk);
    DRAW_HINTS(ui, canvas, "", {ACTION_CONFIRM, LABEL_HINT_CHOOSE},
               {ACTION_CANCEL, LABEL_HINT_LEAVE});
}

static void input(Ui *ui, void *state, const Input *input)
{
    Talk *talk = state;
    // The key that walked into the speaker may still be down.
    if (input->kind == INPUT_KEY && ui->timing.repeating &&
        ui_action(ui, CONTEXT_MENU, input) > ACTION_DOWN)
        return;
    talk->refusal = input->kind == INPUT_NONE ? talk->refusal : MSG_NONE;
    const ListResult result = list_input(ui, &talk->list, input);
    bool is_chosen = result == LIST_CONFIRMED;
    for (int i = 0; i < talk->list.count && result == LIST_UNMOVED && input->kind == INPUT_KEY;
         i++) {
        if (slot_key(ui, i) == ui_plain_key(input)) {
            talk->list.chosen = i;
            // One step too many towards the speaker must not buy anything.
            is_chosen = ui_action(ui, CONTEXT_PLAY, input) !=
                        ACTION_MOVE_NORTH + view_hero(ui->game).facing;
        }
    }
    const Command command = command_for(talk->list.chosen);
    const Message refusal = command_refusal(ui->game, &command);
    if (result == LIST_CANCELLED ||
        (is_chosen && talk->list.chosen == talk->conversation.answer_count))
        ui_pop(ui);
    else if (is_chosen && refusal == MSG_CHOOSE_FOR_TALK)
        open_pack_for_answer(ui, command.number);
    else if (is_chosen && refusal == MSG_NONE)
        play_perform(ui, &command);
    else if (is_chosen)
        talk->refusal = refusal;
}

void open_talk_if_any(Ui *ui)
{
    static const ScreenType type = {draw, input};
    const Conversation conversation = view_conversation(ui->game);
    KnownMonsters monsters;
    view_monsters(ui->game, &monsters);
    int speaker = 0;
    while (speaker < monsters.count && monsters.at[speaker].id != conversation.speaker)
        speaker++;
    const char *line = conversation.talk != NO_KIND && speaker < monsters.count
                           ? ui->content->talks[conversation.talk].text
                           : "";
    if (speaker == monsters.count || ui_run_is_over(ui) ||
        (conversation.answer_count == 0 && !*line))
        return;
    Talk *talk = ui_push(ui, &type, sizeof *talk);
    *talk = (Talk){conversation,
                   monsters.at[speaker],
                   words_fill(&ui->words, line, (Args){0}),
                   {.count = conversation.answer_count + 1}};
    const EventLog *events = view_events(ui->game);
    for (int i = 0; i < events->count; i++)
        talk->refusal = events->at[i].message == MSG_NO_CHARGE ? MSG_NO_CHARGE : talk->refusal;
    ui->request = UI_DROP_KEYS;
}
