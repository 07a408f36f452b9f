// The pack and its menus, on the real screen.
#include "support/tty.h"

static const char room[] = "########## #........# #@.......# #........# ##########";

static Tty *with(const char *things)
{
    return tty_stage(room, format("[things]\n%s", things),
                     (TtySpec){.settings = "animation = off"});
}

TEST(the_pack_shows_cost_contents_and_what_equipping_would_change)
{
    Tty *tty = with("item = bronze_sword, in pack, plus 2, known\nitem = storage_pot, in pack, "
                    "known, amount 3\nitem = rice_ball, in pot\n");
    tty_press(tty, "i");
    const char *screen = tty_screen(tty);
    assert_contains(screen, "Pack 4/24, 20 free");
    assert_contains(screen, "b & Storage pot [1/3]");
    assert_contains(screen, "  % Rice ball");
    assert_contains(screen, "Attack 5 -> ");
    assert_int_equal(tty_cursor(tty).y, tty_find(tty, "a ) Bronze sword+2").y);
    tty_press(tty, "a u i");
    assert_contains(tty_row(tty, tty_find(tty, "a ) Bronze sword+2").y), "worn");
    tty_close(tty);
}

TEST(common_actions_take_three_keys)
{
    Tty *tty = with(
        "item = rice_ball, in pack\nitem = storage_pot, in pack\nitem = bronze_sword, in pack\n"
        "item = swap_staff, in pack\nitem = healing_herb, in pack\nmonster = moss_slime, at 7 2, "
        "asleep\n");
    tty_press(tty, "i a p");
    assert_contains(tty_screen(tty), "You put the rice ball in");
    tty_press(tty, "t c j");
    assert_contains(tty_screen(tty), "You throw the bronze sword");
    tty_press(tty, "d e \t i d u");
    const char *shown = tty_close_and_show(tty);
    assert_contains(shown, "inside slot=a id=rice_ball");
    assert_contains(shown, "item id=bronze_sword x=1 y=3");
    assert_contains(shown, "item id=healing_herb x=1 y=2");
    assert_contains(shown, "hero x=7 y=2");
}

TEST(a_chosen_item_shows_its_path_and_can_be_aimed)
{
    Tty *tty = with("item = swap_staff, in pack\nmonster = moss_slime, at 5 2, asleep\n");
    tty_press(tty, "i a");
    assert_contains(tty_screen(tty), "@→• • • s");
    tty_press(tty, "\x1b[C");
    assert_lacks(tty_screen(tty), "• • • s");
    assert_contains(tty_close_and_show(tty), "facing=se hp=500 max_hp=500 level=1 floor=1 turn=0");
}

TEST(a_refusal_is_explained_where_the_player_is_looking)
{
    Tty *tty = with("item = bronze_sword, in pack, cursed, equipped\n");
    tty_press(tty, "d a");
    assert_contains(tty_screen(tty), "What you have equipped is");
    assert_contains(tty_close_and_show(tty), "turn=0");
}

TEST(an_unknown_scroll_that_wants_an_item_asks_for_one)
{
    Tty *tty = with("item = identify_scroll, in pack\nitem = swap_staff, in pack\n");
    tty_press(tty, "i a u");
    assert_contains(tty_screen(tty), "on which item?");
    tty_press(tty, "b");
    assert_contains(tty_screen(tty), "swap staff");
    assert_lacks(tty_close_and_show(tty), "identify_scroll");
}

TEST(the_notebook_lists_candidates_and_takes_a_name)
{
    static const char *const erasers[] = {"\x7f", "\b"};
    for (int i = 0; i < COUNT_OF(erasers); i++) {
        Tty *tty = with("item = swap_staff, in pack\n");
        tty_press(tty, format("i a n j%%s杖x %s \r \x1b \\", erasers[i]));
        assert_contains(tty_screen(tty), "\"j%s杖\"");
        assert_contains(tty_screen(tty), "Swap staff");
        tty_close(tty);
    }
}

TEST(an_item_is_used_from_the_floor)
{
    Tty *tty = with("item = rice_ball, at 2 2\n");
    tty_press(tty, "s l");
    assert_contains(tty_screen(tty), "You stand on the rice ball");
    tty_press(tty, "\r u");
    assert_contains(tty_screen(tty), "You eat the rice ball");
    tty_close(tty);
}

RUN_TESTS(CASE(the_pack_shows_cost_contents_and_what_equipping_would_change),
          CASE(common_actions_take_three_keys), CASE(a_chosen_item_shows_its_path_and_can_be_aimed),
          CASE(a_refusal_is_explained_where_the_player_is_looking),
          CASE(an_unknown_scroll_that_wants_an_item_asks_for_one),
          CASE(the_notebook_lists_candidates_and_takes_a_name),
          CASE(an_item_is_used_from_the_floor))
