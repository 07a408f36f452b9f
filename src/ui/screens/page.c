#include "screens.h"

#include <limits.h>

typedef struct {
    const PageSpec *spec;
    Page page;
} PageScreen;

static void draw(Ui *ui, void *state, Canvas *canvas)
{
    enum { WIDEST = 112 };
    PageScreen *screen = state;
    const Rect inside = draw_frame(ui, canvas, window_of(canvas, WIDEST, canvas->height),
                                   ui_text(ui, screen->spec->title));
    page_draw(ui, &screen->page, canvas, inside, screen->spec->paint, NULL);
    canvas->cursor = rect_first(inside);
    DRAW_HINTS(ui, canvas, "", {ACTION_CANCEL, LABEL_HINT_CLOSE}, {ACTION_UP, LABEL_HINT_MOVE},
               {ACTION_DOWN, LABEL_HINT_MOVE}, {ACTION_PAGE_DOWN, LABEL_HINT_PAGE});
}

static void input(Ui *ui, void *state, const Input *input)
{
    PageScreen *screen = state;
    const Action action = ui_action(ui, CONTEXT_MENU, input);
    if (!page_input(ui, &screen->page, input) &&
        (action == ACTION_CANCEL || action == ACTION_CONFIRM))
        ui_pop(ui);
}

void open_page(Ui *ui, const PageSpec *spec)
{
    static const ScreenType type = {draw, input};
    PageScreen *screen = ui_push(ui, &type, sizeof *screen);
    *screen = (PageScreen){spec, {.scroll = spec->starts_at_end ? INT_MAX / 2 : 0}};
}
