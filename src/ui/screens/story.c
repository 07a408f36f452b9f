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

// Along the foot of the screen, under a strip of the zone's wall, so that the place stays in view.
static void draw(Ui *ui, void *state, Canvas *canvas)
{
    enum { FRAME = 2, LEAST_FRIEZE = 2 };
    Story *story = state;
    Pen pen = pen_in(NULL, (Rect){0, 0, canvas->width - 2 * FRAME, 0});
    paint(ui, story, &pen);
    const int bottom = canvas->height - 1;
    // On a large terminal the two fill the rows under the map.
    const int under_map =
        min_int(bottom - ui->camera.panel.y - ui->camera.panel.height, bottom / 2);
    const int frieze = clamp_int(under_map - pen_rows(&pen) - FRAME, LEAST_FRIEZE, PORTRAIT_HEIGHT);
    const int height =
        min_int(max_int(under_map - frieze, pen_rows(&pen) + FRAME), bottom - 1 - frieze);
    const Rect window = {0, bottom - height, canvas->width, height};
    const Portrait wall = terrain_portrait(ui, TERRAIN_WALL);
    if (portrait_can_show(ui, wall))
        draw_portrait(ui, canvas, (Rect){0, window.y - frieze, window.width, frieze}, wall);
    const Rect inside =
        draw_frame(ui, canvas, window, ui->content->looks[view_run(ui->game).look].name);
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
