// Turns a terminal's bytes into Inputs. It knows every form that common terminals send and asks
// terminfo nothing, since terminfo is so often wrong about keys.
#pragma once

#include "tsubomori/ui/input.h"

typedef enum {
    DECODING_NOTHING,
    DECODING_CHARACTER,
    DECODING_ESCAPE,
    DECODING_SEQUENCE,
    DECODING_STRING, // a report that runs to a terminator
    DECODING_OLD_MOUSE,
} DecoderState;

// What the terminal has said of itself, when asked.
typedef struct {
    bool can_report_strokes; // by the kitty keyboard protocol, which is then switched on
    bool wheel_was_silent;   // it did not turn the wheel into arrow keys
    bool has_told_widths;
    bool has_narrow_blocks; // a block character moved its cursor by one column
} Answers;

// A zeroed Decoder is ready to use.
typedef struct {
    DecoderState state;
    char bytes[48]; // of the character or sequence so far, without the ESC
    int length;
    bool with_alt, pasting, after_string;
    Answers answers;
} Decoder;

// Gives INPUT_NONE until a byte completes something that the game knows.
Input decoder_feed(Decoder *decoder, char byte);

// How long to wait for the rest of what has begun, or WAIT_FOR_EVER if nothing has.
Milliseconds decoder_patience(const Decoder *decoder);

// The wait is over: a lone ESC is the Esc key, "ESC [" is Alt+[, and anything longer is dropped.
Input decoder_give_up(Decoder *decoder);
