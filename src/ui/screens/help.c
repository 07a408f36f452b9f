// The help, made from the live key map.
#include "describe.h"
#include "play/figures.h"
#include "screens.h"

enum { COLUMN_WIDTH = 38, KEYS_WIDTH = 13 };

// The eight keys of a family, set out as they point. The compass shows each action's nth key.
static void paint_rose_row(const Ui *ui, Pen *pen, Action family, int nth, int dy)
{
    enum { KEY_WIDTH = 8 };
    const int start = pen->x;
    int width = 1;
    for (Direction direction = 0; direction < DIR_COUNT; direction++)
        width = clamp_int(
            string_width(words_key(&ui->words,
                                   ui->session->keymap.keys[action_towards(family, direction)][nth])
                             .bytes),
            width, KEY_WIDTH);
    if (start + 3 * (width + 1) > pen->area.width)
        return;
    for (int dx = -1; dx <= 1; dx++) {
        const Key key = ui->session->keymap.keys[action_towards(
            family, direction_toward((Point){0, 0}, (Point){dx, dy}))][nth];
        const bool middle = dx == 0 && dy == 0;
        if (middle)
            pen_column(pen, width + 1, "@", ink(COLOR_DIM));
        else
            pen_column(pen, width + 1, key != NO_KEY ? words_key(&ui->words, key).bytes : "",
                       ink(COLOR_SAND));
    }
    pen->x = start + 3 * (width + 1) + 4;
}

static void paint_roses(const Ui *ui, Pen *pen)
{
    pen_line(pen, ui_text(ui, LABEL_HELP_MOVING), bold(COLOR_WHITE));
    for (int dy = -1; dy <= 1; dy++) {
        pen->x = 2;
        for (int nth = 0;
             nth < min_int(3, keymap_key_count(&ui->session->keymap, ACTION_MOVE_NORTH)); nth++)
            paint_rose_row(ui, pen, ACTION_MOVE_NORTH, nth, dy);
        pen_end(pen);
    }
    pen_line(pen, ui_fill(ui, LABEL_HELP_MOVING_NOTES, 0).bytes, ink(COLOR_DIM));
}

static void next_column(Pen *pen, int start)
{
    pen->x = start + COLUMN_WIDTH;
    if (pen->x + COLUMN_WIDTH > pen->area.width)
        pen_end(pen);
}

static void paint_actions(const Ui *ui, Pen *pen, Label title, Action first, Action last)
{
    pen_gap(pen);
    pen_line(pen, ui_text(ui, title), bold(COLOR_WHITE));
    for (Action action = first; action <= last; action++) {
        const int start = pen->x;
        pen_column(pen, KEYS_WIDTH, words_action_keys(&ui->words, action, KEYS_WIDTH - 1).bytes,
                   ink(COLOR_SAND));
        pen_column(pen, COLUMN_WIDTH - KEYS_WIDTH, ui->content->action_labels[action],
                   ink(COLOR_TEXT));
        next_column(pen, start);
    }
    pen_end(pen);
}

static void paint_symbol(Pen *pen, Cell cell, const char *meaning)
{
    if (pen->x + COLUMN_WIDTH / 2 > pen->area.width)
        pen_end(pen);
    pen_put(pen, cell.character, cell.ink);
    pen->x++;
    pen_column(pen, COLUMN_WIDTH / 2 - 1 - char_width(cell.character), meaning, ink(COLOR_TEXT));
}

static void paint_symbols(const Ui *ui, Pen *pen)
{
    pen_gap(pen);
    pen_line(pen, ui_text(ui, LABEL_HELP_SYMBOLS), bold(COLOR_WHITE));
    paint_symbol(pen, (Cell){L'@', ink(COLOR_WHITE)}, ui_text(ui, LABEL_HERO_NAME));
    paint_symbol(pen, fixture_cell(ui, &(Fixture){.kind = FIXTURE_STAIRS}),
                 ui_text(ui, LABEL_TILE_STAIRS));
    paint_symbol(pen, fixture_cell(ui, &(Fixture){.kind = FIXTURE_TRAP, .trap = NO_KIND}),
                 ui_text(ui, LABEL_HELP_TRAP));
    paint_symbol(pen, (Cell){glyph(ui->glyphs, GLYPH_UNEXPLORED), ink(COLOR_DIM)},
                 ui_text(ui, LABEL_TILE_UNKNOWN));
    paint_symbol(pen, fixture_cell(ui, &(Fixture){.kind = FIXTURE_SIGN}),
                 ui_text(ui, LABEL_TILE_SIGN));
    paint_symbol(pen, (Cell){glyph(ui->glyphs, GLYPH_ALLY), ink(team_color(TEAM_HERO))},
                 ui_text(ui, LABEL_HELP_ALLY));
    paint_symbol(pen, (Cell){glyph(ui->glyphs, GLYPH_THREAT), ink_on(COLOR_YELLOW, COLOR_ALARM)},
                 ui_text(ui, LABEL_HELP_THREAT));
    for (ItemClass class = 0; class < CLASS_COUNT; class ++)
        paint_symbol(pen, item_cell(ui, class), ui->content->classes[class].name);
    pen_gap(pen);
    pen_line(pen, ui_text(ui, ui_has_shades(ui) ? LABEL_HELP_PLATES : LABEL_HELP_LEVELS),
             ink(COLOR_DIM));
    pen_line(pen, ui_text(ui, LABEL_HELP_MINIMAP), ink(COLOR_DIM));
    pen_gap(pen);
    pen_line(pen, ui_text(ui, LABEL_HELP_STATUSES), bold(COLOR_WHITE));
    for (const StatusDef *status = ui->content->statuses;
         status < ui->content->statuses + content_count(ui->content, CATALOG_STATUSES); status++) {
        paint_symbol(pen, (Cell){(wchar_t)status->glyph, ink(status->color)}, status->name);
        pen_write(pen, status_description(ui, status).bytes, ink(COLOR_DIM));
        pen_end(pen);
    }
}

static void paint(const Ui *ui, const void *owner, Pen *pen)
{
    static const Label advice[] = {LABEL_ADVICE_1, LABEL_ADVICE_2, LABEL_ADVICE_3, LABEL_ADVICE_4,
                                   LABEL_ADVICE_5};
    (void)owner;
    paint_roses(ui, pen);
    paint_actions(ui, pen, LABEL_HELP_PLAYING, ACTION_DASH, ACTION_REDRAW);
    paint_actions(ui, pen, LABEL_HELP_ITEMS, ACTION_USE_ITEM, ACTION_NAME_ITEM);
    paint_actions(ui, pen, LABEL_HELP_MENUS, ACTION_UP, ACTION_ERASE);
    paint_symbols(ui, pen);
    pen_gap(pen);
    pen_line(pen, ui_text(ui, LABEL_HELP_ADVICE), bold(COLOR_WHITE));
    for (int i = 0; i < COUNT_OF(advice); i++) {
        pen->indent = 2;
        pen_write(pen, "- ", ink(COLOR_DIM));
        pen_write(pen, ui_fill(ui, advice[i], 0).bytes, ink(COLOR_TEXT));
        pen_end(pen);
    }
}

void open_help(Ui *ui)
{
    static const PageSpec spec = {LABEL_MENU_HELP, paint};
    open_page(ui, &spec);
}

static void paint_replay_keys(const Ui *ui, const void *owner, Pen *pen)
{
    (void)owner;
    paint_actions(ui, pen, LABEL_REPLAY, ACTION_PAUSE, ACTION_LEAVE);
    paint_actions(ui, pen, LABEL_SETTING_VIEW, ACTION_SAFE_TILES, ACTION_VIEW);
}

void open_replay_help(Ui *ui)
{
    static const PageSpec spec = {LABEL_MENU_HELP, paint_replay_keys};
    open_page(ui, &spec);
}
