#include "tsubomori/ui/canvas.h"

#include "tsubomori/base/text.h"

#include <string.h>

// Blanks all have one ink, so that a terminal need not change colour for them.
static const Cell blank = {L' ', {COLOR_TEXT, COLOR_BACKGROUND, 0}};

void canvas_resize(Canvas *canvas, int width, int height)
{
    free(canvas->cells);
    *canvas = (Canvas){width, height, allocate((size_t)width * (size_t)height * sizeof(Cell))};
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    *canvas = (Canvas){0};
}

// Blanks what would be left of wide characters that the span cuts through.
static void split_wide_characters(Canvas *canvas, Point at, int width)
{
    Cell *cell = canvas_cell(canvas, at);
    if (cell->character == L'\0' && at.x > 0)
        cell[-1].character = L' ';
    if (at.x + width < canvas->width && cell[width].character == L'\0')
        cell[width].character = L' ';
}

// Puts it on the character that ends just before `at`.
static void add_mark(Canvas *canvas, Point at, wchar_t mark)
{
    at.x--;
    if (!rect_holds(canvas_bounds(canvas), at))
        return;
    Cell *cell = canvas_cell(canvas, at);
    cell -= cell->character == L'\0' && at.x > 0;
    wchar_t marks[MAX_MARKS];
    wmemcpy(marks, canvas->marks[cell->ink.marks], MAX_MARKS);
    wchar_t *room = wmemchr(marks, L'\0', MAX_MARKS);
    if (!room)
        return;
    *room = mark;
    int set = 1;
    while (set <= canvas->last_mark_set && wmemcmp(canvas->marks[set], marks, MAX_MARKS) != 0)
        set++;
    if (set == MAX_MARK_SETS)
        return;
    wmemcpy(canvas->marks[set], marks, MAX_MARKS);
    canvas->last_mark_set = max_int(canvas->last_mark_set, set);
    cell->ink.marks = (uint16_t)set;
}

int canvas_put(Canvas *canvas, Point at, wchar_t character, Ink ink)
{
    const int width = char_width(character);
    if (width == 0 && char_is_mark(character))
        add_mark(canvas, at, character);
    if (width == 0 || !rect_holds(canvas_bounds(canvas), at) || at.x + width > canvas->width)
        return width;
    split_wide_characters(canvas, at, width);
    Cell *cell = canvas_cell(canvas, at);
    if (ink.background == COLOR_BACKGROUND)
        ink.background = cell->ink.background;
    cell[0] = (Cell){char_is_control(character) ? L'?' : character, ink};
    if (width == 2)
        cell[1] = (Cell){L'\0', cell->ink};
    return width;
}

int canvas_print(Canvas *canvas, Point at, int max_width, const char *text, Ink ink)
{
    int used = 0;
    while (*text) {
        const wchar_t character = string_next(&text);
        if (used + char_width(character) > max_width)
            break;
        used += canvas_put(canvas, (Point){at.x + used, at.y}, character, ink);
    }
    return used;
}

void canvas_fill(Canvas *canvas, Rect area, wchar_t character, Ink ink)
{
    area = rect_intersection(area, canvas_bounds(canvas));
    if (area.width == 0 || area.height == 0)
        return;
    const Cell *first_row = canvas_cell(canvas, rect_first(area));
    for (int y = area.y; y < area.y + area.height; y++) {
        split_wide_characters(canvas, (Point){area.x, y}, area.width);
        Cell *row = canvas_cell(canvas, (Point){area.x, y});
        if (row != first_row)
            memcpy(row, first_row, (size_t)area.width * sizeof *row);
        for (int x = 0; row == first_row && x < area.width; x++)
            row[x] = (Cell){character, ink};
    }
}

void canvas_clear(Canvas *canvas, Rect area)
{
    canvas_fill(canvas, area, blank.character, blank.ink);
}
