// UTF-8 strings. Nothing here depends on the locale.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <wchar.h>

enum { TEXT_CAPACITY = 1024 };

// A bounded string. What does not fit is dropped, on a character boundary.
typedef struct {
    int length;
    char bytes[TEXT_CAPACITY];
} Text;

Text text_of(const char *string);
void text_append(Text *text, const char *string);
void text_append_bytes(Text *text, const char *bytes, size_t size);
void text_append_char(Text *text, wchar_t character);
void text_appendf(Text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));

// The string with '?' for each control character and broken byte, so it is safe to show.
Text text_printable(const char *string);

// In normal form KC, which makes full-width letters and digits plain.
Text text_compatible(const char *string);

typedef enum { LOWER_CASE, UPPER_CASE } LetterCase;
Text text_with_initial(const char *string, LetterCase letter_case);
// An accent or the like, which combines with the character before it.
bool char_is_mark(wchar_t character);
bool char_is_upper(wchar_t character);
bool char_is_lower(wchar_t character);

bool string_is_ascii(const char *string);
bool string_is_utf8(const char *string);

// Reads one character and moves past it. A broken byte reads as '?'.
wchar_t string_next(const char **string);

// The terminal columns that a character or string takes.
int char_width(wchar_t character);
int string_width(const char *string);

// As much of its start as fits in that many columns.
Text text_within(const char *string, int width);

// Editors on Windows start a UTF-8 file with one.
const char *string_skip_byte_order_mark(const char *bytes, size_t size);

bool char_is_control(wchar_t character);
// A space, a tab or part of a line end.
bool char_is_blank(char c);

// Copies as many whole characters as fit, with a terminator.
void string_copy(char *buffer, size_t size, const char *string);

// These two work in place and return the result.
char *string_trim(char *string);
char *string_lower(char *string);

// Cuts the next trimmed piece off *rest, in place. NULL after the last piece.
char *string_split(char **rest, const char *separators);
// Likewise for words between blanks; never yields an empty one.
char *string_word(char **rest);

// Both take the whole string as a decimal number, or fail.
bool string_to_int(const char *string, int *value);
bool string_to_u64(const char *string, uint64_t *value);

static inline char ascii_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline char ascii_upper(char c)
{
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

// A "{name}" inside a pattern. A number may bring its noun along: "{n|tile|tiles}".
typedef struct {
    const char *start, *end; // the opening brace, and just past the closing one
    char name[48];
    const char *nouns; // at the first bar, or NULL
} Placeholder;

bool string_find_placeholder(const char *pattern, Placeholder *found);
// Fills one in with a number, and the noun that agrees with it.
void text_append_number(Text *text, const Placeholder *placeholder, int number);
