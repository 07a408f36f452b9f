// inih splits each line; the reader here feeds it lines that it cannot misread. Left alone, it
// joins an indented line to the one above, cuts long lines silently and counts only one error.
#include "tsubomori/content/ini.h"

#include "tsubomori/base/files.h"
#include "tsubomori/base/numbers.h"
#include "tsubomori/base/text.h"

#include <ctype.h>
#include <ini.h>
#include <stdlib.h>
#include <string.h>

// inih does not report a heading until an entry follows, so this one is slipped in after each.
static const char heading_probe[] = "=";

typedef struct {
    const char *next, *end;
    Origin origin;
    char line[INI_MAX_LINE_SIZE + 1];
    const char *value; // the part of `line` that inih is not given
    bool at_heading, probe_due, awaiting_entry;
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

size_t ini_comment_start(const char *line, size_t length)
{
    const char *semicolon = memchr(line, ';', length);
    const char *hash = memchr(line, '#', semicolon ? (size_t)(semicolon - line) : length);
    const char *first = hash ? hash : semicolon;
    for (size_t i = first ? (size_t)(first - line) : length; i < length; i++)
        if ((i == 0 || is_blank(line[i - 1])) &&
            (line[i] == ';' || (line[i] == '#' && !hash_is_value(line, i, length))))
            return i;
    return length;
}

static const char *take_line(Reader *reader, size_t *length)
{
    const char *start = reader->next;
    *length = strcspn(start, "\r\n");
    const char *stop = start + *length;
    stop += stop[0] == '\r' && stop[1] == '\n';
    reader->next = stop < reader->end ? stop + 1 : stop;
    reader->origin.line++;
    return start;
}

// Without an early exit, so that the compiler can test many bytes at once.
static bool is_printable_ascii(const char *bytes, size_t size)
{
    unsigned char odd = 0;
    for (size_t i = 0; i < size; i++)
        odd |= (unsigned char)(bytes[i] - ' ') > '~' - ' ';
    return !odd;
}

static bool has_control_character(const char *line)
{
    if (is_printable_ascii(line, strlen(line)))
        return false;
    while (*line)
        if (char_is_control(string_next(&line)))
            return true;
    return false;
}

// The next line without its comment and outer blanks. Empty if it is bad.
static const char *next_clean_line(Reader *reader)
{
    size_t length = 0;
    const char *raw = take_line(reader, &length);
    length = ini_comment_start(raw, length);
    while (length > 0 && is_blank(raw[length - 1]))
        length--;
    if (length > INI_MAX_LINE_SIZE) {
        problem(reader->problems, reader->origin, "the line is longer than the limit of %d bytes",
                INI_MAX_LINE_SIZE);
        return "";
    }
    memcpy(reader->line, raw, length);
    reader->line[length] = '\0';

    const char *line = string_trim(reader->line);
    if (has_control_character(line)) {
        problem(reader->problems, reader->origin, "the line holds a control character");
        return "";
    }
    return line;
}

static bool check_heading(Reader *reader, const char *line)
{
    const size_t length = strcspn(line, "]");
    if (line[length] != ']' || (line[length + 1] != '\0' && line[length + 1] != ';'))
        problem(reader->problems, reader->origin, "a heading is '[name]' alone on its line");
    else if (length - 1 > INI_MAX_NAME_SIZE)
        problem(reader->problems, reader->origin, "the name is longer than the limit of %d bytes",
                INI_MAX_NAME_SIZE);
    else
        return true;
    return false;
}

static char *feed_line(char *buffer, int size, void *stream)
{
    Reader *reader = stream;
    if (reader->probe_due) {
        reader->probe_due = false;
        return memcpy(buffer, heading_probe, sizeof heading_probe);
    }
    if (reader->awaiting_entry)
        problem(reader->problems, reader->origin, "expected 'key = value' or '[section]'");
    const char *line = "";
    while (!*line && reader->next < reader->end) {
        line = next_clean_line(reader);
        if (line[0] == '[' && !check_heading(reader, line))
            line = "";
    }
    reader->at_heading = reader->probe_due = line[0] == '[';
    reader->awaiting_entry = line[0] != '\0';
    if (!*line)
        return NULL;

    // inih gets a line up to its value, which could be too long for it, and which it would only
    // scan for a comment. It trims the end of what it gets, so the cut must not fall after a blank.
    const size_t wanted = reader->at_heading ? SIZE_MAX : strcspn(line, "=:") + 1;
    size_t length = strnlen(line, wanted < (size_t)size ? wanted : (size_t)size - 1);
    while (length > 0 && is_blank(line[length - 1]))
        length--;
    memcpy(buffer, line, length);
    buffer[length] = '\0';
    reader->value = line + length;
    return buffer;
}

static void open_section(Reader *reader, const char *heading)
{
    Text name = text_of("");
    for (const char *c = heading; *c; c++)
        if (!is_blank(*c))
            text_append_bytes(&name, c, 1);
    reader->section = names_add(&reader->section_names, reader->arena, name.bytes);
    if (reader->section == reader->file.count)
        *ARENA_APPEND(reader->arena, reader->file.sections, reader->file.count) = (IniSection){
            .name = reader->section_names.at[reader->section], .origin = reader->origin};
}

static void add_entry(Reader *reader, const char *key)
{
    IniSection *section = &reader->file.sections[reader->section];
    *ARENA_APPEND(reader->arena, section->entries, section->count) = (IniEntry){
        .key = string_lower(arena_copy(reader->arena, key)),
        .value = arena_copy(reader->arena, reader->value + strspn(reader->value, " ")),
        .origin = reader->origin,
    };
}

static int accept_line(void *user, const char *section, const char *key, const char *value)
{
    Reader *reader = user;
    (void)value;
    reader->awaiting_entry = false;
    if (reader->at_heading)
        open_section(reader, section);
    else if (reader->section == NO_NAME)
        problem(reader->problems, reader->origin, "'%s' needs a [section] heading above it", key);
    else if (!*key || strlen(key) > INI_MAX_NAME_SIZE)
        problem(reader->problems, reader->origin, "a key takes 1 to %d bytes", INI_MAX_NAME_SIZE);
    else
        add_entry(reader, key);
    return 1;
}

static bool check_encoding(Reader reader)
{
    while (reader.next < reader.end) {
        size_t length = 0;
        const char *line = take_line(&reader, &length);
        const bool has_nul = line[length] == '\0' && line + length < reader.end;
        // The line's end is included, so that a character cut short by it is noticed.
        if (has_nul || (!is_printable_ascii(line, length) &&
                        mbsnrtowcs(NULL, &line, length + 1, 0, &(mbstate_t){0}) == (size_t)-1)) {
            problem(reader.problems, reader.origin,
                    "this is not UTF-8 text; save the file as UTF-8");
            return false;
        }
    }
    return true;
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
    if (check_encoding(reader))
        ini_parse_stream(feed_line, &reader, accept_line, &reader);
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
