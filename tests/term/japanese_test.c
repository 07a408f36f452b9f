// The game in Japanese, through the real executable.
#include "support/tty.h"

static const char lake[] = "############ #........### #@..~~...,,# #...~~..>### ############";
static const char things[] = "[things]\nmonster = moss_slime, at 3 3, asleep\nitem = rice_ball, in "
                             "pack\nitem = swap_staff, in pack\n";

// The parts of Unicode's class East Asian Ambiguous that a screen might be tempted by.
static bool has_ambiguous_width(wchar_t character)
{
    static const Range ranges[] = {
        {0xa1, 0xff},     {0x2010, 0x203b}, {0x2160, 0x217f}, {0x2190, 0x2199}, {0x2248, 0x2248},
        {0x2460, 0x254b}, {0x2550, 0x2573}, {0x2580, 0x258f}, {0x2592, 0x2595}, {0x25a0, 0x25a9},
        {0x25b2, 0x25b3}, {0x25b6, 0x25b7}, {0x25bc, 0x25bd}, {0x25c0, 0x25c1}, {0x25c6, 0x25c8},
        {0x25cb, 0x25cb}, {0x25ce, 0x25d1}, {0x2605, 0x2606},
    };
    for (int i = 0; i < COUNT_OF(ranges); i++)
        if (range_holds(ranges[i], character))
            return true;
    return false;
}

static void assert_no_ambiguous_width(const char *text)
{
    while (*text) {
        const wchar_t character = string_next(&text);
        if (has_ambiguous_width(character))
            fail_msg("U+%04X has no fixed width", (unsigned)character);
    }
}

static const char question[] = "▀\x1b[6n";

TEST(no_screen_uses_a_character_of_ambiguous_width)
{
    Tty *tty = tty_stage(lake, things, (TtySpec){.arguments = "--lang ja"});
    tty_press(tty, "\x1b[2;3R f l m m m v v x \x1b i b \x1b \x1b \\ \x1b ? \x1b \x1b k k k \r");
    assert_lacks(tty->output.bytes, "Pack");
    assert_no_ambiguous_width(strstr(tty->output.bytes, question) + strlen(question));
    tty_close(tty);
    assert_no_ambiguous_width(read_file(PROJECT_FOLDER "/data/lang/ja.ini"));
}

TEST(unless_the_terminal_answers_that_it_draws_them_narrow)
{
    Tty *tty = tty_stage(lake, things, (TtySpec){.arguments = "--lang ja"});
    assert_contains(tty->output.bytes, question);
    assert_lacks(tty_screen(tty), "▄");
    tty_send(tty, "\x1b[2;2R");
    tty_expect(tty, "▄▄▄▄");
    assert_contains(tty_screen(tty), "階");
    tty_close(tty);

    tty = tty_stage(lake, things, (TtySpec){0});
    assert_lacks(tty->output.bytes, question);
    tty_close(tty);
}

TEST(a_japanese_locale_is_enough_and_the_map_stays_in_place)
{
    Tty *english = tty_stage(lake, things, (TtySpec){0});
    Tty *japanese = tty_stage(lake, things, (TtySpec){.prefix = "LC_MESSAGES=ja_JP.UTF-8"});
    assert_lacks(tty_screen(japanese), "In sight");
    assert_point(tty_cursor(japanese), tty_cursor(english).x, tty_cursor(english).y);
    assert_point(tty_find(japanese, "sz"), tty_find(english, "sz").x, tty_find(english, "sz").y);
    tty_close(english);
    tty_close(japanese);
}

TEST(a_mods_untranslated_text_shows_as_written)
{
    const char *home = scratch_folder();
    write_file(home, ".config/tsubomori/mods/tea/items.ini",
               "[tea]\nname = Green tea\nclass = food\n");
    Tty *tty = tty_stage(lake, "[things]\nitem = tea, in pack\n", (TtySpec){home, "--lang ja"});
    tty_press(tty, "i");
    assert_contains(tty_screen(tty), "Green tea");
    tty_close(tty);
}

RUN_TESTS(CASE(no_screen_uses_a_character_of_ambiguous_width),
          CASE(unless_the_terminal_answers_that_it_draws_them_narrow),
          CASE(a_japanese_locale_is_enough_and_the_map_stays_in_place),
          CASE(a_mods_untranslated_text_shows_as_written))
