#include "lines.h"

#include "archive.h"

#include <string.h>

enum { MAX_LINES = 32 * 1024 };

// The buffers past the count are kept for reuse, so that lines only trade places.
static Buffer *insert_line(Lines *lines, int index)
{
    if (lines->count == MAX_LINES)
        return NULL;
    if (lines->count == lines->capacity) {
        lines->capacity = 2 * lines->capacity + 16;
        lines->at = reallocate(lines->at, (size_t)lines->capacity * sizeof(Buffer));
        memset(lines->at + lines->count, 0,
               (size_t)(lines->capacity - lines->count) * sizeof(Buffer));
    }
    const Buffer spare = lines->at[lines->count];
    memmove(lines->at + index + 1, lines->at + index,
            (size_t)(lines->count++ - index) * sizeof spare);
    lines->at[index] = spare;
    buffer_clear(&lines->at[index]);
    return &lines->at[index];
}

static void delete_line(Lines *lines, int index)
{
    const Buffer spare = lines->at[index];
    memmove(lines->at + index, lines->at + index + 1,
            (size_t)(--lines->count - index) * sizeof spare);
    lines->at[lines->count] = spare;
}

static bool add_at(Lines *lines, int index, const char *text, size_t size)
{
    Buffer *line = size < MAX_ARCHIVE_LINE ? insert_line(lines, index) : NULL;
    if (line)
        buffer_append(line, text, size);
    return line != NULL;
}

bool lines_add(Lines *lines, const char *text, size_t size)
{
    return add_at(lines, lines->count, text, size);
}

// Where the field's value starts in the line, or 0.
static size_t find_value(const Buffer *line, const char *key, size_t key_size)
{
    for (const char *blank = strchr(line->bytes, ' '); blank; blank = strchr(blank + 1, ' '))
        if (blank[1] == key[0] && strncmp(blank + 1, key, key_size) == 0 &&
            blank[1 + key_size] == '=')
            return (size_t)(blank - line->bytes) + key_size + 2;
    return 0;
}

static void add_to_value(Buffer *line, size_t at, const char *difference)
{
    const uint64_t amount = strtoull(difference + 1, NULL, 10);
    uint64_t number = strtoull(line->bytes + at, NULL, 10);
    number = *difference == '+' ? number + amount : number - amount;
    // Written at the end of the line, then moved into place.
    const size_t end = line->size;
    buffer_append_number(line, number);
    char digits[sizeof "18446744073709551615"];
    const size_t size = line->size - end;
    memcpy(digits, line->bytes + end, size);
    buffer_splice(line, end, size, "", 0);
    buffer_splice(line, at, strcspn(line->bytes + at, " "), digits, size);
}

static bool edit_field(Buffer *line, const char *word, const char *end)
{
    const char *sign = word + strcspn(word, "=+-@ ");
    const size_t key_size = (size_t)(sign - word);
    const size_t at = key_size > 0 ? find_value(line, word, key_size) : 0;
    const size_t old_size = strcspn(line->bytes + at, " ");
    if (*sign == '=' && at == 0) {
        buffer_append_char(line, ' ');
        buffer_append(line, word, (size_t)(end - word));
    } else if (sign >= end || at == 0) {
        return false;
    } else if (*sign == '=' && sign + 1 == end) {
        buffer_splice(line, at - key_size - 2, key_size + 2 + old_size, "", 0);
    } else if (*sign == '=') {
        buffer_splice(line, at, old_size, sign + 1, (size_t)(end - sign - 1));
    } else if (*sign == '@') {
        char *equals = NULL;
        const uint64_t offset = strtoull(sign + 1, &equals, 10);
        const size_t size = (size_t)(end - equals - 1);
        if (equals >= end || offset > old_size || size > old_size - offset)
            return false;
        memcpy(line->bytes + at + offset, equals + 1, size);
    } else {
        add_to_value(line, at, sign);
    }
    return line->size < MAX_ARCHIVE_LINE;
}

bool lines_edit(Lines *lines, const char *words, size_t size)
{
    int current = -1;
    bool fine = true;
    for (const char *end = words; fine && end < words + size;) {
        const char *word = end + 1;
        end = word + strcspn(word, " ");
        if (*word == '/') {
            const uint64_t steps = strtoull(word + 1, NULL, 10);
            fine = steps < (uint64_t)(lines->count - current);
            current += fine ? (int)steps : 0;
        } else if (*word == '+') {
            fine = add_at(lines, ++current, word + 1, (size_t)(end - word - 1));
        } else if (current < 0) {
            fine = false;
        } else if (*word == '-') {
            delete_line(lines, current--);
        } else {
            fine = edit_field(&lines->at[current], word, end);
        }
    }
    return fine;
}

bool line_has_type(const char *line, const char *type)
{
    const size_t size = strlen(type);
    return strncmp(line, type, size) == 0 && (line[size] == ' ' || line[size] == '\0');
}

const char *lines_find(const Lines *lines, const char *type)
{
    for (int i = 0; i < lines->count; i++)
        if (line_has_type(lines->at[i].bytes, type))
            return lines->at[i].bytes;
    return "";
}

void lines_write(const Lines *lines, Buffer *out)
{
    buffer_clear(out);
    for (int i = 0; i < lines->count; i++) {
        buffer_append(out, lines->at[i].bytes, lines->at[i].size);
        buffer_append_char(out, '\n');
    }
}

void lines_free(Lines *lines)
{
    for (int i = 0; i < lines->capacity; i++)
        buffer_free(&lines->at[i]);
    free(lines->at);
    *lines = (Lines){0};
}
