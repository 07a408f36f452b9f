// Shares the terminal out between the panels.
#include "play.h"

enum {
    MIN_SIDEBAR = 29,
    MAX_SIDEBAR = 46,
    SLIM_SIDEBAR = 24,     // beside the emphasised minimap
    MIN_PANEL_HEIGHT = 22, // that the side panel needs, however low the floor
    MIN_LOG = 3,
    MAX_LOG = 16,
    MIN_CARD = 40,
    MAX_CARD = 56, // with room for a picture
    MIN_CARD_HEIGHT = PORTRAIT_HEIGHT + 2,
};

// The side panel goes under the map, and a card that takes its place takes the log's too.
static PlayLayout lay_out_narrow(const Canvas *canvas, Overlay overlay)
{
    enum { MAP_BY_A_CARD = PORTRAIT_HEIGHT, TALLEST_CARD = 20 };
    const int rows = canvas->height - 2;
    const int log = overlay.has_card ? 0 : MIN_LOG + (rows > 26);
    const int side = overlay.has_card
                         ? min_int(TALLEST_CARD, rows - MAP_BY_A_CARD - (rows - 22) / 2)
                         : clamp_int(rows / 3 - 1, 6, 16);
    const int map = rows - log - side;
    return (PlayLayout){.map = {0, 1, canvas->width, map},
                        .sidebar = {0, 1 + map, canvas->width, side},
                        .log = {1, 1 + map + side, canvas->width - 2, log}};
}

static int sidebar_width(const Canvas *canvas, const DungeonDef *dungeon)
{
    // The outermost tiles seldom show anything, so a minimap of square tiles may have their room.
    const int spare = canvas->width - 2 * (dungeon->width - 2);
    const int minimap = minimap_size(dungeon).width;
    if (spare >= minimap && minimap > MAX_SIDEBAR)
        return min_int(spare, minimap + 4);
    return clamp_int(canvas->width - 2 * dungeon->width, MIN_SIDEBAR, MAX_SIDEBAR);
}

// Spare room goes to the map until the whole floor fits, and then to the other panels.
static PlayLayout lay_out(const Frame *frame, bool emphasised)
{
    const Canvas *canvas = frame->canvas;
    const DungeonDef *dungeon = &frame->ui->content->dungeons[frame->scene->run.dungeon];
    const int sidebar = emphasised ? clamp_int(canvas->width / 4, SLIM_SIDEBAR, MAX_SIDEBAR)
                                   : sidebar_width(canvas, dungeon);
    const int rows = canvas->height - 2;
    const int log = clamp_int(emphasised ? 0 : rows - max_int(dungeon->height, MIN_PANEL_HEIGHT),
                              MIN_LOG + (rows > 28), MAX_LOG);
    const int rest = canvas->width - sidebar;
    // Where the log is wide enough under the map alone, the sidebar runs down beside it.
    const bool beside = rest >= WIDE_COLUMNS;
    const bool has_card = log >= MIN_CARD_HEIGHT && rest >= MIN_CARD + MIN_COLUMNS;
    const int card = has_card ? min_int(rest - MIN_COLUMNS, MAX_CARD) : 0;
    return (PlayLayout){
        .map = {0, 1, rest, rows - log},
        .sidebar = {rest, 1, sidebar, beside ? rows : rows - log},
        .log = {1, 1 + rows - log, (beside ? rest : canvas->width) - card - 2, log},
        .card = {rest - card, 1 + rows - log, card, log},
    };
}

// News that is too long for the panel makes it taller, up to the row below the hero.
static void draw_log(const Frame *frame, Rect panel)
{
    const Log *log = &frame->ui->session->log;
    Pen measure = pen_in(NULL, panel);
    log_write(log, &measure, log_news(log), true);
    const int extra = clamp_int(pen_rows(&measure) - panel.height, 0,
                                max_int(0, panel.y - frame->canvas->cursor.y - 2));
    panel.y -= extra;
    panel.height += extra;
    if (extra > 0)
        canvas_clear(frame->canvas, (Rect){0, panel.y, panel.width + 2, extra});

    const int first = log_paragraphs_back(log, panel.height);
    measure = pen_in(NULL, panel);
    log_write(log, &measure, first, true);
    Pen pen = {frame->canvas, panel, .scroll = pen_rows(&measure) - panel.height};
    log_write(log, &pen, first, true);
}

// When the minimap is emphasised, it and the map change places.
static void draw_pictures(Ui *ui, const Frame *frame, const PlayLayout *layout, Overlay overlay,
                          bool emphasised)
{
    Canvas *canvas = frame->canvas;
    const Rect inset = draw_sidebar(frame, layout->sidebar);
    const Rect map = emphasised ? inset : layout->map;
    const Rect minimap = emphasised ? layout->map : inset;
    if (!emphasised && banner_has_portrait(frame, inset)) {
        draw_banner_portrait(frame, inset);
    } else if (minimap.height > 0) {
        canvas_fill(canvas, minimap, L' ', ink_on(COLOR_TEXT, COLOR_PANEL));
        draw_minimap(frame, &ui->minimap, minimap, emphasised);
    }
    // With the minimap hidden, a click on the side panel brings it back.
    ui->minimap.panel = minimap.height > 0 ? minimap : layout->sidebar;
    canvas_clear(canvas, emphasised ? map : (Rect){0});
    camera_follow(&ui->camera, frame->scene, map, overlay);
    const bool first_person = ui->settings.view == VIEW_3D && !overlay.from_above && !emphasised;
    if (first_person)
        draw_first_person(frame, map);
    else
        draw_map(frame, &ui->camera, overlay.grid);
    if (overlay.has_focus)
        canvas->cursor = camera_cell(&ui->camera, overlay.focus);
    canvas->hides_cursor = ui_is_filled_in(ui);
    if (!overlay.from_above && !emphasised)
        draw_banner(frame, layout->map, first_person ? NULL : &ui->camera);
    if (layout->card.width > 0 && !overlay.has_focus)
        draw_threat_card(frame, layout->card);
}

PlayLayout draw_play(Ui *ui, Canvas *canvas, Overlay overlay)
{
    scene_build(&ui->scene, ui, overlay);
    scenery_follow(&ui->scenery, ui, ui->scene.run.look);
    const Frame frame = {ui, canvas, &ui->scene};
    const bool emphasised = ui->settings.minimap == MINIMAP_EMPHASISED && !overlay.from_above;
    PlayLayout layout =
        is_narrow(canvas) ? lay_out_narrow(canvas, overlay) : lay_out(&frame, emphasised);
    // The look card runs down beside the log, and on a narrow screen the warning takes two rows.
    if (overlay.has_focus && !is_narrow(canvas))
        layout.log.width = layout.sidebar.x - 2;
    layout.log.height -= is_narrow(canvas) && ui->scene.forecast.deadly && !overlay.has_card;

    draw_status_bar(&frame);
    if (ui->settings.screen_reader) {
        camera_follow(&ui->camera, frame.scene, layout.map, overlay);
        draw_for_screen_reader(&frame, (Rect){1, 1, canvas->width - 2, layout.log.y - 1});
    } else {
        draw_pictures(ui, &frame, &layout, overlay, emphasised);
    }
    if (layout.log.height > 0)
        draw_log(&frame, layout.log);
    return layout;
}
