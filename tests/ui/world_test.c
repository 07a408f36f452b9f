// Talks, scenes, allies, terrain and marked tiles, on the real screen.
#include "support/command_line.h"
#include "support/tty.h"

#include <stdlib.h>

static const char room[] = "########## #........# #.@......# #........# ##########";

static Tty *in_the_wilds(const char *rows, const char *rest)
{
    const char *home = scratch_folder();
    assert_int_equal(
        system(format("mkdir -p %s/.config && cp -R '%s' %s", home, WILDS, config_folder_of(home))),
        0);
    return tty_stage(rows, rest, (TtySpec){home, .settings = "animation = off"});
}

static Tty *meeting_trader_at(const char *at)
{
    return in_the_wilds(room,
                        format("[hero]\nhp = 500\ngold = 45\n[things]\nmonster = trader, at %s\n"
                               "item = club, in pack\nitem = salve, in pack, known\n",
                               at));
}

TEST(a_talk_lists_its_answers_with_their_terms_and_says_what_is_lacking)
{
    Tty *tty = meeting_trader_at("3 2");
    tty_press(tty, "l");
    assert_contains(tty_screen(tty), "What will it be?");
    assert_contains(tty_row(tty, tty_find(tty, "a A key.").y), "30 gold");
    assert_contains(tty_screen(tty), "f (Leave)");
    tty_press(tty, "a");
    assert_contains(tty_screen(tty), "Here.");
    tty_press(tty, "\r l a");
    assert_contains(tty_screen(tty), "You cannot afford that.");
    tty_press(tty, "c a i");
    assert_contains(tty_screen(tty), "*Club");
    assert_contains(tty_close_and_show(tty), "gold=5 ");
}

TEST(a_step_too_many_towards_the_speaker_chooses_nothing)
{
    Tty *tty = meeting_trader_at("1 3");
    tty_press(tty, "b b b");
    assert_contains(tty_screen(tty), "What will it be?");
    assert_contains(tty_close_and_show(tty), "id=salve");
}

TEST(scenes_wait_for_a_key_and_the_goal_stays_in_view)
{
    Tty *tty = in_the_wilds(
        room, "[floor]\nopening = It begins.\nending = It is over.\n"
              "win_by_slaying = brute\nlose_after = 9\n"
              "[things]\nmonster = brute, at 3 2, hp 1, asleep\nitem = spark_rod, in pack\n");
    assert_contains(tty_screen(tty), "Enter go on");
    tty_press(tty, "\r");
    assert_contains(tty_screen(tty), "Slay: Brute");
    assert_contains(tty_screen(tty), "9 turns left");
    tty_press(tty, "i a u");
    tty_expect(tty, "It is over.");
    tty_close(tty);
}

TEST(a_key_that_ends_a_scene_is_obeyed)
{
    Tty *tty = in_the_wilds(room, "[floor]\nopening = It begins.\n");
    tty_press(tty, "l");
    assert_contains(tty_close_and_show(tty), "hero x=3 y=2");
}

TEST(a_swing_at_one_who_means_no_harm_takes_a_second_press)
{
    Tty *tty = meeting_trader_at("2 3");
    tty_press(tty, "j f a");
    assert_contains(tty_screen(tty), "means you no harm");
    assert_lacks(tty_screen(tty), "You hit");
    tty_press(tty, "a");
    assert_contains(tty_screen(tty), "You hit");
    tty_close(tty);
}

TEST(look_explains_teams_and_terrain)
{
    Tty *tty = in_the_wilds(
        "########## #........# #.@F.....# #........# ##########",
        "[legend]\nF = flames\n[things]\nmonster = pal, at 1 2\nmonster = beast, at 8 2, asleep\n");
    assert_contains(tty_row(tty, tty_find(tty, "p♥ Pal").y), "ally");
    tty_press(tty, "x");
    const char *cards = "";
    for (int i = 0; i < 3; i++) {
        cards = format("%s%s", cards, tty_screen(tty));
        tty_press(tty, "\t");
    }
    assert_contains(cards, "An ally.");
    assert_contains(cards, "Wild");
    tty_close(tty);
}

TEST(harmful_ground_takes_a_second_press)
{
    Tty *tty = in_the_wilds("###### #.@F.# ######", "[legend]\nF = flames\n");
    tty_press(tty, "l");
    assert_contains(tty_screen(tty), "Turn 0");
    tty_press(tty, "l");
    assert_contains(tty_close_and_show(tty), "hero x=3 y=1");
}

TEST(marked_tiles_are_shown_and_priced)
{
    Tty *tty = in_the_wilds(room, "[things]\nmonster = ogre, at 8 2\n");
    tty_press(tty, ".");
    assert_contains(tty_screen(tty), "This tile will be struck!");
    assert_contains(tty_screen(tty), "up to -20 HP");
    assert_contains(tty_screen(tty), "@→╳");
    tty_close(tty);
}

TEST(leaving_an_ally_behind_takes_a_second_press)
{
    Tty *tty = in_the_wilds("####### #..@.># #######", "[things]\nmonster = pal, at 1 1, stays\n");
    tty_press(tty, "> >");
    assert_contains(tty_screen(tty), "Pal would be left behind");
    tty_press(tty, ">");
    assert_contains(tty_close_and_show(tty), " floor=2 ");
}

TEST(a_monster_house_raises_a_banner_and_keeps_its_colour)
{
    const char *home = scratch_folder();
    write_file(config_folder_of(home), "dungeons.ini",
               "[well]\nregions = 2\nmonsters = 0\nitems = 0\ntraps = 0\nhouse_floors = 1\n"
               "house_chance = 100\nhouse_monsters = 1\n");
    Tty *tty = tty_open((TtySpec){home, "--new --seed 1", .settings = "animation = off"});
    tty_expect(tty, "1F");
    for (int tries = 0; tries < 12 && !strstr(tty_screen(tty), "has woken"); tries++)
        tty_press(tty, tries % 2 ? "z" : "o");
    assert_contains(tty_screen(tty), "  It is a monster house!  ");
    tty_press(tty, ".");
    assert_lacks(tty_screen(tty), "has woken");
    tty_close(tty);

    // The walls of a monster house are the only thing in this colour.
    tty = tty_open((TtySpec){home, "--continue"});
    tty_expect(tty, "1F");
    assert_contains(tty->output.bytes, "48;5;53m");
    tty_close(tty);
}

RUN_TESTS(CASE(a_monster_house_raises_a_banner_and_keeps_its_colour),
          CASE(a_talk_lists_its_answers_with_their_terms_and_says_what_is_lacking),
          CASE(a_step_too_many_towards_the_speaker_chooses_nothing),
          CASE(scenes_wait_for_a_key_and_the_goal_stays_in_view),
          CASE(a_key_that_ends_a_scene_is_obeyed),
          CASE(a_swing_at_one_who_means_no_harm_takes_a_second_press),
          CASE(look_explains_teams_and_terrain), CASE(harmful_ground_takes_a_second_press),
          CASE(marked_tiles_are_shown_and_priced),
          CASE(leaving_an_ally_behind_takes_a_second_press))
