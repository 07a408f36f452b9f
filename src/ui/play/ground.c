// Draws the floor itself, two columns to a tile.
#include "play.h"

unsigned tile_luck(const Scene *scene, Point at)
{
    const unsigned mixed = (unsigned)(at.x * 7349 + at.y * 9151 + scene->run.depth * 977);
    return (mixed ^ mixed >> 5) * 2654435761U >> 16;
}

static Ink ink_of_lines(const Frame *frame, Glance known)
{
    const Content *content = frame->ui->content;
    if (known.terrain == TERRAIN_CORRIDOR)
        return ink(known.in_sight ? COLOR_SAND : COLOR_DIM);
    if (!known.in_sight)
        return ink(COLOR_FAINT);
    if (known.terrain >= TERRAIN_WATER)
        return ink(terrain_color(frame->ui, known.terrain));
    return ink(known.use == ROOM_SHOP ? COLOR_YELLOW
                                      : content->looks[frame->scene->run.look].floor);
}

Ink ground_ink(const Frame *frame, const SceneTile *tile)
{
    const Glance known = tile->known;
    if (!ui_is_filled_in(frame->ui))
        return ink_of_lines(frame, known);
    const Lighting *lighting = scenery_lighting(&frame->ui->scenery, known.in_sight);
    if (known.terrain >= TERRAIN_WATER)
        return lighting->terrains[known.terrain];
    if (known.use == ROOM_PLAIN)
        return lighting->floor;
    return known.use == ROOM_SHOP ? lighting->shop : lighting->house_floor;
}

static Figure room_figure(const Frame *frame, Point at, Glance known, Ink color)
{
    enum { ONE_IN = 9 };
    const Ui *ui = frame->ui;
    // Where nothing can be dimmed, a room out of sight is told by its bare floor.
    if (!known.in_sight && ui->config.colors == 0)
        return (Figure){0};
    Figure figure = {{glyph(ui->glyphs, GLYPH_FLOOR), color}, {L' ', color}};
    const wchar_t decoration = ui->content->looks[frame->scene->run.look].decoration;
    if (known.use == ROOM_SHOP)
        figure.left.character = figure.right.character = glyph(ui->glyphs, GLYPH_MAT);
    else if (decoration && ui_is_filled_in(ui) && ui->glyphs == GLYPHS_FULL &&
             tile_luck(frame->scene, at) % ONE_IN == 0)
        figure.right.character = decoration;
    return figure;
}

static Figure ground_figure(const Frame *frame, Point at, bool grid)
{
    const Ui *ui = frame->ui;
    const SceneTile *tile = scene_tile(frame->scene, at);
    const Glance known = tile->known;
    const Ink color = ground_ink(frame, tile);
    const Cell blank = {L' ', color};
    if (known.terrain >= BASIC_TERRAINS) {
        const Cell half = {terrain_glyph(ui, known.terrain), color};
        return (Figure){half, ui->content->terrains[known.terrain].fills ? half : blank};
    }
    if (known.terrain == TERRAIN_CORRIDOR) {
        const bool leads_on = scene_leads_on(frame->scene, at);
        const Cell half = {glyph(ui->glyphs, leads_on ? GLYPH_UNEXPLORED : GLYPH_CORRIDOR), color};
        return leads_on || !ui_is_filled_in(ui) ? (Figure){half, half} : (Figure){blank, blank};
    }
    if (known.terrain == TERRAIN_WATER) {
        const Cell wave = {glyph(ui->glyphs, GLYPH_WATER), color};
        const bool rolls = (tile_luck(frame->scene, at) + frame->scene->idle_pose) % 2;
        if (ui_is_filled_in(ui))
            return rolls ? (Figure){blank, wave} : (Figure){wave, blank};
        return (Figure){wave, known.in_sight && !frame->scene->idle_pose ? wave : blank};
    }
    if (grid && known.in_sight)
        return (Figure){{glyph(ui->glyphs, GLYPH_GRID), color},
                        {line_glyph(ui->glyphs, JOIN_E | JOIN_W), color}};
    return room_figure(frame, at, known, color);
}

void draw_ground(const Frame *frame, const Camera *camera, bool grid)
{
    const Rect tiles = rect_intersection(camera_tiles(camera), frame->scene->mapped);
    for (Point p = rect_first(tiles); rect_holds(tiles, p); p = rect_next(tiles, p)) {
        const TerrainKind terrain = scene_tile(frame->scene, p)->known.terrain;
        if (terrain == TERRAIN_UNKNOWN)
            continue;
        const Figure figure =
            terrain == TERRAIN_WALL ? wall_figure(frame, p) : ground_figure(frame, p, grid);
        if (!figure.left.character)
            continue;
        // The panel is blank and wholly on the canvas, so nothing needs clipping.
        Cell *cells = canvas_cell(frame->canvas, camera_cell(camera, p));
        cells[0] = figure.left;
        cells[1] = figure_is_wide(figure) ? (Cell){L'\0', figure.left.ink} : figure.right;
    }
}
