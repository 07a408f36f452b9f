// A grid of cells: all that the UI gives to a terminal.
#pragma once

#include "tsubomori/base/geometry.h"
#include "tsubomori/content/vocabulary.h"

#include <stdint.h>
#include <wchar.h>

// The terminal decides what a colour's name looks like, and what is nearest to an Rgb.
typedef struct {
    Paint color, background;
    bool bold, underline;
    uint16_t marks; // in a cell: its row of Canvas.marks; with this, a Cell has no padding
} Ink;

// The right half of a wide character holds no character.
typedef struct {
    wchar_t character;
    Ink ink;
} Cell;

// Accents and the like, which take no column of their own.
enum { MAX_MARKS = 3, MAX_MARK_SETS = 256 };

// A zeroed Canvas is empty.
typedef struct {
    int width, height;
    Cell *cells;
    Point cursor;
    bool hides_cursor;
    wchar_t marks[MAX_MARK_SETS][MAX_MARKS]; // each set that has been drawn; the first is empty
    int last_mark_set;
} Canvas;

void canvas_resize(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);

static inline Ink ink_on(Paint color, Paint background)
{
    return (Ink){color, background};
}

static inline Ink ink(Paint color)
{
    return ink_on(color, COLOR_BACKGROUND);
}

static inline Ink bold(Paint color)
{
    return (Ink){color, COLOR_BACKGROUND, true};
}

static inline Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

static inline Cell *canvas_cell(const Canvas *canvas, Point at)
{
    return &canvas->cells[at.y * canvas->width + at.x];
}

// All of these clip, and never leave half of a wide character behind.

// Gives the columns taken. An ink with no background of its own keeps the one that is there.
int canvas_put(Canvas *canvas, Point at, wchar_t character, Ink ink);
int canvas_print(Canvas *canvas, Point at, int max_width, const char *text, Ink ink);
void canvas_fill(Canvas *canvas, Rect area, wchar_t character, Ink ink);
void canvas_clear(Canvas *canvas, Rect area);
