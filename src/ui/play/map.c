// The map from above: the ground, what lies and stands on it, and the marks over those.
#include "play.h"

typedef struct {
    const Frame *frame;
    const Camera *camera;
} Map;

static bool is_in_view(const Map *map, Point cell)
{
    return rect_holds(map->camera->panel, cell) &&
           rect_holds(map->camera->panel, (Point){cell.x + 1, cell.y});
}

// With no background of its own, it takes the ground's.
static void put_cell(const Map *map, Point at, Cell cell)
{
    Canvas *canvas = map->frame->canvas;
    if (cell.ink.background == COLOR_BACKGROUND)
        cell.ink.background = canvas_cell(canvas, at)->ink.background;
    canvas_put(canvas, at, cell.character ? cell.character : L' ',
               cell.character > L' ' ? ui_legible(map->frame->ui, cell.ink) : cell.ink);
}

static void put_figure(const Map *map, Point tile, int shift, Figure figure)
{
    Point at = camera_cell(map->camera, tile);
    at.x += shift;
    if (!is_in_view(map, at))
        return;
    put_cell(map, at, figure.left);
    if (!figure_is_wide(figure))
        put_cell(map, (Point){at.x + 1, at.y}, figure.right);
}

// The spare half keeps a corridor unbroken, and shows what else is underfoot.
static Figure on_ground(const Map *map, Point at, Figure figure)
{
    const Ui *ui = map->frame->ui;
    const SceneTile *tile = scene_tile(map->frame->scene, at);
    if (figure.right.character > L' ')
        return figure;
    figure.right = (Cell){L' ', figure.left.ink};
    if (tile->known.terrain >= BASIC_TERRAINS)
        figure.right.character = terrain_letter(ui, tile->known.terrain);
    else if (tile->known.terrain == TERRAIN_CORRIDOR && !ui_is_filled_in(ui))
        figure.right.character = glyph(ui->glyphs, GLYPH_CORRIDOR);
    if (figure.right.character != L' ')
        figure.right.ink = ink_on(ground_ink(map->frame, tile).color, figure.left.ink.background);
    return figure;
}

// The hero keeps half of their plate in an alarm, so as to be found at once.
static void shade_tile(const Map *map, Point tile, Paint background)
{
    const Ui *ui = map->frame->ui;
    const Point at = camera_cell(map->camera, tile);
    const int kept = background == COLOR_ALARM && ui_has_shades(ui) &&
                     point_equal(tile, map->frame->scene->hero.at);
    if (is_in_view(map, at))
        draw_shaded(ui, map->frame->canvas, (Rect){at.x + kept, at.y, 2 - kept, 1}, background);
}

// Marks a tile by colour, and by a sign too unless something is on it.
static void mark_tile(const Map *map, Point tile, Cell sign)
{
    const Scene *scene = map->frame->scene;
    if (sign.character && !scene_tile(scene, tile)->has_fixture && !scene_actor_at(scene, tile))
        put_figure(map, tile, 0, (Figure){{sign.character, ink(sign.ink.color)}});
    if (sign.ink.background != COLOR_BACKGROUND)
        shade_tile(map, tile, sign.ink.background);
}

static Cell marker_of(const Ui *ui, Highlight highlight)
{
    const wchar_t dot = glyph(ui->glyphs, GLYPH_GUIDE);
    const bool filled = ui_is_filled_in(ui);
    const Cell signs[] = {
        [HIGHLIGHT_SAFE] = {L'+', ink_on(COLOR_LIME, COLOR_SAFE)},
        [HIGHLIGHT_GUIDE] = {dot, ink_on(COLOR_CYAN, COLOR_GUIDE)},
        [HIGHLIGHT_TRAIL] = {dot, ink(COLOR_CYAN)},
        [HIGHLIGHT_ACTOR] = {0, ink_on(COLOR_TEXT, filled ? COLOR_ORANGE : COLOR_SELECTION)},
        [HIGHLIGHT_HARMED] = {0, ink_on(COLOR_TEXT, COLOR_ALARM)},
        [HIGHLIGHT_FOCUS] = {0, ink_on(COLOR_TEXT, filled ? COLOR_CYAN : COLOR_SELECTION)},
    };
    return signs[highlight];
}

static void draw_marks(const Map *map)
{
    const Ui *ui = map->frame->ui;
    const Scene *scene = map->frame->scene;
    const Rect tiles = rect_intersection(camera_tiles(map->camera), scene->marked);
    for (Point p = rect_first(tiles); rect_holds(tiles, p); p = rect_next(tiles, p)) {
        const SceneTile *tile = scene_tile(scene, p);
        if (tile->threatened)
            mark_tile(map, p,
                      (Cell){glyph(ui->glyphs, GLYPH_THREAT), ink_on(COLOR_YELLOW, COLOR_ALARM)});
        if (tile->highlight != HIGHLIGHT_NONE)
            mark_tile(map, p, marker_of(ui, tile->highlight));
    }
}

// Two characters: the HP, or a sign where it will not fit or is not known.
static void draw_cost(const Map *map, const StepCost *cost)
{
    const Ui *ui = map->frame->ui;
    const Scene *scene = map->frame->scene;
    Text figure = text_of(cost->most == 0 ? "? " : "!!");
    if (cost->most > 0 && cost->most < 100) {
        figure = text_of("");
        text_appendf(&figure, "%d%s", cost->most, cost->uncertain ? "?" : " ");
    }
    // Figures that touch would read as one number, so the tiles are chequered.
    const bool odd = (cost->at.x + cost->at.y - scene->hero.at.x - scene->hero.at.y) % 2 != 0;
    Ink color = odd ? bold(COLOR_YELLOW) : ink(COLOR_RED);
    color.underline = odd && !ui_has_shades(ui);
    color.background = odd && ui_has_shades(ui) ? COLOR_SELECTION : COLOR_PANEL;
    put_figure(map, cost->at, 0,
               (Figure){{(wchar_t)figure.bytes[0], color}, {(wchar_t)figure.bytes[1], color}});
    if (cost->deadly)
        shade_tile(map, cost->at, odd && ui_has_shades(ui) ? COLOR_RED : COLOR_ALARM);
}

static void draw_caption(const Map *map, const Caption *caption)
{
    const Rect panel = map->camera->panel;
    Point at = camera_cell(map->camera, caption->at);
    at.y += caption->below ? 1 : -1;
    if (caption->text.length > 0 && rect_holds(panel, at))
        canvas_print(map->frame->canvas, at, panel.x + panel.width - at.x, caption->text.bytes,
                     ink_on(caption->color, COLOR_PANEL));
}

void draw_map(const Frame *frame, const Camera *camera, bool grid)
{
    const Ui *ui = frame->ui;
    const Scene *scene = frame->scene;
    const Map map = {frame, camera};
    draw_ground(frame, camera, grid);
    for (const Fixture *one = scene->fixtures; one < scene->fixtures + scene->fixture_count; one++)
        put_figure(&map, one->at, 0, on_ground(&map, one->at, (Figure){fixture_cell(ui, one)}));
    for (const Actor *one = scene->actors; one < scene->actors + scene->actor_count; one++)
        put_figure(&map, one->creature.at, one->offset.x,
                   on_ground(&map, one->creature.at, creature_figure(ui, &one->creature)));
    for (int i = 0; i < scene->cost_count; i++)
        draw_cost(&map, &scene->costs[i]);
    draw_marks(&map);
    if (scene->has_spark)
        put_figure(&map, scene->spark.at, 0, (Figure){fixture_cell(ui, &scene->spark)});
    draw_caption(&map, &scene->caption);
    frame->canvas->cursor = camera_cell(camera, scene->hero.at);
    frame->canvas->cursor.x += scene_hero(scene)->offset.x;
}
