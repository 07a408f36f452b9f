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
    return view_flags(picture->frame->ui->game, tile) & TILE_IS_ROCK;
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

// Each tile has one shade, so that the steps between them can be counted.
static int brightness(const Picture *picture, Point tile, int shades)
{
    const int distance = point_distance(tile, picture->frame->hero.at);
    return shades - 1 - shades * max_int(0, distance - 1) / (distance + 7);
}

static Pixel terrain_pixel(const Ui *ui, TerrainKind kind)
{
    return (Pixel){(uint8_t)ui->content->terrains[kind].color, ui->content->terrains[kind].symbol};
}

static Pixel wall_pixel(const Picture *picture, const Strike *strike, bool is_edge, float height)
{
    enum { COURSES = 4 };
    const Ui *ui = picture->frame->ui;
    const TerrainKind terrain = view_terrain(ui->game, strike->tile);
    if (terrain == TERRAIN_UNKNOWN)
        return (Pixel){COLOR_BACKGROUND, ' '};
    if (terrain != TERRAIN_WALL && !is_edge)
        return terrain_pixel(ui, terrain);
    const float pixel = strike->depth / picture->focal; // in tiles
    const float course = height * COURSES;
    const float brick = strike->along * 2 + (float)((int)course % 2) / 2;
    const bool mortar = pixel < 0.07F && (course - floorf(course) < pixel * COURSES ||
                                          brick - floorf(brick) < pixel * 2);
    const int lit =
        brightness(picture, strike->tile, WALL_SHADES) - (strike->faces_east_or_west ? 2 : 0);
    const int shade = max_int(0, lit - (is_edge ? 2 : mortar));
    static const char symbols[WALL_SHADES + 1] = "::++==##";
    return (Pixel){(uint8_t)(COLOR_SHADE_1 + shade),
                   (char)(is_edge ? '|' : symbols[max_int(0, lit)])};
}

static Pixel ground_pixel(const Picture *picture, Vector ray, float depth)
{
    const Point tile = {(int)(picture->eye.x + ray.x * depth),
                        (int)(picture->eye.y + ray.y * depth)};
    const bool odd = (tile.x + tile.y) % 2 != 0;
    const Ui *ui = picture->frame->ui;
    const TerrainKind terrain = view_terrain(ui->game, tile);
    for (int i = 0; i < picture->frame->map.threat_count; i++)
        if (point_equal(picture->frame->map.threats[i], tile))
            return (Pixel){COLOR_RED, 'X'};
    if (terrain >= BASIC_TERRAINS)
        return terrain_pixel(ui, terrain);
    if (terrain == TERRAIN_WATER)
        return (Pixel){COLOR_DEEP_WATER, '~'};
    const int shade =
        clamp_int(brightness(picture, tile, GROUND_SHADES) - odd, 0, GROUND_SHADES - 1);
    return (Pixel){(uint8_t)(COLOR_GROUND_1 + shade), odd ? ' ' : '.'};
}

void paint_scenery(Picture *picture)
{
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
                *picture_pixel(picture, x, y) = wall_pixel(picture, &strike, is_edge, height);
            else if (height < 0)
                *picture_pixel(picture, x, y) = ground_pixel(picture, ray, EYE_HEIGHT / fall);
            else
                *picture_pixel(picture, x, y) = (Pixel){COLOR_PANEL, ' '};
        }
    }
}
