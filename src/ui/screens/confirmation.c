// A question to answer, or with nothing to do on "yes", a notice to dismiss.
#include "screens.h"

typedef struct {
    Text question;
    void (*if_yes)(Ui *ui, Sequel *next);
    Sequel *next;
    List answers;
} Confirmation;

static void paint_answer(const Ui *ui, const void *owner, int index, Pen *pen)
{
    const Confirmation *confirmation = owner;
    const Label first = confirmation->if_yes ? LABEL_ANSWER_NO : LABEL_ANSWER_OK;
    pen_line(pen, ui_text(ui, index == 0 ? first : LABEL_ANSWER_YES), ink(COLOR_TEXT));
}

static void draw(Ui *ui, void *state, Canvas *canvas)
{
    enum { WIDTH = 60 };
    Confirmation *confirmation = state;
    Pen pen = pen_in(NULL, (Rect){0, 0, min_int(WIDTH, canvas->width) - 4, 0});
    pen_line(&pen, confirmation->question.bytes, ink(COLOR_WHITE));
    const int answers = confirmation->answers.count;
    draw_dimmed(ui, canvas, canvas_bounds(canvas));
    const Rect inside = draw_frame(ui, canvas, window_of(canvas, WIDTH, pen.y + answers + 3), "");
    pen = pen_in(canvas, inside);
    pen_line(&pen, confirmation->question.bytes, ink(COLOR_WHITE));
    list_draw(ui, &confirmation->answers, canvas,
              (Rect){inside.x, inside.y + inside.height - answers, inside.width, answers},
              paint_answer, confirmation);
    DRAW_HINTS(ui, canvas, "", {ACTION_CONFIRM, LABEL_HINT_CHOOSE},
               {ACTION_CANCEL, LABEL_HINT_CANCEL});
}

static void input(Ui *ui, void *state, const Input *input)
{
    Confirmation *confirmation = state;
    const ListResult result = list_input(ui, &confirmation->answers, input);
    if (result == LIST_CONFIRMED && confirmation->answers.chosen == 1)
        confirmation->if_yes(ui, confirmation->next);
    else if (result == LIST_CONFIRMED || result == LIST_CANCELLED)
        ui_pop(ui);
}

void open_confirmation(Ui *ui, const char *question, void (*if_yes)(Ui *ui, Sequel *next),
                       Sequel *next)
{
    static const ScreenType type = {draw, input, .is_overlay = true};
    Confirmation *confirmation = ui_push(ui, &type, sizeof *confirmation);
    *confirmation = (Confirmation){text_of(question), if_yes, next, {.count = if_yes ? 2 : 1}};
}

void open_notice(Ui *ui, const char *text)
{
    open_confirmation(ui, text, NULL, NULL);
}
