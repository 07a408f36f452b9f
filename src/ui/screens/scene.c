// An opening, or another moment of a story, held on the screen until it has been read.
#include "screens.h"

typedef struct {
    Text text, alarm;
    Page page;
} SceneScreen;

static void paint(const Ui *ui, const void *owner, Pen *pen)
{
    (void)ui;
    const SceneScreen *scene = owner;
    if (scene->alarm.length > 0) {
        pen->x = max_int(0, pen->area.width - string_width(scene->alarm.bytes)) / 2;
        pen_write(pen, scene->alarm.bytes, bold(COLOR_RED));
        pen_end(pen);
    }
    Text text = scene->text;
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
    Rect window = window_of(canvas, WIDTH, pen_rows(&pen) + FRAME + 2 * MARGIN);
    // A banner leaves the danger in view.
    if (scene->alarm.length > 0)
        window.y = max_int(0, canvas->height - 1 - window.height);
    else
        canvas_dim(canvas, canvas_bounds(canvas));
    const Rect inside =
        draw_frame(ui, canvas, window, ui->content->looks[view_run(ui->game).look].name);
    page_draw(ui, &scene->page, canvas, rect_grow(inside, -MARGIN), paint, scene);
    canvas->cursor = rect_first(rect_grow(inside, -MARGIN));
    DRAW_HINTS(ui, canvas, "", {ACTION_CONFIRM, LABEL_HINT_GO_ON});
}

static void input(Ui *ui, void *state, const Input *input)
{
    SceneScreen *scene = state;
    const Action action = ui_action(ui, CONTEXT_MENU, input);
    // Only a key that is meant for it ends a banner, which comes in the middle of a walk.
    const bool is_meant = action == ACTION_CONFIRM || action == ACTION_CANCEL ||
                          input->kind == INPUT_CLICK ||
                          (scene->alarm.length == 0 && input->kind == INPUT_KEY);
    const bool scrolls =
        scene->page.rows > scene->page.visible && page_input(ui, &scene->page, input);
    if (!scrolls && !ui->timing.repeating && is_meant)
        ui_pop(ui);
}

void open_scene(Ui *ui, const char *alarm, const char *text)
{
    static const ScreenType type = {draw, input, .is_overlay = true};
    SceneScreen *scene = ui_push(ui, &type, sizeof *scene);
    scene->text = text_of(text);
    scene->alarm = text_of(alarm);
    ui->request = UI_DROP_KEYS;
}
