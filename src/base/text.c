#include "tsubomori/base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static const char blanks[] = " \t\r\n";

// How many of the first `size` bytes fit in `room` without splitting a character.
static size_t fitting_size(const char *bytes, size_t size, size_t room)
{
    if (size <= room)
        return size;
    while (room > 0 && ((unsigned char)bytes[room] & 0xc0U) == 0x80U)
        room--;
    return room;
}

Text text_of(const char *string)
{
    Text text;
    text.length = 0;
    text_append(&text, string);
    return text;
}

void text_append_bytes(Text *text, const char *bytes, size_t size)
{
    size = fitting_size(bytes, size, (size_t)(TEXT_CAPACITY - 1 - text->length));
    memcpy(text->bytes + text->length, bytes, size);
    text->length += (int)size;
    text->bytes[text->length] = '\0';
}

void text_append(Text *text, const char *string)
{
    text_append_bytes(text, string, strlen(string));
}

void text_append_char(Text *text, wchar_t character)
{
    utf8proc_uint8_t bytes[4];
    if (utf8proc_codepoint_valid(character))
        text_append_bytes(text, (const char *)bytes,
                          (size_t)utf8proc_encode_char(character, bytes));
}

void text_appendf(Text *text, const char *format, ...)
{
    char piece[TEXT_CAPACITY + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(piece, sizeof piece, format, arguments);
    va_end(arguments);
    text_append(text, piece);
}

Text text_printable(const char *string)
{
    Text text = text_of("");
    while (*string) {
        const wchar_t character = string_next(&string);
        text_append_char(&text, char_is_control(character) ? L'?' : character);
    }
    return text;
}

Text text_compatible(const char *string)
{
    char *folded = (char *)utf8proc_NFKC((const utf8proc_uint8_t *)string);
    const Text text = text_of(folded ? folded : string);
    free(folded);
    return text;
}

Text text_with_initial(const char *string, LetterCase letter_case)
{
    Text text = text_of("");
    if (*string) {
        const wchar_t first = string_next(&string);
        text_append_char(&text, letter_case == UPPER_CASE ? utf8proc_totitle(first)
                                                          : utf8proc_tolower(first));
    }
    text_append(&text, string);
    return text;
}

bool char_is_mark(wchar_t character)
{
    const utf8proc_category_t category = utf8proc_category(character);
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME;
}

bool char_is_upper(wchar_t character)
{
    return utf8proc_category(character) == UTF8PROC_CATEGORY_LU;
}

bool char_is_lower(wchar_t character)
{
    return utf8proc_category(character) == UTF8PROC_CATEGORY_LL;
}

// Without an early exit, so that the compiler can test many bytes at once.
bool string_is_ascii(const char *string)
{
    unsigned char all = 0;
    for (size_t i = 0, size = strlen(string); i < size; i++)
        all |= (unsigned char)string[i];
    return all < 0x80;
}

// Moves past one byte and gives -1 where it is broken.
static utf8proc_int32_t decode(const char **string)
{
    utf8proc_int32_t character = -1;
    const utf8proc_ssize_t size = utf8proc_iterate(
        (const utf8proc_uint8_t *)*string, (utf8proc_ssize_t)strnlen(*string, 4), &character);
    *string += size > 0 ? size : 1;
    return character;
}

bool string_is_utf8(const char *string)
{
    while (*string)
        if (decode(&string) < 0)
            return false;
    return true;
}

static wchar_t next_multibyte(const char **string)
{
    const utf8proc_int32_t character = decode(string);
    return character < 0 ? L'?' : character;
}

wchar_t string_next(const char **string)
{
    return (unsigned char)**string < 0x80 ? (wchar_t) * (*string)++ : next_multibyte(string);
}

int char_width(wchar_t character)
{
    // A control character is shown as '?', and terminals give a spacing mark a column.
    if (character < 0xa0 || utf8proc_category(character) == UTF8PROC_CATEGORY_MC)
        return 1;
    return utf8proc_charwidth(character);
}

int string_width(const char *string)
{
    int width = 0;
    while (*string)
        width += char_width(string_next(&string));
    return width;
}

Text text_within(const char *string, int width)
{
    const char *end = string;
    for (const char *next = string; *next && (width -= char_width(string_next(&next))) >= 0;)
        end = next;
    Text text = text_of("");
    text_append_bytes(&text, string, (size_t)(end - string));
    return text;
}

const char *string_skip_byte_order_mark(const char *bytes, size_t size)
{
    static const char mark[] = "\xef\xbb\xbf";
    const size_t mark_size = sizeof mark - 1;
    return size >= mark_size && memcmp(bytes, mark, mark_size) == 0 ? bytes + mark_size : bytes;
}

bool char_is_control(wchar_t character)
{
    return character < 0x20 || (character >= 0x7f && character < 0xa0);
}

void string_copy(char *buffer, size_t size, const char *string)
{
    const size_t length = fitting_size(string, strlen(string), size - 1);
    memcpy(buffer, string, length);
    buffer[length] = '\0';
}

bool char_is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

char *string_trim(char *string)
{
    while (char_is_blank(*string))
        string++;
    size_t length = strlen(string);
    while (length > 0 && char_is_blank(string[length - 1]))
        length--;
    string[length] = '\0';
    return string;
}

char *string_lower(char *string)
{
    for (char *c = string; *c; c++)
        *c = ascii_lower(*c);
    return string;
}

char *string_split(char **rest, const char *separators)
{
    char *piece = strsep(rest, separators);
    return piece ? string_trim(piece) : NULL;
}

char *string_word(char **rest)
{
    char *word = string_split(rest, blanks);
    while (word && !*word)
        word = string_split(rest, blanks);
    return word;
}

bool string_to_int(const char *string, int *value)
{
    char *end = NULL;
    const long long number = strtoll(string, &end, 10);
    if (end == string || *end || number < INT_MIN || number > INT_MAX)
        return false;
    *value = (int)number;
    return true;
}

bool string_to_u64(const char *string, uint64_t *value)
{
    if (!*string || string[strspn(string, "0123456789")])
        return false;
    errno = 0;
    *value = strtoull(string, NULL, 10);
    return errno == 0;
}

bool string_find_placeholder(const char *pattern, Placeholder *found)
{
    for (const char *open = strchr(pattern, '{'); open; open = strchr(open + 1, '{')) {
        const size_t length = strcspn(open + 1, "{}| ");
        const char *bar = open[1 + length] == '|' ? open + 1 + length : NULL;
        const char *close = open + 1 + length + (bar ? strcspn(bar, "{}") : 0);
        if (*close != '}' || length == 0 || length >= sizeof found->name)
            continue;
        *found = (Placeholder){.start = open, .end = close + 1, .nouns = bar};
        memcpy(found->name, open + 1, length);
        return true;
    }
    return false;
}

void text_append_number(Text *text, const Placeholder *placeholder, int number)
{
    text_appendf(text, "%d", number);
    if (!placeholder->nouns)
        return;
    const char *noun = placeholder->nouns + 1;
    const char *after = noun + strcspn(noun, "|}");
    noun = number != 1 && *after == '|' ? after + 1 : noun;
    text_appendf(text, " %.*s", (int)strcspn(noun, "|}"), noun);
}
