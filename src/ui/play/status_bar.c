#include "play.h"

enum { SPACING = 2 };

static void add(Pen *bar, const char *text, Ink color)
{
    if (bar->x + string_width(text) <= bar->area.width)
        pen_column(bar, string_width(text) + SPACING, text, color);
}

static void add_health(const Frame *frame, Pen *bar)
{
    const Ui *ui = frame->ui;
    const KnownHero *hero = &frame->hero;
    add(bar, ui_fill(ui, LABEL_BAR_HP, .n = hero->hp, .m = hero->max_hp).bytes,
        hero->hp * 4 <= hero->max_hp ? bold(COLOR_RED) : ink(COLOR_WHITE));
    if (ui->settings.screen_reader)
        return;
    const int width = frame->canvas->width >= 120 ? 24 : 10;
    bar->x -= SPACING - 1;
    const Point at = pen_position(bar);
    draw_bar(ui, frame->canvas, (Rect){at.x, at.y, width, 1}, hero->hp,
             frame->forecast.wounds.total, hero->max_hp);
    bar->x += width + SPACING;
}

void draw_status_bar(const Frame *frame)
{
    const Ui *ui = frame->ui;
    const KnownHero *hero = &frame->hero;
    const Rules *rules = &ui->content->rules;
    Pen bar = pen_in(frame->canvas, (Rect){1, 0, frame->canvas->width - 1, 1});
    enum { LONGEST_NAME = 14 };
    const char *dungeon = ui->content->dungeons[frame->run.dungeon].name;
    if (string_width(dungeon) <= LONGEST_NAME + frame->canvas->width - MIN_COLUMNS)
        pen_column(&bar, string_width(dungeon) + 1, dungeon, ink(COLOR_SAND));
    add(&bar, ui_fill(ui, LABEL_BAR_FLOOR, .n = frame->run.depth).bytes, ink(COLOR_SAND));
    add(&bar, ui_fill(ui, LABEL_BAR_LEVEL, .n = hero->level).bytes, ink(COLOR_TEXT));
    add_health(frame, &bar);
    const bool hungry = hero->belly <= rules->hungry_at;
    add(&bar, ui_fill(ui, hungry ? LABEL_BAR_HUNGRY : LABEL_BAR_BELLY, .n = hero->belly).bytes,
        hungry ? bold(COLOR_ORANGE) : ink(COLOR_TEXT));
    add(&bar,
        ui_fill(ui, LABEL_BAR_PACK, .n = view_pack_cost(ui->game), .m = rules->pack_limit).bytes,
        ink(COLOR_TEXT));
    add(&bar, ui_fill(ui, LABEL_BAR_GOLD, .n = hero->gold).bytes, ink(COLOR_YELLOW));
}
