// Walls, floor and ceiling: one ray for each column, through the floor as the hero has mapped it.
#include "picture.h"

#include <math.h>

enum {
    WALL_SHADES = COLOR_SHADE_8 - COLOR_SHADE_1 + 1,
    GROUND_SHADES = COLOR_GROUND_4 - COLOR_GROUND_1 + 1
};

typedef struct {
    Point tile;
    float depth;
    float along; // 0 to 1 across the face that it struck
    bool faces_east_or_west;
} Strike;

static bool stops_rays(const Picture *picture, Point tile)
{
    return scene_tile(picture->frame->scene, tile)->known.area <= AREA_ROCK;
}

// Steps from one tile edge to the next. Beyond the map all is unknown, so it always ends.
static Strike cast(const Picture *picture, Vector ray)
{
    const Vector eye = picture->eye;
    const Vector pace = {fabsf(ray.x) > 1e-6F ? 1 / fabsf(ray.x) : 1e6F,
                         fabsf(ray.y) > 1e-6F ? 1 / fabsf(ray.y) : 1e6F};
    Strike strike = {.tile = {(int)eye.x, (int)eye.y}};
    const Vector within = {eye.x - floorf(eye.x), eye.y - floorf(eye.y)};
    Vector next = {pace.x * (ray.x < 0 ? within.x : 1 - within.x),
                   pace.y * (ray.y < 0 ? within.y : 1 - within.y)};
    do {
        strike.faces_east_or_west = next.x < next.y;
        strike.depth = fminf(next.x, next.y);
        if (strike.faces_east_or_west) {
            next.x += pace.x;
            strike.tile.x += ray.x < 0 ? -1 : 1;
        } else {
            next.y += pace.y;
            strike.tile.y += ray.y < 0 ? -1 : 1;
        }
    } while (!stops_rays(picture, strike.tile));
    const float across =
        strike.faces_east_or_west ? eye.y + ray.y * strike.depth : eye.x + ray.x * strike.depth;
    strike.along = across - floorf(across);
    strike.depth = fmaxf(strike.depth, 0.05F);
    return strike;
}

// Each tile has one shade, so that the steps between them can be counted. Memory is dim.
static int brightness(const Picture *picture, Point tile, int shades)
{
    const int distance = point_distance(tile, picture->frame->scene->hero.at);
    const int shade = shades - 1 - shades * max_int(0, distance - 1) / (distance + 7);
    return scene_tile(picture->frame->scene, tile)->known.in_sight
               ? shade
               : min_int(shade, (shades - 1) / 2);
}

// The sprites of the terrains, each looked up when it is first needed.
typedef struct {
    Picture *picture;
    Portrait of[MAX_TERRAINS];
    Rgb wall_light[WALL_SHADES], ground_light[GROUND_SHADES];
} Surfaces;

bool terrain_stands(const Ui *ui, TerrainKind kind)
{
    const TileFlags flags = ui->content->terrains[kind].flags;
    return !(flags & TILE_IS_ROCK) &&
           (flags & TILE_IS_SCREEN || !terrain_portrait(ui, kind).sprite->is_opaque);
}

// `place` is within the tile, and `grain` how much of the tile one pixel covers. From afar a
// pattern is only its mean, or it would sparkle.
static Rgb surface_color(Surfaces *surfaces, TerrainKind kind, Vector place, float grain)
{
    const Ui *ui = surfaces->picture->frame->ui;
    Portrait *portrait = &surfaces->of[kind];
    if (!portrait->sprite) {
        *portrait = terrain_portrait(
            ui, kind > TERRAIN_WALL && terrain_stands(ui, kind) ? TERRAIN_ROOM : kind);
        portrait->frame = kind >= TERRAIN_WATER ? surfaces->picture->pose : 0;
    }
    int size = 1;
    while (size < SPRITE_SIZE / 2 && (float)size * 1.5F < grain * SPRITE_SIZE)
        size *= 2;
    const Point pixel = {clamp_int((int)(place.x * SPRITE_SIZE), 0, SPRITE_SIZE - 1),
                         clamp_int((int)(place.y * SPRITE_SIZE), 0, SPRITE_SIZE - 1)};
    Rgb color = portrait->own;
    sample_portrait(ui, *portrait, (Rect){pixel.x / size * size, pixel.y / size * size, size, size},
                    &color);
    return color;
}

Pixel terrain_pixel(const Ui *ui, TerrainKind kind)
{
    return (Pixel){terrain_color(ui, kind), ui->content->terrains[kind].symbol};
}

static Pixel wall_pixel(Surfaces *surfaces, const Strike *strike, bool is_edge, float height)
{
    static const char symbols[WALL_SHADES + 1] = "::++==##";
    const Picture *picture = surfaces->picture;
    const Ui *ui = picture->frame->ui;
    const TerrainKind terrain = scene_tile(picture->frame->scene, strike->tile)->known.terrain;
    if (terrain == TERRAIN_UNKNOWN)
        return (Pixel){rgb_paint(RGB_BLACK), ' '};
    const int lit = max_int(0, brightness(picture, strike->tile, WALL_SHADES) -
                                   (strike->faces_east_or_west ? 2 : 0));
    if (!ui_is_filled_in(ui)) {
        if (is_edge)
            return (Pixel){COLOR_TEXT, '|'};
        if (terrain == TERRAIN_WALL)
            return (Pixel){COLOR_TEXT, symbols[lit]};
        return terrain_pixel(ui, terrain);
    }
    const Rgb color =
        surface_color(surfaces, terrain, (Vector){strike->along, 1 - height / WALL_HEIGHT},
                      strike->depth / picture->focal);
    return (Pixel){rgb_paint(rgb_lit(color, surfaces->wall_light[max_int(0, lit - is_edge)]))};
}

static Pixel ground_pixel(Surfaces *surfaces, Vector ray, float depth)
{
    const Picture *picture = surfaces->picture;
    const Ui *ui = picture->frame->ui;
    const Vector place = {picture->eye.x + ray.x * depth, picture->eye.y + ray.y * depth};
    const Point at = {(int)place.x, (int)place.y};
    const SceneTile *tile = scene_tile(picture->frame->scene, at);
    const TerrainKind terrain = max_int(TERRAIN_ROOM, tile->known.terrain);
    const bool odd = (at.x + at.y) % 2 != 0;
    if (!ui_is_filled_in(ui) && tile->threatened)
        return (Pixel){COLOR_RED, 'X'};
    if (!ui_is_filled_in(ui))
        return terrain >= TERRAIN_WATER ? terrain_pixel(ui, terrain)
                                        : (Pixel){COLOR_BROWN, odd ? ' ' : '.'};
    Rgb color =
        surface_color(surfaces, terrain, (Vector){place.x - (float)at.x, place.y - (float)at.y},
                      depth * depth / picture->focal);
    // The floor is chequered, so that its tiles can be counted.
    color = rgb_mix(color, RGB_BLACK, odd && terrain < TERRAIN_WATER ? 18 : 0);
    color = rgb_mix(color, 0xc89830, tile->known.use == ROOM_SHOP ? 50 : 0);
    color = rgb_mix(color, 0xa01888, tile->known.use == ROOM_MONSTER_HOUSE ? 45 : 0);
    color = rgb_lit(color, surfaces->ground_light[brightness(picture, at, GROUND_SHADES)]);
    return (Pixel){rgb_paint(rgb_mix(color, ui_art_rgb(ui, COLOR_RED), tile->threatened ? 80 : 0))};
}

void paint_scenery(Picture *picture)
{
    const Ui *ui = picture->frame->ui;
    Surfaces surfaces = {picture};
    for (int i = 0; i < WALL_SHADES; i++)
        surfaces.wall_light[i] = ui_art_rgb(ui, COLOR_SHADE_1 + i);
    for (int i = 0; i < GROUND_SHADES; i++)
        surfaces.ground_light[i] = ui_art_rgb(ui, COLOR_GROUND_1 + i);
    const Pixel ceiling = {rgb_paint(rgb_mix(RGB_BLACK, ui->scenery.ground, 45)), ' '};
    Strike previous = {0};
    for (int x = 0; x < picture->width; x++) {
        const float aside = ((float)x + 0.5F - (float)picture->width / 2) / picture->focal;
        const Vector ray = {picture->ahead.x + picture->right.x * aside,
                            picture->ahead.y + picture->right.y * aside};
        const Strike strike = cast(picture, ray);
        const bool is_edge = x > 0 && (!point_equal(strike.tile, previous.tile) ||
                                       strike.faces_east_or_west != previous.faces_east_or_west);
        picture->depths[x] = strike.depth;
        previous = strike;
        for (int y = 0; y < picture->height; y++) {
            const float fall =
                ((float)y + 0.5F - picture->horizon) / picture->focal; // for each tile of depth
            const float height = EYE_HEIGHT - fall * strike.depth;
            if (height >= 0 && height < WALL_HEIGHT)
                *picture_pixel(picture, x, y) = wall_pixel(&surfaces, &strike, is_edge, height);
            else if (height < 0)
                *picture_pixel(picture, x, y) = ground_pixel(&surfaces, ray, EYE_HEIGHT / fall);
            else
                *picture_pixel(picture, x, y) = ceiling;
        }
    }
}
