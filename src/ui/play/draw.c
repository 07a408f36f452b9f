// Shares the terminal out between the panels.
#include "play.h"

enum { MIN_SIDEBAR = 29, MAX_SIDEBAR = 44, MIN_LOG = 3, MAX_LOG = 10, MIN_MAP_COLUMNS = 22 };

static int minimap_zoom(const Ui *ui)
{
    static const int zooms[MINIMAP_MODES] = {[MINIMAP_NORMAL] = 1, [MINIMAP_EMPHASISED] = 2};
    return zooms[ui->settings.minimap];
}

// Spare room goes to the map until the whole floor fits, and then to the sidebar and the log.
static PlayLayout lay_out(const Frame *frame)
{
    const Canvas *canvas = frame->canvas;
    const DungeonDef *dungeon = &frame->ui->content->dungeons[frame->run.dungeon];
    int sidebar = clamp_int(canvas->width - 2 * dungeon->width - 1, MIN_SIDEBAR, MAX_SIDEBAR);
    if (minimap_zoom(frame->ui) > 1)
        sidebar = clamp_int(dungeon->width + 1, sidebar, canvas->width - MIN_MAP_COLUMNS);
    const int rows = canvas->height - 2;
    const int log = clamp_int(rows - dungeon->height - 1, MIN_LOG + (rows > 28), MAX_LOG);
    // Where the log is wide enough under the map alone, the sidebar runs down beside it.
    const bool beside = canvas->width - sidebar >= MIN_COLUMNS;
    return (PlayLayout){
        .map = {0, 1, canvas->width - sidebar - 1, rows - log},
        .sidebar = {canvas->width - sidebar, 1, sidebar, beside ? rows : rows - log},
        .log = {1, 1 + rows - log, canvas->width - 2 - (beside ? sidebar : 0), log},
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

PlayLayout draw_play(Ui *ui, Canvas *canvas, Overlay overlay)
{
    Frame frame;
    frame.ui = ui;
    frame.canvas = canvas;
    frame.run = view_run(ui->game);
    frame.hero = view_hero(ui->game);
    view_monsters(ui->game, &frame.monsters);
    view_map(ui->game, &frame.map);
    frame.forecast = forecast_wait(ui->game);
    PlayLayout layout = lay_out(&frame);
    layout.forecast = frame.forecast;

    draw_status_bar(&frame);
    camera_follow(&ui->camera, &frame, layout.map, overlay);
    if (ui->settings.screen_reader) {
        draw_for_screen_reader(&frame,
                               (Rect){1, layout.map.y, canvas->width - 2, layout.map.height});
    } else {
        if (ui->settings.view == VIEW_3D && !overlay.from_above)
            draw_first_person(&frame, layout.map);
        else
            draw_map(&frame, &ui->camera, overlay);
        draw_sidebar(&frame, layout.sidebar, minimap_zoom(ui));
    }
    draw_log(&frame, layout.log);
    return layout;
}
