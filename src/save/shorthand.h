// Most words of a replay come again and again. Each is spelled out once, after a ', which gives it
// the next number; from then on it is that number, in one character or two, with no blanks between.
#pragma once

#include "tsubomori/base/buffer.h"

#include <stdbool.h>

enum {
    FIRST_CODE = '(',
    CODE_CHARACTERS = '~' - FIRST_CODE + 1,
    SHORT_CODES = 64,
    MAX_CODES = SHORT_CODES + (CODE_CHARACTERS - SHORT_CODES) * CODE_CHARACTERS,
    CODE_BUCKETS = 4096,
    MAX_REPLAY_LINE = 16 * 1024 * 1024, // packed or not
};

// A zeroed Shorthand knows no words.
typedef struct {
    Buffer text;                    // the numbered words, each with a blank before it
    uint32_t ends[MAX_CODES + 1];   // word N lies from ends[N] to ends[N + 1]
    uint16_t buckets[CODE_BUCKETS]; // numbers plus one, by hash; only for packing
    int count;
} Shorthand;

void shorthand_forget(Shorthand *shorthand);

// Both append to `out`, and take and give text with a blank before each word.
void shorthand_pack(Shorthand *shorthand, const Buffer *words, Buffer *out);
bool shorthand_unpack(Shorthand *shorthand, const char *packed, Buffer *out);
