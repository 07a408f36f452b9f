// A new player's first minutes, on the real screen.
#include "support/tty.h"

static const char room[] = "######### #.......# #@.....># #.......# #########";

TEST(the_hero_moves_fights_and_takes_the_stairs)
{
    Tty *tty =
        tty_stage(room, "[things]\nmonster = moss_slime, at 3 2, hp 1, asleep\n", (TtySpec){0});
    const Point start = tty_cursor(tty);
    assert_int_equal(tty_cell(tty, start).chars[0], '@');
    assert_contains(tty_screen(tty), "▄▄▄▄▄▄▄▄▄▄▄▄▄▄");
    assert_contains(tty_screen(tty), "sz Moss slime");

    tty_press(tty, "l");
    assert_point(tty_cursor(tty), start.x + 2, start.y);
    for (int blows = 0; blows < 5 && !strstr(tty_screen(tty), "You defeat"); blows++)
        tty_press(tty, "l");
    assert_contains(tty_screen(tty), "You defeat the moss slime");
    assert_lacks(tty_screen(tty), "sz Moss slime");

    tty_press(tty, ">");
    assert_contains(tty_screen(tty), "Stairs lead down");
    tty_press(tty, ">");
    assert_contains(tty_row(tty, 0), "2F");
    assert_contains(tty_close_and_show(tty), "floor=2");
}

TEST(the_title_offers_the_tutorial_once_and_then_the_saved_run)
{
    Tty *tty = tty_open((TtySpec){0});
    tty_expect(tty, "New here?");
    assert_int_equal(tty_cursor(tty).y, tty_find(tty, "New here?").y);
    tty_press(tty, "j \r");
    assert_contains(tty_row(tty, 0), "The Well 1F");
    tty_press(tty, "o o o \x1b k k k \r");
    tty_expect(tty, "Continue  The Well 1F");
    tty_press(tty, "\r");
    assert_contains(tty_screen(tty), "Welcome back");
    tty_close(tty);
}

TEST(with_few_colours_rooms_are_outlined_and_dim_when_out_of_sight)
{
    Tty *tty = tty_stage("########## #.@.,,,,,# #...###### ##########",
                         "[things]\nmonster = moss_slime, at 1 2, asleep\n",
                         (TtySpec){.settings = "theme = terminal"});
    const Point corner = tty_find(tty, "╭");
    const VTermScreenCell lit = tty_cell(tty, corner);
    tty_press(tty, "l l l l");
    const VTermScreenCell remembered = tty_cell(tty, corner);
    assert_int_equal(remembered.chars[0], L'╭');
    assert_false(vterm_color_is_equal(&lit.fg, &remembered.fg));
    assert_lacks(tty_screen(tty), "Moss slime");
    tty_close(tty);
}

TEST(the_history_holds_what_has_left_the_log)
{
    Tty *tty = tty_stage(room,
                         "[things]\nitem = rice_ball, at 2 2\nitem = gold, at 3 2, amount 7\nitem "
                         "= gold, at 4 2, amount 8\n"
                         "item = gold, at 5 2, amount 9\n",
                         (TtySpec){0});
    tty_press(tty, "l l l l");
    assert_lacks(tty_screen(tty), "rice ball");
    tty_press(tty, "M");
    assert_contains(tty_screen(tty), "You pick up the rice ball.");
    assert_contains(tty_screen(tty), "You find 9 gold.");
    tty_close(tty);
}

TEST(a_long_turn_is_shown_whole_without_a_prompt)
{
    const char *things = "[things]\n";
    for (Direction side = 0; side < DIR_COUNT; side++)
        things = format("%smonster = moss_slime, at %d %d, level %d\n", things,
                        2 + direction_offset(side).x, 2 + direction_offset(side).y, 1 + side % 3);
    Tty *tty = tty_stage("##### #...# #.@.# #...# #####", things,
                         (TtySpec){.settings = "animation = off"});
    tty_press(tty, ".");
    int told = 0;
    for (const char *at = tty_screen(tty); (at = strstr(at + 1, "slime")) != NULL;)
        told +=
            at[-1] != 'M' && (strncmp(at - 5, "moss ", 5) == 0 || strncmp(at - 4, "bog ", 4) == 0 ||
                              strncmp(at - 4, "tar ", 4) == 0 || at[-2] == '\n');
    assert_int_equal(told, 8);
    tty_close(tty);
}

TEST(help_and_hints_follow_the_players_keys)
{
    const char *home = scratch_folder();
    write_file(home, ".config/tsubomori/keys.ini", "[keys]\npack = ctrl+s\nmove_east = i\n");
    Tty *tty = tty_stage(room, "", (TtySpec){.home = home});
    assert_contains(tty_row(tty, 23), "Ctrl+s pack");
    tty_press(tty, "i \x13");
    assert_contains(tty_screen(tty), "Pack 0/");
    assert_contains(tty_screen(tty), "free");
    tty_press(tty, "\x1b ?");
    assert_contains(tty_screen(tty), "h @ i");
    assert_contains(tty_close_and_show(tty), "hero x=2 y=2");
}

TEST(a_win_and_a_death_each_have_an_ending)
{
    Tty *tty = tty_stage("##### #@>.# #####", "[floor]\ndepth = 20\n", (TtySpec){0});
    tty_press(tty, "l >");
    tty_expect(tty, "Won: The Well, floor 20");
    tty_close(tty);

    tty = tty_stage(
        "##### #@..# #####",
        "[hero]\nhp = 1\n[things]\ntrap = spike_trap, at 2 1\nitem = swap_staff, in pack\n",
        (TtySpec){0});
    tty_press(tty, "l");
    tty_expect(tty, "Felled by the spike trap");
    assert_contains(tty_screen(tty), "Swap staff");
    tty_close(tty);
}

TEST(a_large_terminal_shows_the_pack_too)
{
    Tty *tty = tty_stage(room, "[things]\nitem = rice_ball, in pack\n",
                         (TtySpec){.columns = 160, .rows = 48});
    assert_contains(tty_screen(tty), "a % Rice ball");
    assert_contains(tty_row(tty, 47), "? help");
    tty_close(tty);
}

RUN_TESTS(CASE(the_hero_moves_fights_and_takes_the_stairs),
          CASE(the_title_offers_the_tutorial_once_and_then_the_saved_run),
          CASE(with_few_colours_rooms_are_outlined_and_dim_when_out_of_sight),

          CASE(the_history_holds_what_has_left_the_log),
          CASE(a_long_turn_is_shown_whole_without_a_prompt),
          CASE(help_and_hints_follow_the_players_keys), CASE(a_win_and_a_death_each_have_an_ending),
          CASE(a_large_terminal_shows_the_pack_too))
