// The whole floor in braille, whose cells are two dots wide and four tall. Rooms are outlined.
#include "figures.h"
#include "play.h"

enum { DOTS_WIDE = 2, DOTS_TALL = 4, BRAILLE = 0x2800 };

typedef struct {
    const Frame *frame;
    Rect panel;
    int zoom;     // dots to a tile, each way
    Point offset; // of the map's corner from the panel's, in dots
} Minimap;

// Centres the map, or where it does not fit, keeps the hero's part of it in view.
static int offset_along(int room, int size, int hero, int dots_per_cell)
{
    const int offset =
        size <= room ? (room - size) / 2 : clamp_int(room / 2 - hero, room - size, 0);
    return offset / dots_per_cell * dots_per_cell;
}

// The cell that a dot falls in, or NULL.
static Cell *cell_of_dot(const Minimap *minimap, Point dot)
{
    const Rect panel = minimap->panel;
    if (!rect_holds((Rect){0, 0, panel.width * DOTS_WIDE, panel.height * DOTS_TALL}, dot))
        return NULL;
    return canvas_cell(minimap->frame->canvas,
                       (Point){panel.x + dot.x / DOTS_WIDE, panel.y + dot.y / DOTS_TALL});
}

static Point dot_of_tile(const Minimap *minimap, Point tile)
{
    return (Point){minimap->offset.x + tile.x * minimap->zoom,
                   minimap->offset.y + tile.y * minimap->zoom};
}

static void plot(const Minimap *minimap, Point dot, Area area, bool is_edge)
{
    static const wchar_t bits[DOTS_TALL][DOTS_WIDE] = {
        {0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    const Ui *ui = minimap->frame->ui;
    Cell *cell = cell_of_dot(minimap, dot);
    if (!cell)
        return;
    const MinimapTint tint = ui->settings.minimap_tint;
    // A cell is eight tiles, so tinting a room's edge too would run neighbouring rooms together.
    if (tint == TINT_ALL || (tint == TINT_ROOMS && !is_edge))
        cell->ink.background = COLOR_TINT;
    cell->ink.color = COLOR_TEAL;
    if (ui->glyphs == GLYPHS_ASCII)
        cell->character = area != AREA_CORRIDOR || cell->character == L':' ? L':' : L'.';
    else if (is_edge || (tint != TINT_NOTHING && !ui_has_shades(ui))) // filled, for want of a tint
        cell->character = (cell->character == L' ' ? BRAILLE : cell->character) |
                          bits[dot.y % DOTS_TALL][dot.x % DOTS_WIDE];
}

static void plot_tile(const Minimap *minimap, Point tile, Area area)
{
    const Ui *ui = minimap->frame->ui;
    const bool is_edge = area == AREA_CORRIDOR || view_room_sides(ui->game, tile) != ALL_DIRECTIONS;
    const Point corner = dot_of_tile(minimap, tile);
    for (int y = 0; y < minimap->zoom; y++)
        for (int x = 0; x < minimap->zoom; x++)
            plot(minimap, (Point){corner.x + x, corner.y + y}, area, is_edge);
}

static void mark(const Minimap *minimap, Point dot, wchar_t character, Color color)
{
    Cell *cell = cell_of_dot(minimap, dot);
    if (cell)
        *cell = (Cell){character, ink_on(color, cell->ink.background)};
}

static void mark_things(const Minimap *minimap)
{
    const Frame *frame = minimap->frame;
    const Ui *ui = frame->ui;
    const Point *spots = frame->map.spots;
    for (int i = 0; i < frame->map.spot_count; i++) {
        const KnownTile tile = view_tile(ui->game, spots[i]);
        const Cell fixture = fixture_cell(ui, spots[i], &tile);
        mark(minimap, dot_of_tile(minimap, spots[i]), fixture.character, fixture.ink.color);
    }
    Point stairs;
    if (view_stairs(ui->game, &stairs))
        mark(minimap, dot_of_tile(minimap, stairs), L'>', COLOR_WHITE);
    for (int i = 0; i < frame->monsters.count; i++)
        mark(minimap, dot_of_tile(minimap, frame->monsters.at[i].at), glyph(ui->glyphs, GLYPH_DOT),
             team_color(frame->monsters.at[i].team));
    const wchar_t arrow = arrow_glyph(ui->glyphs, frame->hero.facing);
    mark(minimap, dot_of_tile(minimap, frame->hero.at), arrow != L' ' ? arrow : L'@', COLOR_WHITE);
}

void draw_minimap(const Frame *frame, Rect panel, int zoom)
{
    const Rect map = frame->run.map;
    const Point hero = frame->hero.at;
    const Minimap minimap = {
        frame,
        panel,
        zoom,
        {offset_along(panel.width * DOTS_WIDE, map.width * zoom, hero.x * zoom, DOTS_WIDE),
         offset_along(panel.height * DOTS_TALL, map.height * zoom, hero.y * zoom, DOTS_TALL)}};
    const Rect mapped = frame->map.mapped;
    for (Point p = rect_first(mapped); rect_holds(mapped, p); p = rect_next(mapped, p)) {
        const Area area = view_area(frame->ui->game, p);
        if (area > AREA_ROCK)
            plot_tile(&minimap, p, area);
    }
    mark_things(&minimap);
}
