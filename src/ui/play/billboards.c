// Stands creatures, fixtures and tall terrain in the picture, scaled by their distance.
#include "picture.h"

#include <math.h>

typedef struct {
    Painted painted;
    Portrait portrait;
    Pixel symbol; // for a screen that is not filled in
    float size;   // in tiles
    bool is_named;
    Point offset; // in half tiles
    float depth, aside;
} Billboard;

typedef struct {
    Billboard at[MAX_PAINTED]; // near ones first
    int count;
} Billboards;

// When there are too many, the furthest is left out.
static void add(const Picture *picture, Billboards *all, Billboard one)
{
    const Vector to = {
        (float)one.painted.tile.x + 0.5F * (float)(1 + one.offset.x) - picture->eye.x,
        (float)one.painted.tile.y + 0.5F * (float)(1 + one.offset.y) - picture->eye.y};
    one.depth = to.x * picture->ahead.x + to.y * picture->ahead.y;
    one.aside = to.x * picture->right.x + to.y * picture->right.y;
    if (one.depth < 0.75F)
        return;
    // On one tile, whoever stands there is in front of what lies there, and both of the terrain.
    one.depth -= 0.01F * (float)(one.painted.creature + one.is_named);
    one.portrait.frame = picture->pose;
    int i = all->count;
    all->count = min_int(all->count + 1, MAX_PAINTED);
    for (; i > 0 && all->at[i - 1].depth > one.depth; i--)
        if (i < MAX_PAINTED)
            all->at[i] = all->at[i - 1];
    if (i < MAX_PAINTED)
        all->at[i] = one;
}

static Pixel symbol_of(Cell cell)
{
    return (Pixel){cell.ink.color, (char)(cell.character <= L'~' ? cell.character : L'#')};
}

static void add_fixture(const Picture *picture, Billboards *all, const Fixture *fixture)
{
    const Ui *ui = picture->frame->ui;
    add(picture, all,
        (Billboard){{fixture->at},
                    fixture_portrait(ui, fixture),
                    symbol_of(fixture_cell(ui, fixture)),
                    fixture->kind == FIXTURE_ITEM ? 0.5F : 0.66F,
                    .is_named = true});
}

static void gather(const Picture *picture, Billboards *all)
{
    const Ui *ui = picture->frame->ui;
    const Scene *scene = picture->frame->scene;
    for (const Actor *one = scene->actors; one < scene->actors + scene->actor_count; one++)
        if (one != scene_hero(scene))
            add(picture, all,
                (Billboard){{one->creature.at, .creature = true},
                            creature_portrait(ui, &one->creature),
                            symbol_of(monster_cell(ui, one->creature.kind, one->creature.level)),
                            0.85F,
                            .is_named = true,
                            .offset = one->offset});
    for (int i = 0; i < scene->fixture_count; i++)
        add_fixture(picture, all, &scene->fixtures[i]);
    if (scene->has_spark)
        add_fixture(picture, all, &scene->spark);
    for (Point p = rect_first(scene->mapped); rect_holds(scene->mapped, p);
         p = rect_next(scene->mapped, p)) {
        const TerrainKind kind = scene_tile(scene, p)->known.terrain;
        if (kind >= BASIC_TERRAINS && terrain_stands(ui, kind))
            add(picture, all,
                (Billboard){{p}, terrain_portrait(ui, kind), terrain_pixel(ui, kind), 0.85F});
    }
}

bool sample_portrait(const Ui *ui, Portrait portrait, Rect area, Rgb *color)
{
    Channels sum = {0};
    int count = 0;
    for (Point p = rect_first(area); rect_holds(area, p); p = rect_next(area, p)) {
        if (portrait_pixel(ui, portrait, p, color)) {
            const Channels one = rgb_channels(*color);
            sum = (Channels){sum.red + one.red, sum.green + one.green, sum.blue + one.blue};
            count++;
        }
    }
    if (count > 1)
        *color = rgb_of(sum.red / count, sum.green / count, sum.blue / count);
    return count > 0 && 2 * count >= area.width * area.height;
}

// The pixels of a sprite that one pixel of its image stands for.
static Range source_span(int at, int size)
{
    size = max_int(1, size);
    const int low = at * SPRITE_SIZE / size;
    return (Range){low, max_int(low, (at + 1) * SPRITE_SIZE / size - 1)};
}

// Pixel art is at its best at a whole multiple of its size, so a size near one is made that.
static int size_in_pixels(float wanted)
{
    const int size = max_int(2, (int)lroundf(wanted));
    const int whole = (size + SPRITE_SIZE / 2) / SPRITE_SIZE * SPRITE_SIZE;
    return abs(whole - size) * 3 <= size ? whole : size;
}

// Gives whether any of it shows.
static bool paint(Picture *picture, Billboard *one)
{
    const Ui *ui = picture->frame->ui;
    const float scale = picture->focal / one->depth;
    const int size = size_in_pixels(one->size * scale);
    const Rect area = {(int)lroundf((float)(picture->width - size) / 2 + one->aside * scale),
                       (int)lroundf(picture->horizon + EYE_HEIGHT * scale) - size, size, size};
    one->painted.area = area;
    const bool is_struck =
        scene_tile(picture->frame->scene, one->painted.tile)->highlight == HIGHLIGHT_HARMED;
    const Rect visible = rect_intersection(area, (Rect){0, 0, picture->width, picture->height});
    bool shows = false;
    for (Point p = rect_first(visible); rect_holds(visible, p); p = rect_next(visible, p)) {
        // Half a tile of grace lets something that stands in a wall be seen.
        if (one->depth - 0.55F > picture->depths[p.x])
            continue;
        shows = true;
        const Range x = source_span(p.x - area.x, size);
        const Range y = source_span(p.y - area.y, size);
        Rgb color = 0;
        if (!sample_portrait(ui, one->portrait,
                             (Rect){x.low, y.low, x.high - x.low + 1, y.high - y.low + 1}, &color))
            continue;
        Pixel *pixel = picture_pixel(picture, p.x, p.y);
        if (ui_is_filled_in(ui))
            pixel->color = rgb_paint(is_struck ? rgb_mix(color, 0xff2020, 60) : color);
        else
            *pixel = rgb_gray(color) < 0x303030 ? (Pixel){COLOR_TEXT, ' '} : one->symbol;
    }
    return shows;
}

int paint_things(Picture *picture, Painted painted[MAX_PAINTED])
{
    Billboards all;
    all.count = 0;
    gather(picture, &all);
    int count = 0;
    for (Billboard *one = all.at + all.count; one-- > all.at;)
        if (paint(picture, one) && one->is_named)
            painted[count++] = one->painted;
    return count;
}
