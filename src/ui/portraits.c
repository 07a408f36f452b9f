#include "portraits.h"

#include "play/figures.h"

// clang-format off
#define PLAIN_CREATURE { \
    "................", "................", ".....111111.....", "...1133322211...", \
    "..133222222221..", "..132222222221..", ".12211222211221.", ".12211222211221.", \
    ".12222222222221.", ".12222222222221.", ".12222111122221.", ".12222222222221.", \
    "..122222222211..", "..111222221111..", "..1221111112211.", "..1111....1111.."}
#define PLAIN_THING { \
    "................", "................", "................", "................", \
    "................", "................", ".......11.......", "......1331......", \
    ".....133221.....", "....13322221....", "...1332222221...", "...1222222211...", \
    "....12222211....", ".....122211.....", "......1211......", ".......11......."}
#define PLAIN_GROUND { \
    "1111111111111111", "1332222222222222", "1322222222222222", "1222222222222222", \
    "1222222222222222", "1222222222222222", "1222222222222222", "1222222222222222", \
    "1222222222222222", "1222222222222222", "1222222222222222", "1222222222222222", \
    "1222222222222222", "1222222222222222", "1222222222222222", "1222222222222222"}
// clang-format on

static const Sprite plain_creature = {{PLAIN_CREATURE, PLAIN_CREATURE}};
static const Sprite plain_thing = {{PLAIN_THING, PLAIN_THING}};
static const Sprite plain_ground = {{PLAIN_GROUND, PLAIN_GROUND}, .is_opaque = true};

static Portrait find(const Ui *ui, SpriteGroup group, const char *id, const Sprite *plain, Rgb own)
{
    const Sprite *sprite = sprite_find(&ui->content->sprites, group, id);
    return (Portrait){sprite ? sprite : plain, own, ui->animator.idle_pose};
}

Portrait monster_portrait(const Ui *ui, MonsterKind kind, int level)
{
    return find(ui, SPRITES_MONSTER, content_id(ui->content, CATALOG_MONSTERS, kind),
                &plain_creature, ui_art_rgb(ui, monster_level(ui->content, kind, level)->color));
}

Portrait creature_portrait(const Ui *ui, const KnownCreature *creature)
{
    if (known_is_hero(creature))
        return find(ui, SPRITES_HERO, direction_names.at[creature->facing], &plain_creature,
                    RGB_WHITE);
    return monster_portrait(ui, creature->kind, creature->level);
}

Portrait fixture_portrait(const Ui *ui, const Fixture *fixture)
{
    const Rgb own = ui_art_rgb(ui, fixture_cell(ui, fixture).ink.color);
    switch (fixture->kind) {
    case FIXTURE_ITEM:
        return find(ui, SPRITES_ITEM, class_names.at[fixture->class], &plain_thing, own);
    case FIXTURE_TRAP:
        return find(ui, SPRITES_TRAP, content_id(ui->content, CATALOG_TRAPS, fixture->trap),
                    &plain_thing, own);
    case FIXTURE_STAIRS:
        return find(ui, SPRITES_FIXTURE, "stairs", &plain_thing, own);
    default:
        return find(ui, SPRITES_FIXTURE, fixture->kind == FIXTURE_SIGN ? "sign" : "bolt",
                    &plain_thing, own);
    }
}

Portrait terrain_portrait(const Ui *ui, TerrainKind kind)
{
    const Scenery *scenery = &ui->scenery;
    const char *look = content_id(ui->content, CATALOG_LOOKS, scenery->look);
    if (kind == TERRAIN_UNKNOWN)
        return (Portrait){0};
    if (kind == TERRAIN_WALL)
        return find(ui, SPRITES_WALL, look, &plain_ground,
                    rgb_mix(scenery->stone, scenery->face, 35));
    if (kind < TERRAIN_WATER)
        return find(ui, SPRITES_FLOOR, look, &plain_ground,
                    rgb_mix(scenery->ground, rgb_gray(scenery->face), 22));
    const TerrainDef *def = &ui->content->terrains[kind];
    const bool stands = !(def->flags & TILE_IS_ROCK) && def->blocks != 0;
    return find(ui, SPRITES_TERRAIN, content_id(ui->content, CATALOG_TERRAINS, kind),
                stands ? &plain_thing : &plain_ground, ui_art_rgb(ui, terrain_color(ui, kind)));
}

Portrait tile_portrait(const Ui *ui, Point at)
{
    const Actor *actor = scene_actor_at(&ui->scene, at);
    const Fixture *fixture = scene_fixture_at(&ui->scene, at);
    if (actor)
        return creature_portrait(ui, &actor->creature);
    return fixture ? fixture_portrait(ui, fixture)
                   : terrain_portrait(ui, scene_tile(&ui->scene, at)->known.terrain);
}

bool portrait_pixel(const Ui *ui, Portrait portrait, Point at, Rgb *color)
{
    const char pixel = portrait.sprite->pixels[portrait.frame][at.y][at.x];
    if (pixel != PIXEL_CLEAR)
        *color = sprite_color(&ui->content->sprites, pixel, portrait.own);
    return pixel != PIXEL_CLEAR;
}

bool portrait_can_show(const Ui *ui, Portrait portrait)
{
    return portrait.sprite && ui_is_filled_in(ui);
}

static Cell portrait_cell(const Ui *ui, Portrait portrait, Point at)
{
    Pixel halves[2];
    for (int i = 0; i < 2; i++) {
        const Point pixel = {at.x % SPRITE_SIZE, (2 * at.y + i) % SPRITE_SIZE};
        Rgb color = 0;
        halves[i] = (Pixel){portrait_pixel(ui, portrait, pixel, &color) ? rgb_paint(color)
                                                                        : ui->shades.backdrop};
    }
    return cell_of_pixels(ui, halves[0], halves[1]);
}

void draw_portrait(const Ui *ui, Canvas *canvas, Rect area, Portrait portrait)
{
    for (Point p = rect_first(area); rect_holds(area, p); p = rect_next(area, p)) {
        const Cell cell = portrait_cell(ui, portrait, (Point){p.x - area.x, p.y - area.y});
        canvas_put(canvas, p, cell.character, cell.ink);
    }
}

void write_portrait(const Ui *ui, Pen *pen, Portrait portrait)
{
    Pen row = *pen;
    for (int y = 0; y < PORTRAIT_HEIGHT; y++, row.y++) {
        row.x = pen->x;
        for (int x = 0; x < PORTRAIT_WIDTH; x++) {
            const Cell cell = portrait_cell(ui, portrait, (Point){x, y});
            pen_put(&row, cell.character, cell.ink);
        }
    }
    pen->x += PORTRAIT_WIDTH;
}
