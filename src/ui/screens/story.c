// An opening, or another part of a story. Any key ends it, and is then obeyed.
#include "portraits.h"
#include "screens.h"

typedef struct {
    Text text;
    Page page;
} Story;

static void paint(const Ui *ui, const void *owner, Pen *pen)
{
    (void)ui;
    Text text = ((const Story *)owner)->text;
    char *rest = text.bytes;
    for (const char *paragraph; (paragraph = string_split(&rest, "\n"));) {
        pen_gap(pen);
        pen_line(pen, paragraph, ink(COLOR_WHITE));
    }
}

static void draw(Ui *ui, void *state, Canvas *canvas)
{
    enum { WIDTH = 62, FRAME = 3 };
    Story *story = state;
    const int width = min_int(WIDTH, canvas->width);
    Pen pen = pen_in(NULL, (Rect){0, 0, width - 2 * FRAME, 0});
    paint(ui, story, &pen);
    canvas_clear(canvas, (Rect){0, 1, canvas->width, canvas->height});
    // A strip of the zone's wall heads it, where there is room.
    const Portrait wall = terrain_portrait(ui, TERRAIN_WALL);
    const int rows = pen_rows(&pen) + 4;
    const int frieze = portrait_can_show(ui, wall)
                           ? clamp_int(canvas->height - 6 - rows, 0, PORTRAIT_HEIGHT / 2)
                           : 0;
    const Rect window = window_of(canvas, width, frieze + rows);
    draw_portrait(ui, canvas, (Rect){window.x, window.y, width, frieze}, wall);
    const Rect inside = rect_grow(
        draw_frame(ui, canvas, (Rect){window.x, window.y + frieze, width, window.height - frieze},
                   ui->content->looks[view_run(ui->game).look].name),
        -1);
    page_draw(ui, &story->page, canvas, inside, paint, story);
    canvas->cursor = rect_first(inside);
    DRAW_HINTS(ui, canvas, "", {ACTION_CONFIRM, LABEL_HINT_GO_ON});
}

static void input(Ui *ui, void *state, const Input *input)
{
    Story *story = state;
    const Action action = ui_action(ui, CONTEXT_MENU, input);
    if (ui->timing.repeating ||
        (story->page.rows > story->page.visible && page_input(ui, &story->page, input)))
        return;
    const bool is_meant =
        action == ACTION_CONFIRM || action == ACTION_CANCEL || input->kind == INPUT_CLICK;
    const bool gives_way = !is_meant && input->kind == INPUT_KEY;
    if (is_meant || gives_way)
        ui_pop(ui);
    if (gives_way) {
        const Screen below = ui->screens[ui->screen_count - 1];
        below.type->input(ui, below.state, input);
    }
}

void open_story(Ui *ui, const char *text)
{
    static const ScreenType type = {draw, input, .is_overlay = true};
    Story *story = ui_push(ui, &type, sizeof *story);
    story->text = text_of(text);
    ui->banner.kind = BANNER_NONE;
    ui->request = UI_DROP_KEYS;
}
