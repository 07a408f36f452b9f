#include "shorthand.h"

#include "tsubomori/base/hash.h"

#include <string.h>

// A longer word gets no number: it is a row of a map or the like, and will not come again.
enum { LONGEST_NUMBERED = 40 };

void shorthand_forget(Shorthand *shorthand)
{
    shorthand->text.size = 0;
    shorthand->count = 0;
    memset(shorthand->buckets, 0, sizeof shorthand->buckets);
}

static bool give_number(Shorthand *shorthand, const char *word, size_t size)
{
    if (size > LONGEST_NUMBERED || shorthand->count == MAX_CODES)
        return false;
    buffer_append_char(&shorthand->text, ' ');
    buffer_append(&shorthand->text, word, size);
    shorthand->ends[++shorthand->count] = (uint32_t)shorthand->text.size;
    return true;
}

static uint16_t *bucket_for(Shorthand *shorthand, const char *word, size_t size)
{
    for (uint64_t hash = hash_bytes(HASH_START, word, size);; hash++) {
        uint16_t *bucket = &shorthand->buckets[hash % CODE_BUCKETS];
        if (*bucket == 0)
            return bucket;
        const uint32_t start = shorthand->ends[*bucket - 1] + 1;
        if (shorthand->ends[*bucket] - start == size &&
            memcmp(shorthand->text.bytes + start, word, size) == 0)
            return bucket;
    }
}

static void append_code(Buffer *out, int number)
{
    if (number >= SHORT_CODES) {
        number -= SHORT_CODES;
        buffer_append_char(out, (char)(FIRST_CODE + SHORT_CODES + number / CODE_CHARACTERS));
        number %= CODE_CHARACTERS;
    }
    buffer_append_char(out, (char)(FIRST_CODE + number));
}

void shorthand_pack(Shorthand *shorthand, const Buffer *words, Buffer *out)
{
    bool in_codes = false;
    for (const char *end = words->bytes; end < words->bytes + words->size;) {
        const char *word = ++end;
        while (*end > ' ')
            end++;
        const size_t size = (size_t)(end - word);
        uint16_t *bucket = bucket_for(shorthand, word, size);
        if (!in_codes || *bucket == 0)
            buffer_append_char(out, ' ');
        in_codes = *bucket != 0;
        if (in_codes) {
            append_code(out, *bucket - 1);
            continue;
        }
        buffer_append_char(out, '\'');
        buffer_append(out, word, size);
        if (give_number(shorthand, word, size))
            *bucket = (uint16_t)shorthand->count;
    }
}

// Negative if it is no character of a code.
static int take_digit(const char **packed)
{
    const bool valid = **packed >= FIRST_CODE && **packed < FIRST_CODE + CODE_CHARACTERS;
    return valid ? *(*packed)++ - FIRST_CODE : -2 * MAX_CODES;
}

bool shorthand_unpack(Shorthand *shorthand, const char *packed, Buffer *out)
{
    while (*packed && out->size < MAX_REPLAY_LINE) {
        if (*packed == ' ') {
            packed++;
        } else if (*packed == '\'') {
            const size_t size = strcspn(++packed, " ");
            buffer_append_char(out, ' ');
            buffer_append(out, packed, size);
            give_number(shorthand, packed, size);
            packed += size;
        } else {
            int number = take_digit(&packed);
            if (number >= SHORT_CODES)
                number =
                    SHORT_CODES + (number - SHORT_CODES) * CODE_CHARACTERS + take_digit(&packed);
            if (number < 0 || number >= shorthand->count)
                return false;
            buffer_append(out, shorthand->text.bytes + shorthand->ends[number],
                          shorthand->ends[number + 1] - shorthand->ends[number]);
        }
    }
    return !*packed;
}
