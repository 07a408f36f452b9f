// Hands curses the cells that changed since the last frame, and no others.
#include "parts.h"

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

// The colour that xterm's palette has at that number, for a terminal that takes RGB values.
static int direct_color(const Terminal *terminal, int number)
{
    enum { CUBE = 16, GRAYS = 232 };
    static const int bright[] = {0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                                 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    if (terminal->indexed_colors == 0 || number < BASIC_COLORS || number < terminal->indexed_colors)
        return number;
    if (number < CUBE)
        return bright[number - BASIC_COLORS];
    if (number >= GRAYS)
        return (8 + 10 * (number - GRAYS)) * 0x010101;
    const int cell = number - CUBE;
    const int rgb = levels[cell / 36] << 16 | levels[cell / 6 % 6] << 8 | levels[cell % 6];
    // The lowest values are taken as indexes, so those get the least trace of green.
    return rgb < terminal->indexed_colors ? rgb | 0x100 : rgb;
}

static Rendition make_rendition(const Terminal *terminal, Color color, Color background)
{
    const int *numbers = terminal->palette.of;
    Rendition rendition = {.ready = true};
    unsigned unused = 0;
    int foreground = fit_color(terminal, numbers[color], &rendition.attributes);
    int behind = fit_color(terminal, numbers[background], &unused);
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
    if (foreground != TERMINAL_DEFAULT_COLOR || behind != TERMINAL_DEFAULT_COLOR)
        rendition.pair = (short)max_int(
            0, alloc_pair(direct_color(terminal, foreground), direct_color(terminal, behind)));
    return rendition;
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
    if (terminal->themed && memcmp(&palette, &terminal->palette, sizeof palette) == 0)
        return;
    if (terminal->themed && terminal->colors > 0)
        reset_color_pairs();
    terminal->themed = true;
    terminal->palette = palette;
    memset(terminal->renditions, 0, sizeof terminal->renditions);
    bkgdset(COLOR_PAIR(make_rendition(terminal, COLOR_TEXT, COLOR_BACKGROUND).pair));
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
    const attr_t attributes = rendition->attributes | (cell.ink.bold ? A_BOLD : 0);
    cchar_t character;
    wchar_t characters[1 + MAX_MARKS + 1] = {cell.character};
    if (cell.ink.marks && terminal->utf8)
        wmemcpy(characters + 1, terminal->canvas.marks[cell.ink.marks], MAX_MARKS);
    setcchar(&character, characters, attributes, rendition->pair, NULL);
    mvadd_wch(at.y, at.x, &character);
}

static bool cells_differ(const Cell *a, const Cell *b)
{
    return memcmp(a, b, sizeof *a) != 0;
}

// Colour changes are most of the bytes, so a blank borrows the ink of what is painted before it.
// Curses writes over a short gap rather than jump it, so such gaps are painted too.
static void paint_row(Terminal *terminal, int y, Ink *last_ink)
{
    enum { SHORT_GAP = 5 };
    const int width = terminal->canvas.width;
    const Cell *row = canvas_cell(&terminal->canvas, (Point){0, y});
    Cell *shown = canvas_cell(&terminal->shown, (Point){0, y});
    int last_painted = -SHORT_GAP - 2;
    for (int changed = 0; changed < width; changed++) {
        if (!cells_differ(&row[changed], &shown[changed]))
            continue;
        for (int x = changed - last_painted <= SHORT_GAP + 1 ? last_painted + 1 : changed;
             x <= changed; x++) {
            Cell cell = shown[x] = row[x];
            const bool plain_blank =
                cell.character == L' ' && cell.ink.background == COLOR_BACKGROUND;
            if (plain_blank && last_ink->background == COLOR_BACKGROUND)
                cell.ink = *last_ink;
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
    for (Point start = {0, 0}; start.y < canvas->height; start.y++)
        if (memcmp(canvas_cell(canvas, start), canvas_cell(&terminal->shown, start),
                   (size_t)canvas->width * sizeof(Cell)) != 0)
            paint_row(terminal, start.y, &last_ink);
    move(clamp_int(canvas->cursor.y, 0, canvas->height - 1),
         clamp_int(canvas->cursor.x, 0, canvas->width - 1));
    refresh();
}
