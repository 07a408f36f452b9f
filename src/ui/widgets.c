#include "widgets.h"

static const Color rule_color = COLOR_FAINT;

void draw_heading(const Ui *ui, Canvas *canvas, Rect area, const char *title)
{
    if (!rect_holds(canvas_bounds(canvas), rect_first(area)))
        return;
    const Ink rule = ink_on(rule_color, canvas_cell(canvas, rect_first(area))->ink.background);
    canvas_fill(canvas, (Rect){area.x, area.y, area.width, 1},
                line_glyph(ui->glyphs, JOIN_E | JOIN_W), rule);
    if (!*title)
        return;
    const int width = min_int(string_width(title), area.width - 3);
    canvas_fill(canvas, (Rect){area.x + 1, area.y, width + 2, 1}, L' ', rule);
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

// The cells that are full, of which those from `low` on are at risk.
static Range bar_extent(Bar bar, int width)
{
    const int max = max_int(1, bar.max);
    const int filled = min_int(width, (bar.value * width + max - 1) / max);
    return (Range){bar.at_risk > 0 ? max_int(0, bar.value - bar.at_risk) * width / max : filled,
                   filled};
}

static void write_bar_after_text(const Ui *ui, Pen *pen, int width, Bar bar, const char *text)
{
    pen_column(pen, string_width(text) + 1, text,
               bar.is_urgent ? bold(COLOR_RED) : ink(COLOR_TEXT));
    width -= string_width(text) + 1;
    const Range extent = bar_extent(bar, width);
    const Color color = bar.is_urgent             ? COLOR_RED
                        : bar.value * 2 > bar.max ? COLOR_GREEN
                                                  : COLOR_YELLOW;
    for (int x = 0; x < width; x++) {
        if (x < extent.low)
            pen_put(pen, glyph(ui->glyphs, GLYPH_BAR_FULL), ink(color));
        else if (x < extent.high)
            pen_put(pen, glyph(ui->glyphs, GLYPH_BAR_AT_RISK), ink(COLOR_RED));
        else
            pen_put(pen, glyph(ui->glyphs, GLYPH_BAR_EMPTY), ink(COLOR_FAINT));
    }
}

void write_bar(const Ui *ui, Pen *pen, int width, Bar bar, const char *text)
{
    width = min_int(width, pen->area.width - pen->x);
    if (!ui_has_shades(ui)) {
        write_bar_after_text(ui, pen, width, bar, text);
        return;
    }
    const Range extent = bar_extent(bar, width);

    for (int x = 0; x < width; x++) {
        const Paint behind = x < extent.low    ? bar.fill
                             : x < extent.high ? COLOR_ALARM
                                               : ui->shades.empty;
        pen_put(pen, L' ', ink_on(COLOR_WHITE, behind));
    }
    pen->x -= width;
    pen_column(pen, width, text,
               bar.is_urgent ? bold(ui->shades.is_light ? COLOR_RED : COLOR_YELLOW)
                             : ink(COLOR_WHITE));
}

void draw_shaded(const Ui *ui, Canvas *canvas, Rect area, Paint background)
{
    area = rect_intersection(area, canvas_bounds(canvas));
    for (Point p = rect_first(area); rect_holds(area, p); p = rect_next(area, p)) {
        Cell *cell = canvas_cell(canvas, p);
        cell->ink.background = background;
        if (background == COLOR_ALARM)
            cell->ink.color = COLOR_WHITE;
        else if (background >= COLOR_WHITE) // one that is meant for letters, and so is bright
        {
            cell->ink = (Ink){COLOR_BACKGROUND, background, .underline = cell->ink.underline,
                              .marks = cell->ink.marks};
        } else if (cell->ink.color == COLOR_FAINT)
            cell->ink.color = COLOR_DIM;
        cell->ink = cell->character == L' ' ? cell->ink : ui_legible(ui, cell->ink);
    }
}

static Paint dimmed(const Ui *ui, Paint paint)
{
    return paint == COLOR_BACKGROUND
               ? paint
               : rgb_paint(rgb_mix(ui_rgb(ui, COLOR_BACKGROUND), rgb_gray(ui_rgb(ui, paint)), 40));
}

void draw_dimmed(const Ui *ui, Canvas *canvas, Rect area)
{
    area = rect_intersection(area, canvas_bounds(canvas));
    for (Point p = rect_first(area); rect_holds(area, p); p = rect_next(area, p)) {
        Ink *own = &canvas_cell(canvas, p)->ink;
        *own = ui_has_shades(ui)
                   ? (Ink){dimmed(ui, own->color), dimmed(ui, own->background), .marks = own->marks}
                   : (Ink){COLOR_FAINT, COLOR_BACKGROUND, .marks = own->marks};
    }
}

Rect window_of(const Canvas *canvas, int width, int height)
{
    return rect_centred_in((Rect){0, 0, canvas->width, canvas->height - 1}, width, height);
}

// One that is too long for the row takes those above it too. Gives them all.
static Rect draw_long_prompt(Canvas *canvas, const char *prompt)
{
    Pen pen = pen_in(NULL, (Rect){0, 0, canvas->width - 2, 0});
    pen_line(&pen, prompt, bold(COLOR_CYAN));
    const int count = max_int(1, pen.y);
    const Rect rows = {0, canvas->height - count, canvas->width, count};
    canvas_fill(canvas, rows, L' ', ink_on(COLOR_TEXT, COLOR_PANEL));
    pen = pen_in(canvas, (Rect){1, rows.y, rows.width - 2, rows.height});
    pen_line(&pen, prompt, bold(COLOR_CYAN));
    return rows;
}

void draw_hints(const Ui *ui, Canvas *canvas, const char *prompt, const Hint *hints, int count)
{
    enum { SPACING = 2 };
    Point at = {1, canvas->height - 1};
    prompt = ui->key_hint.length > 0 ? ui->key_hint.bytes : prompt;
    draw_long_prompt(canvas, prompt);
    at.x += *prompt ? string_width(prompt) + SPACING : 0;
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
    draw_shaded(ui, canvas,
                draw_long_prompt(canvas, ui->key_hint.length > 0 ? ui->key_hint.bytes : warning),
                COLOR_ALARM);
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
        draw_shaded(ui, canvas, (Rect){row.x - 1, row.y, row.width + 1, 1}, COLOR_SELECTION);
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
    if (is_narrow(canvas)) {
        const int rows = all.height / 2;
        return (Panes){
            draw_frame(ui, canvas, (Rect){all.x, all.y, all.width, rows}, title),
            draw_frame(ui, canvas, (Rect){all.x, all.y + rows, all.width, all.height - rows}, "")};
    }
    list_width += (all.width - WIDE_COLUMNS) / 4;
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
