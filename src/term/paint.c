// Hands curses the cells that changed since the last frame, and no others.
#include "parts.h"

#include <curses.h>
#include <limits.h>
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
    if (paint_is_rgb(number) && terminal->colors >= ALL_COLORS)
        return terminal->indexed_colors > 0 ? number : rgb_nearest_index(paint_rgb(number));
    if (number < terminal->usable_colors)
        return number;
    if (number == BRIGHT_BLACK)
        *attributes |= A_DIM;
    if (terminal->indexed_colors > 0 && number >= 2 * BASIC_COLORS)
        return number;
    if (terminal->colors == 0 || number == BRIGHT_BLACK || number >= 2 * BASIC_COLORS)
        return TERMINAL_DEFAULT_COLOR;
    *attributes |= A_BOLD;
    return number - BASIC_COLORS;
}

// For a terminal that takes RGB values in the place of most numbers.
static int direct_color(const Terminal *terminal, int number)
{
    if (terminal->indexed_colors == 0 || number < terminal->indexed_colors)
        return number;
    const int rgb = (int)rgb_of_number(number);
    // The lowest values are taken as indexes, so those get the least trace of green.
    return rgb < terminal->indexed_colors ? rgb | 0x100 : rgb;
}

static Rendition make_rendition(Terminal *terminal, Paint color, Paint background)
{
    const int *numbers = terminal->palette.of;
    Rendition rendition = {color, background, .ready = true};
    unsigned unused = 0;
    int foreground =
        fit_color(terminal, palette_number(&terminal->palette, color), &rendition.attributes);
    int behind = fit_color(terminal, palette_number(&terminal->palette, background), &unused);
    // What a background would have said, where the palette has none to say it with.
    if (behind == TERMINAL_DEFAULT_COLOR &&
        (background == COLOR_SELECTION || background == COLOR_ALARM)) {
        rendition.attributes = A_REVERSE;
        foreground =
            background == COLOR_ALARM ? fit_color(terminal, numbers[COLOR_RED], &unused) : behind;
    }
    if (foreground == TERMINAL_DEFAULT_COLOR)
        foreground = fit_color(terminal, numbers[COLOR_TEXT], &unused);
    if (behind == TERMINAL_DEFAULT_COLOR)
        behind = fit_color(terminal, numbers[COLOR_BACKGROUND], &unused);
    if (foreground == TERMINAL_DEFAULT_COLOR && behind == TERMINAL_DEFAULT_COLOR)
        return rendition;
    const int pair = alloc_pair(direct_color(terminal, foreground), direct_color(terminal, behind));
    rendition.pair = (short)(pair > SHRT_MAX ? 0 : max_int(0, pair));
    // Out of pairs, curses would hand out again some that are still on the screen.
    terminal->is_short_of_pairs |=
        terminal->colors >= ALL_COLORS && pair > min_int(COLOR_PAIRS, SHRT_MAX) / 2;
    return rendition;
}

static const Rendition *rendition_of(Terminal *terminal, Paint color, Paint background)
{
    const unsigned hash = (color * 31 + background) * 2654435761U >> 16;
    Rendition *known = &terminal->renditions[hash % COUNT_OF(terminal->renditions)];
    if (!known->ready || known->color != color || known->background != background)
        *known = make_rendition(terminal, color, background);
    return known;
}

// The whole screen is then painted afresh.
static void forget_pairs(Terminal *terminal)
{
    if (terminal->themed && terminal->colors > 0)
        reset_color_pairs();
    terminal->is_short_of_pairs = false;
    memset(terminal->renditions, 0, sizeof terminal->renditions);
    bkgdset(COLOR_PAIR(rendition_of(terminal, COLOR_TEXT, COLOR_BACKGROUND)->pair));
    terminal_forget_screen(terminal);
}

// With few colours the terminal's own palette serves, on the theme's background if it has that.
static Palette choose_palette(const Terminal *terminal, Theme theme, const Palette *palettes)
{
    if (terminal->colors >= ALL_COLORS)
        return palettes[theme];
    Palette palette = palettes[THEME_TERMINAL];
    const int *wanted = palettes[theme].of;
    if (wanted[COLOR_TEXT] < terminal->colors && wanted[COLOR_BACKGROUND] < terminal->colors) {
        palette.of[COLOR_TEXT] = wanted[COLOR_TEXT];
        palette.of[COLOR_BACKGROUND] = wanted[COLOR_BACKGROUND];
    }
    return palette;
}

void terminal_apply_settings(Terminal *terminal, const Settings *settings, const Palette *palettes)
{
    if (terminal->lost)
        return;
    if (!terminal->themed || terminal->mouse != settings->mouse) {
        terminal->mouse = settings->mouse;
        terminal_send_modes(terminal, true);
    }
    const Palette palette = choose_palette(terminal, settings->theme, palettes);
    // Among RGB values, only the first few are still the terminal's own colours.
    const bool wants_own = settings->theme == THEME_TERMINAL && terminal->indexed_colors > 0;
    terminal->usable_colors = wants_own ? terminal->indexed_colors : terminal->colors;
    if (terminal->themed && !terminal->is_short_of_pairs &&
        memcmp(&palette, &terminal->palette, sizeof palette) == 0)
        return;
    terminal->palette = palette;
    forget_pairs(terminal);
    terminal->themed = true;
}

static void paint_cell(Terminal *terminal, Point at, Cell cell)
{
    if (cell.character == L'\0' && terminal->utf8)
        return;
    if (!terminal->utf8 && (cell.character == L'\0' || cell.character > L'~'))
        cell.character = L'?';
    const Rendition *rendition = rendition_of(terminal, cell.ink.color, cell.ink.background);
    const attr_t attributes = rendition->attributes | (cell.ink.bold ? A_BOLD : 0) |
                              (cell.ink.underline ? A_UNDERLINE : 0);
    cchar_t character;
    wchar_t characters[1 + MAX_MARKS + 1] = {cell.character};
    if (cell.ink.marks && terminal->utf8)
        wmemcpy(characters + 1, terminal->canvas.marks[cell.ink.marks], MAX_MARKS);
    setcchar(&character, characters, attributes, rendition->pair, NULL);
    mvadd_wch(at.y, at.x, &character);
}

static bool is_blank(const Cell *cell)
{
    return cell->character == L' ' && !cell->ink.underline && !cell->ink.marks;
}

static bool cells_differ(const Cell *a, const Cell *b)
{
    return memcmp(a, b, sizeof *a) != 0 &&
           (!is_blank(a) || !is_blank(b) || a->ink.background != b->ink.background);
}

// Colour changes are most of the bytes. A blank shows only its background, so it borrows the ink of
// what is painted before it, or else after it.
static Ink ink_for_blank(const Cell *blank, const Cell *end, Ink last)
{
    const Paint background = blank->ink.background;
    if (last.background == background && !last.underline)
        return last;
    const Cell *next = blank + 1;
    if (next < end && next->ink.background == background && !is_blank(next) && !next->ink.underline)
        return (Ink){next->ink.color, background, next->ink.bold};
    return ink_on(COLOR_TEXT, background);
}

// Curses writes over a short gap rather than jump it, so such gaps are painted too.
static void paint_row(Terminal *terminal, int y, Ink *last_ink)
{
    enum { SHORT_GAP = 5 };
    const int width = terminal->canvas.width;
    const Cell *row = canvas_cell(&terminal->canvas, (Point){0, y});
    const Cell *shown = canvas_cell(&terminal->shown, (Point){0, y});
    int last_painted = -SHORT_GAP - 2;
    for (int changed = 0; changed < width; changed++) {
        if (!cells_differ(&row[changed], &shown[changed]))
            continue;
        for (int x = changed - last_painted <= SHORT_GAP + 1 ? last_painted + 1 : changed;
             x <= changed; x++) {
            Cell cell = row[x];
            if (is_blank(&cell))
                cell.ink = ink_for_blank(&row[x], row + width, *last_ink);
            paint_cell(terminal, (Point){x, y}, cell);
            *last_ink = cell.ink;
            last_ink->marks = 0;
        }
        last_painted = changed;
    }
}

void terminal_show(Terminal *terminal)
{
    if (terminal->lost)
        return;
    const Canvas *canvas = &terminal->canvas;
    Ink last_ink = ink(COLOR_TEXT);
    for (Point start = {0, 0}; start.y < canvas->height; start.y++) {
        const size_t size = (size_t)canvas->width * sizeof(Cell);
        if (memcmp(canvas_cell(canvas, start), canvas_cell(&terminal->shown, start), size) == 0)
            continue;
        paint_row(terminal, start.y, &last_ink);
        memcpy(canvas_cell(&terminal->shown, start), canvas_cell(canvas, start), size);
    }
    if (terminal->hides_cursor != canvas->hides_cursor)
        curs_set(!canvas->hides_cursor);
    terminal->hides_cursor = canvas->hides_cursor;
    move(clamp_int(canvas->cursor.y, 0, canvas->height - 1),
         clamp_int(canvas->cursor.x, 0, canvas->width - 1));
    refresh();
}
