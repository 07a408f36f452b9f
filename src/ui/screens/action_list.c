// Every action of play in one list, so that none depends on having a key.
#include "play/play.h"
#include "screens.h"

// Those with a direction come last, as the least likely to be looked for.
static Action action_of_row(int row)
{
    return (Action)((row + ACTION_DASH) % ACTION_UP);
}

static void paint_row(const Ui *ui, const void *owner, int index, Pen *pen)
{
    enum { NAME_WIDTH = 30 };
    (void)owner;
    const Action action = action_of_row(index);
    pen_column(pen, NAME_WIDTH, ui->content->action_labels[action], ink(COLOR_TEXT));
    pen_column(pen, pen->area.width,
               words_action_keys(&ui->words, action, pen->area.width - pen->x).bytes,
               ink(COLOR_SAND));
}

static void draw(Ui *ui, void *list, Canvas *canvas)
{
    draw_dimmed(ui, canvas, canvas_bounds(canvas));
    const Rect inside = draw_frame(ui, canvas, window_of(canvas, 54, ACTION_UP + 2),
                                   ui_text(ui, LABEL_MENU_ACTIONS));
    list_draw(ui, list, canvas, inside, paint_row, NULL);
    DRAW_HINTS(ui, canvas, "", {ACTION_CONFIRM, LABEL_HINT_CHOOSE},
               {ACTION_CANCEL, LABEL_HINT_BACK}, {ACTION_PAGE_DOWN, LABEL_HINT_PAGE});
}

static void input(Ui *ui, void *state, const Input *input)
{
    List *list = state;
    const ListResult result = list_input(ui, list, input);
    if (result == LIST_CONFIRMED)
        play_obey(ui, action_of_row(list->chosen));
    else if (result == LIST_CANCELLED)
        ui_pop(ui);
}

void open_action_list(Ui *ui)
{
    static const ScreenType type = {draw, input, .is_overlay = true};
    List *list = ui_push(ui, &type, sizeof *list);
    list->count = ACTION_UP;
}
