// Every glyph against every background that it can stand on, in each theme that has its own
// colours, with 256 colours and with 24-bit.
#include "support/screen.h"

#include <ctype.h>

// WCAG's least ratios for small text, and for large text and graphics.
static const float FOR_THINGS = 4.5F;
static const float FOR_THE_REST = 3;

// A hall of 20x14 with the hero in its corner, and a corridor from which it is only remembered.
enum { HALL_WIDTH = 20, HALL_HEIGHT = 14 };
static const Rect hall = {1, 2, HALL_WIDTH, HALL_HEIGHT - 1};
static const Point inside = {HALL_WIDTH, 1};
static const Point outside = {HALL_WIDTH + 3, 1};

static long pairs_checked;

static void stage_hall(void)
{
    const char *rows = "######################### #...................@,,,#";
    for (int y = 1; y < HALL_HEIGHT; y++)
        rows = format("%s #....................####", rows);
    stage(format("%s #########################", rows), "[things]\nitem = rice_ball, in pack\n");
}

static float contrast_of(const Screen *screen, const Cell *cell)
{
    return rgb_contrast(screen_rgb(screen, cell->ink.color),
                        screen_rgb(screen, cell->ink.background));
}

static void check_cell(const Screen *screen, const Cell *cell, float least)
{
    if (cell->character <= L' ')
        return;
    pairs_checked++;
    if (contrast_of(screen, cell) < least)
        fail_msg("%s: U+%04X in %06x on %06x is %.2f\n%s", theme_names.at[screen->theme],
                 (unsigned)cell->character, screen_rgb(screen, cell->ink.color),
                 screen_rgb(screen, cell->ink.background), contrast_of(screen, cell),
                 screen_text(screen));
}

static void in_each_theme(void (*check)(Screen *screen))
{
    for (int i = 0; i < 2 * THEME_TERMINAL; i++) {
        stage_hall();
        ScreenSpec spec = {still_settings(), i % 2 ? 256 : 1 << 24, 120, 40};
        spec.settings.theme = i / 2;
        Screen screen = screen_open(spec);
        check(&screen);
        screen_close(&screen);
    }
    print_message("%ld glyphs checked\n", pairs_checked);
    assert_true(pairs_checked > 1000);
    pairs_checked = 0;
}

// An item of each class, each trap and the stairs. Gives the first tile that is left bare.
static Point lay_out_things(TerrainKind terrain, TileMark mark)
{
    Floor *floor = &game->world.floor;
    for (Point p = rect_first(hall); rect_holds(hall, p); p = rect_next(hall, p)) {
        tile_to_change(floor, p)->known_terrain = (uint8_t)terrain;
        tile_to_change(floor, p)->marks = (uint8_t)mark;
    }
    Point at = rect_first(hall);
    ClassSet laid = 0;
    for (ItemKind kind = 0; kind < content_count(game->content, CATALOG_ITEMS); kind++) {
        if (has_bit(laid, game->content->items[kind].class))
            continue;
        laid |= BIT64(game->content->items[kind].class);
        tile_to_change(floor, at)->known_item = (uint16_t)(kind + 1);
        at = rect_next(hall, at);
    }
    for (TrapKind kind = 0; kind < content_count(game->content, CATALOG_TRAPS); kind++) {
        floor_set_trap(floor, at, kind);
        tile_to_change(floor, at)->marks |= MARK_TRAP_KNOWN;
        at = rect_next(hall, at);
    }
    floor->has_stairs = true;
    floor->stairs = at;
    return rect_next(hall, at);
}

static void check_ground(Screen *screen, TerrainKind terrain, TileMark mark)
{
    const Point bare = lay_out_things(terrain, mark);
    for (int remembered = 0; remembered < 2; remembered++) {
        creature_put(&game->world, hero(), remembered ? outside : inside);
        screen_draw(screen);
        for (Point p = rect_first(hall); !point_equal(p, bare); p = rect_next(hall, p)) {
            assert_true(screen_tile(screen, p)->character > L' ');
            check_cell(screen, screen_tile(screen, p), FOR_THINGS);
        }
        const Cell *ground = screen_tile(screen, bare);
        if (terrain >= TERRAIN_WATER)
            check_cell(screen, ground->character > L' ' ? ground : ground + 1, FOR_THE_REST);
        // Specks and decoration stay fainter than any thing can be.
        else if (terrain == TERRAIN_ROOM)
            assert_true(contrast_of(screen, ground) < FOR_THINGS - 0.5F);
    }
}

static void check_all_ground(Screen *screen)
{
    for (LookKind look = 0; look < content_count(game->content, CATALOG_LOOKS); look++) {
        game->world.floor.look = look;
        check_ground(screen, TERRAIN_ROOM, MARK_SHOP);
        check_ground(screen, TERRAIN_ROOM, MARK_WOKEN);
        // A terrain with a background of its own is the same in every zone.
        for (TerrainKind kind = TERRAIN_ROOM; kind < content_count(game->content, CATALOG_TERRAINS);
             kind++)
            if (look == 0 || game->content->terrains[kind].background == NO_PAINT)
                check_ground(screen, kind, 0);
    }
}

TEST(items_traps_and_stairs_show_on_all_ground_in_every_zone)
{
    in_each_theme(check_all_ground);
}

static void check_crowd(Screen *screen)
{
    screen_draw(screen);
    for (int i = 0; i < game->world.creature_count; i++) {
        const Cell *cells = screen_tile(screen, game->world.creatures[i].at);
        assert_true(cells[0].character > L' ');
        check_cell(screen, &cells[0], FOR_THINGS);
        check_cell(screen, &cells[1], FOR_THINGS);
    }
}

static void check_all_creatures(Screen *screen)
{
    World *world = &game->world;
    Point at = rect_first(hall);
    for (MonsterKind kind = 0; kind < content_count(game->content, CATALOG_MONSTERS); kind++)
        for (int level = 1; level <= game->content->monsters[kind].level_count;
             level++, at = rect_next(hall, at))
            assert_non_null(creature_create(world, game->content, kind, level, at));
    const int statuses = content_count(game->content, CATALOG_STATUSES);
    for (int state = 0; state < 6; state++) {
        for (int i = 1; i < world->creature_count; i++) {
            Creature *one = &world->creatures[i];
            one->team = state < 2 ? TEAM_HERO + state : TEAM_FOE;
            one->slumber = state == 2 ? SLUMBER_NAP : SLUMBER_AWAKE;
            one->traits = 0;
            one->mimicking = NO_KIND;
            one->statuses =
                state > 3 ? BIT64((i + state) % statuses) & ~BIT64(STATUS_INVISIBLE) : 0;
        }
        check_crowd(screen);
    }
    for (int first = 1; first < world->creature_count; first += MAX_THREATS) {
        world->threat_count = min_int(MAX_THREATS, world->creature_count - first);
        for (int i = 0; i < world->threat_count; i++)
            world->threats[i] =
                (Threat){.at = world->creatures[first + i].at, .by = world->creatures[1].id};
        check_crowd(screen);
    }
}

TEST(every_creature_shows_on_every_plate)
{
    in_each_theme(check_all_creatures);
}

static void check_all_text(Screen *screen)
{
    static const char *const ways[] = {"", "X.", "x", "\x1bi", "a", "\x1b\x1b?", "\x1bv", "vm"};
    for (Color color = COLOR_WHITE; color <= COLOR_SAND; color++) {
        check_cell(screen, &(Cell){L'a', ink(color)}, FOR_THE_REST);
        check_cell(screen, &(Cell){L'a', ink_on(color, COLOR_PANEL)}, FOR_THE_REST);
    }
    World *world = &game->world;
    for (int i = 0; i < 3; i++)
        creature_create(world, game->content, i, 1 + i, (Point){inside.x - i, 2 + i});
    world->creatures[1].hp = 1;
    hero()->hp = hero()->max_hp / 5;
    screen_draw(screen);
    for (int i = 0; i < COUNT_OF(ways); i++) {
        screen_press(screen, ways[i]);
        const Canvas *canvas = &screen->canvas;
        // What lies behind the pack is meant to fade.
        const Rect read =
            strstr(screen_text(screen), " free") ? (Rect){10, 3, 100, 33} : canvas_bounds(canvas);
        for (Point p = rect_first(read); rect_holds(read, p); p = rect_next(read, p))
            if (canvas_cell(canvas, p)->character <= L'~' &&
                isalnum(canvas_cell(canvas, p)->character))
                check_cell(screen, canvas_cell(canvas, p), FOR_THE_REST);
    }
}

TEST(the_panels_text_shows_on_its_bars_and_backgrounds)
{
    in_each_theme(check_all_text);
}

TEST(the_ratios_are_wcags)
{
    assert_float_equal(rgb_contrast(RGB_BLACK, RGB_WHITE), 21, 0.001);
    assert_float_equal(rgb_contrast(0x767676, RGB_WHITE), 4.54, 0.005);
    assert_float_equal(rgb_contrast(RGB_WHITE, 0x0000ff), 8.59, 0.005);
}

TEST(each_of_the_terminals_colours_is_nearest_to_itself)
{
    for (int index = 16; index < 256; index++)
        assert_int_equal(rgb_of_index(rgb_nearest_index(rgb_of_index(index))), rgb_of_index(index));
}

RUN_TESTS(CASE(the_ratios_are_wcags), CASE(each_of_the_terminals_colours_is_nearest_to_itself),
          SHIPPED_CASE(items_traps_and_stairs_show_on_all_ground_in_every_zone),
          SHIPPED_CASE(every_creature_shows_on_every_plate),
          SHIPPED_CASE(the_panels_text_shows_on_its_bars_and_backgrounds))
