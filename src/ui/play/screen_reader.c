// The surroundings as short lines of text, in place of the map.
#include "describe.h"
#include "play.h"

enum { MOST_OF_EACH = 5 };

static void write_place(const Frame *frame, Pen *pen, const char *name, Point at)
{
    const Ui *ui = frame->ui;
    pen_write(pen,
              ui_fill(ui, LABEL_READER_THING, .name = name,
                      .text = offset_text(ui, frame->scene->hero.at, at).bytes)
                  .bytes,
              ink(COLOR_TEXT));
    pen_space(pen);
}

static void write_threats(const Frame *frame, Pen *pen)
{
    const Ui *ui = frame->ui;
    if (frame->scene->forecast.wounds.total > 0)
        pen_line(pen,
                 ui_fill(ui, LABEL_READER_FORECAST, .n = frame->scene->forecast.wounds.total).bytes,
                 bold(COLOR_RED));
    if (frame->scene->forecast.uncertain)
        pen_line(pen, ui_text(ui, LABEL_READER_UNCERTAIN), ink(COLOR_YELLOW));
    for (int i = 0; i < min_int(frame->scene->monster_count, MOST_OF_EACH); i++) {
        const KnownCreature *monster = &frame->scene->actors[i].creature;
        write_place(frame, pen, words_monster(&ui->words, monster->kind, monster->level),
                    monster->at);
        pen_write(pen,
                  ui_fill(ui, LABEL_READER_MONSTER, .n = monster->hp,
                          .text = creature_state(ui, monster, TEXT_CAPACITY).bytes)
                      .bytes,
                  ink(COLOR_TEXT));
        pen_end(pen);
    }
    if (frame->scene->monster_count > MOST_OF_EACH)
        pen_line(
            pen,
            ui_fill(ui, LABEL_SIDE_MORE, .n = frame->scene->monster_count - MOST_OF_EACH).bytes,
            ink(COLOR_TEXT));
}

static void write_ways(const Frame *frame, Pen *pen)
{
    const Ui *ui = frame->ui;
    pen_write(pen, ui_text(ui, LABEL_READER_WAYS), ink(COLOR_TEXT));
    for (DirectionSet steps = view_steps(ui->game, frame->scene->hero.at); steps;) {
        pen_write(pen, " ", ink(COLOR_TEXT));
        pen_write(pen, direction_name(ui, directions_take(&steps)), ink(COLOR_TEXT));
    }
    pen_end(pen);
    for (Direction side = 0; side < DIR_COUNT; side++) {
        const Point at = point_step(frame->scene->hero.at, side);
        const SceneTile *tile = scene_tile(frame->scene, at);
        if (tile->threatened || tile->known.terrain >= BASIC_TERRAINS)
            write_place(frame, pen,
                        tile->threatened ? ui_text(ui, LABEL_HELP_THREAT)
                                         : terrain_name(ui, tile->known.terrain),
                        at);
    }
    pen_end(pen);
    const Rect sight = frame->scene->sight;
    for (Point p = rect_first(sight); frame->scene->hero.in_room && rect_holds(sight, p);
         p = rect_next(sight, p)) {
        const Glance tile = scene_tile(frame->scene, p)->known;
        if (tile.in_sight && tile.area == AREA_CORRIDOR &&
            (view_steps(ui->game, p) & ORTHOGONAL_DIRECTIONS))
            write_place(frame, pen,
                        ui_text(ui, view_tile(ui->game, p).trodden ? LABEL_READER_EXIT
                                                                   : LABEL_READER_NEW_EXIT),
                        p);
    }
    pen_end(pen);
}

void draw_for_screen_reader(const Frame *frame, Rect panel)
{
    const Ui *ui = frame->ui;
    Pen pen = pen_in(frame->canvas, panel);
    frame->canvas->cursor = pen_position(&pen);
    pen_line(&pen,
             ui_fill(ui,
                     frame->scene->hero.in_room ? LABEL_READER_IN_ROOM : LABEL_READER_IN_CORRIDOR,
                     .name = direction_name(ui, frame->scene->hero.facing))
                 .bytes,
             ink(COLOR_TEXT));
    describe_hero_statuses(ui, &pen, false);
    describe_situation(ui, &pen);
    write_threats(frame, &pen);
    write_ways(frame, &pen);

    for (int i = 0; i < frame->scene->fixture_count; i++) {
        const Fixture *fixture = &frame->scene->fixtures[i];
        if (!scene_tile(frame->scene, fixture->at)->known.in_sight &&
            fixture->kind != FIXTURE_STAIRS)
            continue;
        Text name = fixture_name(ui, fixture->at);
        const int price = view_price_at(ui->game, fixture->at);
        if (price > 0)
            text_appendf(&name, " %s", ui_fill(ui, LABEL_BAR_GOLD, .n = price).bytes);
        write_place(frame, &pen, name.bytes, fixture->at);
        pen_end(&pen);
    }
}
