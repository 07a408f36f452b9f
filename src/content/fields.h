// A record's fields are described once, in a Schema that drives parsing, limits and error text.
#pragma once

#include "tsubomori/content/content.h"
#include "tsubomori/content/ini.h"

#include <stddef.h>

typedef enum {
    FIELD_NUMBER,  // int, within `limits`
    FIELD_RANGE,   // Range: "3" or "3-5", within `limits`
    FIELD_POINT,   // Point: "7 1"
    FIELD_YES_NO,  // bool; in a clause, the bare key means yes
    FIELD_TEXT,    // const char *
    FIELD_SYMBOL,  // char: one visible ASCII character
    FIELD_LETTER,  // wchar_t: one letter, a column wide
    FIELD_GLYPH,   // wchar_t: any one character of that width, or "none"
    FIELD_KANJI,   // wchar_t: one character, two columns wide, or "none"
    FIELD_RGB,     // Paint: "#rrggbb"
    FIELD_PAINT,   // Paint: that, or a colour's name, or "none"
    FIELD_SHADE,   // int: "#rrggbb", or a number within `limits`
    FIELD_CHOICE,  // enum: one of `choices`
    FIELD_KEYWORD, // enum: the key itself is one of `choices`
    FIELD_SET,     // 64 bits: any of `choices`, or else of `catalog`
    FIELD_ID,      // a kind in `catalog`, or "none"
    FIELD_ID_LIST, // KindList
    FIELD_NAME,    // like an id, but any name adds itself to `catalog`: an effect or a flag
} FieldType;

typedef struct {
    const char *key;
    FieldType type;
    size_t offset;
    const char *fallback; // the default, as a file would write it
    Range limits;
    const Names *choices;
    Catalog catalog;
    const char *goes_with; // a key that, when it is given without this one, puts back the default
    bool per_level;        // a list with a value for each of a monster's levels; the last repeats
    bool percent;          // it may be written with a % sign
} Field;

static inline const Names *field_choices(const Field *field, const Content *content)
{
    return field->choices ? field->choices : &content->ids[field->catalog];
}

// Of its member in a record.
size_t field_size(const Field *field);

enum { MAX_FIELDS = 64 };

typedef struct {
    const Field *fields;
    int count;
} Schema;

#define SCHEMA(fields) \
    { \
        fields, COUNT_OF(fields) \
    }

typedef struct {
    const Content *content; // for looking up ids
    Content *growing;       // where new effect names go; NULL once loading is over
    Arena *arena, *scratch; // for what is kept, and for the files as they were read
    Problems *problems;
    bool as_stored;     // the values were written by the game, and are taken to the letter
    const Layer *layer; // being loaded; may be NULL
} Parser;

// For what is read, but may not be what was meant. Says nothing once loading is over.
void warn_at(Parser *parser, Origin origin, const char *warning);
void warn_of_semicolons(Parser *parser, const Field *field, const char *value, Origin origin);

// Which fields of a schema were given, one bit each.
typedef uint64_t FieldSet;

// Reports an unknown key, and gives NULL.
const Field *schema_find(Parser *parser, const Schema *schema, const char *key, Origin origin);

void parse_field(Parser *parser, const Field *field, void *record, const char *value,
                 Origin origin);
void parse_defaults(Parser *parser, const Schema *schema, void *record);

// Reads "key = value" lines.
FieldSet parse_section(Parser *parser, const Schema *schema, void *record,
                       const IniSection *section);

// Reads "key value, key value, key".
FieldSet parse_clauses(Parser *parser, const Schema *schema, void *record, const char *clauses,
                       Origin origin);

bool field_was_given(const Schema *schema, FieldSet given, const char *key);

// Reports the entry at `index` if its key stands earlier in the section too.
bool report_repeated_key(Parser *parser, const IniSection *section, Names *seen, int index);
