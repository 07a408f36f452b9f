#include "tsubomori/term/decoder.h"

#include "sequences.h"

#include <string.h>

enum { ESC = 0x1b, BELL = 0x07 };

// A link such as ssh can split any sequence. The first wait is as long as Esc can take and still
// feel prompt.
enum {
    ESCAPE_WAIT_MS = 100,
    INTRODUCER_WAIT_MS = 250,
    SEQUENCE_WAIT_MS = 500,
    PASTE_WAIT_MS = 2000
};

static const Input nothing = {INPUT_NONE};

static void note_answer(Answers *answers, const Sequence *sequence)
{
    enum { WHEEL_AS_ARROWS = 1007, MODE_IS_OFF = 2 };
    if (sequence->final == 'u')
        answers->can_report_strokes = true;
    if (sequence->final == 'y' && sequence->numbers[0][0] == WHEEL_AS_ARROWS)
        answers->wheel_was_silent |= sequence->numbers[1][0] == MODE_IS_OFF;
}

static Input finish_sequence(Decoder *decoder, char final)
{
    enum { PASTE_BEGINS = 200, PASTE_ENDS = 201 };
    const Sequence sequence = sequence_parse(decoder->bytes, final);
    const long first = sequence.numbers[0][0];
    decoder->state = DECODING_NOTHING;
    if (!sequence.well_formed || decoder->length == COUNT_OF(decoder->bytes) - 1)
        return nothing;
    if (sequence.marker == '?' && !decoder->pasting)
        note_answer(&decoder->answers, &sequence);
    if (final == 'R' && !sequence.marker && first == 2 && sequence.count == 2 &&
        !decoder->pasting) {
        decoder->answers.has_told_widths = true;
        decoder->answers.has_narrow_blocks = sequence.numbers[1][0] == 2;
        return nothing;
    }
    if (final == '~' && (first == PASTE_BEGINS || first == PASTE_ENDS))
        decoder->pasting = first == PASTE_BEGINS;
    if (final == 'M' && strcmp(decoder->bytes, "[") == 0) {
        decoder->state = DECODING_OLD_MOUSE;
        decoder->length = 0;
    }
    Input input = sequence_input(&sequence);
    // A terminal that marks repeats has marked this as none.
    if (input.stroke == STROKE_UNKNOWN && decoder->answers.can_report_strokes)
        input.stroke = STROKE_PRESS;
    return input;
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

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xc0U) == 0x80U;
}

static Input continue_character(Decoder *decoder, char byte)
{
    enum { LONGEST_CHARACTER = 4 };
    if (decoder->state != DECODING_CHARACTER || !is_continuation(byte))
        decoder->length = 0;
    collect(decoder, byte);
    const char *bytes = decoder->bytes;
    const bool whole = string_is_utf8(bytes);
    const bool may_grow = !whole && !is_continuation(*bytes) && decoder->length < LONGEST_CHARACTER;
    decoder->state = may_grow ? DECODING_CHARACTER : DECODING_NOTHING;
    const Key key = whole ? plain_key(string_next(&bytes)) : NO_KEY;
    return key_input(key != NO_KEY && decoder->with_alt ? key | WITH_ALT : key);
}

static Input continue_escape(Decoder *decoder, char byte)
{
    const bool ends_string = decoder->after_string && byte == '\\';
    decoder->length = 0;
    // After a byte from ' ' to '/', an escape sequence runs on to a final byte.
    if (byte && strchr("[O()#%", byte)) {
        decoder->state = DECODING_SEQUENCE;
    } else if (byte && strchr("P]_", byte)) {
        decoder->state = DECODING_STRING;
    } else if (ends_string) {
        decoder->state = DECODING_NOTHING;
    } else {
        decoder->with_alt = true;
        return continue_character(decoder, byte);
    }
    collect(decoder, byte);
    return nothing;
}

static Input decode(Decoder *decoder, char byte)
{
    enum { OLD_MOUSE_SIZE = 3 };
    if (byte == ESC) {
        const bool after_escape = decoder->state == DECODING_ESCAPE;
        decoder->after_string = decoder->state == DECODING_STRING;
        decoder->state = DECODING_ESCAPE;
        return after_escape ? key_input(KEY_ESCAPE) : nothing;
    }
    switch (decoder->state) {
    case DECODING_ESCAPE:
        return continue_escape(decoder, byte);
    case DECODING_SEQUENCE:
        if (strchr("[O", decoder->bytes[0]))
            return continue_sequence(decoder, byte);
        collect(decoder, byte);
        decoder->state = byte >= '0' ? DECODING_NOTHING : DECODING_SEQUENCE;
        return nothing;
    case DECODING_STRING:
        collect(decoder, byte);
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

// What has come so far is a key, if nothing follows: Esc, or Alt with what could begin a sequence.
static Key key_so_far(const Decoder *decoder)
{
    const bool only_begun =
        (decoder->state == DECODING_SEQUENCE || decoder->state == DECODING_STRING) &&
        decoder->length == 1;
    if (decoder->pasting || (decoder->state != DECODING_ESCAPE && !only_begun))
        return NO_KEY;
    return only_begun ? (Key)decoder->bytes[0] | WITH_ALT : KEY_ESCAPE;
}

Milliseconds decoder_patience(const Decoder *decoder)
{
    if (decoder->pasting)
        return PASTE_WAIT_MS;
    if (decoder->state == DECODING_NOTHING)
        return WAIT_FOR_EVER;
    if (key_so_far(decoder) == NO_KEY)
        return SEQUENCE_WAIT_MS;
    return decoder->state == DECODING_ESCAPE ? ESCAPE_WAIT_MS : INTRODUCER_WAIT_MS;
}

Input decoder_give_up(Decoder *decoder)
{
    const Key key = key_so_far(decoder);
    *decoder = (Decoder){.answers = decoder->answers};
    return key_input(key);
}
