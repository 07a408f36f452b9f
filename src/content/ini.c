// inih splits each line; the reader here feeds it lines that it cannot misread. Left alone, it
// joins an indented line to the one above, cuts long lines silently and counts only one error.
#include "tsubomori/content/ini.h"

#include "tsubomori/base/files.h"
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
    const char *overflow; // the end of `line`, which inih's buffer had no room for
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

size_t ini_comment_start(const char *line, size_t length)
{
    char previous = '\0'; // the last character that is not blank
    for (size_t i = 0; i < length; i++) {
        const bool starts_word = i == 0 || is_blank(line[i - 1]);
        // '#' is also a wall, a key and a number sign: "row = #..#", "?, #", "Pot #2".
        const bool is_value = previous == '=' || previous == ',' || previous == ':' ||
                              (previous && i + 1 < length && isdigit((unsigned char)line[i + 1]));
        if (starts_word && (line[i] == ';' || (line[i] == '#' && !is_value)))
            return i;
        if (!is_blank(line[i]))
            previous = line[i];
    }
    return length;
}

static const char *take_line(Reader *reader, size_t *length)
{
    const char *start = reader->next;
    const char *stop = start;
    while (stop < reader->end && *stop != '\n' && *stop != '\r')
        stop++;
    *length = (size_t)(stop - start);
    if (stop + 1 < reader->end && stop[0] == '\r' && stop[1] == '\n')
        stop++;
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
    if (reader->next == reader->end)
        return NULL;

    const char *line = next_clean_line(reader);
    if (line[0] == '[' && !check_heading(reader, line))
        line = "";
    reader->at_heading = reader->probe_due = line[0] == '[';
    reader->awaiting_entry = line[0] != '\0';

    // inih trims the end of what it gets, so the cut must not fall after a blank.
    size_t length = strnlen(line, (size_t)size - 1);
    while (length > 0 && is_blank(line[length - 1]))
        length--;
    memcpy(buffer, line, length);
    buffer[length] = '\0';
    reader->overflow = line + length;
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

static void add_entry(Reader *reader, const char *key, const char *value)
{
    IniSection *section = &reader->file.sections[reader->section];
    Text whole_value = text_of(value);
    text_append(&whole_value, reader->overflow);
    *ARENA_APPEND(reader->arena, section->entries, section->count) = (IniEntry){
        .key = string_lower(arena_copy(reader->arena, key)),
        .value = arena_copy(reader->arena, string_trim(whole_value.bytes)),
        .origin = reader->origin,
    };
}

static int accept_line(void *user, const char *section, const char *key, const char *value)
{
    Reader *reader = user;
    reader->awaiting_entry = false;
    if (reader->at_heading)
        open_section(reader, section);
    else if (reader->section == NO_NAME)
        problem(reader->problems, reader->origin, "'%s' needs a [section] heading above it", key);
    else if (!*key || strlen(key) > INI_MAX_NAME_SIZE)
        problem(reader->problems, reader->origin, "a key takes 1 to %d bytes", INI_MAX_NAME_SIZE);
    else
        add_entry(reader, key, value);
    return 1;
}

static bool check_encoding(Reader reader)
{
    while (reader.next < reader.end) {
        size_t length = 0;
        const char *line = take_line(&reader, &length);
        const char *rest = line;
        const size_t characters =
            mbsnrtowcs(NULL, &rest, length + (reader.next > line + length), 0, &(mbstate_t){0});
        if (characters == (size_t)-1 || memchr(line, '\0', length)) {
            problem(reader.problems, reader.origin,
                    "this is not UTF-8 text; save the file as UTF-8");
            return false;
        }
    }
    return true;
}

static bool starts_with(const char *text, const char *end, const char *start)
{
    return *text == *start && (size_t)(end - text) >= strlen(start) &&
           memcmp(text, start, strlen(start)) == 0;
}

// Copies text with a plain space for each character that looks like one: a tab, a no-break space
// pasted from a web page, or the wide space of a Japanese input method. Gives the end of the copy.
static char *copy_with_plain_spaces(char *copy, const char *text, const char *end)
{
    static const char no_break[] = "\u00a0";
    static const char wide[] = "\u3000";
    while (text < end) {
        size_t size = *text == '\t';
        if (starts_with(text, end, no_break))
            size = strlen(no_break);
        else if (starts_with(text, end, wide))
            size = strlen(wide);
        *copy++ = (char)(size > 0 ? ' ' : *text);
        text += size > 0 ? size : 1;
    }
    return copy;
}

IniFile ini_read_bytes(const char *path, const char *bytes, size_t size, Arena *arena,
                       Problems *problems)
{
    char *text = allocate(size + 1);
    Reader reader = {
        .next = text,
        .end = copy_with_plain_spaces(text, string_skip_byte_order_mark(bytes, size), bytes + size),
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
