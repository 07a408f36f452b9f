// The faults that players meet in terminal games, through the real executable.
#include "support/tty.h"

#include <signal.h>

static const char room[] =
    "########### #.........# #.........# #....@....# #.........# #.........# ###########";
static const char things[] =
    "[things]\nmonster = moss_slime, at 1 1, asleep\nitem = rice_ball, in pack\n";

static void assert_only_ascii(const Tty *tty)
{
    for (size_t i = 0; i < tty->output.size; i++)
        assert_true((unsigned char)tty->output.bytes[i] < 0x80);
}

TEST(it_plays_on_every_common_terminal_with_either_form_of_arrow)
{
    static const char *const terminals[] = {"xterm-256color", "tmux-256color", "xterm-16color",
                                            "xterm",          "screen",        "putty",
                                            "linux",          "vt100"};
    for (int i = 0; i < COUNT_OF(terminals); i++) {
        Tty *tty = tty_stage(room, things, (TtySpec){.prefix = format("TERM=%s", terminals[i])});
        tty_press(tty, "\x1b[C \x1bOB v v i");
        assert_contains(tty_screen(tty), "a % Rice ball");
        tty_press(tty, "\x1b");
        tty_expect(tty, "sz Moss slime");
        assert_int_equal(tty_cell(tty, tty_cursor(tty)).chars[0], '@');
        assert_contains(tty_close_and_show(tty), "hero x=6 y=4");
    }
}

TEST(the_number_pad_works_in_every_mode)
{
    static const char *const cases[][2] = {
        {"9", "x=6 y=2"},         {"\x1bOy", "x=6 y=2"},  {"\x1b[5~", "x=6 y=2"},
        {"\x1b[H", "x=4 y=2"},    {"\x1bOF", "x=4 y=4"},  {"\x1b[6~", "x=6 y=4"},
        {"\x1b[1;2C", "x=9 y=3"}, {"\x1bO2v", "x=9 y=3"}, {"ｌ", "x=6 y=3"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Tty *tty = tty_stage(room, "", (TtySpec){0});
        tty_press(tty, cases[i][0]);
        assert_contains(tty_close_and_show(tty), format("hero %s", cases[i][1]));
    }
}

TEST(unknown_sequences_pastes_and_flow_control_do_nothing)
{
    Tty *tty = tty_stage(room, "", (TtySpec){0});
    assert_contains(tty->output.bytes, "\x1b[?2004h");
    tty_press(tty, "\x1b[99;9l \x1b]0;jjj\a \x1b[200~hhh\x1b[201~ \x13 k");
    assert_contains(tty_screen(tty), "Turn 1 ");
    assert_contains(tty_close_and_show(tty), "hero x=5 y=2");
}

TEST(any_size_is_safe_in_any_menu_and_play_goes_on)
{
    static const char *const menus[] = {"", "i", "?", "x", "v"};
    Tty *tty = tty_stage(room, things, (TtySpec){0});
    for (int i = 0; i < COUNT_OF(menus); i++) {
        tty_press(tty, menus[i]);
        tty_resize(tty, 1, 1);
        tty_resize(tty, 47, 30);
        tty_expect(tty, "too small");
        tty_press(tty, "k");
        tty_resize(tty, 120, 40);
        assert_lacks(tty_screen(tty), "too small");
        tty_press(tty, i > 0 && i < 4 ? "\x1b" : "");
        tty_expect(tty, "Turn 0 ");
        assert_contains(tty_row(tty, 39), "? help");
    }
    tty_close(tty);
}

TEST(with_no_color_none_is_sent_and_the_choice_still_shows)
{
    Tty *tty = tty_stage(room, things, (TtySpec){.prefix = "NO_COLOR=1"});
    tty_press(tty, "v v i");
    assert_true(tty_cell(tty, tty_find(tty, "a % Rice ball")).attrs.reverse);
    for (const char *code = "0123456785"; *code; code++) {
        assert_lacks(tty->output.bytes, format("[3%cm", *code));
        assert_lacks(tty->output.bytes, format("[4%cm", *code));
    }
    assert_lacks(tty->output.bytes, "8;5;");
    tty_close(tty);
}

TEST(each_theme_paints_its_own_background_but_the_terminals)
{
    static const char *const themes[] = {"dark", "light", "colorblind", "terminal"};
    for (int i = 0; i < COUNT_OF(themes); i++) {
        Tty *tty = tty_stage(room, things, (TtySpec){.settings = format("theme = %s", themes[i])});
        const VTermScreenCell corner = tty_cell(tty, (Point){0, 5});
        const VTermScreenCell hero = tty_cell(tty, tty_cursor(tty));
        assert_int_equal(VTERM_COLOR_IS_DEFAULT_BG(&corner.bg), i == 3);
        assert_int_equal(vterm_color_is_equal(&corner.bg, &hero.bg), i == 3);
        assert_false(vterm_color_is_equal(&hero.fg, &hero.bg));
        tty_close(tty);
    }
}

TEST(the_background_is_painted_again_after_a_suspension)
{
    Tty *tty = tty_stage(room, things, (TtySpec){0});
    const size_t before = tty->output.size;
    // With no shell above it, the process is not stopped, and takes the terminal straight back.
    tty_press(tty, "\x1a l");
    assert_contains(tty->output.bytes + before, "\x1b[?1049l");
    const VTermScreenCell corner = tty_cell(tty, (Point){0, 5});
    assert_false(VTERM_COLOR_IS_DEFAULT_BG(&corner.bg));
    assert_contains(tty_close_and_show(tty), "hero x=6 y=3");
}

TEST(with_eight_colours_the_dark_theme_is_still_dark)
{
    Tty *tty = tty_stage(room, things, (TtySpec){.prefix = "TERM=xterm"});
    const VTermScreenCell cells[] = {tty_cell(tty, tty_cursor(tty)),
                                     tty_cell(tty, tty_find(tty, "In sight"))};
    for (int i = 0; i < COUNT_OF(cells); i++) {
        assert_true(VTERM_COLOR_IS_INDEXED(&cells[i].bg) &&
                    !VTERM_COLOR_IS_DEFAULT_BG(&cells[i].bg));
        assert_int_equal(cells[i].bg.indexed.idx, 0);
        assert_false(VTERM_COLOR_IS_DEFAULT_FG(&cells[i].fg));
    }
    tty_close(tty);
}

TEST(true_colour_is_sent_only_where_the_terminal_says_that_it_has_it)
{
    static const char *const cases[][2] = {
        {"", "\x1b[48;5;"},
        {"COLORTERM=truecolor", "\x1b[48:2::"},
        {"TERM=xterm-direct", "\x1b[48:2::"},
        // When newterm() fails, ncurses keeps a block.
        {"COLORTERM=24bit TERM=screen-256color ASAN_OPTIONS=detect_leaks=0", "\x1b[48;5;"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *home = scratch_folder();
        write_file(home, ".config/tsubomori/looks.ini", "[mossy]\nstone = #123456\n");
        Tty *tty = tty_stage(room, things, (TtySpec){home, .prefix = cases[i][0]});
        assert_contains(tty->output.bytes, cases[i][1]);
        assert_int_equal(strstr(tty->output.bytes, ":18:52:86m") != NULL, i == 1 || i == 2);
        tty_close(tty);
    }
}

TEST(the_terminal_theme_keeps_to_the_terminals_own_colours_with_24_bits_too)
{
    Tty *tty = tty_stage(
        room, things, (TtySpec){.settings = "theme = terminal", .prefix = "COLORTERM=truecolor"});
    tty_press(tty, "v v i");
    assert_contains(tty->output.bytes, "\x1b[34m");
    assert_lacks(tty->output.bytes, "8:2:");
    tty_close(tty);
}

TEST(without_a_utf8_locale_only_english_ascii_is_sent)
{
    const char *home = scratch_folder();
    write_file(home, ".config/tsubomori/items.ini", "[rice_ball]\nname = おむすび é\n");
    Tty *tty = tty_stage(room, things, (TtySpec){home, "--lang ja", .prefix = "LANG=C"});
    tty_press(tty, "v v i \x1b ? \x1b");
    assert_contains(tty_screen(tty), "In sight");
    assert_only_ascii(tty);
    tty_close(tty);

    tty = tty_open((TtySpec){.arguments = "--ascii"});
    tty_expect(tty, "New run");
    assert_only_ascii(tty);
    tty_close(tty);
}

TEST(a_missing_or_useless_terminal_is_reported)
{
    const Output piped = run_game(scratch_folder(), "--new", "");
    assert_int_equal(piped.status, 1);
    assert_contains(piped.err, "needs a terminal");

    static const char *const cases[][2] = {{"TERM=nonesuch", "'nonesuch' is unknown"},
                                           {"TERM=", "is unknown"},
                                           {"TERM=dumb", "cannot move its cursor"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        // When newterm() fails, ncurses keeps a block that nothing can free.
        const char *prefix = format("ASAN_OPTIONS=detect_leaks=0 %s", cases[i][0]);
        Tty *tty = tty_open((TtySpec){.arguments = "--new", .prefix = prefix});
        assert_int_equal(tty_wait(tty), 1);
        assert_contains(tty->output.bytes, cases[i][1]);
        tty_close(tty);
    }
}

TEST(every_way_out_restores_the_terminal)
{
    static const int signals[] = {0, SIGINT, SIGTERM, SIGQUIT, SIGABRT};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        Tty *tty = tty_stage(room, "", (TtySpec){0});
        const size_t before = tty->output.size;
        if (signals[i])
            kill(tty->process, signals[i]);
        else
            tty_send(tty, "Q");
        assert_int_equal(tty_wait(tty), signals[i] == SIGABRT ? 128 + SIGABRT : 0);
        assert_contains(tty->output.bytes + before, "\x1b[?1049l");
        assert_contains(tty->output.bytes + before, "\x1b[?1000l");
        assert_contains(tty->output.bytes + before, "\x1b[?25h");
        struct termios modes;
        assert_int_equal(tcgetattr(tty->master, &modes), 0);
        assert_int_equal(modes.c_lflag, tty->first_modes.c_lflag);
        assert_int_equal(modes.c_iflag, tty->first_modes.c_iflag);
        tty_close(tty);
    }
}

RUN_TESTS(CASE(it_plays_on_every_common_terminal_with_either_form_of_arrow),
          CASE(the_number_pad_works_in_every_mode),
          CASE(unknown_sequences_pastes_and_flow_control_do_nothing),
          CASE(any_size_is_safe_in_any_menu_and_play_goes_on),
          CASE(with_no_color_none_is_sent_and_the_choice_still_shows),
          CASE(each_theme_paints_its_own_background_but_the_terminals),
          CASE(the_background_is_painted_again_after_a_suspension),
          CASE(with_eight_colours_the_dark_theme_is_still_dark),
          CASE(true_colour_is_sent_only_where_the_terminal_says_that_it_has_it),
          CASE(the_terminal_theme_keeps_to_the_terminals_own_colours_with_24_bits_too),
          CASE(without_a_utf8_locale_only_english_ascii_is_sent),
          CASE(a_missing_or_useless_terminal_is_reported),
          CASE(every_way_out_restores_the_terminal))
