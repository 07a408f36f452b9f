// Choosing a dungeon for a new run.
#include "runs.h"
#include "screens.h"

static int gather(const Ui *ui, int *rows, int limit)
{
    return number_rows(content_count(ui->content, CATALOG_DUNGEONS), rows, limit);
}

static void paint_row(const Ui *ui, int kind, Pen *pen)
{
    pen_column(pen, pen->area.width, ui->content->dungeons[kind].name, ink(COLOR_WHITE));
}

static void paint_detail(const Ui *ui, int kind, Pen *pen)
{
    const DungeonDef *dungeon = &ui->content->dungeons[kind];
    pen_line(pen, dungeon->name, bold(COLOR_SAND));
    pen_line(pen, ui_fill(ui, LABEL_DUNGEON_FLOORS, .n = dungeon->floors).bytes, ink(COLOR_DIM));
    pen_gap(pen);
    pen_line(pen, dungeon->description, ink(COLOR_TEXT));
}

static void choose(Ui *ui, int kind)
{
    ui_start_run(ui, kind, ui_draw_seed(ui), false);
}

void open_dungeons(Ui *ui)
{
    static const BrowserSpec spec = {LABEL_MENU_DUNGEONS, LABEL_BOOK_BLANK, gather,
                                     paint_row,           paint_detail,     choose};
    open_browser(ui, &spec);
}
