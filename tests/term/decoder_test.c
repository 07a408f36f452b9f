#include "support/testing.h"

#include "tsubomori/term/decoder.h"

// The keys that the bytes make, by name, with any pause for the decoder to give up at a '|'.
static const char *decode(const char *bytes)
{
    Decoder decoder = {0};
    const char *keys = "";
    for (; *bytes; bytes++) {
        const Input input =
            *bytes == '|' ? decoder_give_up(&decoder) : decoder_feed(&decoder, *bytes);
        if (input.kind == INPUT_KEY)
            keys = format("%s%s ", keys, key_to_text(input.key).bytes);
        else if (input.kind != INPUT_NONE)
            keys = format("%s%s:%d,%d ", keys, input.kind == INPUT_CLICK ? "click" : "wheel",
                          input.at.x, input.at.y);
    }
    return keys;
}

TEST(every_terminals_form_of_a_key_is_read)
{
    static const char *const cases[][2] = {
        {"\x1b[A\x1bOA\x1b[D\x1bOD", "up up left left "},
        {"\x1b[1;2C\x1b[1;5B\x1b[1;3A\x1bO2A\x1bO1;2A",
         "shift+right ctrl+down alt+up shift+up shift+up "},
        {"\x1b[H\x1bOH\x1b[1~\x1b[7~\x1b[F\x1bOF\x1b[4~\x1b[8~",
         "home home home home end end end end "},
        {"\x1b[5~\x1b[6;2~\x1b[5$\x1b[6^", "pageup shift+pagedown shift+pageup ctrl+pagedown "},
        {"\x1b[Z\x1b[9;2u", "shift+tab shift+tab "},
        {"\x1b[a\x1bOd", "shift+up ctrl+left "},
        {"\x1b[E\x1bOE\x1b[G", "center center center "},
        {"\x1bOp\x1bOq\x1bOy\x1bOM\x1bOj\x1bOk\x1bOm\x1bOn\x1bOo", "0 1 9 enter * + - . / "},
        {"\x1bO2t\x1bO5y", "shift+left ctrl+pageup "},
        {"\x1bOP\x1b[11~\x1b[[A\x1b[24~", "f1 f1 f1 f12 "},
        {"\x7f\b\t\r\n\x13", "backspace backspace tab enter enter ctrl+s "},
        {"\x1b|\x1b\x1b|\x1bx", "esc esc esc alt+x "},
        {"\x1bX\x1b[|\x1bO|\x1b]|\x1b\\", "alt+X alt+[ alt+O alt+] alt+\\ "},
        {"\x1b[97;;97u\x1b[97:65;2;65u\x1b[99;5u\x1b[27u\x1b[13u\x1b[46:62;2u\x1b[97;65;65u",
         "a A ctrl+c esc enter > A "},
        {"\x1b[57400;129;49u\x1b[57417;2u\x1b[57414u\x1b[57427~\x1b[1;2:2C",
         "1 shift+left enter center shift+right "},
        {"aＬ壺", "a Ｌ 壺 "},
        {"\x1b[<0;5;7M\x1b[<0;5;7m\x1b[<65;1;1M", "click:4,6 wheel:0,0 "},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(decode(cases[i][0]), cases[i][1]);
}

TEST(what_is_not_a_key_is_dropped_whole)
{
    static const char *const noise[] = {
        "\x1b[99;99l",
        "\x1b[?1;2c",
        "\x1b[I",
        "\x1b[O",
        "\x1b[12;40R",
        "\x1b[?2004;1$y",
        "\x1b[97;1:3u",
        "\x1b[1;1:3A",
        "\x1b[57441;2u",
        "\x1b[97;9u",
        "\x1bOz",
        "\x1b(B",
        "\x1b[Mjjj",
        "\x1b]11;rgb:ffff/ffff/ffff\a",
        "\x1b]0;hjkl\x1b\\",
        "\x1bP1$rhjkl\x1b\\",
        "\x1b_Gi=1;hjkl\x1b\\",
        "\x1b[200~hjkl\x1b[A\r\x1b[201~",
        "\x1b[200~hjkl|",
        "\x1b[1;|",
        "\xff\xe3\x81",
        "\x1b[1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1A",
        "\x1b[99999999999999999999~",
    };
    for (int i = 0; i < COUNT_OF(noise); i++)
        assert_string_equal(decode(format("%sk", noise[i])), "k ");
}

TEST(esc_is_not_waited_on_for_long)
{
    Decoder decoder = {0};
    assert_int_equal(decoder_patience(&decoder), WAIT_FOR_EVER);
    decoder_feed(&decoder, '\x1b');
    assert_in_range(decoder_patience(&decoder), 60, 100);
}

static Input last_input(const char *bytes)
{
    Decoder decoder = {0};
    Input input = {0};
    while (*bytes)
        input = decoder_feed(&decoder, *bytes++);
    return input;
}

TEST(a_terminal_may_report_repeats_and_the_place_of_a_key)
{
    assert_int_equal(last_input("l").stroke, STROKE_UNKNOWN);
    assert_int_equal(last_input("\x1b[?0u\x1b[108;;108u").stroke, STROKE_PRESS);
    assert_int_equal(last_input("\x1b[?0u\x1b[108;1:2;108u").stroke, STROKE_REPEAT);
    assert_int_equal(last_input("\x1b[1499::102;;1499u").position, 'f');
}

RUN_TESTS(CASE(a_terminal_may_report_repeats_and_the_place_of_a_key),
          CASE(every_terminals_form_of_a_key_is_read), CASE(what_is_not_a_key_is_dropped_whole),
          CASE(esc_is_not_waited_on_for_long))
