// The first-person view: the picture, the names in it, and a plan of the tiles close by.
#include "describe.h"
#include "picture.h"

#include <math.h>

static Picture set_up(const Frame *frame, Rect panel)
{
    const Point facing = direction_offset(frame->scene->hero.facing);
    const float length = direction_is_diagonal(frame->scene->hero.facing) ? (float)M_SQRT2 : 1;
    Picture picture = {frame, panel.width, 2 * panel.height};
    picture.ahead = (Vector){(float)facing.x / length, (float)facing.y / length};
    picture.right = (Vector){-picture.ahead.y, picture.ahead.x};
    // From the back of the hero's own tile, the openings on either side of it are in view.
    picture.eye = (Vector){(float)frame->scene->hero.at.x + 0.5F - 0.48F * (float)facing.x,
                           (float)frame->scene->hero.at.y + 0.5F - 0.48F * (float)facing.y};
    picture.focal = fminf((float)picture.width * 0.52F, (float)picture.height * 0.8F);
    picture.horizon = (float)picture.height * 0.45F;
    // They step in place with each turn, so that they move without waking the game.
    picture.pose = (frame->scene->run.turn + frame->scene->idle_pose) % SPRITE_FRAMES;
    picture.pixels = allocate((size_t)picture.width * (size_t)picture.height * sizeof(Pixel));
    picture.depths = allocate((size_t)picture.width * sizeof(float));
    return picture;
}

static void write_label(const Frame *frame, Rect panel, Point middle, const char *text, Ink color)
{
    const int width = min_int(string_width(text), panel.width);
    const Point at = {panel.x + clamp_int(middle.x - width / 2, 0, panel.width - width),
                      panel.y + clamp_int(middle.y, 0, panel.height - 1)};
    color.background = color.background == COLOR_BACKGROUND ? COLOR_PANEL : color.background;
    canvas_print(frame->canvas, at, width, text, ui_legible(frame->ui, color));
}

// The monster straight ahead, or with none there, the nearest thing that lies ahead.
static Point find_subject(const Frame *frame)
{
    const Scene *scene = frame->scene;
    const Point end = line_end(frame->ui->game, scene->hero.facing, MAX_MAP_WIDTH);
    Point at = scene->hero.at;
    while (!scene_actor_at(scene, end) && !point_equal(at, end)) {
        at = point_step(at, scene->hero.facing);
        if (scene_tile(scene, at)->has_fixture)
            return at;
    }
    return end;
}

// Each thing gets its glyph, and the subject its name too.
static void write_name(const Frame *frame, Rect panel, const Painted *thing, Point subject)
{
    const Ui *ui = frame->ui;
    const Actor *actor = scene_actor_at(frame->scene, thing->tile);
    const Fixture *fixture = scene_fixture_at(frame->scene, thing->tile);
    const bool is_subject = point_equal(thing->tile, subject);
    if (thing->creature != (actor != NULL) || (!actor && !fixture))
        return;
    const Figure figure =
        actor ? creature_figure(ui, &actor->creature) : (Figure){fixture_cell(ui, fixture)};
    Text label = text_of("");
    text_append_char(&label, figure.left.character);
    if (figure.right.character > L' ')
        text_append_char(&label, figure.right.character);
    if (is_subject)
        text_appendf(&label, " %s",
                     actor ? words_monster(&ui->words, actor->creature.kind, actor->creature.level)
                           : fixture_name(ui, thing->tile).bytes);
    const Point above = {thing->area.x + thing->area.width / 2, thing->area.y / 2 - 1};
    write_label(frame, panel, above, label.bytes, figure.left.ink);

    const Caption *caption = &frame->scene->caption;
    if (caption->text.length > 0 && point_equal(caption->at, thing->tile))
        write_label(frame, panel, (Point){above.x, above.y - 1}, caption->text.bytes,
                    bold(caption->color));
}

// What is beside and behind the hero is as dangerous as what is ahead.
static void draw_close_plan(const Frame *frame, Rect panel)
{
    const int radius = panel.height >= 30 ? 3 : 1 + (panel.height >= 19);
    const int tiles = 2 * radius + 1;
    const Rect area = {panel.x, panel.y + panel.height - tiles, 2 * tiles, tiles};
    canvas_clear(frame->canvas, area);
    const Camera camera = {
        area, {frame->scene->hero.at.x - radius, frame->scene->hero.at.y - radius}, true};
    draw_map(frame, &camera, false);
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
