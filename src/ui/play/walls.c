// A wall's tile takes its shape from its neighbours: as a block, or as a room's outline.
#include "play.h"

typedef struct {
    DirectionSet rock, room, open; // the last holds corridors too
    bool by_monster_house;
} Neighbours;

static Neighbours look_around(const Scene *scene, Point at)
{
    Neighbours found = {0};
    for (Direction side = 0; side < DIR_COUNT; side++) {
        const Glance known = scene_tile(scene, point_step(at, side))->known;
        found.rock |= known.area == AREA_ROCK ? BIT(side) : 0;
        found.room |= known.area == AREA_ROOM ? BIT(side) : 0;
        found.open |= known.area > AREA_ROCK ? BIT(side) : 0;
        found.by_monster_house |= known.use == ROOM_MONSTER_HOUSE;
    }
    return found;
}

// An outline joins a neighbour that is also outside the room, where the room lies along the two.
static Figure outline_figure(const Frame *frame, Neighbours around, bool in_sight)
{
    const Ui *ui = frame->ui;
    if (!around.room)
        return (Figure){0};
    unsigned joins = 0;
    for (Direction side = DIR_N; side < DIR_COUNT; side += 2) {
        const DirectionSet flanks = BIT(direction_turn(side, -2)) | BIT(direction_turn(side, -1)) |
                                    BIT(direction_turn(side, 1)) | BIT(direction_turn(side, 2));
        joins |= !has_bit(around.room, side) && (around.room & flanks) ? BIT(side / 2) : 0;
    }
    const Color lit =
        around.by_monster_house ? COLOR_MAGENTA : ui->content->looks[frame->scene->run.look].wall;
    const Ink color = ink(in_sight ? lit : COLOR_FAINT);
    return (Figure){
        {line_glyph(ui->glyphs, joins), color},
        {(joins & JOIN_E) != 0 ? line_glyph(ui->glyphs, JOIN_E | JOIN_W) : L' ', color}};
}

// The half of a block that lies towards `side`, east or west. It is seen from the south, so the
// face shows where there is floor below it.
static Cell half_of_block(const Frame *frame, Point at, Neighbours around, Direction side, Ink wall)
{
    const Ui *ui = frame->ui;
    if (has_bit(around.open, DIR_S))
        return (Cell){quadrant_glyph(ui->glyphs, QUADRANTS_LOWER), wall};
    if (has_bit(around.rock, side))
        return (Cell){L' ', wall};
    // A corner is rounded off where no wall goes on from it either way.
    const bool beside_floor = has_bit(around.open, side);
    unsigned cut = 0;
    if (!has_bit(around.rock, DIR_N) && has_bit(around.open, DIR_N) == beside_floor)
        cut |= side == DIR_W ? QUADRANT_NW : QUADRANT_NE;
    if (!has_bit(around.rock, DIR_S) && !beside_floor)
        cut |= side == DIR_W ? QUADRANT_SW : QUADRANT_SE;
    if (!cut)
        return (Cell){L' ', wall};
    const Paint outside =
        beside_floor ? ground_ink(frame, scene_tile(frame->scene, point_step(at, side))).background
                     : COLOR_BACKGROUND;
    return cell_of_quadrants(ui, cut, ink_on(outside, wall.background));
}

Figure wall_figure(const Frame *frame, Point at)
{
    const Ui *ui = frame->ui;
    const Neighbours around = look_around(frame->scene, at);
    const bool in_sight = scene_tile(frame->scene, at)->known.in_sight;
    if (!ui_is_filled_in(ui))
        return outline_figure(frame, around, in_sight);
    const Lighting *lighting = scenery_lighting(&ui->scenery, in_sight);
    const Ink wall = around.by_monster_house ? lighting->house_wall : lighting->wall;
    Figure figure = {half_of_block(frame, at, around, DIR_W, wall),
                     half_of_block(frame, at, around, DIR_E, wall)};
    const unsigned luck = tile_luck(frame->scene, at);
    Cell *half = luck & 1 ? &figure.left : &figure.right;
    const wchar_t texture = ui->content->looks[frame->scene->run.look].texture;
    if (half->character == L' ' && around.room && luck % 5 < 2 && texture &&
        ui->glyphs == GLYPHS_FULL)
        half->character = texture;
    return figure;
}
