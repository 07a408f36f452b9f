#include "archive.h"

#include <ctype.h>
#include <stdarg.h>
#include <string.h>

void archive_fail(Archive *archive, const char *format, ...)
{
    if (archive->fault.length > 0)
        return;
    char fault[TEXT_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault, sizeof fault, format, arguments);
    va_end(arguments);
    archive->fault = text_printable(fault);
}

static void split_line(Archive *archive, const char *line, size_t size)
{
    if (size >= MAX_ARCHIVE_LINE) {
        archive_fail(archive, "a line is too long");
        return;
    }
    memcpy(archive->line, line, size);
    archive->line[size] = '\0';
    char *rest = archive->line;
    archive->type = strsep(&rest, " ");
    while (rest && archive->field_count < MAX_ARCHIVE_FIELDS) {
        char *value = strsep(&rest, " ");
        archive->fields[archive->field_count].key = strsep(&value, "=");
        archive->fields[archive->field_count++].value = value ? value : "";
    }
}

static void read_line(Archive *archive)
{
    archive->type = NULL;
    archive->field_count = 0;
    if (archive->next == archive->end)
        return;
    const char *line = archive->next;
    const char *newline = memchr(line, '\n', (size_t)(archive->end - line));
    archive->next = newline ? newline + 1 : archive->end;
    if (newline)
        split_line(archive, line, (size_t)(newline - line));
    else
        archive_fail(archive, "a line is cut short");
}

// The large members are left as they are, since a replay starts an archive for every turn.
static void start(Archive *archive, const Content *content)
{
    memset(archive, 0, offsetof(Archive, fault.bytes) + 1);
    archive->content = content;
}

void archive_start_writing(Archive *archive, const Content *content, Buffer *out)
{
    start(archive, content);
    archive->out = out;
}

void archive_start_reading(Archive *archive, const Content *content, const char *bytes, size_t size)
{
    start(archive, content);
    archive->next = bytes;
    archive->end = bytes + size;
    read_line(archive);
}

void archive_start_line(Archive *archive, const char *line, size_t size)
{
    start(archive, NULL);
    split_line(archive, line, size);
}

bool archive_begin(Archive *archive, const char *type)
{
    if (archive_is_reading(archive))
        return archive->fault.length == 0 && archive->type && strcmp(archive->type, type) == 0;
    buffer_append_string(archive->out, type);
    return true;
}

void archive_require(Archive *archive, const char *type)
{
    if (!archive_begin(archive, type))
        archive_fail(archive, "its '%s' line is missing", type);
}

void archive_end(Archive *archive)
{
    if (archive_is_reading(archive))
        read_line(archive);
    else
        buffer_append_char(archive->out, '\n');
}

bool archive_optional(Archive *archive, const char *type, bool *exists)
{
    if (!archive_is_reading(archive))
        return *exists && archive_begin(archive, type);
    *exists = archive_begin(archive, type);
    return *exists;
}

bool archive_element(Archive *archive, const char *type, int index, int *count, int limit)
{
    if (!archive_is_reading(archive))
        return index < *count && archive_begin(archive, type);
    *count = index;
    if (!archive_begin(archive, type))
        return false;
    if (index == limit)
        archive_fail(archive, "it has too many '%s' lines", type);
    *count += index < limit;
    return index < limit;
}

const char *archive_field(const Archive *archive, const char *key)
{
    for (int i = 0; i < archive->field_count; i++)
        if (archive->fields[i].key[0] == key[0] && strcmp(archive->fields[i].key, key) == 0)
            return archive->fields[i].value;
    return NULL;
}

static void write_key(Archive *archive, const char *key)
{
    buffer_append_char(archive->out, ' ');
    buffer_append_string(archive->out, key);
    buffer_append_char(archive->out, '=');
}

void archive_write_field(Archive *archive, const char *key, const char *value)
{
    write_key(archive, key);
    append_escaped(archive->out, value);
}

static void report_bad_value(Archive *archive, const char *key)
{
    archive_fail(archive, "'%s' has a value that cannot be", key);
}

static void write_int(Archive *archive, const char *key, int value)
{
    write_key(archive, key);
    if (value < 0)
        buffer_append_char(archive->out, '-');
    buffer_append_number(archive->out, (uint64_t)llabs(value));
}

void archive_int(Archive *archive, const char *key, int *value, int low, int high)
{
    if (!archive_is_reading(archive)) {
        if (*value != 0)
            write_int(archive, key, *value);
        return;
    }
    const char *text = archive_field(archive, key);
    *value = 0;
    if ((text && !string_to_int(text, value)) || *value < low || *value > high)
        report_bad_value(archive, key);
    *value = clamp_int(*value, low, high);
}

void archive_u64(Archive *archive, const char *key, uint64_t *value)
{
    if (!archive_is_reading(archive)) {
        if (*value != 0) {
            write_key(archive, key);
            buffer_append_number(archive->out, *value);
        }
        return;
    }
    const char *text = archive_field(archive, key);
    *value = 0;
    if (text && !string_to_u64(text, value))
        report_bad_value(archive, key);
}

void archive_bool(Archive *archive, const char *key, bool *value)
{
    int number = !archive_is_reading(archive) && *value;
    archive_int(archive, key, &number, 0, 1);
    *value = number;
}

void archive_text(Archive *archive, const char *key, char *value, size_t size)
{
    if (!archive_is_reading(archive)) {
        if (*value)
            archive_write_field(archive, key, value);
        return;
    }
    const char *text = archive_field(archive, key);
    if (!unescape(value, size, text ? text : ""))
        report_bad_value(archive, key);
}

void archive_point(Archive *archive, const char *key, Point *value, Rect bounds)
{
    char name[32];
    const size_t length = strlen(key);
    memcpy(name, key, length + 1);
    memcpy(name + length, "x", sizeof "x");
    archive_int(archive, name, &value->x, bounds.x, bounds.x + bounds.width - 1);
    name[length] = 'y';
    archive_int(archive, name, &value->y, bounds.y, bounds.y + bounds.height - 1);
}

int archive_choice(Archive *archive, const char *key, int value, const Names *names)
{
    if (!archive_is_reading(archive)) {
        if (value != 0)
            archive_write_field(archive, key, names->at[value]);
        return value;
    }
    const char *text = archive_field(archive, key);
    value = text ? names_find(names, text) : 0;
    if (value == NO_NAME)
        report_bad_value(archive, key);
    return max_int(value, 0);
}

void archive_id(Archive *archive, const char *key, int *kind, Catalog catalog, bool needed)
{
    if (!archive_is_reading(archive)) {
        if (*kind >= 0)
            archive_write_field(archive, key, content_id(archive->content, catalog, *kind));
        return;
    }
    const char *id = archive_field(archive, key);
    *kind = id ? content_find(archive->content, catalog, id) : NO_KIND;
    if (*kind != NO_KIND || !needed)
        return;
    if (id && archive->missing)
        note_missing(archive->missing, catalog, id);
    else
        report_bad_value(archive, key);
}

// The basic statuses go by their bare names. Any other id could be mistaken for a field.
static const char *prefix_for(Catalog catalog)
{
    return catalog == CATALOG_STATUSES ? "status." : "mark.";
}

static int member_named(Archive *archive, Catalog catalog, const char *key)
{
    const size_t length = strlen(prefix_for(catalog));
    if (strncmp(key, prefix_for(catalog), length) != 0)
        return catalog == CATALOG_STATUSES ? names_find(&basic_status_names, key) : NO_KIND;
    const int kind = content_find(archive->content, catalog, key + length);
    if (kind == NO_KIND && archive->missing)
        note_missing(archive->missing, catalog, key + length);
    return kind;
}

int archive_next_member(Archive *archive, Catalog catalog, uint64_t written, int *position,
                        FieldKey *key)
{
    while (archive_is_reading(archive) && *position < archive->field_count) {
        const char *name = archive->fields[(*position)++].key;
        const int kind = member_named(archive, catalog, name);
        if (kind != NO_KIND) {
            string_copy(key->text, sizeof key->text, name);
            return kind;
        }
    }
    if (archive_is_reading(archive) || *position >= SET_SIZE || written >> *position == 0)
        return NO_KIND;
    const int kind = *position + __builtin_ctzll(written >> *position);
    *position = kind + 1;
    snprintf(key->text, sizeof key->text, "%s%s",
             catalog == CATALOG_STATUSES && kind < BASIC_STATUSES ? "" : prefix_for(catalog),
             content_id(archive->content, catalog, kind));
    return kind;
}

void archive_set(Archive *archive, Catalog catalog, uint64_t *set)
{
    FieldKey key;
    for (int position = 0, kind;
         (kind = archive_next_member(archive, catalog, *set, &position, &key)) != NO_KIND;) {
        archive_bool(archive, key.text, &(bool){true});
        *set |= BIT64(kind);
    }
}

void note_missing(Missing *missing, Catalog catalog, const char *id)
{
    MissingThing thing = {.catalog = catalog};
    string_copy(thing.id, sizeof thing.id, text_printable(id).bytes);
    for (int i = 0; i < missing->count; i++)
        if (missing->at[i].catalog == catalog && strcmp(missing->at[i].id, thing.id) == 0)
            return;
    missing->has_more = missing->count == COUNT_OF(missing->at);
    if (!missing->has_more)
        missing->at[missing->count++] = thing;
}

static bool needs_escape(unsigned char byte)
{
    return byte <= ' ' || byte == '%' || byte >= 0x7f;
}

void append_escaped(Buffer *out, const char *text)
{
    while (*text) {
        size_t plain = 0;
        while (!needs_escape((unsigned char)text[plain]))
            plain++;
        buffer_append(out, text, plain);
        text += plain;
        if (*text)
            buffer_printf(out, "%%%02x", (unsigned char)*text++);
    }
}

bool unescape(char *out, size_t size, const char *text)
{
    size_t length = 0;
    for (; *text && length + 1 < size; length++) {
        if (*text != '%') {
            out[length] = *text++;
            continue;
        }
        if (!isxdigit((unsigned char)text[1]) || !isxdigit((unsigned char)text[2]))
            break;
        out[length] = (char)strtol((const char[]){text[1], text[2], '\0'}, NULL, 16);
        text += 3;
    }
    out[length] = '\0';
    return *text == '\0';
}
