// The bestiary and the item book, which fill in across runs.
#include "describe.h"
#include "play/figures.h"
#include "portraits.h"
#include "screens.h"

static void paint_entry(const Ui *ui, Pen *pen, Cell cell, const char *name)
{
    pen_put(pen, name ? cell.character : ui->uses_kanji ? L'　' : L' ', cell.ink);
    pen->x++;
    pen_column(pen, pen->area.width, name ? name : ui_text(ui, LABEL_BOOK_BLANK),
               ink(name ? COLOR_TEXT : COLOR_FAINT));
}

static void paint_progress(const Ui *ui, Pen *pen, int found, int kinds)
{
    pen_line(pen, ui_fill(ui, LABEL_BOOK_PROGRESS, .n = found, .m = kinds).bytes, ink(COLOR_DIM));
    pen_gap(pen);
}

static int gather_monsters(const Ui *ui, int *rows, int limit)
{
    return number_rows(content_count(ui->content, CATALOG_MONSTERS), rows, limit);
}

static void paint_monster_row(const Ui *ui, int kind, Pen *pen)
{
    const unsigned levels = ui->session->book.monster_levels[kind] & ~1U;
    const int level = levels ? __builtin_ctz(levels) : 1;
    paint_entry(ui, pen, monster_cell(ui, kind, level),
                levels ? words_monster(&ui->words, kind, level) : NULL);
}

// Each level that has been met, side by side, as far as they fit.
static void paint_family(const Ui *ui, int kind, Pen *pen)
{
    for (int level = 1; level <= ui->content->monsters[kind].level_count; level++) {
        Portrait portrait = monster_portrait(ui, kind, level);
        portrait.frame = (level + 1) % SPRITE_FRAMES;
        if (has_bit(ui->session->book.monster_levels[kind], (unsigned)level) &&
            portrait_can_show(ui, portrait) && pen->x + PORTRAIT_WIDTH <= pen->area.width)
            write_portrait(ui, pen, portrait);
    }
    pen->y += pen->x > 0 ? PORTRAIT_HEIGHT - 1 : 0;
    pen_end(pen);
}

static void paint_monster(const Ui *ui, int kind, Pen *pen)
{
    const int kinds = content_count(ui->content, CATALOG_MONSTERS);
    int found = 0;
    for (MonsterKind other = 0; other < kinds; other++)
        found += ui->session->book.monster_levels[other] != 0;
    paint_progress(ui, pen, found, kinds);
    // In a short pane, the figures come before the pictures.
    const bool is_short = pen->area.height < 2 * PORTRAIT_HEIGHT;
    if (!is_short)
        paint_family(ui, kind, pen);
    for (int level = 1; level <= ui->content->monsters[kind].level_count; level++) {
        if (has_bit(ui->session->book.monster_levels[kind], (unsigned)level))
            describe_monster_kind(ui, pen, kind, level);
        else
            pen_line(pen, ui_fill(ui, LABEL_BOOK_LEVEL_UNSEEN, .n = level).bytes, ink(COLOR_FAINT));
        pen_gap(pen);
    }
    if (is_short)
        paint_family(ui, kind, pen);
}

void open_bestiary(Ui *ui)
{
    static const BrowserSpec spec = {LABEL_MENU_BESTIARY, LABEL_BOOK_BLANK, gather_monsters,
                                     paint_monster_row, paint_monster};
    open_browser(ui, &spec);
}

static int gather_items(const Ui *ui, int *rows, int limit)
{
    return number_rows(content_count(ui->content, CATALOG_ITEMS), rows, limit);
}

static void paint_item_row(const Ui *ui, int kind, Pen *pen)
{
    const ItemDef *def = &ui->content->items[kind];
    paint_entry(ui, pen, item_cell(ui, def->class),
                ui->session->book.items[kind] ? def->name : NULL);
}

static void paint_item(const Ui *ui, int kind, Pen *pen)
{
    const int kinds = content_count(ui->content, CATALOG_ITEMS);
    const ItemDef *def = &ui->content->items[kind];
    const ClassDef *class = &ui->content->classes[def->class];
    int found = 0;
    for (ItemKind other = 0; other < kinds; other++)
        found += ui->session->book.items[other];
    paint_progress(ui, pen, found, kinds);
    if (!ui->session->book.items[kind]) {
        pen_line(pen, ui_fill(ui, LABEL_BOOK_ITEM_UNSEEN, .name = class->name).bytes,
                 ink(COLOR_FAINT));
        return;
    }
    const Portrait portrait =
        fixture_portrait(ui, &(Fixture){.kind = FIXTURE_ITEM, .class = def->class});
    if (portrait_can_show(ui, portrait) && pen->area.height > 2 * PORTRAIT_HEIGHT) {
        write_portrait(ui, pen, portrait);
        pen->y += PORTRAIT_HEIGHT - 1;
    }
    pen_line(pen, def->name, bold(class->color));
    pen_line(pen, ui_fill(ui, LABEL_ITEM_FACTS, .name = class->name, .n = def->cost).bytes,
             ink(COLOR_DIM));
    pen_line(pen, ui_fill(ui, LABEL_LORE_PRICE, .n = def->price).bytes, ink(COLOR_DIM));
    pen_gap(pen);
    describe_item_kind(ui, pen, kind);
}

void open_item_book(Ui *ui)
{
    static const BrowserSpec spec = {LABEL_MENU_ITEM_BOOK, LABEL_BOOK_BLANK, gather_items,
                                     paint_item_row, paint_item};
    open_browser(ui, &spec);
}
