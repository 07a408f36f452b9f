#include "values.h"

#include <stdlib.h>
#include <string.h>

static const char digits[] = "0123456789";

static bool is_sentence(const Field *field)
{
    const Names keys = NAMES("description", "text", "you", "answer", "opening", "ending", "defeat");
    return field->type == FIELD_TEXT && names_find(&keys, field->key) != NO_NAME;
}

// The first ';' outside quotes, or the end.
static size_t comment_start(const char *value)
{
    bool quoted = false;
    size_t i = 0;
    for (; value[i] && (quoted || value[i] != ';'); i++)
        quoted ^= value[i] == '"';
    return i;
}

static char *unquote(char *text, const char *quotes)
{
    const size_t length = strlen(text);
    if (length < 2 || !strchr(quotes, text[0]) || strchr(text + 1, text[0]) != text + length - 1)
        return text;
    text[length - 1] = '\0';
    return string_trim(text + 1);
}

// Straight quotes, or those that a word processor makes of them.
static char *unquote_name(char *name)
{
    static const char *const pairs[][2] = {{"“", "”"}, {"‘", "’"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        const size_t opening = strlen(pairs[i][0]);
        char *closing = strstr(name, pairs[i][1]);
        if (strncmp(name, pairs[i][0], opening) == 0 && closing && !closing[strlen(pairs[i][1])]) {
            *closing = '\0';
            return string_trim(name + opening);
        }
    }
    return unquote(name, "\"'");
}

// Compatibility forms, such as full-width digits, and the marks that stand in for ASCII ones.
static Text in_ascii_marks(const char *value)
{
    static const wchar_t typed[] = L"、‐‑–—−ー〜~“”‘’";
    static const char meant[] = ",--------\"\"''";
    const Text folded = text_compatible(value);
    Text text = text_of("");
    for (const char *next = folded.bytes; *next;) {
        const wchar_t character = string_next(&next);
        const wchar_t *found = wcschr(typed, character);
        text_append_char(&text, found ? (wchar_t)meant[found - typed] : character);
    }
    return text;
}

Text value_tidy(const Field *field, const char *value)
{
    const bool is_text = field->type == FIELD_TEXT;
    if (is_sentence(field) || (field->type == FIELD_SYMBOL && strlen(value) == 1) ||
        (field->type == FIELD_GLYPH && string_width(value) == 1) ||
        (field->type == FIELD_KANJI && string_width(value) == 2))
        return text_of(value);
    const bool plain = is_text || (string_is_ascii(value) && !strchr(value, '~'));
    Text text = plain ? text_of(value) : in_ascii_marks(value);
    text.bytes[comment_start(text.bytes)] = '\0';
    char *trimmed = string_trim(text.bytes);
    // In a list of names, quotes hold one name together.
    if (is_text)
        return text_of(field->per_level ? trimmed : unquote_name(trimmed));
    return text_of(unquote(trimmed, "\"'"));
}

bool value_goes_on_after_semicolon(const Field *field, const char *value)
{
    const char *semicolon = value + comment_start(value);
    if (!*semicolon ||
        !(field->per_level || field->type == FIELD_SET || field->type == FIELD_ID_LIST))
        return false;
    const char *piece = semicolon + 1 + strspn(semicolon + 1, " ");
    const size_t length = strcspn(piece, ";,");
    if (length == 0 || field->type == FIELD_NUMBER)
        return length > 0 && strspn(piece, digits) == length;
    if (field->type == FIELD_TEXT)
        return char_is_upper(string_next(&piece));
    // One word, or a clause such as "rate 40".
    const size_t word = strcspn(piece, " ;,");
    return word == length || strspn(piece + word + 1, digits) > 0;
}

Text clauses_tidy(const char *clauses)
{
    return value_tidy(&(Field){.type = FIELD_SET}, clauses);
}

// As in "Grog, the Terrible".
static bool continues_a_name(const char *after_comma)
{
    after_comma += strspn(after_comma, " ");
    return strncmp(after_comma, "the ", strlen("the ")) == 0 ||
           strncmp(after_comma, "of ", strlen("of ")) == 0;
}

char *value_take_level(char **rest, const Field *field, bool as_stored)
{
    static const char wide_comma[] = "、";
    char *piece = *rest;
    if (!piece)
        return NULL;
    piece += strspn(piece, " ");
    const bool typed_name = field->type == FIELD_TEXT && !as_stored;
    char *closing = *piece == '"' ? strchr(piece + 1, '"') : NULL;
    *rest = NULL;
    for (char *c = closing ? closing : piece; *c && !*rest; c++) {
        const bool wide = typed_name && strncmp(c, wide_comma, strlen(wide_comma)) == 0;
        const bool titled = typed_name && *piece != ascii_lower(*piece) && continues_a_name(c + 1);
        if (wide || (*c == ',' && !titled)) {
            *rest = c + (wide ? strlen(wide_comma) : 1);
            *c = '\0';
        }
    }
    return typed_name ? unquote_name(string_trim(piece)) : unquote(string_trim(piece), "\"");
}

bool value_needs_quotes(const char *name)
{
    return strchr(name, ',') && !strchr(name, '"');
}

// The length of the "1,500" at the start, or 0 if it is not of that form.
static size_t grouped_length(const char *text)
{
    const size_t first = strspn(text, digits);
    size_t length = first;
    while (text[length] == ',' && strspn(text + length + 1, digits) == 3)
        length += strlen(",000");
    const bool list_goes_on = text[length] == ',' && strspn(text + length + 1, digits) > 0;
    return first > 0 && first <= 3 && text[0] != '0' && length > first && !list_goes_on ? length
                                                                                        : 0;
}

Text value_grouped_number(const char *list, Range limits)
{
    Text found = text_of("");
    for (const char *start = list; *start && found.length == 0;) {
        const char *cursor = start;
        long long number = 0;
        if (grouped_length(start) > 0 && value_take_whole_number(&cursor, &number) &&
            number <= limits.high)
            text_append_bytes(&found, start, grouped_length(start));
        start += strcspn(start, " ");
        start += strspn(start, " ");
    }
    return found;
}

bool value_take_number(const char **cursor, long long *number)
{
    char *end = NULL;
    *number = strtoll(*cursor, &end, 10);
    const bool found = end != *cursor;
    *cursor = end + strspn(end, " ");
    return found;
}

bool value_take_whole_number(const char **cursor, long long *number)
{
    const size_t length = grouped_length(*cursor);
    if (length == 0)
        return value_take_number(cursor, number);
    Text joined = text_of("");
    for (size_t i = 0; i < length; i++)
        text_append_bytes(&joined, *cursor + i, (*cursor)[i] != ',');
    *cursor += length + strspn(*cursor + length, " ");
    return value_take_number(&(const char *){joined.bytes}, number);
}
