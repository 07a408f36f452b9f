// The minimap, what ails the hero, what is in sight, and the tally of the run.
#include "describe.h"
#include "figures.h"
#include "play.h"

enum { TALLY_ROWS = 2, HEALTH_BAR = 4, ROOMY = 8 };

// Draws a heading, and gives a pen for the rows under it.
static Pen begin_section(const Frame *frame, Rect rest, const char *title)
{
    if (rest.height > 0)
        draw_heading(frame->ui, frame->canvas, rest, title);
    return pen_in(frame->canvas,
                  (Rect){rest.x + 1, rest.y + 1, rest.width - 1, max_int(0, rest.height - 1)});
}

static void take_rows(Rect *rest, int rows)
{
    rows = min_int(rows, rest->height);
    rest->y += rows;
    rest->height -= rows;
}

static void add_minimap(const Frame *frame, Rect *rest, int zoom)
{
    const Ui *ui = frame->ui;
    const DungeonDef *dungeon = &ui->content->dungeons[frame->run.dungeon];
    const int rows =
        min_int((dungeon->height * zoom + 3) / 4, rest->height - (zoom > 1 ? 5 : ROOMY));
    // Where no arrow shows the facing, or it is all that there is to see by, it is spelled out.
    const bool spelled = ui->glyphs == GLYPHS_ASCII || ui->settings.view == VIEW_3D;
    const Text title = ui_fill(ui, spelled ? LABEL_SIDE_MAP_FACING : LABEL_SIDE_MAP,
                               .name = direction_name(ui, frame->hero.facing));
    Pen pen = begin_section(frame, *rest, title.bytes);
    pen.area.height = rows;
    draw_minimap(frame, pen.area, zoom);
    take_rows(rest, 1 + rows);
}

static void add_notices(const Frame *frame, Rect *rest)
{
    const Ui *ui = frame->ui;
    Pen pen = pen_in(frame->canvas,
                     (Rect){rest->x + 1, rest->y, rest->width - 1, max_int(0, rest->height - 3)});
    // With little room, each gets one row.
    const bool briefly = __builtin_popcountll(frame->hero.statuses) * 2 > pen.area.height;
    describe_hero_statuses(ui, &pen, briefly);
    describe_situation(ui, &pen);
    if (view_bill(ui->game) > 0)
        pen_line(&pen, ui_fill(ui, LABEL_SIDE_BILL, .n = view_bill(ui->game)).bytes,
                 bold(COLOR_YELLOW));
    if (frame->run.hunted)
        pen_line(&pen, ui_text(ui, LABEL_SIDE_HUNTED), bold(COLOR_RED));
    if (ui->session->trouble)
        pen_line(&pen, ui_text(ui, LABEL_SIDE_UNSAVED), bold(COLOR_ORANGE));
    take_rows(rest, min_int(pen_rows(&pen), pen.area.height));
}

static void write_monster(const Frame *frame, Pen *pen, const KnownCreature *monster)
{
    const Ui *ui = frame->ui;
    const Figure figure = creature_figure(ui, monster);
    // A wounded monster keeps its bar, at the cost of its status's name.
    const int widest_note = pen->area.width / 3 + (monster->hp < monster->max_hp ? -1 : 3);
    Text note = creature_state(ui, monster, widest_note);
    const bool fighting = note.length == 0;
    if (fighting) {
        const Tricks tricks = forecast_tricks(ui->game, monster->id);
        const int least = view_duel(ui->game, monster->id).taken.low;
        note = range_text((Range){least, max_int(least, max_int(tricks.blow, tricks.skill))});
    }
    const int note_width = min_int(string_width(note.bytes), widest_note);
    const bool has_bar =
        fighting || known_is_ally(monster) || monster->hp < monster->max_hp || pen->area.width > 36;

    pen_put(pen, figure.left.character, figure.left.ink);
    pen->x++;
    const int room =
        pen->area.width - pen->x - max_int(note_width, 5) - (has_bar ? HEALTH_BAR + 1 : 0);
    pen_column(pen, room - 1, words_monster(&ui->words, monster->kind, monster->level),
               ink(COLOR_TEXT));
    const Point at = pen_position(pen);
    if (has_bar)
        draw_bar(ui, frame->canvas, (Rect){at.x + 1, at.y, HEALTH_BAR, 1}, monster->hp, 0,
                 monster->max_hp);
    pen->x = pen->area.width - note_width;
    pen_column(pen, note_width, note.bytes,
               ink(fighting || known_is_ally(monster) ? team_color(monster->team) : COLOR_DIM));
    pen_end(pen);
}

static void write_fixtures(const Frame *frame, Pen *pen)
{
    const Ui *ui = frame->ui;
    const Point *spots = frame->map.spots;
    for (int i = 0; i < frame->map.spot_count && pen->y < pen->area.height; i++) {
        const KnownTile tile = view_tile(ui->game, spots[i]);
        if (!tile.in_sight)
            continue;
        const Cell cell = fixture_cell(ui, spots[i], &tile);
        pen_put(pen, cell.character, cell.ink);
        pen->x++;
        pen_column(pen, pen->area.width, fixture_name(ui, spots[i]).bytes, ink(COLOR_DIM));
        pen_end(pen);
    }
}

static void add_sightings(const Frame *frame, Rect *rest, int least_rows)
{
    const Ui *ui = frame->ui;
    Pen pen = begin_section(frame, *rest, ui_text(ui, LABEL_SIDE_IN_SIGHT));
    const Forecast *forecast = &frame->forecast;
    if (forecast_may_cost(forecast) && rest->height > 0) {
        const Text threat =
            ui_fill(ui, forecast->uncertain ? LABEL_SIDE_FORECAST_UNSURE : LABEL_SIDE_FORECAST,
                    .n = forecast->wounds.total);
        const int width = string_width(threat.bytes);
        const Point at = {rest->x + rest->width - width, rest->y};
        canvas_clear(frame->canvas, (Rect){at.x - 1, at.y, 1, 1});
        canvas_print(frame->canvas, at, width, threat.bytes, ink(COLOR_RED));
    }
    const int count = frame->monsters.count;
    const int listed = count > pen.area.height ? pen.area.height - 1 : count;
    // Friends come last, so that they never crowd a foe off the list.
    for (int i = 0, left = listed; i < 2 * count && left > 0; i++) {
        const KnownCreature *monster = &frame->monsters.at[i % count];
        if (monster->peaceful == (i >= count)) {
            write_monster(frame, &pen, monster);
            left--;
        }
    }
    if (listed < count)
        pen_line(&pen, ui_fill(ui, LABEL_SIDE_MORE, .n = count - max_int(listed, 0)).bytes,
                 ink(COLOR_DIM));
    write_fixtures(frame, &pen);
    take_rows(rest, 1 + max_int(pen_rows(&pen), least_rows));
}

static void add_pack(const Frame *frame, Rect rest)
{
    const Ui *ui = frame->ui;
    const CombatStats stats = view_combat_stats(ui->game);
    Pen pen = begin_section(
        frame, rest, ui_fill(ui, LABEL_PROWESS, .n = stats.attack, .m = stats.defense).bytes);
    KnownItems pack;
    view_pack(ui->game, &pack);
    for (int i = 0; i < min_int(pack.count, pen.area.height); i++) {
        write_item_row(ui, &pen, &pack.at[i], slot_key(ui, pack.at[i].slot));
        pen_end(&pen);
    }
}

static void add_tally(const Frame *frame, Rect area)
{
    const Ui *ui = frame->ui;
    const RunNotes *notes = ui->session->run ? run_notes(ui->session->run) : NULL;
    Pen pen = pen_in(frame->canvas, area);
    const int half = area.width / 2;
    pen_column(&pen, half, ui_fill(ui, LABEL_TALLY_TURN, .n = frame->run.turn).bytes,
               ink(COLOR_DIM));
    pen_column(&pen, half, ui_fill(ui, LABEL_TALLY_STEPS, .n = frame->run.steps).bytes,
               ink(COLOR_DIM));
    pen_end(&pen);
    pen_column(&pen, half,
               ui_fill(ui, notes && notes->practice ? LABEL_TALLY_PRACTICE : LABEL_TALLY_SCORE,
                       .n = frame->run.score)
                   .bytes,
               ink(COLOR_DIM));
    if (notes)
        pen_column(
            &pen, half,
            ui_fill(ui, LABEL_TALLY_TIME, .text = words_duration(notes->seconds).bytes).bytes,
            ink(COLOR_DIM));
    // The numbers stand out; and as they change with every step, plain ink saves colour changes.
    for (Point p = rect_first(area); rect_holds(area, p); p = rect_next(area, p)) {
        Cell *cell = canvas_cell(frame->canvas, p);
        if (cell->character >= L'0' && cell->character <= L':')
            cell->ink = ink(COLOR_TEXT);
    }
}

void draw_sidebar(const Frame *frame, Rect panel, int minimap_zoom)
{
    Rect rest = panel;
    if (minimap_zoom > 0)
        add_minimap(frame, &rest, minimap_zoom);
    if (rest.height >= ROOMY - 1) {
        rest.height -= TALLY_ROWS;
        add_tally(frame, (Rect){rest.x + 1, rest.y + rest.height, rest.width - 1, TALLY_ROWS});
    }
    add_notices(frame, &rest);
    add_sightings(frame, &rest, ROOMY - 2);
    if (rest.height >= ROOMY)
        add_pack(frame, rest);
}
