// What a complete escape sequence means.
#pragma once

#include "tsubomori/term/decoder.h"

enum { MAX_PARAMETERS = 3, MAX_PARTS = 3 };

// "ESC [ marker 1:2;3 intermediate final"
typedef struct {
    char introducer, marker, intermediate, final;
    long numbers[MAX_PARAMETERS][MAX_PARTS]; // 0 where left out
    int count;
    bool well_formed;
} Sequence;

// `bytes` runs from the introducer up to the final byte.
Sequence sequence_parse(const char *bytes, char final);
Input sequence_input(const Sequence *sequence);

// Of a character that arrives by itself.
Key plain_key(wchar_t character);

static inline Input key_input(Key key)
{
    return (Input){key == NO_KEY ? INPUT_NONE : INPUT_KEY, .key = key};
}
