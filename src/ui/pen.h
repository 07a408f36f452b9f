// Writes running text into a rectangle, wrapping by display width.
#pragma once

#include "tsubomori/session/log.h"
#include "tsubomori/ui/canvas.h"

typedef struct {
    Canvas *canvas;  // NULL to measure only
    Rect area;       // what falls outside is not drawn
    int scroll;      // rows that are hidden above
    int x, y;        // in the text
    bool after_wide; // the last character written was
    int indent;      // of the rows that wrapping begins
} Pen;

static inline Pen pen_in(Canvas *canvas, Rect area)
{
    return (Pen){.canvas = canvas, .area = area};
}

void pen_write(Pen *pen, const char *text, Ink ink);
// With some stretches in other colours.
void pen_write_spans(Pen *pen, const char *text, Ink ink, const Spans *spans);
void pen_put(Pen *pen, wchar_t character, Ink ink);

// The blank between sentences or listed things, which Japanese does without.
void pen_space(Pen *pen);

// Ends the row, if anything is on it.
void pen_end(Pen *pen);
// Likewise, and leaves a row blank unless it would be the first.
void pen_gap(Pen *pen);

// Rows of their own. Empty text takes none.
void pen_line(Pen *pen, const char *text, Ink ink);

// Writes as much as fits in `width` columns, and moves on by that width.
void pen_column(Pen *pen, int width, const char *text, Ink ink);

static inline int pen_rows(const Pen *pen)
{
    return pen->y + (pen->x > 0);
}

static inline Point pen_position(const Pen *pen)
{
    return (Point){pen->area.x + pen->x, pen->area.y + pen->y - pen->scroll};
}
