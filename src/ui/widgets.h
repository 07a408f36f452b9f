// The pieces that screens are built from.
#pragma once

#include "keys.h"

// Clears the area, draws a border with a title, and gives what is inside it, less a margin.
Rect draw_frame(const Ui *ui, Canvas *canvas, Rect area, const char *title);

// A rule across `area`'s top row with a heading in it.
void draw_heading(const Ui *ui, Canvas *canvas, Rect area, const char *title);

typedef struct {
    int value, max;
    Paint fill;
    int at_risk; // of the value
    bool is_urgent;
} Bar;

// The text lies on the bar, or without shades stands before it.
void write_bar(const Ui *ui, Pen *pen, int width, Bar bar, const char *text);

// Puts a background behind what has been drawn there, and keeps that legible.
void draw_shaded(const Ui *ui, Canvas *canvas, Rect area, Paint background);
// Fades what has been drawn there, for a window to stand out from.
void draw_dimmed(const Ui *ui, Canvas *canvas, Rect area);

// A window in the middle, above the row of hints; no larger than there is room for.
Rect window_of(const Canvas *canvas, int width, int height);

typedef struct {
    Action action;
    Label label;
} Hint;

// Fills the bottom row with as many as fit: each action's live key, then its label.
// Neighbours with the same label share it.
void draw_hints(const Ui *ui, Canvas *canvas, const char *prompt, const Hint *hints, int count);

// Fills the bottom row with a warning instead.
void draw_alarm_row(const Ui *ui, Canvas *canvas, const char *warning);

#define DRAW_HINTS(ui, canvas, prompt, ...) \
    draw_hints(ui, canvas, prompt, (const Hint[]){__VA_ARGS__}, \
               (int)(sizeof((const Hint[]){__VA_ARGS__}) / sizeof(Hint)))

// Rows of which one is chosen.
typedef struct {
    int count, chosen, top;
    Rect area; // as last drawn
} List;

typedef enum { LIST_UNMOVED, LIST_MOVED, LIST_CONFIRMED, LIST_CANCELLED } ListResult;

ListResult list_input(const Ui *ui, List *list, const Input *input);

typedef void RowPainter(const Ui *ui, const void *owner, int index, Pen *row);

// Marks the chosen row and rests the cursor on it.
void list_draw(const Ui *ui, List *list, Canvas *canvas, Rect area, RowPainter *paint,
               const void *owner);

// Text that may be longer than its window.
typedef struct {
    int scroll, rows, visible;
} Page;

// Gives whether the input scrolled it.
bool page_input(const Ui *ui, Page *page, const Input *input);

// A list, and beside or under it a page about its chosen row.
typedef struct {
    Rect list, detail;
} Panes;

Panes draw_panes(const Ui *ui, Canvas *canvas, const char *title, int list_width);
// Left and right scroll the page.
ListResult panes_input(const Ui *ui, List *list, Page *detail, const Input *input);

typedef void PagePainter(const Ui *ui, const void *owner, Pen *pen);
void page_draw(const Ui *ui, Page *page, Canvas *canvas, Rect area, PagePainter *paint,
               const void *owner);
