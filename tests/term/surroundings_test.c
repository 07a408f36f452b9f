// The game leaves the terminal as it found it, and is not misled by the locale or the shell.
#include "support/command_line.h"
#include "support/tty.h"

static const char room[] = "####### #.....# #..@..# #.....# #######";

TEST(the_palette_is_never_reset)
{
    Tty *tty = tty_stage(room, "", (TtySpec){0});
    tty_send(tty, "Q");
    tty_wait(tty);
    assert_lacks(tty->output.bytes, "\x1b]104");
    tty_close(tty);
}

TEST(a_direct_colour_terminal_gets_rgb_values)
{
    Tty *tty = tty_stage(room, "", (TtySpec){.prefix = "TERM=xterm-direct"});
    use_data(NULL);
    const int number = game->content->palettes[THEME_DARK].of[COLOR_FAINT];
    assert_in_range(number, 232, 255);
    const int gray = 8 + 10 * (number - 232);
    assert_contains(tty->output.bytes, format("38:2::%d:%d:%d", gray, gray, gray));
    tty_close(tty);
}

TEST(without_the_mouse_the_wheel_is_silenced_and_then_put_back)
{
    for (int was_on = 0; was_on < 2; was_on++) {
        Tty *tty = tty_stage(room, "", (TtySpec){.settings = "mouse = no"});
        assert_contains(tty->output.bytes, "\x1b[?1007l");
        tty_send(tty, format("\x1b[?1007;%d$yQ", was_on ? 1 : 2));
        tty_wait(tty);
        assert_int_equal(strstr(tty->output.bytes, "\x1b[?1007h") != NULL, was_on);
        tty_close(tty);
    }
}

TEST(the_language_follows_what_the_environment_names)
{
    static const char *const prefixes[] = {"LC_ALL=ja_ZZ.UTF-8", "LANGUAGE=fr:ja_JP:en"};
    for (int i = 0; i < COUNT_OF(prefixes); i++) {
        Tty *tty = tty_stage(room, "", (TtySpec){.prefix = prefixes[i]});
        assert_contains(tty_screen(tty), "満腹度");
        tty_close(tty);
    }
}

TEST(a_combining_mark_stays_on_its_letter)
{
    const char *home = HOME_WITH("monsters.ini", "[moss_slime]\nname = กิง\n");
    Tty *tty = tty_stage(room, "[things]\nmonster = moss_slime, at 1 1\n", (TtySpec){home});
    assert_contains(tty->output.bytes, "กิง");
    tty_close(tty);
}

TEST(the_language_can_change_after_the_executable_is_replaced)
{
    const char *folder = scratch_folder();
    const char *prefix =
        format("sh -c 'cp \"$0\" %s/game; ln -s %s/data %s/tsubomori-data; exec %s/game \"$@\"'",
               folder, PROJECT_FOLDER, folder, folder);
    Tty *tty = tty_stage(room, "", (TtySpec){.prefix = prefix});
    assert_int_equal(remove(format("%s/game", folder)), 0);
    tty_press(tty, "\x1b j j j j j \r j j \x1b[D");
    tty_expect(tty, "言語");
    tty_close(tty);
}

TEST(options_may_follow_a_command_under_posix_rules)
{
    Tty *tty = tty_open((TtySpec){.prefix = "POSIXLY_CORRECT=1", .arguments = "map --seed 3"});
    assert_int_equal(tty_wait(tty), 0);
    assert_contains(tty->output.bytes, "floor 1 seed 3");
    tty_close(tty);
}

TEST(a_file_that_is_never_read_is_named_on_the_screen)
{
    Tty *tty = tty_open((TtySpec){HOME_WITH("keys.ini.txt", "")});
    tty_expect(tty, "never read");
    tty_close(tty);
}

RUN_TESTS(CASE(the_palette_is_never_reset), CASE(a_direct_colour_terminal_gets_rgb_values),
          CASE(without_the_mouse_the_wheel_is_silenced_and_then_put_back),
          CASE(the_language_follows_what_the_environment_names),
          CASE(a_combining_mark_stays_on_its_letter),
          CASE(the_language_can_change_after_the_executable_is_replaced),
          CASE(options_may_follow_a_command_under_posix_rules),
          CASE(a_file_that_is_never_read_is_named_on_the_screen))
