// The first-person view: the picture, the names in it, and a plan of the tiles close by.
#include "describe.h"
#include "figures.h"
#include "picture.h"

#include <math.h>

static Picture set_up(const Frame *frame, Rect panel)
{
    const Point facing = direction_offset(frame->hero.facing);
    const float length = direction_is_diagonal(frame->hero.facing) ? (float)M_SQRT2 : 1;
    Picture picture = {frame, panel.width, 2 * panel.height};
    picture.ahead = (Vector){(float)facing.x / length, (float)facing.y / length};
    picture.right = (Vector){-picture.ahead.y, picture.ahead.x};
    // From the back of the hero's own tile, the openings on either side of it are in view.
    picture.eye = (Vector){(float)frame->hero.at.x + 0.5F - 0.48F * (float)facing.x,
                           (float)frame->hero.at.y + 0.5F - 0.48F * (float)facing.y};
    picture.focal = fminf((float)picture.width * 0.52F, (float)picture.height * 0.8F);
    picture.horizon = (float)picture.height * 0.45F;
    picture.pixels = allocate((size_t)picture.width * (size_t)picture.height * sizeof(Pixel));
    picture.depths = allocate((size_t)picture.width * sizeof(float));
    return picture;
}

static void write_label(const Frame *frame, Rect panel, Point middle, const char *text, Ink color)
{
    const int width = min_int(string_width(text), panel.width);
    const Point at = {panel.x + clamp_int(middle.x - width / 2, 0, panel.width - width),
                      panel.y + clamp_int(middle.y, 0, panel.height - 1)};
    canvas_print(frame->canvas, at, width, text, color);
}

// The monster straight ahead, or with none there, the nearest thing that lies ahead.
static Point find_subject(const Frame *frame)
{
    const Game *game = frame->ui->game;
    const Point end = line_end(game, frame->hero.facing, MAX_MAP_WIDTH);
    Point at = frame->hero.at;
    while (!view_creature_at(game, end).exists && !point_equal(at, end)) {
        at = point_step(at, frame->hero.facing);
        const KnownTile tile = view_tile(game, at);
        if (fixture_cell(frame->ui, at, &tile).character)
            return at;
    }
    return end;
}

// Each thing gets its glyph, and the subject its name too.
static void write_name(const Frame *frame, Rect panel, const Painted *thing, Point subject)
{
    const Ui *ui = frame->ui;
    const KnownCreature creature = view_creature_at(ui->game, thing->tile);
    const KnownTile tile = view_tile(ui->game, thing->tile);
    if (thing->creature != creature.exists)
        return;
    const Cell cell = creature.exists ? monster_cell(ui, creature.kind, creature.level)
                                      : fixture_cell(ui, thing->tile, &tile);
    if (!cell.character)
        return;
    Text label = text_of("");
    text_append_char(&label, cell.character);
    if (point_equal(thing->tile, subject))
        text_appendf(&label, " %s",
                     creature.exists ? words_monster(&ui->words, creature.kind, creature.level)
                                     : fixture_name(ui, thing->tile).bytes);
    const Point above = {thing->area.x + thing->area.width / 2, thing->area.y / 2 - 1};
    write_label(frame, panel, above, label.bytes, cell.ink);

    const Beat *beat = animator_beat(&ui->animator);
    if (beat && point_equal(beat->to, thing->tile))
        write_label(frame, panel, (Point){above.x, above.y - 1}, beat_caption(ui, beat).bytes,
                    bold(beat_color(beat)));
}

// What is beside and behind the hero is as dangerous as what is ahead.
static void draw_close_plan(const Frame *frame, Rect panel)
{
    const int radius = panel.height >= 30 ? 3 : 1 + (panel.height >= 19);
    const int tiles = 2 * radius + 1;
    const Rect area = {panel.x, panel.y + panel.height - tiles, 2 * tiles, tiles};
    canvas_clear(frame->canvas, area);
    const Camera camera = {area, {frame->hero.at.x - radius, frame->hero.at.y - radius}, true};
    draw_map(frame, &camera, (Overlay){.from_above = true});
}

void draw_first_person(const Frame *frame, Rect panel)
{
    Picture picture = set_up(frame, panel);
    paint_scenery(&picture);
    Painted things[MAX_PAINTED];
    const int count = paint_things(&picture, things);
    for (int y = 0; y < panel.height; y++)
        for (int x = 0; x < panel.width; x++)
            *canvas_cell(frame->canvas, (Point){panel.x + x, panel.y + y}) =
                cell_of_pixels(frame->ui, *picture_pixel(&picture, x, 2 * y),
                               *picture_pixel(&picture, x, 2 * y + 1));
    free(picture.pixels);
    free(picture.depths);
    const Point subject = find_subject(frame);
    for (int i = 0; i < count; i++)
        write_name(frame, panel, &things[i], subject);
    draw_close_plan(frame, panel);
}
