#include "sequences.h"

#include <string.h>

enum { DEL = 0x7f };

Key plain_key(wchar_t character)
{
    if (character == '\r' || character == '\n')
        return KEY_RETURN;
    if (character == '\t')
        return KEY_TAB;
    if (character == '\b' || character == DEL)
        return KEY_RUB_OUT;
    if (character >= 1 && character <= 26)
        return (Key)('a' + character - 1) | WITH_CONTROL;
    return char_is_control(character) ? NO_KEY : (Key)character;
}

// xterm's parameter is 1 plus a bit each for Shift, Alt and Control.
static Key with_modifiers(Key key, long parameter)
{
    const unsigned bits = parameter > 1 && parameter < 256 ? (unsigned)parameter - 1 : 0;
    if (key == NO_KEY)
        return NO_KEY;
    return key | (has_bit(bits, 0) ? WITH_SHIFT : 0) | (has_bit(bits, 1) ? WITH_ALT : 0) |
           (has_bit(bits, 2) ? WITH_CONTROL : 0);
}

static Key cursor_key(char final)
{
    static const char finals[] = "ABCDEFGH";
    static const Key keys[] = {KEY_UP_ARROW,   KEY_DOWN_ARROW, KEY_RIGHT_ARROW, KEY_LEFT_ARROW,
                               KEY_PAD_CENTER, KEY_LINE_END,   KEY_PAD_CENTER,  KEY_LINE_START};
    const char *found = strchr(finals, final);
    if (found)
        return keys[found - finals];
    return final >= 'P' && final <= 'S' ? (Key)(KEY_FUNCTION_1 + final - 'P') : NO_KEY;
}

static Key numbered_key(long number)
{
    static const Key keys[] = {
        [1] = KEY_LINE_START,
        KEY_INSERT,
        KEY_DELETE,
        KEY_LINE_END,
        KEY_PAGE_UP,
        KEY_PAGE_DOWN,
        KEY_LINE_START,
        KEY_LINE_END,
        [11] = KEY_FUNCTION_1,
        KEY_FUNCTION_1 + 1,
        KEY_FUNCTION_1 + 2,
        KEY_FUNCTION_1 + 3,
        KEY_FUNCTION_1 + 4,
        [17] = KEY_FUNCTION_1 + 5,
        KEY_FUNCTION_1 + 6,
        KEY_FUNCTION_1 + 7,
        KEY_FUNCTION_1 + 8,
        KEY_FUNCTION_1 + 9,
        [23] = KEY_FUNCTION_1 + 10,
        KEY_FUNCTION_12,
    };
    enum { PAD_BEGIN = 57427 };
    if (number == PAD_BEGIN)
        return KEY_PAD_CENTER;
    return number >= 0 && number < COUNT_OF(keys) ? keys[number] : NO_KEY;
}

// The number pad in application mode. With a modifier, a digit is the arrow printed on it.
static Key pad_key(char final, long modifiers)
{
    static const Key arrows[] = {KEY_INSERT,     KEY_LINE_END,   KEY_DOWN_ARROW,  KEY_PAGE_DOWN,
                                 KEY_LEFT_ARROW, KEY_PAD_CENTER, KEY_RIGHT_ARROW, KEY_LINE_START,
                                 KEY_UP_ARROW,   KEY_PAGE_UP};
    if (final >= 'p' && final <= 'y' && modifiers > 1)
        return with_modifiers(arrows[final - 'p'], modifiers);
    if (final >= 'j' && final <= 'y')
        return (Key)('*' + final - 'j');
    return final == 'M' ? KEY_RETURN : NO_KEY;
}

Sequence sequence_parse(const char *bytes, char final)
{
    Sequence sequence = {bytes[0], .final = final};
    const char *cursor = bytes + 1;
    if (*cursor && strchr("<[?", *cursor))
        sequence.marker = *cursor++;
    for (int part = 0; *cursor >= '0' && *cursor <= ';' && sequence.count < MAX_PARAMETERS;) {
        char *end = NULL;
        const long number = strtol(cursor, &end, 10);
        if (part < MAX_PARTS)
            sequence.numbers[sequence.count][part] = number;
        part = *end == ':' ? part + 1 : 0;
        sequence.count += *end != ':';
        cursor = end + (*end == ';' || *end == ':');
    }
    if (*cursor == '$')
        sequence.intermediate = *cursor++;
    sequence.well_formed = *cursor == '\0';
    return sequence;
}

static Input mouse_input(const Sequence *report)
{
    enum { LEFT_BUTTON = 0, WHEEL_UP = 64, WHEEL_DOWN = 65, FAR = 10000 };
    const long numbers[] = {report->numbers[0][0], report->numbers[1][0], report->numbers[2][0]};
    if (report->final != 'M' || report->count != 3 || numbers[1] > FAR || numbers[2] > FAR)
        return key_input(NO_KEY);
    if (numbers[0] == LEFT_BUTTON)
        return (Input){INPUT_CLICK, .at = {(int)numbers[1] - 1, (int)numbers[2] - 1}};
    if (numbers[0] == WHEEL_UP || numbers[0] == WHEEL_DOWN)
        return (Input){.kind = numbers[0] == WHEEL_UP ? INPUT_WHEEL_UP : INPUT_WHEEL_DOWN};
    return key_input(NO_KEY);
}

static Key sequence_key(const Sequence *sequence)
{
    const char final = sequence->final;
    const bool single_shift = sequence->introducer == 'O';
    const long modifiers = sequence->numbers[single_shift && sequence->count == 1 ? 0 : 1][0];
    if (sequence->marker == '[') // the Linux console's F1 to F5
        return final >= 'A' && final <= 'E' ? (Key)(KEY_FUNCTION_1 + final - 'A') : NO_KEY;
    if (final == '~' && !single_shift)
        return with_modifiers(numbered_key(sequence->numbers[0][0]), modifiers);
    if (final == 'Z' && !single_shift && sequence->count == 0)
        return KEY_TAB | WITH_SHIFT;
    if (final == '$' || final == '^') // rxvt's Shift and Control
        return with_modifiers(numbered_key(sequence->numbers[0][0]), final == '$' ? 2 : 5);
    if (final >= 'a' && final <= 'd' && sequence->count == 0)
        return cursor_key(ascii_upper(final)) | (single_shift ? WITH_CONTROL : WITH_SHIFT);
    if (single_shift && pad_key(final, modifiers) != NO_KEY)
        return pad_key(final, modifiers);
    // Anything else with a first number but 1 is a report, such as the cursor's position.
    const bool is_key = single_shift || (sequence->numbers[0][0] <= 1 && sequence->count <= 2);
    return is_key ? with_modifiers(cursor_key(final), modifiers) : NO_KEY;
}

// The kitty keyboard protocol numbers the pad's keys in Unicode's private use area.
static Key numbered_pad_key(long code)
{
    enum { PAD_0 = 57399 };
    static const char characters[] = "0123456789./*-+\r=,";
    static const Key others[] = {KEY_LEFT_ARROW, KEY_RIGHT_ARROW, KEY_UP_ARROW,   KEY_DOWN_ARROW,
                                 KEY_PAGE_UP,    KEY_PAGE_DOWN,   KEY_LINE_START, KEY_LINE_END,
                                 KEY_INSERT,     KEY_DELETE,      KEY_PAD_CENTER};
    const long index = code - PAD_0;
    const long other = index - (long)strlen(characters);
    if (index < 0 || other >= COUNT_OF(others))
        return NO_KEY;
    return other < 0 ? plain_key(characters[index]) : others[other];
}

static Key key_of_code(long code)
{
    enum { ESC = 0x1b, SURROGATES = 0xd800, PRIVATE_USE_END = 0xf8ff };
    if (code >= SURROGATES && code <= PRIVATE_USE_END)
        return numbered_pad_key(code);
    if (code == ESC)
        return KEY_ESCAPE;
    return code > 0 && code < KEY_UP_ARROW ? plain_key((wchar_t)code) : NO_KEY;
}

// In that protocol: "ESC [ key:shifted:position ; modifiers:stroke ; text u". It gives the same
// Keys as the plain bytes would.
static Input reported_key(const Sequence *sequence)
{
    const long *codes = sequence->numbers[0];
    const Key flags = with_modifiers(KEY_TAB, sequence->numbers[1][0]) - KEY_TAB;
    const long text = sequence->numbers[2][0];
    const Key shifted = key_of_code(flags & WITH_SHIFT && codes[1] ? codes[1] : codes[0]);
    const Key bare = text >= ' ' ? key_of_code(text) : shifted;
    enum { SUPER_HYPER_OR_META = 0x38 };
    const long modifiers = sequence->numbers[1][0];
    if (bare == NO_KEY || (modifiers > 1 && (modifiers - 1) & SUPER_HYPER_OR_META))
        return key_input(NO_KEY);
    // Shift is part of a character, and no part of Enter, Esc or Backspace.
    const bool takes_shift =
        bare >= KEY_UP_ARROW && bare != KEY_RETURN && bare != KEY_ESCAPE && bare != KEY_RUB_OUT;
    const Key kept = takes_shift ? flags : flags & ~(Key)WITH_SHIFT;
    Input input = key_input(bare | kept);
    if (codes[2] > ' ' && codes[2] < DEL) {
        const char position = (char)codes[2];
        const bool is_letter = ascii_upper(position) != position;
        if (!(flags & WITH_SHIFT) || is_letter)
            input.position = (Key)(flags & WITH_SHIFT ? ascii_upper(position) : position) | kept;
    }
    return input;
}

Input sequence_input(const Sequence *sequence)
{
    enum { REPEATED = 2, RELEASED = 3 };
    const long stroke = sequence->numbers[1][1];
    if (sequence->marker == '<')
        return mouse_input(sequence);
    if (sequence->marker == '?' || sequence->intermediate || stroke == RELEASED)
        return key_input(NO_KEY);
    const bool reported = sequence->final == 'u' && sequence->introducer == '[';
    Input input = reported ? reported_key(sequence) : key_input(sequence_key(sequence));
    input.stroke = stroke == REPEATED ? STROKE_REPEAT : STROKE_UNKNOWN;
    return input;
}
