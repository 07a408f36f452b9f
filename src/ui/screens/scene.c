// An opening, or another moment of a story, held on the screen until it has been read.
#include "screens.h"

typedef struct {
    Text text;
    Page page;
} SceneScreen;

static void paint(const Ui *ui, const void *owner, Pen *pen)
{
    (void)ui;
    Text text = ((const SceneScreen *)owner)->text;
    char *rest = text.bytes;
    for (const char *paragraph; (paragraph = string_split(&rest, "\n"));) {
        pen_gap(pen);
        pen_line(pen, paragraph, ink(COLOR_WHITE));
    }
}

static void draw(Ui *ui, void *state, Canvas *canvas)
{
    enum { WIDTH = 62, FRAME = 2, MARGIN = 1 };
    SceneScreen *scene = state;
    Pen pen = pen_in(NULL, (Rect){0, 0, WIDTH - 2 * (FRAME + MARGIN) - 1, 0});
    paint(ui, scene, &pen);
    canvas_dim(canvas, canvas_bounds(canvas));
    const Rect inside =
        draw_frame(ui, canvas, window_of(canvas, WIDTH, pen_rows(&pen) + FRAME + 2 * MARGIN),
                   ui->content->dungeons[view_run(ui->game).dungeon].name);
    page_draw(ui, &scene->page, canvas, rect_grow(inside, -MARGIN), paint, scene);
    canvas->cursor = rect_first(rect_grow(inside, -MARGIN));
    DRAW_HINTS(ui, canvas, "", {ACTION_CONFIRM, LABEL_HINT_GO_ON});
}

static void input(Ui *ui, void *state, const Input *input)
{
    SceneScreen *scene = state;
    const Action action = ui_action(ui, CONTEXT_MENU, input);
    if (!page_input(ui, &scene->page, input) && !ui->timing.repeating &&
        (action == ACTION_CONFIRM || action == ACTION_CANCEL || input->kind == INPUT_CLICK))
        ui_pop(ui);
}

void open_scene(Ui *ui, const char *text)
{
    static const ScreenType type = {draw, input, .is_overlay = true};
    SceneScreen *scene = ui_push(ui, &type, sizeof *scene);
    scene->text = text_of(text);
    ui->request = UI_DROP_KEYS;
}
