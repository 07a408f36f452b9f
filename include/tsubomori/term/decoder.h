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

// A zeroed Decoder is ready to use.
typedef struct {
    DecoderState state;
    char bytes[32]; // of the sequence so far, without the ESC
    int length;
    mbstate_t character;
    bool with_alt, pasting;
} Decoder;

// Gives INPUT_NONE until a byte completes something that the game knows.
Input decoder_feed(Decoder *decoder, char byte);

// How long to wait for the rest of what has begun, or WAIT_FOR_EVER if nothing has.
Milliseconds decoder_patience(const Decoder *decoder);

// The wait is over: a lone ESC is the Esc key, and anything else unfinished is dropped.
Input decoder_give_up(Decoder *decoder);
