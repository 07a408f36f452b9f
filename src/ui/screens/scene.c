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
    enum { WIDTH = 62, FRAME = 2 };
    SceneScreen *scene = state;
    // A banner lies over the log, and leaves the danger in view.
    const bool is_banner = scene->alarm.length > 0;
    const int width = is_banner ? canvas->width : WIDTH;
    const int margin = !is_banner;
    Pen pen = pen_in(NULL, (Rect){0, 0, width - 2 * (FRAME + margin) - 1, 0});
    paint(ui, scene, &pen);
    Rect window = window_of(canvas, width, pen_rows(&pen) + FRAME + 2 * margin);
    if (is_banner)
        window = (Rect){0, max_int(0, canvas->height - 1 - window.height), width, window.height};
    else
        canvas_dim(canvas, canvas_bounds(canvas));
    const Rect inside = rect_grow(
        draw_frame(ui, canvas, window, ui->content->looks[view_run(ui->game).look].name), -margin);
    page_draw(ui, &scene->page, canvas, inside, paint, scene);
    canvas->cursor = rect_first(inside);
    DRAW_HINTS(ui, canvas, "", {ACTION_CONFIRM, LABEL_HINT_GO_ON});
}

static void input(Ui *ui, void *state, const Input *input)
{
    SceneScreen *scene = state;
    const Action action = ui_action(ui, CONTEXT_MENU, input);
    if (ui->timing.repeating ||
        (scene->page.rows > scene->page.visible && page_input(ui, &scene->page, input)))
        return;
    // A banner comes in the middle of a walk, so no other key ends it. A story gives way to any.
    const bool is_meant =
        action == ACTION_CONFIRM || action == ACTION_CANCEL || input->kind == INPUT_CLICK;
    const bool gives_way = !is_meant && scene->alarm.length == 0 && input->kind == INPUT_KEY;
    if (is_meant || gives_way)
        ui_pop(ui);
    if (gives_way) {
        const Screen below = ui->screens[ui->screen_count - 1];
        below.type->input(ui, below.state, input);
    }
}

void open_scene(Ui *ui, const char *alarm, const char *text)
{
    static const ScreenType type = {draw, input, .is_overlay = true};
    SceneScreen *scene = ui_push(ui, &type, sizeof *scene);
    scene->text = text_of(text);
    scene->alarm = text_of(alarm);
    ui->request = UI_DROP_KEYS;
}
