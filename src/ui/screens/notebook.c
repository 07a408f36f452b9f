// The unknown kinds that the hero has come across, and what each can still be.
#include "describe.h"
#include "screens.h"

static int gather(const Ui *ui, int *rows, int limit)
{
    int count = 0;
    for (int solved = 0; solved <= 1; solved++) {
        for (DisguiseKind disguise = 0;
             disguise < content_count(ui->content, CATALOG_DISGUISES) && count < limit;
             disguise++) {
            const KnownDisguise known = view_disguise(ui->game, disguise);
            const ClassSet unknown = ui->content->dungeons[view_run(ui->game).dungeon].unknown;
            if (known.met && (known.known_as != NO_KIND) == solved &&
                has_bit(unknown, ui->content->disguises[disguise].class))
                rows[count++] = disguise;
        }
    }
    return count;
}

static KnownItem as_item(const Ui *ui, DisguiseKind disguise)
{
    return (KnownItem){true, .class = ui->content->disguises[disguise].class,
                       .kind = view_disguise(ui->game, disguise).known_as, .disguise = disguise,
                       .amount = UNKNOWN_AMOUNT};
}

static void paint_row(const Ui *ui, int disguise, Pen *pen)
{
    const KnownItem item = as_item(ui, disguise);
    write_item_row(ui, pen, &item, NO_KEY);
}

static void paint_detail(const Ui *ui, int disguise, Pen *pen)
{
    const KnownItem item = as_item(ui, disguise);
    pen_line(pen, words_item_kind(&ui->words, &item).bytes,
             bold(ui->content->classes[item.class].color));
    if (item.kind == NO_KIND) {
        describe_disguise(ui, pen, disguise, true);
        return;
    }
    pen_line(pen,
             ui_fill(ui, LABEL_LORE_SOLVED, .name = ui->content->disguises[disguise].name).bytes,
             ink(COLOR_DIM));
    describe_item_kind(ui, pen, item.kind);
}

void open_notebook(Ui *ui)
{
    static const BrowserSpec spec = {LABEL_NOTEBOOK_TITLE, LABEL_NOTEBOOK_EMPTY, gather, paint_row,
                                     paint_detail};
    open_browser(ui, &spec);
}
