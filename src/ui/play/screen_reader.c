// The surroundings as short lines of text, in place of the map.
#include "describe.h"
#include "figures.h"
#include "play.h"

enum { MOST_OF_EACH = 5 };

static void write_place(const Frame *frame, Pen *pen, const char *name, Point at)
{
    const Ui *ui = frame->ui;
    pen_write(pen,
              ui_fill(ui, LABEL_READER_THING, .name = name,
                      .text = offset_text(ui, frame->hero.at, at).bytes)
                  .bytes,
              ink(COLOR_TEXT));
    pen_space(pen);
}

static void write_threats(const Frame *frame, Pen *pen)
{
    const Ui *ui = frame->ui;
    if (frame->forecast.wounds.total > 0)
        pen_line(pen, ui_fill(ui, LABEL_READER_FORECAST, .n = frame->forecast.wounds.total).bytes,
                 bold(COLOR_RED));
    if (frame->forecast.uncertain)
        pen_line(pen, ui_text(ui, LABEL_READER_UNCERTAIN), ink(COLOR_YELLOW));
    for (int i = 0; i < min_int(frame->monsters.count, MOST_OF_EACH); i++) {
        const KnownCreature *monster = &frame->monsters.at[i];
        write_place(frame, pen, words_monster(&ui->words, monster->kind, monster->level),
                    monster->at);
        pen_write(pen,
                  ui_fill(ui, LABEL_READER_MONSTER, .n = monster->hp,
                          .text = creature_state(ui, monster, TEXT_CAPACITY).bytes)
                      .bytes,
                  ink(COLOR_TEXT));
        pen_end(pen);
    }
    if (frame->monsters.count > MOST_OF_EACH)
        pen_line(pen, ui_fill(ui, LABEL_SIDE_MORE, .n = frame->monsters.count - MOST_OF_EACH).bytes,
                 ink(COLOR_TEXT));
}

static void write_ways(const Frame *frame, Pen *pen)
{
    const Ui *ui = frame->ui;
    pen_write(pen, ui_text(ui, LABEL_READER_WAYS), ink(COLOR_TEXT));
    for (DirectionSet steps = view_steps(ui->game, frame->hero.at); steps;) {
        pen_write(pen, " ", ink(COLOR_TEXT));
        pen_write(pen, direction_name(ui, directions_take(&steps)), ink(COLOR_TEXT));
    }
    pen_end(pen);
    for (Direction side = 0; side < DIR_COUNT; side++) {
        const Point at = point_step(frame->hero.at, side);
        const KnownTile tile = view_tile(ui->game, at);
        if (tile.threatened || tile.terrain >= BASIC_TERRAINS)
            write_place(frame, pen,
                        tile.threatened ? ui_text(ui, LABEL_HELP_THREAT)
                                        : terrain_name(ui, tile.terrain),
                        at);
    }
    pen_end(pen);
    const Rect sight = view_sight_bounds(ui->game);
    for (Point p = rect_first(sight); frame->hero.in_room && rect_holds(sight, p);
         p = rect_next(sight, p)) {
        const KnownTile tile = view_tile(ui->game, p);
        if (tile.in_sight && tile.area == AREA_CORRIDOR &&
            (view_steps(ui->game, p) & ORTHOGONAL_DIRECTIONS))
            write_place(frame, pen,
                        ui_text(ui, tile.trodden ? LABEL_READER_EXIT : LABEL_READER_NEW_EXIT), p);
    }
    pen_end(pen);
}

void draw_for_screen_reader(const Frame *frame, Rect panel)
{
    const Ui *ui = frame->ui;
    Pen pen = pen_in(frame->canvas, panel);
    frame->canvas->cursor = pen_position(&pen);
    pen_line(&pen,
             ui_fill(ui, frame->hero.in_room ? LABEL_READER_IN_ROOM : LABEL_READER_IN_CORRIDOR,
                     .name = direction_name(ui, frame->hero.facing))
                 .bytes,
             ink(COLOR_TEXT));
    describe_hero_statuses(ui, &pen, false);
    describe_situation(ui, &pen);
    write_threats(frame, &pen);
    write_ways(frame, &pen);

    const Point *spots = frame->map.spots;
    for (int i = 0; i < frame->map.spot_count; i++) {
        const KnownTile tile = view_tile(ui->game, spots[i]);
        if (tile.in_sight || tile.stairs) {
            write_place(frame, &pen, fixture_name(ui, spots[i]).bytes, spots[i]);
            pen_end(&pen);
        }
    }
}
