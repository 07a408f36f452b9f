#include "screens.h"

enum { MOST_ROWS = 2 * MAX_KINDS };

typedef struct {
    const BrowserSpec *spec;
    int rows[MOST_ROWS];
    List list;
    Page detail;
} Browser;

static void paint_row(const Ui *ui, const void *owner, int index, Pen *pen)
{
    const Browser *browser = owner;
    browser->spec->paint_row(ui, browser->rows[index], pen);
}

static void paint_detail(const Ui *ui, const void *owner, Pen *pen)
{
    const Browser *browser = owner;
    if (browser->list.count > 0)
        browser->spec->paint_detail(ui, browser->rows[browser->list.chosen], pen);
    else
        pen_line(pen, ui_text(ui, browser->spec->when_empty), ink(COLOR_DIM));
}

static void draw(Ui *ui, void *state, Canvas *canvas)
{
    Browser *browser = state;
    const Panes panes = draw_panes(ui, canvas, ui_text(ui, browser->spec->title), 28);
    list_draw(ui, &browser->list, canvas, panes.list, paint_row, browser);
    page_draw(ui, &browser->detail, canvas, panes.detail, paint_detail, browser);
    if (browser->spec->choose)
        DRAW_HINTS(ui, canvas, "", {ACTION_CONFIRM, LABEL_HINT_CHOOSE},
                   {ACTION_CANCEL, LABEL_HINT_CLOSE});
    else
        DRAW_HINTS(ui, canvas, "", {ACTION_CANCEL, LABEL_HINT_CLOSE},
                   {ACTION_LEFT, LABEL_HINT_READ_ON}, {ACTION_RIGHT, LABEL_HINT_READ_ON});
}

static void input(Ui *ui, void *state, const Input *input)
{
    Browser *browser = state;
    const ListResult result = panes_input(ui, &browser->list, &browser->detail, input);
    if (result == LIST_CANCELLED)
        ui_pop(ui);
    else if (result == LIST_CONFIRMED && browser->spec->choose)
        browser->spec->choose(ui, browser->rows[browser->list.chosen]);
}

void open_browser(Ui *ui, const BrowserSpec *spec)
{
    static const ScreenType type = {draw, input};
    Browser *browser = ui_push(ui, &type, sizeof *browser);
    browser->spec = spec;
    browser->list.count = spec->gather(ui, browser->rows, MOST_ROWS);
}

int number_rows(int kinds, int *rows, int limit)
{
    for (int i = 0; i < min_int(kinds, limit); i++)
        rows[i] = i;
    return min_int(kinds, limit);
}
