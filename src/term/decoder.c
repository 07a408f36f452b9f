#include "tsubomori/term/decoder.h"

#include <string.h>

enum { ESC = 0x1b, BELL = 0x07, DEL = 0x7f };

// Short enough that Esc feels instant; the longer wait is for a slow link that splits a sequence.
enum { ESCAPE_WAIT_MS = 25, SEQUENCE_WAIT_MS = 500, PASTE_WAIT_MS = 2000 };

static const Input nothing = {INPUT_NONE};

static Input key_input(Key key)
{
    return (Input){key == NO_KEY ? INPUT_NONE : INPUT_KEY, .key = key};
}

static Key plain_key(wchar_t character)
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

typedef struct {
    char introducer, marker, final;
    long numbers[3];
    int count;
    bool well_formed;
} Sequence;

static Sequence parse_sequence(const Decoder *decoder, char final)
{
    Sequence sequence = {decoder->bytes[0], .final = final};
    const char *cursor = decoder->bytes + 1;
    if (*cursor == '<' || *cursor == '[')
        sequence.marker = *cursor++;
    while (*cursor >= '0' && *cursor <= '9' && sequence.count < COUNT_OF(sequence.numbers)) {
        char *end = NULL;
        sequence.numbers[sequence.count++] = strtol(cursor, &end, 10);
        cursor = end + (*end == ';');
    }
    sequence.well_formed = *cursor == '\0' && decoder->length < COUNT_OF(decoder->bytes) - 1;
    return sequence;
}

static Input mouse_input(const Sequence *report)
{
    enum { LEFT_BUTTON = 0, WHEEL_UP = 64, WHEEL_DOWN = 65, FAR = 10000 };
    const long *numbers = report->numbers;
    if (report->final != 'M' || report->count != 3 || numbers[1] > FAR || numbers[2] > FAR)
        return nothing;
    if (numbers[0] == LEFT_BUTTON)
        return (Input){INPUT_CLICK, .at = {(int)numbers[1] - 1, (int)numbers[2] - 1}};
    if (numbers[0] == WHEEL_UP || numbers[0] == WHEEL_DOWN)
        return (Input){.kind = numbers[0] == WHEEL_UP ? INPUT_WHEEL_UP : INPUT_WHEEL_DOWN};
    return nothing;
}

static Key sequence_key(const Sequence *sequence)
{
    const char final = sequence->final;
    const bool single_shift = sequence->introducer == 'O';
    const long modifiers = sequence->numbers[single_shift && sequence->count == 1 ? 0 : 1];
    if (sequence->marker == '[') // the Linux console's F1 to F5
        return final >= 'A' && final <= 'E' ? (Key)(KEY_FUNCTION_1 + final - 'A') : NO_KEY;
    if (final == '~' && !single_shift)
        return with_modifiers(numbered_key(sequence->numbers[0]), modifiers);
    if (final == '$' || final == '^') // rxvt's Shift and Control
        return with_modifiers(numbered_key(sequence->numbers[0]), final == '$' ? 2 : 5);
    if (final >= 'a' && final <= 'd' && sequence->count == 0)
        return cursor_key(ascii_upper(final)) | (single_shift ? WITH_CONTROL : WITH_SHIFT);
    if (single_shift && pad_key(final, modifiers) != NO_KEY)
        return pad_key(final, modifiers);
    // Anything else with a first number but 1 is a report, such as the cursor's position.
    const bool is_key = single_shift || (sequence->numbers[0] <= 1 && sequence->count <= 2);
    return is_key ? with_modifiers(cursor_key(final), modifiers) : NO_KEY;
}

static Input finish_sequence(Decoder *decoder, char final)
{
    enum { PASTE_BEGINS = 200, PASTE_ENDS = 201 };
    const Sequence sequence = parse_sequence(decoder, final);
    decoder->state = DECODING_NOTHING;
    if (!sequence.well_formed)
        return nothing;
    if (sequence.marker == '<')
        return mouse_input(&sequence);
    if (final == '~' && (sequence.numbers[0] == PASTE_BEGINS || sequence.numbers[0] == PASTE_ENDS))
        decoder->pasting = sequence.numbers[0] == PASTE_BEGINS;
    if (final == 'M' && strcmp(decoder->bytes, "[") == 0) {
        decoder->state = DECODING_OLD_MOUSE;
        decoder->length = 0;
    }
    return key_input(sequence_key(&sequence));
}

static void collect(Decoder *decoder, char byte)
{
    if (decoder->length < COUNT_OF(decoder->bytes) - 1)
        decoder->bytes[decoder->length++] = byte;
    decoder->bytes[decoder->length] = '\0';
}

static Input continue_sequence(Decoder *decoder, char byte)
{
    const bool linux_function_key = byte == '[' && strcmp(decoder->bytes, "[") == 0;
    // Elsewhere '$' comes before the final byte, but never straight after one digit.
    const bool rxvt_shift =
        byte == '$' && decoder->length == 2 && decoder->bytes[1] >= '2' && decoder->bytes[1] <= '8';
    if ((byte >= '@' && byte <= '~' && !linux_function_key) || rxvt_shift)
        return finish_sequence(decoder, byte);
    if (byte >= ' ' && byte <= '~')
        collect(decoder, byte);
    else
        decoder->state = DECODING_NOTHING;
    return nothing;
}

static Input continue_character(Decoder *decoder, char byte)
{
    wchar_t character = L'\0';
    const bool was_begun = decoder->state == DECODING_CHARACTER;
    const size_t size = mbrtowc(&character, &byte, 1, &decoder->character);
    decoder->state = size == (size_t)-2 ? DECODING_CHARACTER : DECODING_NOTHING;
    if (size == (size_t)-1) {
        decoder->character = (mbstate_t){0};
        return was_begun ? continue_character(decoder, byte) : nothing;
    }
    if (size == (size_t)-2 || plain_key(character) == NO_KEY)
        return nothing;
    return key_input(plain_key(character) | (decoder->with_alt ? WITH_ALT : 0));
}

static Input continue_escape(Decoder *decoder, char byte)
{
    decoder->length = 0;
    // After a byte from ' ' to '/', an escape sequence runs on to a final byte.
    if (byte == '[' || byte == 'O' || byte == '(' || byte == ')' || byte == '#' || byte == '%') {
        decoder->state = DECODING_SEQUENCE;
        collect(decoder, byte);
        return nothing;
    }
    if (byte && strchr("P]X^_", byte)) {
        decoder->state = DECODING_STRING;
        return nothing;
    }
    if (byte == '\\') { // the end of such a string
        decoder->state = DECODING_NOTHING;
        return nothing;
    }
    decoder->with_alt = true;
    return continue_character(decoder, byte);
}

static Input decode(Decoder *decoder, char byte)
{
    enum { OLD_MOUSE_SIZE = 3 };
    if (byte == ESC) {
        const bool after_escape = decoder->state == DECODING_ESCAPE;
        decoder->state = DECODING_ESCAPE;
        decoder->character = (mbstate_t){0};
        return after_escape ? key_input(KEY_ESCAPE) : nothing;
    }
    switch (decoder->state) {
    case DECODING_ESCAPE:
        return continue_escape(decoder, byte);
    case DECODING_SEQUENCE:
        if (strchr("[O", decoder->bytes[0]))
            return continue_sequence(decoder, byte);
        decoder->state = byte >= '0' ? DECODING_NOTHING : DECODING_SEQUENCE;
        return nothing;
    case DECODING_STRING:
        decoder->state = byte == BELL ? DECODING_NOTHING : DECODING_STRING;
        return nothing;
    case DECODING_OLD_MOUSE:
        decoder->state =
            ++decoder->length == OLD_MOUSE_SIZE ? DECODING_NOTHING : DECODING_OLD_MOUSE;
        return nothing;
    default:
        decoder->with_alt &= decoder->state == DECODING_CHARACTER;
        return continue_character(decoder, byte);
    }
}

Input decoder_feed(Decoder *decoder, char byte)
{
    const Input input = decode(decoder, byte);
    return decoder->pasting ? nothing : input;
}

Milliseconds decoder_patience(const Decoder *decoder)
{
    if (decoder->pasting)
        return PASTE_WAIT_MS;
    if (decoder->state == DECODING_NOTHING)
        return WAIT_FOR_EVER;
    return decoder->state == DECODING_ESCAPE ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
}

Input decoder_give_up(Decoder *decoder)
{
    const bool lone_escape = decoder->state == DECODING_ESCAPE && !decoder->pasting;
    *decoder = (Decoder){0};
    return lone_escape ? key_input(KEY_ESCAPE) : nothing;
}
