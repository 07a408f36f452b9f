// Hands curses the cells that changed since the last frame, and no others.
#include "parts.h"

#define key_name curses_key_name
#include <curses.h>
#include <string.h>

// The names clash with the game's own.
#undef COLOR_RED
#undef COLOR_GREEN
#undef COLOR_YELLOW
#undef COLOR_BLUE
#undef COLOR_MAGENTA
#undef COLOR_CYAN
#undef COLOR_WHITE

enum { BASIC_COLORS = 8, BRIGHT_BLACK = 8, ALL_COLORS = 256 };

void terminal_forget_screen(Terminal *terminal)
{
    canvas_resize(&terminal->canvas, COLS, LINES);
    canvas_resize(&terminal->shown, COLS, LINES);
    canvas_clear(&terminal->shown, canvas_bounds(&terminal->shown));
    erase();
    clearok(curscr, TRUE);
}

Canvas *terminal_canvas(Terminal *terminal)
{
    return &terminal->canvas;
}

// With few colours, the bright ones become bold and grey becomes dim.
static int fit_color(const Terminal *terminal, int number, unsigned *attributes)
{
    if (number < terminal->colors)
        return number;
    if (number == BRIGHT_BLACK)
        *attributes |= A_DIM;
    if (terminal->colors == 0 || number == BRIGHT_BLACK || number >= 2 * BASIC_COLORS)
        return TERMINAL_DEFAULT_COLOR;
    *attributes |= A_BOLD;
    return number - BASIC_COLORS;
}

static Rendition make_rendition(const Terminal *terminal, Color color, Color background)
{
    Rendition rendition = {.ready = true};
    unsigned unused = 0;
    int foreground = fit_color(terminal, terminal->palette.of[color], &rendition.attributes);
    const int behind = fit_color(terminal, terminal->palette.of[background], &unused);
    // What a background would have said, where the palette has none to say it with.
    if (behind == TERMINAL_DEFAULT_COLOR &&
        (background == COLOR_SELECTION || background == COLOR_ALARM)) {
        rendition.attributes = A_REVERSE;
        foreground = background == COLOR_ALARM
                         ? fit_color(terminal, terminal->palette.of[COLOR_RED], &unused)
                         : behind;
    }
    if (terminal->colors > 0 && (color != COLOR_TEXT || background != COLOR_BACKGROUND))
        rendition.pair = (short)max_int(0, alloc_pair(foreground, behind));
    return rendition;
}

void terminal_apply_settings(Terminal *terminal, const Settings *settings,
                             const Palette palettes[THEME_COUNT])
{
    if (terminal->mouse != settings->mouse) {
        terminal->mouse = settings->mouse;
        terminal_send_modes(terminal, true);
    }
    const Palette *palette =
        &palettes[terminal->colors >= ALL_COLORS ? settings->theme : THEME_TERMINAL];
    if (terminal->themed && memcmp(palette, &terminal->palette, sizeof *palette) == 0)
        return;
    terminal->themed = true;
    terminal->palette = *palette;
    memset(terminal->renditions, 0, sizeof terminal->renditions);
    unsigned unused = 0;
    if (terminal->colors > 0)
        assume_default_colors(fit_color(terminal, palette->of[COLOR_TEXT], &unused),
                              fit_color(terminal, palette->of[COLOR_BACKGROUND], &unused));
    terminal_forget_screen(terminal);
}

static void paint_cell(Terminal *terminal, Point at, Cell cell)
{
    if (cell.character == L'\0' && terminal->utf8)
        return;
    if (!terminal->utf8 && (cell.character == L'\0' || cell.character > L'~'))
        cell.character = L'?';
    Rendition *rendition = &terminal->renditions[cell.ink.color][cell.ink.background];
    if (!rendition->ready)
        *rendition = make_rendition(terminal, cell.ink.color, cell.ink.background);
    attr_t attributes = rendition->attributes;
    attributes |= (cell.ink.style & STYLE_BOLD) != 0 ? A_BOLD : 0;
    attributes |= (cell.ink.style & STYLE_UNDERLINE) != 0 ? A_UNDERLINE : 0;
    cchar_t character;
    setcchar(&character, (const wchar_t[]){cell.character, L'\0'}, attributes, rendition->pair,
             NULL);
    mvadd_wch(at.y, at.x, &character);
}

void terminal_show(Terminal *terminal)
{
    const Canvas *canvas = &terminal->canvas;
    for (Point p = {0, 0}; p.y < canvas->height; p.y++) {
        const Cell *row = canvas_cell(canvas, (Point){0, p.y});
        Cell *shown = canvas_cell(&terminal->shown, (Point){0, p.y});
        if (memcmp(row, shown, (size_t)canvas->width * sizeof *row) == 0)
            continue;
        for (p.x = 0; p.x < canvas->width; p.x++) {
            if (memcmp(&row[p.x], &shown[p.x], sizeof *row) != 0)
                paint_cell(terminal, p, row[p.x]);
            shown[p.x] = row[p.x];
        }
    }
    move(clamp_int(canvas->cursor.y, 0, canvas->height - 1),
         clamp_int(canvas->cursor.x, 0, canvas->width - 1));
    refresh();
}
