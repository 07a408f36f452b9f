// Moving, looking and the danger test, on the real screen.
#include "support/tty.h"

#include <unistd.h>

static const char room[] =
    "########### #.........# #.........# #....@....# #.........# #.........# ###########";
static const char passage[] =
    "###################### #@,,,,,,,,,,,,,,,,,,,# ######################";

// A wide window, so that a busy machine cannot split a pair.
static const TtySpec pairing = {.settings = "diagonal_window_ms = 200"};

TEST(two_arrows_in_either_order_make_one_diagonal_step)
{
    static const char *const pairs[] = {"\x1b[A\x1b[C", "\x1b[C\x1b[A"};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        Tty *tty = tty_stage(room, "", pairing);
        tty_press(tty, pairs[i]);
        assert_contains(tty_close_and_show(tty),
                        "hero x=6 y=2 facing=ne hp=500 max_hp=500 level=1 floor=1 turn=1");
    }
}

TEST(letters_repeats_and_a_closed_window_never_pair)
{
    static const struct {
        const char *keys, *settings;
    } cases[] = {
        {"kkl", "diagonal_window_ms = 200"},
        {"\x1b[A\x1b[A\x1b[C", "diagonal_window_ms = 200"},
        {"\x1b[A\x1b[C\x1b[A", "diagonal_window_ms = 0"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Tty *tty = tty_stage(room, "", (TtySpec){.settings = cases[i].settings});
        tty_send(tty, cases[i].keys);
        tty_expect(tty, "Turn 3");
        assert_contains(tty_close_and_show(tty), "hero x=6 y=1");
    }
}

TEST(the_lock_lets_only_diagonals_through)
{
    Tty *tty = tty_stage(room, "", (TtySpec){0});
    tty_press(tty, "c l n");
    assert_contains(tty_row(tty, 23), "Diagonals only");
    tty_press(tty, "c h");
    assert_contains(tty_close_and_show(tty), "hero x=5 y=4");
}

TEST(facing_shows_a_grid_and_a_line_and_takes_no_turn)
{
    Tty *tty = tty_stage(room, "", (TtySpec){0});
    tty_press(tty, "f");
    assert_contains(tty_screen(tty), "┼─┼─@→• • • • ");
    tty_press(tty, "h");
    assert_contains(tty_screen(tty), " • • • • @←");
    assert_contains(tty_close_and_show(tty),
                    "hero x=5 y=3 facing=w hp=500 max_hp=500 level=1 floor=1 turn=0");
}

TEST(keys_queued_behind_a_held_key_never_reach_the_fight)
{
    Tty *tty = tty_stage(passage, "[things]\nmonster = moss_slime, at 9 1, asleep\n", (TtySpec){0});
    tty_press(tty, "llllllllllllllllllll..aa");
    assert_contains(tty_screen(tty), "You stop: the moss slime is in sight");
    const char *shown = tty_close_and_show(tty);
    assert_contains(shown, "hero x=8 y=1 facing=e hp=500 max_hp=500 level=1 floor=1 turn=7");
    assert_contains(shown, "monster id=moss_slime x=9 y=1 hp=5");
}

TEST(a_held_key_stops_when_a_monster_comes_into_sight_until_it_is_let_go)
{
    Tty *tty =
        tty_stage("################## #@,,,,...........# ######...........# ##################",
                  "[things]\nmonster = moss_slime, at 16 1, asleep\n",
                  (TtySpec){.settings = "repeat_window_ms = 500"});
    for (int i = 0; i < 12; i++) {
        tty_send(tty, "l");
        usleep(20000);
    }
    tty_expect(tty, "You stop");
    assert_contains(tty_screen(tty), "Turn 5 ");
    usleep(600000);
    tty_press(tty, "l");
    tty_expect(tty, "Turn 6 ");
    assert_contains(tty_close_and_show(tty), "hero x=7 y=1");
}

TEST(a_known_trap_takes_a_second_press)
{
    Tty *tty = tty_stage(room, "[things]\ntrap = spike_trap, at 6 3, known\n", (TtySpec){0});
    tty_press(tty, "lll");
    assert_contains(tty_screen(tty), "Spike trap ahead");
    assert_contains(tty_screen(tty), "Turn 0 ");
    tty_press(tty, "l");
    assert_contains(tty_close_and_show(tty), "hero x=6 y=3");
}

TEST(travel_goes_by_cursor_or_by_click)
{
    Tty *tty = tty_stage(room, "", (TtySpec){0});
    const Point hero = tty_cursor(tty);
    tty_press(tty, "T y y h \r");
    assert_point(tty_cursor(tty), hero.x - 6, hero.y - 2);
    tty_press(tty, format("\x1b[<0;%d;%dM", hero.x + 8 + 1, hero.y + 2 + 1));
    assert_contains(tty_close_and_show(tty), "hero x=9 y=5");
}

TEST(look_gives_the_damage_both_ways)
{
    Tty *tty =
        tty_stage(room, "[things]\nmonster = moss_slime, at 8 3, level 2, asleep\n", (TtySpec){0});
    tty_press(tty, "x");
    const char *screen = tty_screen(tty);
    assert_contains(screen, "Bog slime");
    assert_contains(screen, "Hits you for 10-12");
    assert_contains(screen, "You hit for ");
    assert_contains(screen, "Normal speed");
    assert_int_equal(tty_cell(tty, tty_cursor(tty)).chars[0], 's');
    tty_close(tty);
}

TEST(the_forecast_marks_safe_tiles_and_a_turn_that_could_kill)
{
    Tty *tty = tty_stage(
        room, "[hero]\nhp = 12\nfacing = e\n[things]\nmonster = moss_slime, at 6 3, level 2\n",
        (TtySpec){.prefix = "NO_COLOR=1"});
    assert_contains(tty_screen(tty), "up to -12 HP");
    assert_contains(tty_row(tty, 23), "DANGER! Waiting can cost 12 HP, and you have 12.");
    assert_true(tty_cell(tty, (Point){0, 23}).attrs.reverse);
    tty_press(tty, "X");
    const Point hero = tty_cursor(tty);
    assert_int_equal(tty_cell(tty, (Point){hero.x - 2, hero.y}).chars[0], '+');
    assert_int_not_equal(tty_cell(tty, (Point){hero.x, hero.y - 1}).chars[0], '+');
    tty_close(tty);
}

TEST(starving_to_death_is_warned_of_too)
{
    Tty *tty = tty_stage(room, "[hero]\nhp = 1\nbelly = 0\n", (TtySpec){0});
    assert_contains(tty_row(tty, 23), "DANGER! Waiting can cost 1 HP");
    tty_close(tty);
}

TEST(aiming_leaves_the_monster_ahead_only_at_the_second_press)
{
    Tty *tty = tty_stage(
        room,
        "[things]\nmonster = moss_slime, at 6 3, asleep\nmonster = moss_slime, at 5 1, asleep\n",
        (TtySpec){0});
    tty_press(tty, "\t");
    assert_contains(tty_screen(tty), "@→");
    tty_press(tty, "\t");
    assert_contains(tty_close_and_show(tty), "facing=n ");
}

TEST(a_key_finishes_the_animation_and_is_obeyed)
{
    static const char *const modes[] = {"off", "brief", "full"};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        Tty *tty = tty_stage(passage, "[things]\nitem = wooden_arrow, in pack\n",
                             (TtySpec){.settings = format("animation = %s", modes[i])});
        tty_press(tty, "rl");
        assert_contains(tty_screen(tty), "Turn 2 ");
        tty_close(tty);
    }
}

TEST(a_throw_is_animated_unless_that_is_off)
{
    for (int animated = 0; animated <= 1; animated++) {
        Tty *tty =
            tty_stage(room, "[things]\nitem = wooden_arrow, in pack\n",
                      (TtySpec){.settings = animated ? "animation = brief" : "animation = off"});
        tty_press(tty, "r");
        assert_int_equal(strstr(tty->output.bytes, "•") != NULL, animated);
        tty_close(tty);
    }
}

TEST(in_the_first_person_turning_is_free_and_steps_keep_the_facing)
{
    Tty *tty = tty_stage(room, "[things]\nmonster = moss_slime, at 5 1, asleep\n",
                         (TtySpec){.arguments = "--view 3d"});
    assert_lacks(tty_row(tty, tty_find(tty, "In sight").y - 1), "Moss slime");
    tty_press(tty, "h h");
    assert_true(tty_find(tty, "sz Moss slime").x < 50);
    assert_int_equal(tty_cell(tty, tty_cursor(tty)).chars[0], '@');
    tty_press(tty, "j j k");
    assert_contains(tty_close_and_show(tty),
                    "hero x=5 y=4 facing=n hp=500 max_hp=500 level=1 floor=1 turn=3");
}

TEST(the_screen_reader_gets_lines_of_text_and_no_decoration)
{
    Tty *tty = tty_stage("######## #.@...,# #..>..## ########",
                         "[things]\nmonster = moss_slime, at 5 2, asleep\n",
                         (TtySpec){.settings = "screen_reader = yes"});
    const char *screen = tty_screen(tty);
    assert_contains(screen, "In a room, facing east.");
    assert_contains(screen, "Moss slime, 3 east 1 south. HP 5. Asleep");
    assert_contains(screen, "New exit, 4 east.");
    assert_contains(screen, "Stairs down, 1 east 1 south.");
    tty_press(tty, "i \x1b ?");
    for (const char *byte = tty->output.bytes; *byte; byte++)
        assert_true((unsigned char)*byte < 0x80);
    tty_close(tty);
}

RUN_TESTS(CASE(two_arrows_in_either_order_make_one_diagonal_step),
          CASE(letters_repeats_and_a_closed_window_never_pair),
          CASE(the_lock_lets_only_diagonals_through),
          CASE(facing_shows_a_grid_and_a_line_and_takes_no_turn),
          CASE(keys_queued_behind_a_held_key_never_reach_the_fight),
          CASE(a_held_key_stops_when_a_monster_comes_into_sight_until_it_is_let_go),
          CASE(a_known_trap_takes_a_second_press), CASE(travel_goes_by_cursor_or_by_click),
          CASE(look_gives_the_damage_both_ways),
          CASE(the_forecast_marks_safe_tiles_and_a_turn_that_could_kill),
          CASE(starving_to_death_is_warned_of_too),
          CASE(aiming_leaves_the_monster_ahead_only_at_the_second_press),
          CASE(a_key_finishes_the_animation_and_is_obeyed),
          CASE(a_throw_is_animated_unless_that_is_off),
          CASE(in_the_first_person_turning_is_free_and_steps_keep_the_facing),
          CASE(the_screen_reader_gets_lines_of_text_and_no_decoration))
