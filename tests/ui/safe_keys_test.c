// A key is never the mistake: held keys, the one question, and keys with two meanings.
#include "support/tty.h"

#include <unistd.h>

static const char room[] =
    "########### #.........# #.........# #....@....# #.........# #.........# ###########";
static const char oni_near[] =
    "[hero]\nhp = 15\nfacing = e\n[things]\nmonster = glutton_oni, at 7 3\n";
static const char slime_beside[] = "[things]\nmonster = moss_slime, at 6 3\n";

// A wide window, so that a busy machine cannot split the repeats.
static const TtySpec patient = {.settings = "repeat_window_ms = 300"};

// As a keyboard does it.
static void hold(Tty *tty, const char *key)
{
    tty_send(tty, key);
    tty_settle(tty);
    usleep(500000);
    for (int i = 0; i < 8; i++) {
        tty_send(tty, key);
        usleep(33000);
    }
    usleep(400000);
    tty_settle(tty);
}

TEST(the_first_repeat_of_a_held_key_does_not_act_past_a_danger)
{
    Tty *tty = tty_stage(room, slime_beside, patient);
    hold(tty, ".");
    assert_contains(tty_screen(tty), "Turn 1 ");
    assert_contains(tty_screen(tty), "You stop");
    tty_send(tty, ".");
    tty_expect(tty, "Turn 2 ");
    assert_lacks(tty_screen(tty), "You stop");
    usleep(500000);
    tty_send(tty, ".");
    tty_expect(tty, "Turn 3 ");
    tty_close(tty);
}

TEST(a_terminal_that_marks_repeats_is_believed)
{
    Tty *tty = tty_stage(room, slime_beside, (TtySpec){0});
    tty_press(tty, "\x1b[?0u");
    assert_contains(tty->output.bytes, "\x1b[>31u");
    tty_press(tty, "\x1b[46u\x1b[46;1:3u\x1b[46u");
    assert_contains(tty_screen(tty), "Turn 2 ");
    usleep(500000);
    tty_press(tty, "\x1b[46;1:2u");
    assert_contains(tty_screen(tty), "Turn 2 ");
    tty_send(tty, "\x1b[113:81;2;81u");
    tty_wait(tty);
    assert_contains(tty->output.bytes, "\x1b[<u");
    tty_close(tty);
}

TEST(a_step_that_could_kill_asks_once_and_no_fighting_key_answers)
{
    Tty *tty = tty_stage(room, oni_near, patient);
    hold(tty, "l");
    assert_contains(tty_screen(tty), "Think again");
    assert_contains(tty_screen(tty), "Glutton oni");
    tty_send(tty, " ");
    tty_settle(tty);
    assert_contains(tty_screen(tty), "Turn 0 ");
    tty_press(tty, "L");
    assert_contains(tty_screen(tty), "Think again");
    tty_press(tty, "\r");
    tty_expect(tty, "Steps 1");
    tty_close(tty);
}

TEST(a_held_enter_does_not_go_on_through_the_menus)
{
    Tty *tty = tty_stage(room, "[things]\nitem = rice_ball, in pack\n", patient);
    tty_press(tty, "i");
    hold(tty, "\r");
    assert_contains(tty_screen(tty), "Throw");
    assert_contains(tty_close_and_show(tty), "id=rice_ball");
}

TEST(a_key_means_one_thing_in_an_items_menu)
{
    const char *things = "[things]\nitem = bronze_sword, in pack\nitem = rice_ball, at 5 3\n";
    Tty *tty = tty_stage(room, things, (TtySpec){.settings = "key_preset = wasd"});
    tty_press(tty, "i a s");
    assert_contains(tty_row(tty, tty_cursor(tty).y), "Throw");
    assert_contains(tty_close_and_show(tty), "turn=0");
}

TEST(every_action_is_in_the_menu)
{
    Tty *tty = tty_stage(room, "", (TtySpec){0});
    tty_press(tty, "\x1b k k k k \r k \r");
    assert_contains(tty_close_and_show(tty), "hero x=3 y=1");
}

TEST(another_layout_acts_by_place_and_a_dead_key_says_why)
{
    Tty *tty = tty_stage(room, "", (TtySpec){0});
    tty_press(tty, "д I");
    assert_contains(tty_screen(tty), "Is Caps Lock on?");
    tty_press(tty, "ש");
    assert_contains(tty_screen(tty), "Latin layout");
    assert_contains(tty_close_and_show(tty), "hero x=6 y=3");
}

TEST(a_capital_in_the_pack_gets_a_hint)
{
    Tty *tty = tty_stage(room, "[things]\nitem = rice_ball, in pack\n", (TtySpec){0});
    tty_press(tty, "i A");
    assert_contains(tty_screen(tty), "A does nothing. Is Caps Lock on?");
    tty_press(tty, "a");
    assert_lacks(tty_screen(tty), "Caps Lock");
    tty_press(tty, "U");
    assert_contains(tty_screen(tty), "U does nothing. Is Caps Lock on?");
    assert_contains(tty_close_and_show(tty), "rice_ball");
}

TEST(an_arrow_in_pieces_is_an_arrow_and_esc_with_a_letter_is_both)
{
    Tty *tty = tty_stage(room, "", (TtySpec){0});
    tty_press(tty, "i");
    tty_send(tty, "\x1b");
    usleep(30000);
    tty_press(tty, "[B");
    tty_press(tty, "\x1bl");
    // On a busy machine the pack may have closed early, but the tail is never read as a dash.
    assert_contains(tty_close_and_show(tty), " y=3 ");

    tty = tty_stage(room, "", (TtySpec){0});
    tty_press(tty, "i \x1bl");
    assert_contains(tty_close_and_show(tty), "hero x=6 y=3");
}

TEST(travel_offers_the_goal_that_it_was_kept_from)
{
    Tty *tty = tty_stage("############ #@,,,,,,,,,# ############",
                         "[things]\nitem = map_scroll, in pack\ntrap = snare_trap, at 3 1\n",
                         (TtySpec){0});
    tty_press(tty, "i a u T L \r T");
    assert_contains(tty_screen(tty), "3 east");
    tty_close(tty);
}

TEST(a_disabled_monster_shows_its_turns_and_each_verb_its_cost)
{
    Tty *tty = tty_stage(
        room, "[things]\nmonster = marsh_leech, at 6 3\nitem = statue_staff, in pack, known\n",
        (TtySpec){0});
    tty_press(tty, "i a");
    assert_lacks(tty_row(tty, tty_find(tty, "u Wave").y), "-1");
    assert_contains(tty_row(tty, tty_find(tty, "d Drop").y), "-19");
    tty_press(tty, "u");
    assert_contains(tty_row(tty, tty_find(tty, "Marsh leech").y), "(59)");
    assert_lacks(tty_screen(tty), "up to");
    tty_close(tty);
}

TEST(a_pot_that_gives_nothing_back_offers_no_taking_out)
{
    Tty *tty = tty_stage(
        room, "[things]\nitem = hot_spring_pot, in pack, known\nitem = rice_ball, in pot\n",
        (TtySpec){0});
    tty_press(tty, "i a");
    assert_contains(tty_screen(tty), "t Throw");
    assert_lacks(tty_screen(tty), "Take out");
    tty_close(tty);
}

RUN_TESTS(CASE(a_capital_in_the_pack_gets_a_hint),
          CASE(the_first_repeat_of_a_held_key_does_not_act_past_a_danger),
          CASE(a_terminal_that_marks_repeats_is_believed),
          CASE(a_step_that_could_kill_asks_once_and_no_fighting_key_answers),
          CASE(a_held_enter_does_not_go_on_through_the_menus),
          CASE(a_key_means_one_thing_in_an_items_menu), CASE(every_action_is_in_the_menu),
          CASE(another_layout_acts_by_place_and_a_dead_key_says_why),
          CASE(an_arrow_in_pieces_is_an_arrow_and_esc_with_a_letter_is_both),
          CASE(travel_offers_the_goal_that_it_was_kept_from),
          CASE(a_disabled_monster_shows_its_turns_and_each_verb_its_cost),
          CASE(a_pot_that_gives_nothing_back_offers_no_taking_out))
