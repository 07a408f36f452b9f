// A new player's first minutes, on the real screen.
#include "support/tty.h"

static const char room[] = "######### #.......# #@.....># #.......# #########";

TEST(the_hero_moves_fights_and_takes_the_stairs)
{
    Tty *tty =
        tty_stage(room, "[things]\nmonster = moss_slime, at 3 2, hp 1, asleep\n", (TtySpec){0});
    const Point start = tty_cursor(tty);
    assert_int_equal(tty_cell(tty, start).chars[0], '@');
    assert_contains(tty_screen(tty), "╭───────────────╮");
    assert_contains(tty_screen(tty), "s Moss slime");

    tty_press(tty, "l");
    assert_point(tty_cursor(tty), start.x + 2, start.y);
    for (int blows = 0; blows < 5 && !strstr(tty_screen(tty), "You defeat"); blows++)
        tty_press(tty, "l");
    assert_contains(tty_screen(tty), "You defeat the moss slime");
    assert_lacks(tty_screen(tty), "s Moss slime");

    tty_press(tty, ">");
    assert_contains(tty_screen(tty), "Stairs lead down");
    tty_press(tty, ">");
    assert_contains(tty_row(tty, 0), "2F");
    assert_contains(tty_close_and_show(tty), "floor=2");
}

RUN_TESTS(CASE(the_hero_moves_fights_and_takes_the_stairs))
