#include "archive.h"

#include <ctype.h>
#include <inttypes.h>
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

static void read_line(Archive *archive)
{
    archive->type = NULL;
    archive->field_count = 0;
    if (archive->next == archive->end)
        return;
    const char *newline = memchr(archive->next, '\n', (size_t)(archive->end - archive->next));
    if (!newline || newline - archive->next >= TEXT_CAPACITY) {
        archive_fail(archive, "a line is cut short or too long");
        return;
    }
    memcpy(archive->line, archive->next, (size_t)(newline - archive->next));
    archive->line[newline - archive->next] = '\0';
    archive->next = newline + 1;

    char *rest = archive->line;
    archive->type = strsep(&rest, " ");
    while (rest && archive->field_count < MAX_ARCHIVE_FIELDS) {
        char *value = strsep(&rest, " ");
        archive->fields[archive->field_count].key = strsep(&value, "=");
        archive->fields[archive->field_count++].value = value ? value : "";
    }
}

void archive_start_writing(Archive *archive, const Content *content, Buffer *out)
{
    *archive = (Archive){.content = content, .out = out};
}

void archive_start_reading(Archive *archive, const Content *content, const char *bytes, size_t size)
{
    *archive = (Archive){.content = content, .next = bytes, .end = bytes + size};
    read_line(archive);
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
        buffer_append_string(archive->out, "\n");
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

// NULL if it is absent.
static const char *read_field(const Archive *archive, const char *key)
{
    for (int i = 0; i < archive->field_count; i++)
        if (archive->fields[i].key[0] == key[0] && strcmp(archive->fields[i].key, key) == 0)
            return archive->fields[i].value;
    return NULL;
}

static void write_field(Archive *archive, const char *key, const char *value)
{
    buffer_append_string(archive->out, " ");
    buffer_append_string(archive->out, key);
    buffer_append_string(archive->out, "=");
    append_escaped(archive->out, value);
}

static void report_bad_value(Archive *archive, const char *key)
{
    archive_fail(archive, "'%s' has a value that cannot be", key);
}

void archive_int(Archive *archive, const char *key, int *value, int low, int high)
{
    if (!archive_is_reading(archive)) {
        if (*value != 0)
            buffer_printf(archive->out, " %s=%d", key, *value);
        return;
    }
    const char *text = read_field(archive, key);
    *value = 0;
    if ((text && !string_to_int(text, value)) || *value < low || *value > high)
        report_bad_value(archive, key);
    *value = clamp_int(*value, low, high);
}

void archive_u64(Archive *archive, const char *key, uint64_t *value)
{
    if (!archive_is_reading(archive)) {
        if (*value != 0)
            buffer_printf(archive->out, " %s=%" PRIu64, key, *value);
        return;
    }
    const char *text = read_field(archive, key);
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
            write_field(archive, key, value);
        return;
    }
    const char *text = read_field(archive, key);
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
            write_field(archive, key, names->at[value]);
        return value;
    }
    const char *text = read_field(archive, key);
    value = text ? names_find(names, text) : 0;
    if (value == NO_NAME)
        report_bad_value(archive, key);
    return max_int(value, 0);
}

void archive_id(Archive *archive, const char *key, int *kind, Catalog catalog, bool needed)
{
    if (!archive_is_reading(archive)) {
        if (*kind >= 0)
            write_field(archive, key, content_id(archive->content, catalog, *kind));
        return;
    }
    const char *id = read_field(archive, key);
    *kind = id ? content_find(archive->content, catalog, id) : NO_KIND;
    if (*kind != NO_KIND || !needed)
        return;
    archive->lacks_content |= id && archive->fault.length == 0;
    if (id)
        archive_fail(archive, "it needs the %s '%s', which is no longer in the data",
                     catalog_nouns.at[catalog], id);
    report_bad_value(archive, key);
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

size_t drop_windows_marks(char *bytes, size_t size)
{
    size_t kept = 0;
    for (const char *byte = string_skip_byte_order_mark(bytes, size); byte < bytes + size; byte++)
        if (*byte != '\r')
            bytes[kept++] = *byte;
    bytes[kept] = '\0';
    return kept;
}
