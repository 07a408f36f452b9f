#include "figures.h"

static const Rgb lamplight = 0xfff0c8;
static const Rgb dusk = 0x8890a8;
static const Rgb straw = 0xd7a73c;

static Ink ink_of(const Ui *ui, Rgb color, Rgb background)
{
    return ink_on(ui_paint(ui, color), ui_paint(ui, background));
}

// Among 256 colours, a hint of a hue would come out as a strong one.
static Rgb muted(const Ui *ui, Rgb rgb)
{
    return ui_has_true_color(ui) ? rgb : rgb_gray(rgb);
}

static Paint terrain_ground(const Ui *ui, TerrainKind kind, Paint floor)
{
    const Paint own = ui->content->terrains[kind].background;
    if (own == NO_PAINT)
        return kind == TERRAIN_WATER ? COLOR_DEEP_WATER : floor;
    if (!paint_is_rgb(own))
        return own;
    const bool too_dark = ui->shades.is_light && rgb_luminance(paint_rgb(own)) < 0.5F;
    return ui_tint(ui, paint_rgb(own), too_dark ? 45 : 100);
}

static void light_up(Lighting *lit, const Ui *ui, const Scenery *scenery)
{
    const bool light = ui->shades.is_light;
    const Rgb floor = light ? rgb_mix(0xffffd7, scenery->face, 10) : muted(ui, scenery->ground);
    const Rgb speck = light ? scenery->stone : rgb_mix(scenery->face, lamplight, 40);
    const Rgb alarm = ui_art_rgb(ui, COLOR_RED);
    lit->wall = ink_of(ui, scenery->face, scenery->stone);
    lit->floor = ink_of(ui, rgb_mix(floor, speck, light ? 55 : 42), floor);
    lit->shop = ink_of(ui, rgb_mix(floor, straw, light ? 100 : 62), light ? 0xffd787 : 0x5f5018);
    lit->house_wall = ink_of(ui, rgb_mix(alarm, 0xff00af, 60), 0x500858);
    lit->house_floor = ink_on(ui_paint(ui, rgb_mix(floor, 0xff00af, 65)), lit->floor.background);
    for (TerrainKind kind = TERRAIN_WATER; kind < content_count(ui->content, CATALOG_TERRAINS);
         kind++) {
        const Color color = terrain_color(ui, kind);
        lit->terrains[kind] =
            ui_with_contrast(ui, ink_on(color, terrain_ground(ui, kind, lit->floor.background)), 3);
    }
}

// Memory is cool and grey, with just enough of the hue left to tell water from ice.
static Paint fade(const Ui *ui, Paint paint, int hue, int strength)
{
    const Rgb rgb = ui_rgb(ui, paint);
    return ui_tint(ui, rgb_mix(rgb_mix(rgb_gray(rgb), dusk, 15), rgb, hue), strength);
}

static void remember(Lighting *dim, const Ui *ui, const Lighting *lit)
{
    const bool light = ui->shades.is_light;
    const Rgb stone = muted(ui, rgb_mix(dusk, ui_rgb(ui, lit->wall.background), 35));
    const Rgb floor = muted(ui, dusk);
    dim->wall = ink_on(ui_tint(ui, stone, light ? 42 : 58), ui_tint(ui, stone, light ? 62 : 40));
    dim->floor = ink_on(ui_tint(ui, floor, light ? 55 : 48), ui_tint(ui, floor, light ? 17 : 15));
    dim->shop = ink_on(ui_tint(ui, straw, light ? 100 : 62), dim->floor.background);
    dim->house_wall = dim->wall;
    dim->house_floor = ink_on(ui_tint(ui, 0xff00af, 50), dim->floor.background);
    for (TerrainKind kind = TERRAIN_WATER; kind < content_count(ui->content, CATALOG_TERRAINS);
         kind++) {
        const Ink own = lit->terrains[kind];
        const Paint ground = own.background == lit->floor.background
                                 ? dim->floor.background
                                 : fade(ui, own.background, 70, 45);
        dim->terrains[kind] = ui_with_contrast(ui, ink_on(fade(ui, own.color, 40, 50), ground), 3);
    }
}

void scenery_follow(Scenery *scenery, const Ui *ui, LookKind look)
{
    if (scenery->is_ready && scenery->look == look)
        return;
    const LookDef *def = &ui->content->looks[look];
    scenery->is_ready = true;
    scenery->look = look;
    scenery->face = ui_art_rgb(ui, def->face != NO_PAINT ? def->face : def->wall);
    scenery->stone =
        def->stone != NO_PAINT ? ui_art_rgb(ui, def->stone) : rgb_mix(scenery->face, 0x282828, 45);
    scenery->ground = def->ground != NO_PAINT ? ui_art_rgb(ui, def->ground)
                                              : rgb_mix(0x2a2826, ui_art_rgb(ui, def->floor), 7);
    light_up(&scenery->in_sight, ui, scenery);
    remember(&scenery->remembered, ui, &scenery->in_sight);
}
