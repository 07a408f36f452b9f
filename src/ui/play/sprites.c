// Stands monsters, items, stairs and traps in the picture, scaled by their distance.
#include "figures.h"
#include "picture.h"
#include "sprite_art.h"

#include <math.h>
#include <string.h>

typedef struct {
    Painted painted;
    const Art *art;
    Cell cell;
    float depth, aside;
} Sprite;

typedef struct {
    Sprite at[MAX_PAINTED]; // far ones first
    int count;
} Sprites;

static void add_sprite(const Picture *picture, Sprites *sprites, Sprite sprite)
{
    const Vector to = {(float)sprite.painted.tile.x + 0.5F - picture->eye.x,
                       (float)sprite.painted.tile.y + 0.5F - picture->eye.y};
    sprite.depth = to.x * picture->ahead.x + to.y * picture->ahead.y;
    sprite.aside = to.x * picture->right.x + to.y * picture->right.y;
    if (sprite.depth < 0.6F || sprites->count == MAX_PAINTED)
        return;
    // On one tile, whoever stands there is in front of what lies there.
    sprite.depth -= sprite.painted.creature ? 0.01F : 0;
    int i = sprites->count++;
    for (; i > 0 && sprites->at[i - 1].depth < sprite.depth; i--)
        sprites->at[i] = sprites->at[i - 1];
    sprites->at[i] = sprite;
}

static void add_monster(const Picture *picture, Sprites *sprites, const KnownCreature *monster)
{
    const Ui *ui = picture->frame->ui;
    Cell cell = monster_cell(ui, monster->kind, monster->level);
    const Beat *beat = animator_beat(&ui->animator);
    if (beat && beat->kind == BEAT_HIT && beat->target.id == monster->id)
        cell.ink.color = COLOR_ALARM;
    add_sprite(picture, sprites,
               (Sprite){{monster->at, .creature = true},
                        monster_art(monster_def(ui->content, monster->kind)),
                        cell});
}

static void add_fixture(const Picture *picture, Sprites *sprites, Point at)
{
    const Ui *ui = picture->frame->ui;
    const KnownTile tile = view_tile(ui->game, at);
    const KnownItem item = view_item_at(ui->game, at);
    const Art *art = tile.trap != NO_KIND ? &trap_art : &sign_art;
    art = tile.stairs ? &stairs_art : art;
    const Cell cell = fixture_cell(ui, at, &tile);
    if (cell.character)
        add_sprite(picture, sprites,
                   (Sprite){{at}, item.exists ? item_art(item.class) : art, cell});
}

static void gather(const Picture *picture, Sprites *sprites)
{
    const Frame *frame = picture->frame;
    const Animator *animator = &frame->ui->animator;
    for (int i = 0; i < frame->monsters.count; i++)
        add_monster(picture, sprites, &frame->monsters.at[i]);
    for (int i = animator->beat; i < animator->count; i++)
        if (animator->beats[i].kind == BEAT_DEATH && !known_is_hero(&animator->beats[i].target))
            add_monster(picture, sprites, &animator->beats[i].target);
    for (int i = 0; i < frame->map.spot_count; i++)
        add_fixture(picture, sprites, frame->map.spots[i]);
}

static Pixel art_pixel(const Sprite *sprite, char mark)
{
    if (mark == '#')
        return (Pixel){sprite->cell.ink.color, (char)sprite->cell.character};
    return mark == 'o' ? (Pixel){COLOR_WHITE, 'o'} : (Pixel){COLOR_BACKGROUND, ' '};
}

// Gives whether any of it shows.
static bool paint_sprite(Picture *picture, Sprite *sprite)
{
    const Art *art = sprite->art;
    const int columns = (int)strlen(art->rows[0]);
    int rows = 0;
    while (art->rows[rows])
        rows++;
    const float scale = picture->focal / sprite->depth;
    Rect *area = &sprite->painted.area;
    area->width = max_int(2, (int)lroundf(art->width * scale));
    area->height = max_int(2, (area->width * rows + columns / 2) / columns);
    area->x = (int)lroundf((float)(picture->width - area->width) / 2 + sprite->aside * scale);
    area->y = (int)lroundf(picture->horizon + EYE_HEIGHT * scale) - area->height;
    area->y -= sprite->painted.creature && picture->frame->ui->animator.idle_pose;

    const Rect visible = rect_intersection(*area, (Rect){0, 0, picture->width, picture->height});
    bool shows = false;
    for (Point p = rect_first(visible); rect_holds(visible, p); p = rect_next(visible, p)) {
        // Half a tile of grace lets something that stands in a wall be seen.
        if (sprite->depth - 0.55F > picture->depths[p.x])
            continue;
        shows = true;
        const char mark = art->rows[(2 * (p.y - area->y) + 1) * rows / (2 * area->height)]
                                   [(2 * (p.x - area->x) + 1) * columns / (2 * area->width)];
        if (mark != ' ')
            *picture_pixel(picture, p.x, p.y) = art_pixel(sprite, mark);
    }
    return shows;
}

int paint_things(Picture *picture, Painted painted[MAX_PAINTED])
{
    Sprites sprites = {0};
    gather(picture, &sprites);
    const Beat *beat = animator_beat(&picture->frame->ui->animator);
    if (beat && beat->kind == BEAT_FLIGHT) {
        const Cell cell = beat->item.exists ? item_cell(picture->frame->ui, &beat->item)
                                            : (Cell){L'*', ink(COLOR_CYAN)};
        add_sprite(picture, &sprites,
                   (Sprite){{animator_missile(&picture->frame->ui->animator)},
                            item_art(beat->item.exists ? beat->item.class : CLASS_RING),
                            cell});
    }
    int count = 0;
    for (int i = 0; i < sprites.count; i++)
        if (paint_sprite(picture, &sprites.at[i]))
            painted[count++] = sprites.at[i].painted;
    return count;
}
