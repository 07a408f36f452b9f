// Draws the floor itself, two columns to a tile.
#include "figures.h"
#include "play.h"

// A wall is drawn as the outline of the room beside it. It joins a neighbour that is also outside
// the room, where the room lies along the two of them.
static unsigned wall_joins(DirectionSet rooms)
{
    unsigned joins = 0;
    for (Direction side = DIR_N; side < DIR_COUNT; side += 2) {
        const DirectionSet flanks = BIT(direction_turn(side, -2)) | BIT(direction_turn(side, -1)) |
                                    BIT(direction_turn(side, 1)) | BIT(direction_turn(side, 2));
        joins |= !has_bit(rooms, side) && (rooms & flanks) ? BIT(side / 2) : 0;
    }
    return joins;
}

static Figure wall_figure(const Frame *frame, Point at)
{
    const Ui *ui = frame->ui;
    const DirectionSet rooms = view_room_sides(ui->game, at);
    if (!rooms)
        return (Figure){0};
    const unsigned joins = wall_joins(rooms);
    const Ink color = ink(
        view_tile(ui->game, at).in_sight ? ui->content->looks[frame->run.look].wall : COLOR_FAINT);
    return (Figure){
        {line_glyph(ui->glyphs, joins), color},
        {(joins & JOIN_E) != 0 ? line_glyph(ui->glyphs, JOIN_E | JOIN_W) : L' ', color}};
}

static Figure ground_figure(const Frame *frame, Point at, const KnownTile *tile, bool grid)
{
    const Ui *ui = frame->ui;
    if (tile->terrain >= BASIC_TERRAINS) {
        Cell half = terrain_cell(ui, tile->terrain);
        half.ink = tile->in_sight ? half.ink : ink(COLOR_FAINT);
        return (Figure){half,
                        ui->content->terrains[tile->terrain].fills ? half : (Cell){L' ', half.ink}};
    }
    if (tile->terrain == TERRAIN_CORRIDOR) {
        const bool leads_on = !tile->in_sight && view_borders_unknown(ui->game, at);
        const Cell half = {glyph(ui->glyphs, leads_on ? GLYPH_UNEXPLORED : GLYPH_CORRIDOR),
                           ink(tile->in_sight ? COLOR_SAND : COLOR_DIM)};
        return (Figure){half, half};
    }
    if (tile->terrain == TERRAIN_WATER) {
        const Cell wave = {glyph(ui->glyphs, GLYPH_WATER),
                           ink(tile->in_sight ? COLOR_BLUE : COLOR_FAINT)};
        return (Figure){wave, tile->in_sight && !ui->animator.idle_pose ? wave : (Cell){0}};
    }
    if (grid && tile->in_sight)
        return (Figure){{glyph(ui->glyphs, GLYPH_GRID), ink(COLOR_FAINT)},
                        {line_glyph(ui->glyphs, JOIN_E | JOIN_W), ink(COLOR_FAINT)}};
    // Where nothing can be dimmed, a room out of sight is told by its bare floor.
    if (!tile->in_sight && ui->config.colors == 0)
        return (Figure){0};
    const Color lit = tile->shop ? COLOR_YELLOW : ui->content->looks[frame->run.look].floor;
    return (Figure){{glyph(ui->glyphs, GLYPH_FLOOR), ink(tile->in_sight ? lit : COLOR_FAINT)}};
}

static Figure tile_figure(const Frame *frame, Point at, bool grid)
{
    const Ui *ui = frame->ui;
    const KnownTile tile = view_tile(ui->game, at);
    const Cell fixture = fixture_cell(ui, at, &tile);
    if (fixture.character)
        return (Figure){fixture, tile.terrain >= BASIC_TERRAINS
                                     ? ground_figure(frame, at, &tile, grid).right
                                     : (Cell){0}};
    return ground_figure(frame, at, &tile, grid);
}

void draw_terrain(const Frame *frame, const Camera *camera, bool grid)
{
    const Rect tiles = rect_intersection(camera_tiles(camera), frame->map.mapped);
    for (Point p = rect_first(tiles); rect_holds(tiles, p); p = rect_next(tiles, p)) {
        const TerrainKind terrain = view_terrain(frame->ui->game, p);
        if (terrain == TERRAIN_UNKNOWN)
            continue;
        // The panel is blank and wholly on the canvas, so nothing needs clipping.
        const Figure figure =
            terrain == TERRAIN_WALL ? wall_figure(frame, p) : tile_figure(frame, p, grid);
        Cell *cells = canvas_cell(frame->canvas, camera_cell(camera, p));
        if (figure.left.character > L' ')
            cells[0] = figure.left;
        if (figure.right.character > L' ' || terrain >= BASIC_TERRAINS)
            cells[1] = figure.right;
    }
}
