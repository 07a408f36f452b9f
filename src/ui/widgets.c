#include "widgets.h"

static const Color rule_color = COLOR_FAINT;

void draw_heading(const Ui *ui, Canvas *canvas, Rect area, const char *title)
{
    canvas_fill(canvas, (Rect){area.x, area.y, area.width, 1},
                line_glyph(ui->glyphs, JOIN_E | JOIN_W), ink(rule_color));
    if (!*title)
        return;
    const int width = min_int(string_width(title), area.width - 3);
    canvas_clear(canvas, (Rect){area.x + 1, area.y, width + 2, 1});
    canvas_print(canvas, (Point){area.x + 2, area.y}, width, title, ink(COLOR_SAND));
}

Rect draw_frame(const Ui *ui, Canvas *canvas, Rect area, const char *title)
{
    const int right = area.x + area.width - 1;
    const int bottom = area.y + area.height - 1;
    const wchar_t upright = line_glyph(ui->glyphs, JOIN_N | JOIN_S);
    canvas_clear(canvas, area);
    canvas_fill(canvas, (Rect){area.x, area.y, 1, area.height}, upright, ink(rule_color));
    canvas_fill(canvas, (Rect){right, area.y, 1, area.height}, upright, ink(rule_color));
    draw_heading(ui, canvas, (Rect){area.x + 1, area.y, area.width - 2, 1}, title);
    draw_heading(ui, canvas, (Rect){area.x + 1, bottom, area.width - 2, 1}, "");
    canvas_put(canvas, (Point){area.x, area.y}, line_glyph(ui->glyphs, JOIN_E | JOIN_S),
               ink(rule_color));
    canvas_put(canvas, (Point){right, area.y}, line_glyph(ui->glyphs, JOIN_W | JOIN_S),
               ink(rule_color));
    canvas_put(canvas, (Point){area.x, bottom}, line_glyph(ui->glyphs, JOIN_E | JOIN_N),
               ink(rule_color));
    canvas_put(canvas, (Point){right, bottom}, line_glyph(ui->glyphs, JOIN_W | JOIN_N),
               ink(rule_color));
    return (Rect){area.x + 2, area.y + 1, area.width - 4, area.height - 2};
}

void draw_bar(const Ui *ui, Canvas *canvas, Rect area, int value, int at_risk, int max)
{
    const int filled = (value * area.width + max - 1) / max;
    const int secure = at_risk > 0 ? max_int(0, value - at_risk) * area.width / max : filled;
    Color color = value * 2 > max ? COLOR_GREEN : COLOR_YELLOW;
    color = value * 4 > max ? color : COLOR_RED;
    canvas_fill(canvas, area, glyph(ui->glyphs, GLYPH_BAR_EMPTY), ink(COLOR_FAINT));
    canvas_fill(canvas, (Rect){area.x, area.y, filled, 1}, glyph(ui->glyphs, GLYPH_BAR_AT_RISK),
                ink(COLOR_RED));
    canvas_fill(canvas, (Rect){area.x, area.y, secure, 1}, glyph(ui->glyphs, GLYPH_BAR_FULL),
                ink(color));
}

Rect window_of(const Canvas *canvas, int width, int height)
{
    width = min_int(width, canvas->width);
    height = min_int(height, canvas->height - 1);
    return (Rect){(canvas->width - width) / 2, (canvas->height - 1 - height) / 2, width, height};
}

void draw_hints(const Ui *ui, Canvas *canvas, const char *prompt, const Hint *hints, int count)
{
    enum { SPACING = 2 };
    Point at = {1, canvas->height - 1};
    canvas_clear(canvas, (Rect){0, at.y, canvas->width, 1});
    prompt = ui->key_hint.length > 0 ? ui->key_hint.bytes : prompt;
    if (*prompt)
        at.x += canvas_print(canvas, at, canvas->width - 2, prompt, bold(COLOR_CYAN)) + SPACING;
    for (int i = 0; i < count; i++) {
        if (ui_key_for(ui, hints[i].action) == NO_KEY)
            continue;
        Text key = words_key(&ui->words, ui_key_for(ui, hints[i].action));
        for (; i + 1 < count && hints[i + 1].label == hints[i].label; i++)
            text_appendf(&key, "/%s",
                         words_key(&ui->words, ui_key_for(ui, hints[i + 1].action)).bytes);
        const char *label = ui_text(ui, hints[i].label);
        if (at.x + string_width(key.bytes) + 1 + string_width(label) >= canvas->width)
            return;
        at.x += canvas_print(canvas, at, canvas->width, key.bytes, ink(COLOR_SAND)) + 1;
        at.x += canvas_print(canvas, at, canvas->width, label, ink(COLOR_DIM)) + SPACING;
    }
}

void draw_alarm_row(const Ui *ui, Canvas *canvas, const char *warning)
{
    draw_hints(ui, canvas, warning, NULL, 0);
    canvas_shade(canvas, (Rect){0, canvas->height - 1, canvas->width, 1}, COLOR_ALARM);
}

// How far an action scrolls something that shows that many rows.
static int scroll_of(Action action, int visible)
{
    switch (action) {
    case ACTION_UP:
        return -1;
    case ACTION_DOWN:
        return 1;
    case ACTION_PAGE_UP:
        return -max_int(1, visible - 1);
    case ACTION_PAGE_DOWN:
        return max_int(1, visible - 1);
    default:
        return 0;
    }
}

ListResult list_input(const Ui *ui, List *list, const Input *input)
{
    const Action action = ui_action(ui, CONTEXT_MENU, input);
    if (action == ACTION_CANCEL)
        return LIST_CANCELLED;
    if (list->count == 0)
        return LIST_UNMOVED;
    const int clicked = list->top + input->at.y - list->area.y;
    if (input->kind == INPUT_CLICK && rect_holds(list->area, input->at) && clicked < list->count) {
        const bool again = clicked == list->chosen;
        list->chosen = clicked;
        return again ? LIST_CONFIRMED : LIST_MOVED;
    }
    if (action == ACTION_CONFIRM)
        return LIST_CONFIRMED;
    const int by = scroll_of(action, list->area.height);
    list->chosen = abs(by) == 1 && input->kind == INPUT_KEY
                       ? (list->chosen + by + list->count) % list->count
                       : clamp_int(list->chosen + by, 0, list->count - 1);
    return by != 0 ? LIST_MOVED : LIST_UNMOVED;
}

static void draw_scroll_marks(const Ui *ui, Canvas *canvas, Rect area, int top, int rows)
{
    const int x = area.x + area.width;
    if (top > 0)
        canvas_put(canvas, (Point){x, area.y}, glyph(ui->glyphs, GLYPH_MORE_ABOVE),
                   ink(COLOR_SAND));
    if (top + area.height < rows)
        canvas_put(canvas, (Point){x, area.y + area.height - 1},
                   glyph(ui->glyphs, GLYPH_MORE_BELOW), ink(COLOR_SAND));
}

void list_draw(const Ui *ui, List *list, Canvas *canvas, Rect area, RowPainter *paint,
               const void *owner)
{
    list->area = area;
    list->chosen = clamp_int(list->chosen, 0, max_int(0, list->count - 1));
    list->top = clamp_int(list->top, list->chosen - area.height + 1, list->chosen);
    list->top = clamp_int(list->top, 0, max_int(0, list->count - area.height));
    canvas->cursor = (Point){area.x - 1, area.y + list->chosen - list->top};
    for (int i = list->top; i < min_int(list->count, list->top + area.height); i++) {
        const Rect row = {area.x, area.y + i - list->top, area.width, 1};
        Pen pen = pen_in(canvas, (Rect){row.x + 1, row.y, row.width - 1, 1});
        paint(ui, owner, i, &pen);
        if (i != list->chosen)
            continue;
        canvas_put(canvas, canvas->cursor, glyph(ui->glyphs, GLYPH_POINTER), ink(COLOR_SAND));
        canvas_shade(canvas, (Rect){row.x - 1, row.y, row.width + 1, 1}, COLOR_SELECTION);
    }
    draw_scroll_marks(ui, canvas, area, list->top, list->count);
}

bool page_input(const Ui *ui, Page *page, const Input *input)
{
    const int by = scroll_of(ui_action(ui, CONTEXT_MENU, input), page->visible);
    page->scroll = clamp_int(page->scroll + by, 0, max_int(0, page->rows - page->visible));
    return by != 0;
}

void page_draw(const Ui *ui, Page *page, Canvas *canvas, Rect area, PagePainter *paint,
               const void *owner)
{
    Pen pen = pen_in(NULL, area);
    paint(ui, owner, &pen);
    page->rows = pen_rows(&pen);
    page->visible = area.height;
    page->scroll = clamp_int(page->scroll, 0, max_int(0, page->rows - area.height));
    pen = (Pen){canvas, area, .scroll = page->scroll};
    paint(ui, owner, &pen);
    draw_scroll_marks(ui, canvas, area, page->scroll, page->rows);
}

Panes draw_panes(const Ui *ui, Canvas *canvas, const char *title, int list_width)
{
    enum { WIDEST = 104, TALLEST = 36 };
    // The status bar stays in view above it.
    Rect all = window_of(canvas, WIDEST, min_int(TALLEST, canvas->height - 2));
    all.y = max_int(all.y, 1);
    list_width += (all.width - MIN_COLUMNS) / 4;
    return (Panes){draw_frame(ui, canvas, (Rect){all.x, all.y, list_width, all.height}, title),
                   draw_frame(ui, canvas,
                              (Rect){all.x + list_width, all.y, all.width - list_width, all.height},
                              "")};
}

ListResult panes_input(const Ui *ui, List *list, Page *detail, const Input *input)
{
    const Action action = ui_action(ui, CONTEXT_MENU, input);
    const ListResult result = list_input(ui, list, input);
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        detail->scroll +=
            scroll_of(action == ACTION_LEFT ? ACTION_PAGE_UP : ACTION_PAGE_DOWN, detail->visible);
    else if (result == LIST_MOVED)
        detail->scroll = 0;
    return result;
}

Cell cell_of_pixels(const Ui *ui, Pixel upper, Pixel lower)
{
    if (!ui_has_shades(ui) || ui->glyphs == GLYPHS_ASCII) {
        const bool scenery = lower.color >= COLOR_SHADE_1 && lower.color <= COLOR_SHADE_8;
        return (Cell){(wchar_t)lower.symbol,
                      ink(scenery || lower.symbol == ' ' ? COLOR_TEXT : lower.color)};
    }
    // The half block is of ambiguous width, so Japanese terminals make do with whole cells.
    if (upper.color == lower.color || ui->glyphs != GLYPHS_FULL)
        return (Cell){L' ', ink_on(COLOR_TEXT, lower.color)};
    return (Cell){L'▀', ink_on(upper.color, lower.color)};
}
