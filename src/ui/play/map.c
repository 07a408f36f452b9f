// The map from above: terrain, then guides, creatures and the animation.
#include "describe.h"
#include "figures.h"
#include "play.h"

typedef struct {
    const Frame *frame;
    const Camera *camera;
} Map;

static void put_cell(const Map *map, Point cell_at, Cell cell)
{
    if (rect_holds(map->camera->panel, cell_at))
        canvas_put(map->frame->canvas, cell_at, cell.character ? cell.character : L' ',
                   cell.character > L' ' ? cell.ink : ink(COLOR_TEXT));
}

static void put_figure(const Map *map, Point tile, int shift, Figure figure)
{
    const Point at = camera_cell(map->camera, tile);
    put_cell(map, (Point){at.x + shift, at.y}, figure.left);
    put_cell(map, (Point){at.x + shift + 1, at.y}, figure.right);
}

static void shade_tile(const Map *map, Point tile, Color background)
{
    const Point at = camera_cell(map->camera, tile);
    canvas_shade(map->frame->canvas,
                 rect_intersection((Rect){at.x, at.y, 2, 1}, map->camera->panel), background);
}

// Marks a tile by colour, and by a sign too unless something is on it.
static void mark_tile(const Map *map, Point tile, wchar_t sign, Color color, Color background)
{
    const Ui *ui = map->frame->ui;
    const KnownTile known = view_tile(ui->game, tile);
    if (!fixture_cell(ui, tile, &known).character && !view_creature_at(ui->game, tile).exists)
        put_figure(map, tile, 0, (Figure){{sign, ink(color)}});
    shade_tile(map, tile, background);
}

// Items and traps that magic has shown, where the hero has yet to go.
static void draw_unmapped_finds(const Map *map)
{
    const Frame *frame = map->frame;
    for (int i = 0; i < frame->map.spot_count; i++) {
        const KnownTile tile = view_tile(frame->ui->game, frame->map.spots[i]);
        if (tile.terrain == TERRAIN_UNKNOWN)
            put_figure(map, frame->map.spots[i], 0,
                       (Figure){fixture_cell(frame->ui, frame->map.spots[i], &tile)});
    }
}

static void draw_threats(const Map *map)
{
    const Ui *ui = map->frame->ui;
    for (int i = 0; i < map->frame->map.threat_count; i++)
        mark_tile(map, map->frame->map.threats[i], glyph(ui->glyphs, GLYPH_THREAT), COLOR_YELLOW,
                  COLOR_ALARM);
}

static void draw_guide(const Map *map, int range)
{
    const Ui *ui = map->frame->ui;
    const KnownHero *hero = &map->frame->hero;
    const Point end = line_end(ui->game, hero->facing, range);
    for (Point p = hero->at; !point_equal(p, end);) {
        p = point_step(p, hero->facing);
        mark_tile(map, p, glyph(ui->glyphs, GLYPH_GUIDE), COLOR_CYAN, COLOR_GUIDE);
    }
}

// Two characters: the HP, or a sign where it will not fit or is not known.
static void mark_cost(const Map *map, Point tile, const Forecast *forecast)
{
    const int total = forecast->wounds.total;
    Text cost = text_of(total == 0 ? "? " : "!!");
    if (total > 0 && total < 100) {
        cost = text_of("");
        text_appendf(&cost, "%d%s", total, total >= 10 ? "" : forecast->uncertain ? "?" : " ");
    }
    // Figures that touch would read as one number, so every other one is bold.
    Ink color = forecast_ink(forecast);
    color.bold = tile.x == map->frame->hero.at.x;
    if (color.bold && !forecast->deadly)
        color.color = COLOR_YELLOW;
    const KnownTile known = view_tile(map->frame->ui->game, tile);
    if (!fixture_cell(map->frame->ui, tile, &known).character || known.stairs)
        put_figure(map, tile, 0,
                   (Figure){{(wchar_t)cost.bytes[0], color}, {(wchar_t)cost.bytes[1], color}});
    if (forecast->deadly)
        shade_tile(map, tile, COLOR_ALARM);
}

static void draw_step_costs(const Map *map)
{
    const Game *game = map->frame->ui->game;
    const Point hero = map->frame->hero.at;
    for (DirectionSet steps = view_steps(game, hero); steps;) {
        const Command step = {COMMAND_STEP, directions_take(&steps)};
        const Point to = point_step(hero, step.direction);
        if (view_creature_at(game, to).exists || command_refusal(game, &step) != MSG_NONE)
            continue;
        const Forecast forecast = forecast_command(game, &step);
        if (forecast_may_cost(&forecast))
            mark_cost(map, to, &forecast);
        else if (!view_is_hazard(game, to))
            mark_tile(map, to, L'+', COLOR_LIME, COLOR_SAFE);
    }
}

static bool sees_a_foe(const Game *game)
{
    KnownMonsters foes;
    list_foes(game, &foes);
    return foes.count > 0;
}

static void draw_creature(const Map *map, const KnownCreature *creature)
{
    const Ui *ui = map->frame->ui;
    Figure figure = creature_figure(ui, creature);
    // The spare half keeps a corridor unbroken, and shows what else is underfoot.
    const TerrainKind terrain = view_terrain(ui->game, creature->at);
    if (figure.right.character <= L' ' && terrain >= BASIC_TERRAINS)
        figure.right = terrain_cell(ui, terrain);
    if (figure.right.character <= L' ' && terrain == TERRAIN_CORRIDOR)
        figure.right = (Cell){glyph(ui->glyphs, GLYPH_CORRIDOR), ink(COLOR_DIM)};
    put_figure(map, creature->at, -animator_glide(&ui->animator, creature), figure);
}

// Above the tile, or below it where that would hide whoever struck.
static void draw_caption(const Map *map, const Beat *beat, const char *text, Color color)
{
    const bool below = beat->actor.seen && beat->actor.at.y < beat->to.y;
    Point at = camera_cell(map->camera, beat->to);
    at.y += below ? 1 : -1;
    if (rect_holds(map->camera->panel, at))
        canvas_print(map->frame->canvas, at, map->camera->panel.width - at.x, text, ink(color));
}

static void draw_missile(const Map *map, const Beat *beat)
{
    const Ui *ui = map->frame->ui;
    const Point head = animator_missile(&ui->animator);
    const Direction direction = direction_toward(beat->from, beat->to);
    for (Point p = point_step(beat->from, direction); !point_equal(p, head);
         p = point_step(p, direction))
        if (view_terrain(ui->game, p) != TERRAIN_UNKNOWN)
            mark_tile(map, p, glyph(ui->glyphs, GLYPH_GUIDE), COLOR_CYAN, COLOR_BACKGROUND);
    if (view_terrain(ui->game, head) != TERRAIN_UNKNOWN)
        put_figure(map, head, 0,
                   (Figure){beat->item.exists ? item_cell(ui, &beat->item)
                                              : (Cell){L'*', bold(COLOR_CYAN)}});
}

static void draw_beat(const Map *map, const Beat *beat)
{
    const Ui *ui = map->frame->ui;
    const Text caption = beat_caption(ui, beat);
    if (beat->kind == BEAT_FLIGHT)
        draw_missile(map, beat);
    if (beat->kind == BEAT_HIT)
        shade_tile(map, beat->to, COLOR_ALARM);
    if (beat->kind == BEAT_WARP || (beat->kind == BEAT_DEATH && !known_is_hero(&beat->target)))
        put_figure(map, beat->to, 0,
                   (Figure){{L'*', bold(beat->kind == BEAT_WARP ? COLOR_PURPLE : COLOR_YELLOW)}});
    if ((beat->kind == BEAT_HIT || beat->kind == BEAT_MISS) && beat->actor.seen &&
        !known_is_hero(&beat->actor))
        shade_tile(map, beat->actor.at, COLOR_SELECTION);
    draw_caption(map, beat, caption.bytes, beat_color(beat));
}

static void draw_show(const Map *map)
{
    const Animator *animator = &map->frame->ui->animator;
    // Those who are yet to fall in the animation are still on their feet.
    for (int i = animator->beat; i < animator->count; i++)
        if (animator->beats[i].kind == BEAT_DEATH &&
            !view_creature_at(map->frame->ui->game, animator->beats[i].to).exists)
            draw_creature(map, &animator->beats[i].target);
    if (animator_beat(animator))
        draw_beat(map, animator_beat(animator));
}

void draw_map(const Frame *frame, const Camera *camera, Overlay overlay)
{
    const Ui *ui = frame->ui;
    const Map map = {frame, camera};
    draw_terrain(frame, camera, overlay.grid);
    draw_unmapped_finds(&map);
    if (ui->settings.minimap == MINIMAP_EMPHASISED && !overlay.from_above)
        canvas_dim(frame->canvas, camera->panel);
    for (int i = 0; i < frame->monsters.count; i++)
        draw_creature(&map, &frame->monsters.at[i]);
    const KnownCreature hero = view_creature_at(ui->game, frame->hero.at);
    draw_creature(&map, &hero);
    draw_threats(&map);
    if (frame->forecast.deadly || frame->hero.hp == 0)
        shade_tile(&map, hero.at, COLOR_ALARM);
    if (overlay.step_costs ||
        (ui->settings.safe_tiles && forecast_is_possible(ui->game) && sees_a_foe(ui->game)))
        draw_step_costs(&map);
    draw_guide(&map, overlay.guide_range);
    draw_show(&map);
    if (overlay.has_focus)
        shade_tile(&map, overlay.focus, COLOR_SELECTION);
    frame->canvas->cursor = camera_cell(camera, overlay.has_focus ? overlay.focus : hero.at);
    frame->canvas->cursor.x -= overlay.has_focus ? 0 : animator_glide(&ui->animator, &hero);
}
