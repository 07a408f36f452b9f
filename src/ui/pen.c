#include "pen.h"

#include "tsubomori/base/text.h"

static bool is_drawn(const Pen *pen)
{
    return pen->canvas && pen->y >= pen->scroll && pen->y < pen->scroll + pen->area.height;
}

static void wrap(Pen *pen)
{
    pen->x = min_int(pen->indent, pen->area.width / 2);
    pen->y++;
}

void pen_put(Pen *pen, wchar_t character, Ink ink)
{
    const int width = char_width(character);
    if (pen->x + width > pen->area.width)
        wrap(pen);
    if (is_drawn(pen) && (character != L' ' || ink.background != COLOR_BACKGROUND))
        canvas_put(pen->canvas, pen_position(pen), character, ink);
    pen->x += width;
}

// In Japanese these never start a row.
static bool clings_to_previous(wchar_t character)
{
    return character > L'~' && wcschr(L"、。！？」）：・ーっゃゅょッャュョァィゥェォ", character);
}

// A row may break after a blank, and on either side of a wide character.
static int word_width(const char *text, const char **end, bool *ends_wide)
{
    int width = 0;
    wchar_t previous = L'\0';
    for (*end = text; *text && *text != ' '; *end = text) {
        const wchar_t character = string_next(&text);
        const int columns = char_width(character);
        const bool may_break = (columns == 2 || *ends_wide) && columns > 0 &&
                               !clings_to_previous(character) && previous != L'「' &&
                               previous != L'（';
        if (width > 0 && may_break)
            break;
        width += columns;
        previous = character;
        *ends_wide = columns == 2;
    }
    return width;
}

static Ink ink_at(int byte, Ink ink, const Spans *spans)
{
    for (int i = 0; i < spans->count; i++)
        if (range_holds(spans->at[i].bytes, byte))
            ink.color = spans->at[i].color;
    return ink;
}

void pen_write(Pen *pen, const char *text, Ink ink)
{
    static const Spans none;
    pen_write_spans(pen, text, ink, &none);
}

void pen_write_spans(Pen *pen, const char *text, Ink ink, const Spans *spans)
{
    const char *start = text;
    while (*text) {
        if (*text == ' ') {
            pen->x = min_int(pen->x + 1, pen->area.width);
            text++;
            continue;
        }
        const char *end = NULL;
        const int width = word_width(text, &end, &pen->after_wide);
        if (pen->x + width > pen->area.width && pen->x > pen->indent)
            wrap(pen);
        if (!is_drawn(pen) && pen->x + width <= pen->area.width) {
            pen->x += width;
            text = end;
        }
        while (text < end) {
            const Ink own = ink_at((int)(text - start), ink, spans);
            pen_put(pen, string_next(&text), own);
        }
    }
}

void pen_space(Pen *pen)
{
    if (pen->x > 0 && !pen->after_wide)
        pen_write(pen, " ", ink(COLOR_TEXT));
}

void pen_end(Pen *pen)
{
    pen->y = pen_rows(pen);
    pen->x = pen->indent = 0;
}

void pen_gap(Pen *pen)
{
    pen_end(pen);
    pen->y += pen->y > 0;
}

void pen_line(Pen *pen, const char *text, Ink ink)
{
    pen_end(pen);
    pen_write(pen, text, ink);
    pen_end(pen);
}

void pen_column(Pen *pen, int width, const char *text, Ink ink)
{
    width = clamp_int(width, 0, pen->area.width - pen->x);
    if (is_drawn(pen))
        canvas_print(pen->canvas, pen_position(pen), width, text, ink);
    pen->x += width;
}
