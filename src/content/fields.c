#include "fields.h"

#include "values.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

_Static_assert(sizeof(Speed) == sizeof(int), "enums are stored through ints");

// One value on its way into a record.
typedef struct {
    Parser *parser;
    const Field *field;
    Origin origin;
    char *text;
    void *slot;
} Value;

static void store_int(const Value *value, int number)
{
    memcpy(value->slot, &number, sizeof number);
}

static void report_expected(const Value *value, const char *expected)
{
    problem(value->parser->problems, value->origin, "%s takes %s, not '%s'", value->field->key,
            expected, value->text);
}

static bool check_limits(const Value *value, long long low, long long high)
{
    const Range limits = value->field->limits;
    if (low >= limits.low && high <= limits.high)
        return true;
    problem(value->parser->problems, value->origin, "%s %s is out of range: it must be %d to %d",
            value->field->key, value->text, limits.low, limits.high);
    return false;
}

static void read_number(const Value *value)
{
    const char *cursor = value->text;
    long long number = 0;
    if (!value_take_whole_number(&cursor, &number) ||
        (*cursor && !(value->field->percent && strcmp(cursor, "%") == 0)))
        report_expected(value, "a whole number");
    else if (check_limits(value, number, number))
        store_int(value, (int)number);
}

// Moves past the "-" of a range, or what stands for it.
static bool take_range_sign(const char **cursor)
{
    static const char *const signs[] = {"-", "..", "to"};
    for (int i = 0; i < COUNT_OF(signs); i++) {
        if (strncasecmp(*cursor, signs[i], strlen(signs[i])) == 0) {
            *cursor += strlen(signs[i]);
            return true;
        }
    }
    return false;
}

static void read_range(const Value *value)
{
    const char *cursor = value->text;
    long long low = 0;
    bool well_formed = value_take_whole_number(&cursor, &low);
    long long high = low;
    // Only floors have an end that "5+" could be taken to mean.
    if (value->field->limits.high == MAX_DEPTH && (*cursor == '+' || *cursor == '-') &&
        !cursor[1]) {
        high = low > MAX_DEPTH ? low : MAX_DEPTH;
        cursor++;
    } else if (well_formed && take_range_sign(&cursor)) {
        well_formed = value_take_whole_number(&cursor, &high);
    }
    if (!well_formed || *cursor)
        report_expected(value, "a number or a range such as 2-5");
    else if (low > high)
        problem(value->parser->problems, value->origin, "the range %s is reversed: write %lld-%lld",
                value->text, high, low);
    else if (check_limits(value, low, high))
        *(Range *)value->slot = (Range){(int)low, (int)high};
}

static void read_point(const Value *value)
{
    const char *cursor = value->text;
    long long x = 0;
    long long y = 0;
    const bool has_x = value_take_number(&cursor, &x);
    cursor += *cursor == ',';
    if (!has_x || !value_take_number(&cursor, &y) || *cursor)
        report_expected(value, "two numbers, x and y");
    else if (x < 0 || y < 0 || x >= MAX_MAP_WIDTH || y >= MAX_MAP_HEIGHT)
        problem(value->parser->problems, value->origin, "%s is off the map", value->text);
    else
        *(Point *)value->slot = (Point){(int)x, (int)y};
}

static void read_yes_no(const Value *value)
{
    const Names answers = NAMES("no", "yes", "off", "on", "false", "true", "0", "1");
    const int answer = *value->text ? names_find(&answers, value->text) : 1;
    if (answer == NO_NAME)
        report_expected(value, "yes or no");
    else
        *(bool *)value->slot = answer % 2 == 1;
}

static void read_symbol(const Value *value)
{
    const unsigned char first = (unsigned char)value->text[0];
    if (first < 0x80 && isgraph(first) && value->text[1] == '\0')
        *(char *)value->slot = value->text[0];
    else
        report_expected(value, "one ASCII character");
}

static bool is_none(const Value *value)
{
    return !*value->text || strcasecmp(value->text, "none") == 0;
}

static void read_glyph(const Value *value)
{
    const char *rest = value->text;
    const wchar_t glyph = *rest ? string_next(&rest) : 0;
    const bool wide = value->field->type == FIELD_KANJI;
    const bool single = glyph > L' ' && !*rest && char_width(glyph) == 1 + wide;
    if (value->field->type == FIELD_LETTER &&
        !(single && (char_is_upper(glyph) || char_is_lower(glyph))))
        report_expected(value, "one letter");
    else if (!single && !is_none(value))
        report_expected(value, wide ? "one full-width character" : "one character, a column wide");
    else
        *(wchar_t *)value->slot = single ? glyph : 0;
}

static int find_choice(const Value *value, const char *name)
{
    const Field *field = value->field;
    return find_or_report(value->parser->problems, value->origin,
                          field->choices ? field->key : catalog_nouns.at[field->catalog],
                          field_choices(field, value->parser->content), name);
}

static void read_choice(const Value *value)
{
    const int choice = find_choice(value, value->text);
    if (choice != NO_NAME)
        store_int(value, choice);
}

static void read_rgb(const Value *value)
{
    enum { DIGITS = 6 };
    const char *digits = value->text + (value->text[0] == '#');
    if (strlen(digits) == DIGITS && strspn(digits, "0123456789abcdefABCDEF") == DIGITS)
        store_int(value, (int)rgb_paint((Rgb)strtoul(digits, NULL, 16)));
    else
        report_expected(value, "a colour such as #c9995c");
}

static void read_paint(const Value *value)
{
    if (value->text[0] == '#')
        read_rgb(value);
    else if (value->field->type == FIELD_SHADE)
        read_number(value);
    else if (is_none(value))
        store_int(value, NO_PAINT);
    else
        read_choice(value);
}

static void read_keyword(const Value *value)
{
    if (*value->text)
        report_expected(value, "no value");
    else
        store_int(value, find_choice(value, value->field->key));
}

static void read_set(const Value *value)
{
    uint64_t set = 0;
    char *rest = value->text;
    for (const char *name = string_split(&rest, ", "); name; name = string_split(&rest, ", ")) {
        const bool empty = !*name || strcasecmp(name, "none") == 0;
        const int choice = empty ? NO_NAME : find_choice(value, name);
        set |= choice == NO_NAME ? 0 : BIT64(choice);
    }
    *(uint64_t *)value->slot = set;
}

static void read_id(const Value *value)
{
    store_int(value, is_none(value) ? NO_KIND : find_choice(value, value->text));
}

static void read_id_list(const Value *value)
{
    KindList list = {0};
    char *rest = is_none(value) ? NULL : value->text;
    for (const char *id; (id = string_split(&rest, ", "));) {
        const int kind = *id ? find_choice(value, id) : NO_KIND;
        if (kind != NO_KIND && list.count == COUNT_OF(list.at))
            problem(value->parser->problems, value->origin, "'%s' is past the limit of %d", id,
                    list.count);
        else if (kind != NO_KIND)
            list.at[list.count++] = kind;
    }
    *(KindList *)value->slot = list;
}

static void read_name(const Value *value)
{
    if (is_none(value)) {
        store_int(value, NO_KIND);
        return;
    }
    Content *content = value->parser->growing;
    const Catalog catalog = value->field->catalog;
    if (catalog == CATALOG_FLAGS && strlen(value->text) > INI_MAX_NAME_SIZE)
        report_expected(value, "a name of up to 48 bytes");
    int known = content_count(content, catalog);
    const int kind = names_add(&content->ids[catalog], &content->arena, value->text);
    if (kind == known && catalog == CATALOG_EFFECTS)
        *ARENA_APPEND(&content->arena, content->effect_origins, known) = value->origin;
    store_int(value, kind);
}

static void read_text(const Value *value)
{
    const bool is_name = strcmp(value->field->key, "name") == 0;
    if (is_name && !*value->text)
        problem(value->parser->problems, value->origin, "the name is empty");
    if (is_name && value->text[0] == '"' && !strchr(value->text + 1, '"'))
        warn_at(value->parser, value->origin,
                "the quote is not closed; a ';' or '#' in a name starts a comment");
    const Parser *parser = value->parser;
    const char **slot = (const char **)value->slot;
    if (*slot && parser->growing && parser->layer && parser->layer->role != LAYER_SHIPPED)
        *ARENA_APPEND(parser->arena, parser->growing->rewordings,
                      parser->growing->rewording_count) = (Rewording){value->slot, parser->layer};
    *slot = arena_copy(parser->arena, value->text);
}

static void read_value(const Value *value)
{
    static void (*const readers[])(const Value *) = {
        [FIELD_NUMBER] = read_number,   [FIELD_RANGE] = read_range, [FIELD_POINT] = read_point,
        [FIELD_YES_NO] = read_yes_no,   [FIELD_TEXT] = read_text,   [FIELD_SYMBOL] = read_symbol,
        [FIELD_LETTER] = read_glyph,    [FIELD_GLYPH] = read_glyph, [FIELD_CHOICE] = read_choice,
        [FIELD_KEYWORD] = read_keyword, [FIELD_SET] = read_set,     [FIELD_ID] = read_id,
        [FIELD_ID_LIST] = read_id_list, [FIELD_NAME] = read_name,   [FIELD_KANJI] = read_glyph,
        [FIELD_RGB] = read_rgb,         [FIELD_PAINT] = read_paint, [FIELD_SHADE] = read_paint,
    };
    readers[value->field->type](value);
}

void warn_at(Parser *parser, Origin origin, const char *warning)
{
    if (parser->growing && !parser->as_stored)
        problem(&parser->growing->warnings, origin, "warning: %s", warning);
}

static bool report_grouped_number(const Value *value)
{
    if (value->field->type != FIELD_NUMBER || value->parser->as_stored || !strchr(value->text, ','))
        return false;
    const Text number = value_grouped_number(value->text, value->field->limits);
    if (number.length > 0)
        problem(value->parser->problems, value->origin,
                "%s is unclear, as a comma starts the next level: write thousands without one, or "
                "put a space after it",
                number.bytes);
    return number.length > 0;
}

// "Grog, destroyer of worlds"
static bool looks_like_one_name(const char *first, const char *next)
{
    return *first && *next && char_is_upper(string_next(&first)) &&
           char_is_lower(string_next(&next));
}

static void read_levels(Value value, MonsterDef *monster)
{
    if (report_grouped_number(&value))
        return;
    const char *first = value.text;
    char *rest = value.text;
    int count = 0;
    for (char *piece; (piece = value_take_level(&rest, value.field, value.parser->as_stored));) {
        if (value.field->type == FIELD_TEXT && count > 0 && looks_like_one_name(first, piece))
            warn_at(value.parser, value.origin,
                    "a comma starts the next level's name; if this is one name, put it in quotes");
        if (!*piece && !rest && count > 0)
            break; // a trailing comma
        if (count == MAX_MONSTER_LEVELS) {
            problem(value.parser->problems, value.origin, "a monster has at most %d levels",
                    MAX_MONSTER_LEVELS);
            return;
        }
        if (count > 0 && piece[0] == '0' && isdigit((unsigned char)piece[1]))
            problem(value.parser->problems, value.origin,
                    "a comma starts the next level: write thousands without one");
        value.text = piece;
        value.slot = (char *)&monster->levels[count++] + value.field->offset;
        read_value(&value);
    }
    const size_t size = value.field->type == FIELD_TEXT ? sizeof(const char *) : sizeof(int);
    for (int level = count; level < MAX_MONSTER_LEVELS; level++)
        memcpy((char *)&monster->levels[level] + value.field->offset, value.slot, size);
    monster->level_count = max_int(monster->level_count, count);
}

void warn_of_semicolons(Parser *parser, const Field *field, const char *value, Origin origin)
{
    if (value_goes_on_after_semicolon(field, value))
        warn_at(parser, origin,
                "what follows ';' is a comment; if it is more of the list, use commas, and if not, "
                "put a space before the ';'");
}

void parse_field(Parser *parser, const Field *field, void *record, const char *value, Origin origin)
{
    warn_of_semicolons(parser, field, value, origin);
    Text text = parser->as_stored ? text_of(value) : value_tidy(field, value);
    const Value parsed = {parser, field, origin, text.bytes, (char *)record + field->offset};
    if (field->per_level)
        read_levels(parsed, record);
    else
        read_value(&parsed);
}

void parse_defaults(Parser *parser, const Schema *schema, void *record)
{
    for (int i = 0; i < schema->count; i++)
        if (schema->fields[i].fallback)
            parse_field(parser, &schema->fields[i], record, schema->fields[i].fallback,
                        (Origin){"defaults", 0});
}

static int schema_index(const Schema *schema, const char *key)
{
    for (int i = 0; i < schema->count; i++)
        if (schema->fields[i].key[0] == key[0] && strcmp(schema->fields[i].key, key) == 0)
            return i;
    return NO_NAME;
}

const Field *schema_find(Parser *parser, const Schema *schema, const char *key, Origin origin)
{
    int index = schema_index(schema, key);
    if (index != NO_NAME)
        return &schema->fields[index];
    const char *keys[MAX_FIELDS];
    for (int i = 0; i < schema->count; i++)
        keys[i] = schema->fields[i].key;
    index = find_or_report(parser->problems, origin, "key",
                           &(Names){.at = keys, .count = schema->count}, key);
    return index == NO_NAME ? NULL : &schema->fields[index];
}

static FieldSet parse_entry(Parser *parser, const Schema *schema, void *record, IniEntry entry,
                            FieldSet given)
{
    const Field *field = schema_find(parser, schema, entry.key, entry.origin);
    if (!field)
        return given;
    const FieldSet bit = (FieldSet)1 << (field - schema->fields);
    if (given & bit)
        problem(parser->problems, entry.origin, "'%s' is set twice", entry.key);
    parse_field(parser, field, record, entry.value, entry.origin);
    return given | bit;
}

FieldSet parse_section(Parser *parser, const Schema *schema, void *record,
                       const IniSection *section)
{
    FieldSet given = 0;
    for (int i = 0; i < section->count; i++)
        given = parse_entry(parser, schema, record, section->entries[i], given);
    for (int i = 0; i < schema->count; i++) {
        const Field *field = &schema->fields[i];
        if (field->goes_with && !has_bit(given, (unsigned)i) &&
            field_was_given(schema, given, field->goes_with))
            parse_field(parser, field, record, field->fallback, section->origin);
    }
    return given;
}

// Cuts off the next clause. A comma before a number is part of it, as in "at 7,1".
static char *take_clause(char **rest)
{
    char *clause = *rest;
    char *comma = strchr(clause, ',');
    while (comma && isdigit((unsigned char)comma[1 + strspn(comma + 1, " ")]))
        comma = strchr(comma + 1, ',');
    *rest = comma ? comma + 1 : NULL;
    if (comma)
        *comma = '\0';
    return string_trim(clause);
}

FieldSet parse_clauses(Parser *parser, const Schema *schema, void *record, const char *clauses,
                       Origin origin)
{
    warn_of_semicolons(parser, &(Field){.type = FIELD_SET}, clauses, origin);
    Text text = clauses_tidy(clauses);
    FieldSet given = 0;
    for (char *rest = text.bytes; rest;) {
        char *clause = take_clause(&rest);
        if (!*clause)
            continue;
        const size_t key_length = strcspn(clause, " =:\"0123456789");
        if (key_length == 0) {
            problem(parser->problems, origin, "expected a word such as '%s' before '%s'",
                    schema->fields[schema->count - 1].key, clause);
            continue;
        }
        char key[TEXT_CAPACITY];
        string_copy(key, key_length + 1, clause);
        const char *value = clause + key_length + strspn(clause + key_length, " =:");
        given = parse_entry(parser, schema, record, (IniEntry){string_lower(key), value, origin},
                            given);
    }
    return given;
}

bool field_was_given(const Schema *schema, FieldSet given, const char *key)
{
    const int index = schema_index(schema, key);
    return index != NO_NAME && (given >> index & 1);
}

bool report_repeated_key(Parser *parser, const IniSection *section, Names *seen, int index)
{
    const IniEntry *entry = &section->entries[index];
    const int known = seen->count;
    if (names_add(seen, parser->scratch, entry->key) == known)
        return false;
    problem(parser->problems, entry->origin, "'%s' is set twice", entry->key);
    return true;
}

size_t field_size(const Field *field)
{
    switch (field->type) {
    case FIELD_TEXT:
        return sizeof(const char *);
    case FIELD_RANGE:
        return sizeof(Range);
    case FIELD_SET:
        return sizeof(uint64_t);
    case FIELD_ID_LIST:
        return sizeof(KindList);
    case FIELD_YES_NO:
    case FIELD_SYMBOL:
        return 1;
    default:
        return sizeof(int);
    }
}
