// The whole floor, filled in: four tiles to a cell at the least, and larger where there is room.
#include "play.h"

// What a tile is drawn as. Where several share a cell, the later one gives it its colour.
typedef enum {
    DAB_NOTHING,
    DAB_OBSTACLE,
    DAB_CORRIDOR,
    DAB_ROOM,
    DAB_SHOP,
    DAB_EXIT,
    DAB_TRAP,
    DAB_ITEM,
    DAB_COUNT
} Dab;

typedef struct {
    const Frame *frame;
    const Camera *camera;
    Point scale; // quadrants of a cell to a tile
    bool spells_fixtures;
    Paint paints[DAB_COUNT];
} Minimap;

// The rooms of a generated floor keep this far from its edge.
enum { RIM = 2 };

// The largest at which the floor fits. Above the least, a tile is square.
static Point scale_for(Rect map, Rect panel, bool emphasised)
{
    const int zoom = min_int(panel.width / max_int(1, map.width - 2 * RIM),
                             2 * panel.height / max_int(1, map.height - 2 * RIM));
    // A tile must be whole cells for a mark to sit squarely in it.
    const int even = !emphasised ? 1 : zoom >= 4 ? 4 : min_int(zoom, 2);
    return zoom < 1 ? (Point){1, 1} : (Point){2 * even, even};
}

Rect minimap_size(const DungeonDef *dungeon)
{
    return (Rect){0, 0, dungeon->width - 2 * RIM, (dungeon->height - 1) / 2};
}

// All that is mapped should be in view, or failing that all that is in sight. It moves by whole
// cells, counted from the tile 1, so that the tiles that share a cell are always the same.
static int follow_in_cells(Axis tiles, int scale, Range mapped, Range sight, int hero)
{
    const int step = scale == 1 ? 2 : 1;
    const Range wanted = mapped.high - mapped.low < tiles.visible - step ? mapped : sight;
    const Axis cells = {(tiles.origin - 1) / step, tiles.placed, tiles.visible / step,
                        (tiles.extent - 2 + step - 1) / step};
    return 1 + step * follow_along(cells,
                                   (Range){(wanted.low - 1) / step, (wanted.high - 1) / step},
                                   (hero - 1) / step);
}

static void follow_hero(Camera *camera, const Scene *scene, Rect panel, Point scale)
{
    const Rect ways = rect_grow(scene->mapped, -1);
    const Rect room = rect_grow(scene->sight, -1);
    const Rect map = scene->run.map;
    const bool placed = camera->placed && camera->panel.width == panel.width;
    camera->origin.x =
        follow_in_cells((Axis){camera->origin.x, placed, 2 * panel.width / scale.x, map.width},
                        scale.x, rect_columns(ways), rect_columns(room), scene->hero.at.x);
    camera->origin.y =
        follow_in_cells((Axis){camera->origin.y, placed, 2 * panel.height / scale.y, map.height},
                        scale.y, rect_rows(ways), rect_rows(room), scene->hero.at.y);
    camera->panel = panel;
    camera->placed = true;
}

static void choose_paints(Minimap *minimap)
{
    const Ui *ui = minimap->frame->ui;
    const MinimapTint tint = ui->settings.minimap_tint;
    const bool shades = ui_has_shades(ui);
    const Paint tinted = shades ? COLOR_TINT : COLOR_BLUE;
    const Paint plain = shades && ui->shades.is_light ? COLOR_FAINT : COLOR_DIM;
    Paint *paints = minimap->paints;
    paints[DAB_NOTHING] = COLOR_PANEL;
    paints[DAB_OBSTACLE] = shades ? COLOR_GUIDE : COLOR_TEAL;
    paints[DAB_CORRIDOR] = tint == TINT_ALL ? tinted : plain;
    paints[DAB_ROOM] = tint != TINT_NOTHING ? tinted : shades ? COLOR_FAINT : plain;
    paints[DAB_SHOP] = COLOR_SAND;
    paints[DAB_EXIT] = COLOR_YELLOW;
    paints[DAB_TRAP] = COLOR_MAGENTA;
    paints[DAB_ITEM] = COLOR_CYAN;
}

static Dab dab_of(const Minimap *minimap, Point at)
{
    const Scene *scene = minimap->frame->scene;
    const SceneTile *tile = scene_tile(scene, at);
    const Glance known = tile->known;
    if (tile->has_fixture && !minimap->spells_fixtures) {
        const FixtureKind kind = scene_fixture_at(scene, at)->kind;
        if (kind == FIXTURE_ITEM || kind == FIXTURE_TRAP)
            return kind == FIXTURE_ITEM ? DAB_ITEM : DAB_TRAP;
    }
    if (known.area <= AREA_ROCK)
        return DAB_NOTHING;
    if (minimap->frame->ui->content->terrains[known.terrain].flags & TILE_STOPS_WALKERS)
        return DAB_OBSTACLE;
    if (known.area == AREA_CORRIDOR)
        return scene_leads_on(scene, at) ? DAB_EXIT : DAB_CORRIDOR;
    return known.use == ROOM_SHOP ? DAB_SHOP : DAB_ROOM;
}

// A cell has two colours, and the edge between rock and way always has first call on them.
static Cell cell_at(const Minimap *minimap, Point cell)
{
    const Camera *camera = minimap->camera;
    Dab dabs[4];
    Dab least = DAB_COUNT;
    Dab most = DAB_NOTHING;
    for (int i = 0; i < 4; i++) {
        dabs[i] =
            dab_of(minimap, (Point){camera->origin.x + (2 * cell.x + i % 2) / minimap->scale.x,
                                    camera->origin.y + (2 * cell.y + i / 2) / minimap->scale.y});
        least = dabs[i] < least ? dabs[i] : least;
        most = dabs[i] > most ? dabs[i] : most;
    }
    const Ui *ui = minimap->frame->ui;
    const bool one_color = least == DAB_NOTHING || least == most || !ui_is_filled_in(ui);
    unsigned quadrants = 0;
    for (int i = 0; i < 4; i++)
        quadrants |= (one_color ? dabs[i] != DAB_NOTHING : dabs[i] == most) ? BIT(i) : 0;
    return cell_of_quadrants(
        ui, quadrants,
        ink_on(minimap->paints[most], minimap->paints[one_color ? DAB_NOTHING : least]));
}

static Point cell_of_tile(const Minimap *minimap, Point tile)
{
    const Camera *camera = minimap->camera;
    // The shift rounds down, also left of the panel.
    return (Point){camera->panel.x + ((tile.x - camera->origin.x) * minimap->scale.x >> 1),
                   camera->panel.y + ((tile.y - camera->origin.y) * minimap->scale.y >> 1)};
}

// With no background of its own, it takes the colour of the tile.
static void mark(const Minimap *minimap, Point tile, Cell cell)
{
    const Ui *ui = minimap->frame->ui;
    const Point at = cell_of_tile(minimap, tile);
    const Rect panel = minimap->camera->panel;
    if (!rect_holds(panel, at) || at.x + char_width(cell.character) > panel.x + panel.width)
        return;
    if (cell.ink.background == COLOR_BACKGROUND)
        cell.ink.background =
            ui_is_filled_in(ui) ? minimap->paints[dab_of(minimap, tile)] : COLOR_PANEL;
    const Point size = {max_int(1, minimap->scale.x / 2), max_int(1, minimap->scale.y / 2)};
    canvas_fill(minimap->frame->canvas,
                rect_intersection(panel, (Rect){at.x, at.y, size.x, size.y}), L' ', cell.ink);
    canvas_put(minimap->frame->canvas, at, cell.character, ui_legible(ui, cell.ink));
}

// Stairs that are beyond the panel wait at its edge.
static void mark_stairs(const Minimap *minimap, Ink color)
{
    const Rect panel = minimap->camera->panel;
    const Point at = cell_of_tile(minimap, minimap->frame->scene->stairs);
    if (rect_holds(panel, at))
        mark(minimap, minimap->frame->scene->stairs, (Cell){L'>', color});
    else
        canvas_put(minimap->frame->canvas,
                   (Point){clamp_int(at.x, panel.x, panel.x + panel.width - 1),
                           clamp_int(at.y, panel.y, panel.y + panel.height - 1)},
                   L'>', color);
}

static void mark_things(const Minimap *minimap)
{
    const Scene *scene = minimap->frame->scene;
    const Ui *ui = minimap->frame->ui;
    const bool shades = ui_has_shades(ui);
    for (int i = 0; i < scene->fixture_count && minimap->spells_fixtures; i++)
        if (scene->fixtures[i].kind != FIXTURE_STAIRS)
            mark(minimap, scene->fixtures[i].at, fixture_cell(ui, &scene->fixtures[i]));
    if (scene->has_stairs)
        mark_stairs(minimap, shades ? ui_legible(ui, ink_on(COLOR_BACKGROUND, COLOR_LIME))
                                    : ink_on(COLOR_WHITE, COLOR_SELECTION));
    // Red shows on none of the tints, so a dot brings its own ground.
    for (int i = 0; i < scene->monster_count; i++) {
        const KnownCreature *monster = &scene->actors[i].creature;
        mark(minimap, monster->at,
             (Cell){glyph(ui->glyphs, known_is_ally(monster) ? GLYPH_ALLY : GLYPH_DOT),
                    ink_on(team_color(monster->team),
                           shades && !monster->peaceful ? ui->shades.foe : COLOR_PANEL)});
    }
    const wchar_t arrow = arrow_glyph(ui->glyphs, scene->hero.facing);
    mark(minimap, scene->hero.at,
         (Cell){arrow != L' ' ? arrow : L'@', shades ? ink_on(COLOR_BACKGROUND, COLOR_WHITE)
                                                     : ink_on(COLOR_WHITE, COLOR_SELECTION)});
}

void draw_minimap(const Frame *frame, Camera *camera, Rect panel, bool emphasised)
{
    const Scene *scene = frame->scene;
    Minimap minimap = {frame, camera, scale_for(scene->run.map, panel, emphasised)};
    minimap.spells_fixtures = minimap.scale.y > 1 || !ui_is_filled_in(frame->ui);
    follow_hero(camera, scene, panel, minimap.scale);
    choose_paints(&minimap);
    const Rect bounds = scene->bounds;
    const Point first = cell_of_tile(&minimap, rect_first(bounds));
    const Point last =
        cell_of_tile(&minimap, (Point){bounds.x + bounds.width, bounds.y + bounds.height});
    const Rect cells = rect_intersection(
        panel, (Rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1});
    for (Point p = rect_first(cells); rect_holds(cells, p); p = rect_next(cells, p))
        *canvas_cell(frame->canvas, p) = cell_at(&minimap, (Point){p.x - panel.x, p.y - panel.y});
    mark_things(&minimap);
}
