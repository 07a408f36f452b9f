#include "tsubomori/content/ini.h"

#include "tsubomori/base/files.h"
#include "tsubomori/base/numbers.h"
#include "tsubomori/base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

typedef struct {
    char *next, *end;
    Origin origin;
    char line[INI_MAX_LINE_SIZE + 1];
    Arena *arena;
    Problems *problems;
    IniFile file;
    Names section_names;
    int section;
} Reader;

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

// '#' is also a wall, a key and a number sign: "row = #..#", "?, #", "Pot #2".
static bool hash_is_value(const char *line, size_t at, size_t length)
{
    size_t before = at;
    while (before > 0 && is_blank(line[before - 1]))
        before--;
    return before > 0 && (strchr("=,:", line[before - 1]) ||
                          (at + 1 < length && isdigit((unsigned char)line[at + 1])));
}

// As the last of a list of keys: "look = x, ;".
static bool semicolon_is_value(const char *line, size_t at, size_t length)
{
    size_t before = at;
    size_t after = at + 1;
    while (before > 0 && is_blank(line[before - 1]))
        before--;
    while (after < length && is_blank(line[after]))
        after++;
    return before > 0 && line[before - 1] == ',' && (after == length || strchr(",;", line[after]));
}

size_t ini_comment_start(const char *line, size_t length)
{
    const char *semicolon = memchr(line, ';', length);
    const char *hash = memchr(line, '#', semicolon ? (size_t)(semicolon - line) : length);
    const char *first = hash ? hash : semicolon;
    for (size_t i = first ? (size_t)(first - line) : length; i < length; i++)
        if ((i == 0 || is_blank(line[i - 1])) &&
            ((line[i] == ';' && !semicolon_is_value(line, i, length)) ||
             (line[i] == '#' && !hash_is_value(line, i, length))))
            return i;
    return length;
}

static char *take_line(Reader *reader, size_t *length)
{
    char *start = reader->next;
    *length = strcspn(start, "\r\n");
    char *stop = start + *length;
    stop += stop[0] == '\r' && stop[1] == '\n';
    reader->next = stop < reader->end ? stop + 1 : stop;
    reader->origin.line++;
    return start;
}

static bool has_control_character(const char *line)
{
    while (*line)
        if (char_is_control(string_next(&line)))
            return true;
    return false;
}

// The next line without its comment and outer blanks. Empty if it is bad.
static char *next_clean_line(Reader *reader)
{
    size_t length = 0;
    const char *raw = take_line(reader, &length);
    reader->line[0] = '\0';
    length = ini_comment_start(raw, length);
    while (length > 0 && is_blank(raw[length - 1]))
        length--;
    if (length > INI_MAX_LINE_SIZE) {
        problem(reader->problems, reader->origin, "the line is longer than the limit of %d bytes",
                INI_MAX_LINE_SIZE);
        return reader->line;
    }
    memcpy(reader->line, raw, length);
    reader->line[length] = '\0';

    char *line = string_trim(reader->line);
    if (has_control_character(line)) {
        problem(reader->problems, reader->origin, "the line holds a control character");
        *line = '\0';
    }
    return line;
}

static void read_heading(Reader *reader, const char *line)
{
    const size_t length = strcspn(line, "]");
    Text name = text_of("");
    for (size_t i = 1; i < length; i++)
        text_append_bytes(&name, &line[i], !is_blank(line[i]));
    if (line[length] != ']' || (line[length + 1] != '\0' && line[length + 1] != ';')) {
        problem(reader->problems, reader->origin, "a heading is '[name]' alone on its line");
    } else if (length - 1 > INI_MAX_NAME_SIZE) {
        problem(reader->problems, reader->origin, "the name is longer than the limit of %d bytes",
                INI_MAX_NAME_SIZE);
    } else {
        reader->section = names_add(&reader->section_names, reader->arena, name.bytes);
        if (reader->section == reader->file.count)
            *ARENA_APPEND(reader->arena, reader->file.sections, reader->file.count) = (IniSection){
                .name = reader->section_names.at[reader->section], .origin = reader->origin};
    }
}

static void read_entry(Reader *reader, char *line)
{
    static const char wide_equals[] = "＝";
    char *sign = line + strcspn(line, "=:");
    char *wide_sign = memmem(line, (size_t)(sign - line), wide_equals, strlen(wide_equals));
    if (!*sign && !wide_sign) {
        problem(reader->problems, reader->origin, "expected 'key = value' or '[section]'");
        return;
    }
    char *value = wide_sign ? wide_sign + strlen(wide_equals) : sign + 1;
    *(wide_sign ? wide_sign : sign) = '\0';
    const char *key = string_trim(line);
    if (reader->section == NO_NAME) {
        problem(reader->problems, reader->origin, "'%s' needs a [section] heading above it", key);
    } else if (!*key) {
        problem(reader->problems, reader->origin,
                "the line starts with no key; '=' and ':' cannot be one");
    } else if (strlen(key) > INI_MAX_NAME_SIZE) {
        problem(reader->problems, reader->origin, "a key takes 1 to %d bytes", INI_MAX_NAME_SIZE);
    } else {
        IniSection *section = &reader->file.sections[reader->section];
        *ARENA_APPEND(reader->arena, section->entries, section->count) = (IniEntry){
            .key = string_lower(
                arena_copy(reader->arena, string_is_ascii(key) ? key : text_compatible(key).bytes)),
            .value = arena_copy(reader->arena, string_trim(value)),
            .origin = reader->origin,
            .initial = *key,
        };
    }
}

static void read_line(Reader *reader)
{
    char *line = next_clean_line(reader);
    // Some systems write an accent apart from its letter.
    char *composed = string_is_ascii(line) ? NULL : (char *)utf8proc_NFC((utf8proc_uint8_t *)line);
    line = composed ? composed : line;
    if (*line == '[' || strncmp(line, "［", strlen("［")) == 0)
        read_heading(reader, text_compatible(line).bytes);
    else if (*line)
        read_entry(reader, line);
    free(composed);
}

static bool check_encoding(Reader reader)
{
    if (strlen(reader.next) == (size_t)(reader.end - reader.next) &&
        (string_is_ascii(reader.next) || string_is_utf8(reader.next)))
        return true;
    for (bool sound = true; sound;) {
        size_t length = 0;
        char *line = take_line(&reader, &length);
        sound = line[length] != '\0';
        line[length] = '\0';
        sound &= string_is_utf8(line);
    }
    problem(reader.problems, reader.origin, "this is not UTF-8 text; save the file as UTF-8");
    return false;
}

// Makes a plain space of each character that looks like one: a tab, a no-break space pasted from a
// web page, or the wide space of a Japanese input method. Gives the new end of the text.
static char *make_spaces_plain(char *text, char *end)
{
    static const char *const lookalikes[] = {"\t", "\u00a0", "\u3000"};
    for (int i = 0; i < COUNT_OF(lookalikes); i++) {
        const size_t size = strlen(lookalikes[i]);
        char *out = strstr(text, lookalikes[i]);
        if (!out)
            continue;
        for (const char *in = out; in < end;) {
            const bool found = strncmp(in, lookalikes[i], size) == 0;
            *out++ = (char)(found ? ' ' : *in);
            in += found ? size : 1;
        }
        end = out;
        *end = '\0';
    }
    return end;
}

IniFile ini_read_bytes(const char *path, const char *bytes, size_t size, Arena *arena,
                       Problems *problems)
{
    const char *start = string_skip_byte_order_mark(bytes, size);
    size -= (size_t)(start - bytes);
    char *text = memcpy(allocate(size + 1), start, size);
    Reader reader = {
        .next = text,
        .end = make_spaces_plain(text, text + size),
        .origin = {path, 0},
        .arena = arena,
        .problems = problems,
        .section = NO_NAME,
    };
    for (const bool is_text = check_encoding(reader); is_text && reader.next < reader.end;)
        read_line(&reader);
    free(text);
    return reader.file;
}

IniFile ini_read(const char *path, Arena *arena, Problems *problems)
{
    const FileBytes file = file_read(path, INI_MAX_FILE_SIZE, problems);
    if (!file.bytes)
        return (IniFile){0};
    const IniFile ini = ini_read_bytes(path, file.bytes, file.size, arena, problems);
    free(file.bytes);
    return ini;
}

const char *section_value(const IniSection *section, const char *key)
{
    for (int i = 0; section && i < section->count; i++)
        if (strcmp(section->entries[i].key, key) == 0)
            return section->entries[i].value;
    return NULL;
}
