// The side panel: room for a small map, what ails the hero, what is in sight, and the tally.
#include "describe.h"
#include "play.h"

enum { TALLY_ROWS = 2, LEAST_LIST = 3, LEAST_INSET = 6, ROOMY = 8 };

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

static void write_notices(const Frame *frame, Pen *pen)
{
    const Ui *ui = frame->ui;
    // With little room, each gets one row.
    const bool briefly = __builtin_popcountll(frame->scene->hero.statuses) * 2 > pen->area.height;
    describe_hero_statuses(ui, pen, briefly);
    describe_situation(ui, pen);
    if (view_bill(ui->game) > 0)
        pen_line(pen, ui_fill(ui, LABEL_SIDE_BILL, .n = view_bill(ui->game)).bytes,
                 bold(COLOR_YELLOW));
    if (frame->scene->run.hunted)
        pen_line(pen, ui_text(ui, LABEL_SIDE_HUNTED), bold(COLOR_RED));
    if (ui->session->trouble)
        pen_line(pen, ui_text(ui, LABEL_SIDE_UNSAVED), bold(COLOR_ORANGE));
}

// They leave at least this much to the list. With no canvas, it only measures.
static int add_notices(const Frame *frame, Canvas *canvas, Rect rest)
{
    Pen pen =
        pen_in(canvas, (Rect){rest.x + 1, rest.y, rest.width - 1, max_int(0, rest.height - 3)});
    write_notices(frame, &pen);
    return min_int(pen_rows(&pen), pen.area.height);
}

// The small map gives up rows to a long list, down to a point.
static Rect take_inset(const Frame *frame, Rect *rest)
{
    enum { LIST_WIDTH = 27 };
    const Ui *ui = frame->ui;
    if (is_narrow(frame->canvas)) {
        const Rect inset = {rest->x, rest->y, rest->width - max_int(LIST_WIDTH, rest->width - 28),
                            rest->height};
        *rest = (Rect){rest->x + inset.width, rest->y, rest->width - inset.width, rest->height};
        return inset;
    }
    const int needed =
        add_notices(frame, NULL, *rest) + 1 + max_int(LEAST_LIST, count_sightings(frame->scene));
    const int wanted = minimap_size(&ui->content->dungeons[frame->scene->run.dungeon]).height;
    // Where no arrow shows the facing, or it is all that there is to see by, it is spelled out.
    const bool spelled = ui->glyphs == GLYPHS_ASCII || ui->settings.view == VIEW_3D;
    if (spelled || rest->height > 2 * wanted) {
        const char *facing = direction_name(ui, frame->scene->hero.facing);
        begin_section(
            frame, *rest,
            ui_fill(ui, spelled ? LABEL_SIDE_MAP_FACING : LABEL_SIDE_MAP, .name = facing).bytes);
        take_rows(rest, 1);
    }
    const Rect inset = {rest->x, rest->y, rest->width,
                        max_int(LEAST_INSET, min_int(wanted, rest->height - needed))};
    take_rows(rest, inset.height);
    return inset;
}

static void add_sightings(const Frame *frame, Rect *rest)
{
    const Ui *ui = frame->ui;
    Pen pen = begin_section(frame, *rest, "");
    const int unlisted = write_sightings(frame, &pen);
    Text title = text_of(ui_text(ui, LABEL_SIDE_IN_SIGHT));
    if (unlisted > 0)
        text_appendf(&title, " +%d", unlisted);
    begin_section(frame, *rest, title.bytes);
    const Forecast *forecast = &frame->scene->forecast;
    if (forecast_may_cost(forecast) && rest->height > 0) {
        const Text words =
            ui_fill(ui, forecast->uncertain ? LABEL_SIDE_FORECAST_UNSURE : LABEL_SIDE_FORECAST,
                    .n = forecast->wounds.total);
        const bool fits = string_width(title.bytes) + string_width(words.bytes) + 3 <= rest->width;
        Text threat = text_of(" ");
        text_append(&threat, fits ? words.bytes : forecast_figure(forecast).bytes);
        const int width = string_width(threat.bytes);
        canvas_print(frame->canvas, (Point){rest->x + rest->width - width, rest->y}, width,
                     threat.bytes, ink(COLOR_RED));
    }
    take_rows(rest, 1 + max_int(pen_rows(&pen), ROOMY - 2));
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

// All in one ink: it changes with every step, and each change of colour costs bytes.
static void add_tally(const Frame *frame, Rect area)
{
    const Ui *ui = frame->ui;
    const KnownRun *run = &frame->scene->run;
    const RunNotes *notes = ui->session->run ? run_notes(ui->session->run) : NULL;
    const Ink plain = ink(COLOR_TEXT);
    Pen pen = pen_in(frame->canvas, area);
    const int half = area.width / 2;
    pen_column(&pen, half, ui_fill(ui, LABEL_TALLY_TURN, .n = run->turn).bytes, plain);
    pen_column(&pen, half + 1, ui_fill(ui, LABEL_TALLY_STEPS, .n = run->steps).bytes, plain);
    pen_end(&pen);
    const Label score = notes && notes->practice ? LABEL_TALLY_PRACTICE : LABEL_TALLY_SCORE;
    pen_column(&pen, half, ui_fill(ui, score, .n = run->score).bytes, plain);
    if (notes)
        pen_column(
            &pen, half + 1,
            ui_fill(ui, LABEL_TALLY_TIME, .text = words_duration(notes->seconds).bytes).bytes,
            plain);
}

Rect draw_sidebar(const Frame *frame, Rect panel)
{
    canvas_fill(frame->canvas, panel, L' ', ink_on(COLOR_TEXT, COLOR_PANEL));
    Rect rest = panel;
    const bool has_inset = frame->ui->settings.minimap != MINIMAP_HIDDEN;
    const bool narrow = is_narrow(frame->canvas);
    Rect inset = has_inset && narrow ? take_inset(frame, &rest) : (Rect){0};
    if (rest.height >= ROOMY + TALLY_ROWS) {
        rest.height -= TALLY_ROWS;
        add_tally(frame, (Rect){rest.x + 1, rest.y + rest.height, rest.width - 1, TALLY_ROWS});
    }
    inset = has_inset && !narrow ? take_inset(frame, &rest) : inset;
    take_rows(&rest, add_notices(frame, frame->canvas, rest));
    add_sightings(frame, &rest);
    if (rest.height >= ROOMY)
        add_pack(frame, rest);
    return inset;
}
