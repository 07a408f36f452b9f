// The settings screen and the key presets, on the real screen.
#include "support/tty.h"

static const char room[] = "####### #.....# #..@..# #.....# #######";
static const char to_settings[] = "\x1b \x1b[B \x1b[B \x1b[B \x1b[B \x1b[B \r";

TEST(a_changed_option_is_written_with_the_comments_kept)
{
    Tty *tty =
        tty_stage(room, "", (TtySpec){.settings = "; mine\ntheme = dark   ; easy on the eyes"});
    tty_press(tty, to_settings);
    tty_press(tty, "j j j \r");
    assert_contains(tty_row(tty, tty_cursor(tty).y), "Light");
    assert_string_equal(read_file(format("%s/.config/tsubomori/settings.ini", tty->home)),
                        "[settings]\n; mine\ntheme = light   ; easy on the eyes\n");
    tty_close(tty);
}

TEST(a_rebound_key_works_at_once_and_at_the_next_start)
{
    Tty *tty = tty_stage(room, "", (TtySpec){0});
    const char *home = tty->home;
    tty_press(tty, to_settings);
    tty_press(tty, "\r \r o");
    assert_contains(tty_screen(tty), "That key is no longer for \"Explore\"");
    tty_press(tty, "\x1b \x1b \x1b o");
    assert_contains(tty_close_and_show(tty), "hero x=3 y=1");

    tty = tty_open((TtySpec){home, "--continue"});
    tty_expect(tty, "HP");
    tty_press(tty, "j j o");
    assert_contains(tty_close_and_show(tty), "hero x=3 y=2");
}

TEST(a_preset_is_taken_up_in_the_middle_of_a_run)
{
    Tty *tty = tty_stage(room, "", (TtySpec){0});
    tty_press(tty, "l");
    tty_press(tty, to_settings);
    tty_press(tty, "j \x1b[D");
    tty_expect(tty, "wasd");
    tty_press(tty, "\x1b z");
    assert_contains(tty_close_and_show(tty), "hero x=3 y=3");
}

TEST(moving_with_other_keys_does_not_break_the_menus)
{
    static const char *const layouts[] = {
        "[keys]\nmove_west = m\nmove_south = n\nmove_north = e\nmove_east = i\npack = ctrl+e\n",
        "[keys]\nmove_west = a\nmove_south = s\nmove_north = w\nmove_east = d\npack = ctrl+e\n",
    };
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        const char *home = scratch_folder();
        write_file(home, ".config/tsubomori/keys.ini", layouts[i]);
        Tty *tty =
            tty_stage(room, "[things]\nitem = rice_ball, in pack\n", (TtySpec){.home = home});
        tty_press(tty, "\x05 a d");
        assert_contains(tty_close_and_show(tty), "item id=rice_ball x=3 y=2");
    }
}

TEST(every_preset_leaves_every_action_a_key)
{
    static const char *const presets[] = {"standard", "vi", "wasd", "numpad"};
    for (int i = 0; i < COUNT_OF(presets); i++) {
        Tty *tty = tty_stage(room, "",
                             (TtySpec){.settings = format("key_preset = %s", presets[i]),
                                       .columns = 120,
                                       .rows = 60});
        tty_press(tty, "?");
        assert_contains(tty_screen(tty), "In menus");
        assert_lacks(tty_screen(tty), "(no key)");
        tty_close(tty);
    }
}

RUN_TESTS(CASE(a_changed_option_is_written_with_the_comments_kept),
          CASE(a_rebound_key_works_at_once_and_at_the_next_start),
          CASE(a_preset_is_taken_up_in_the_middle_of_a_run),
          CASE(moving_with_other_keys_does_not_break_the_menus),
          CASE(every_preset_leaves_every_action_a_key))
