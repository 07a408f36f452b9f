// The minimap's shapes, tints and modes.
#include "support/screen.h"
#include "support/tty.h"

#include "tsubomori/rules/sight.h"

static const char hall_and_passage[] =
    "#################### #........########### #........########### #.......@,,,,,,,,,,# "
    "#........########### #........########### ####################";

// Whether that quarter of the cell is anything but the panel.
static bool is_filled(const Cell *cell, int quadrant)
{
    static const wchar_t blocks[] = L" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    const int set = (int)(wcschr(blocks, cell->character) - blocks);
    return (set >> quadrant & 1 ? cell->ink.color : cell->ink.background) != COLOR_PANEL;
}

// `corner` is the cell of the tile 1 1. Gives how many tiles were ways.
static int check_shapes(const Screen *screen, Point corner)
{
    int ways = 0;
    const Rect all = floor_interior(&game->world.floor);
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p)) {
        const Cell *cell = canvas_cell(&screen->canvas,
                                       (Point){corner.x + (p.x - 1) / 2, corner.y + (p.y - 1) / 2});
        if (cell->character != L' ' && (cell->character < L'▀' || cell->character > L'▟'))
            continue;
        const bool is_way = view_area(game, p) > AREA_ROCK;
        assert_int_equal(is_filled(cell, (p.x - 1) % 2 + (p.y - 1) % 2 * 2), is_way);
        ways += is_way;
    }
    return ways;
}

static Point find_hero_on_minimap(const Screen *screen)
{
    const Rect panel = {51, 1, 29, 19};
    for (Point p = rect_first(panel); rect_holds(panel, p); p = rect_next(panel, p))
        if (canvas_cell(&screen->canvas, p)->ink.background == COLOR_WHITE)
            return p;
    fail();
    return (Point){0};
}

TEST(at_80x24_every_tile_of_a_whole_floor_is_rock_or_way_as_it_should_be)
{
    use_data(NULL);
    int floors = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        Rng rng = rng_seeded(seed, 0);
        game_start(game, seed, content_main_dungeon(game->content));
        go_deep_with_anything(&rng);
        reveal_terrain(game);
        Screen screen = screen_open((ScreenSpec){still_settings()});
        screen_draw(&screen);
        // With a long list in sight, it gives up some rows.
        if (canvas_cell(&screen.canvas, (Point){53, 14})->character == L'I' && !hero()->statuses) {
            const Point at = find_hero_on_minimap(&screen);
            const Point corner = {at.x - (hero()->at.x - 1) / 2, at.y - (hero()->at.y - 1) / 2};
            assert_true(check_shapes(&screen, corner) > 100);
            floors++;
        }
        screen_close(&screen);
    }
    assert_true(floors >= 10);
}

static int count_tinted(const Screen *screen)
{
    int count = 0;
    const Rect all = canvas_bounds(&screen->canvas);
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p)) {
        const Ink own = canvas_cell(&screen->canvas, p)->ink;
        count += own.color == COLOR_TINT || own.background == COLOR_TINT;
    }
    return count;
}

TEST(it_tints_nothing_rooms_or_all)
{
    int tinted[3];
    for (MinimapTint tint = TINT_NOTHING; tint <= TINT_ALL; tint++) {
        stage(hall_and_passage, "");
        ScreenSpec spec = {still_settings()};
        spec.settings.minimap_tint = tint;
        Screen screen = screen_open(spec);
        screen_press(&screen, "LL");
        tinted[tint] = count_tinted(&screen);
        screen_close(&screen);
    }
    assert_int_equal(tinted[TINT_NOTHING], 0);
    assert_true(tinted[TINT_ROOMS] > 0 && tinted[TINT_ALL] > tinted[TINT_ROOMS]);
}

TEST(it_has_three_modes_grows_with_the_terminal_and_never_covers_the_hero)
{
    use_data(NULL);
    game_start(game, 1, content_main_dungeon(game->content));
    reveal_terrain(game);
    Screen screen = screen_open((ScreenSpec){still_settings()});
    screen_draw(&screen);
    const int normal = count_tinted(&screen);
    screen_press(&screen, "m");
    assert_true(normal > 0 && count_tinted(&screen) > normal * 3 / 2);
    assert_int_equal(screen_tile(&screen, hero()->at)->character, L'@');
    screen_press(&screen, "m");
    assert_int_equal(count_tinted(&screen), 0);
    screen_press(&screen, "m");
    assert_int_equal(count_tinted(&screen), normal);
    canvas_resize(&screen.canvas, 160, 48);
    screen_draw(&screen);
    assert_true(count_tinted(&screen) > normal * 3 / 2);
    screen_close(&screen);
}

TEST(a_click_on_it_cycles_the_mode_and_takes_no_turn)
{
    Tty *tty = tty_stage(hall_and_passage, "", (TtySpec){0});
    const int heading = tty_find(tty, "In sight").y;
    tty_press(tty, "\x1b[<0;66;5M");
    assert_true(tty_cursor(tty).x > 55);
    tty_press(tty, "\x1b[<0;20;5M");
    assert_int_equal(tty_find(tty, "In sight").y, 1);
    tty_press(tty, "\x1b[<0;66;5M");
    assert_int_equal(tty_find(tty, "In sight").y, heading);
    assert_contains(tty_screen(tty), "Turn 0");
    tty_close(tty);
}

RUN_TESTS(SHIPPED_CASE(at_80x24_every_tile_of_a_whole_floor_is_rock_or_way_as_it_should_be),
          CASE(it_tints_nothing_rooms_or_all),
          SHIPPED_CASE(it_has_three_modes_grows_with_the_terminal_and_never_covers_the_hero),
          CASE(a_click_on_it_cycles_the_mode_and_takes_no_turn))
