// The top row. What does not fit is left out, the least pressing first.
#include "play.h"

static int spacing(const Frame *frame)
{
    return is_narrow(frame->canvas) ? 1 : 2;
}

static void add(const Frame *frame, Pen *row, const char *text, Ink color)
{
    if (row->x + string_width(text) <= row->area.width)
        pen_column(row, string_width(text) + spacing(frame), text, color);
}

static void add_bar(const Frame *frame, Pen *row, int width, Bar bar, const char *text)
{
    Text padded = text_of(ui_has_shades(frame->ui) ? " " : "");
    text_append(&padded, text);
    write_bar(frame->ui, row, max_int(width, string_width(padded.bytes) + 1), bar, padded.bytes);
    row->x += spacing(frame);
}

static void add_health(const Frame *frame, Pen *row)
{
    const Ui *ui = frame->ui;
    const KnownHero *hero = &frame->scene->hero;
    const Text text = ui_fill(ui, LABEL_BAR_HP, .n = hero->hp, .m = hero->max_hp);
    const Bar bar = {hero->hp, hero->max_hp,
                     hero->hp * 2 > hero->max_hp ? ui->shades.healthy : ui->shades.ailing,
                     frame->scene->forecast.wounds.total, hero->hp * 4 <= hero->max_hp};
    const int width = frame->canvas->width >= 120 ? 34 : is_narrow(frame->canvas) ? 13 : 19;
    if (ui->settings.screen_reader)
        add(frame, row, text.bytes, bar.is_urgent ? bold(COLOR_RED) : ink(COLOR_WHITE));
    else
        add_bar(frame, row, width, bar, text.bytes);
}

static void add_belly(const Frame *frame, Pen *row)
{
    const Ui *ui = frame->ui;
    const KnownHero *hero = &frame->scene->hero;
    const bool hungry = hero->belly <= ui->content->rules.hungry_at;
    const Text text = ui_fill(ui, hungry ? LABEL_BAR_HUNGRY : LABEL_BAR_BELLY, .n = hero->belly);
    if (ui_has_shades(ui) && !ui->settings.screen_reader)
        add_bar(frame, row, frame->canvas->width >= 120 ? 20 : 11,
                (Bar){hero->belly, hero->max_belly, hungry ? ui->shades.ailing : ui->shades.belly,
                      .is_urgent = hungry},
                text.bytes);
    else
        add(frame, row, text.bytes, hungry ? bold(COLOR_ORANGE) : ink(COLOR_TEXT));
}

void draw_status_bar(const Frame *frame)
{
    enum { LONGEST_NAME = 14 };
    const Ui *ui = frame->ui;
    const Scene *scene = frame->scene;
    const int width = frame->canvas->width;
    canvas_fill(frame->canvas, (Rect){0, 0, width, 1}, L' ', ink_on(COLOR_TEXT, COLOR_PANEL));
    Pen row = pen_in(frame->canvas, (Rect){1, 0, width - 1, 1});
    // Having no weapon at all is plain enough; having one and not wielding it is easily missed.
    const bool unarmed = view_has_idle_weapon(ui->game);
    const char *dungeon = ui->content->dungeons[scene->run.dungeon].name;
    if (string_width(dungeon) <= LONGEST_NAME + width - WIDE_COLUMNS - (unarmed ? 9 : 0))
        pen_column(&row, string_width(dungeon) + 1, dungeon, ink(COLOR_SAND));
    add(frame, &row, ui_fill(ui, LABEL_BAR_FLOOR, .n = scene->run.depth).bytes, ink(COLOR_SAND));
    add(frame, &row, ui_fill(ui, LABEL_BAR_LEVEL, .n = scene->hero.level).bytes, ink(COLOR_TEXT));
    add_health(frame, &row);
    add_belly(frame, &row);
    if (unarmed)
        add(frame, &row, ui_text(ui, LABEL_BAR_UNARMED), bold(COLOR_ORANGE));
    if (!is_narrow(frame->canvas))
        add(frame, &row,
            ui_fill(ui, LABEL_BAR_PACK, .n = view_pack_cost(ui->game),
                    .m = ui->content->rules.pack_limit)
                .bytes,
            ink(COLOR_TEXT));
    add(frame, &row, ui_fill(ui, LABEL_BAR_GOLD, .n = scene->hero.gold).bytes, ink(COLOR_YELLOW));
    const char *zone = ui->content->looks[scene->run.look].name;
    row.x = max_int(row.x, row.area.width - string_width(zone) - 1);
    add(frame, &row, zone, ink(COLOR_SAND));
}
