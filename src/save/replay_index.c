#include "replay_index.h"

#include "lines.h"
#include "world_archive.h"

#include "tsubomori/base/hash.h"

#include <limits.h>
#include <string.h>

typedef enum { IN_NO_BLOCK, IN_RULES, IN_CHAPTER } BlockKind;

typedef struct {
    ReplayIndex index;
    LineReader reader;
    BlockKind block;
    uint64_t hash; // of the block so far
    Chapter next;  // where the block began
    bool follows;  // command lines belong to the last chapter
    int bad_line;  // the first since the last chapter began, or 0
} Scan;

int format_named(const char *line, size_t size)
{
    if (line[0] != FORMAT_LINE[0] || !line_has_type(line, FORMAT_LINE))
        return 0;
    Archive archive;
    archive_start_line(&archive, line, size);
    int format = 0;
    archive_int(&archive, "format", &format, 0, INT_MAX);
    return format;
}

int first_format_of(const ReplaySource *source)
{
    LineReader reader = {0};
    line_reader_start(&reader, source, 0, 1);
    const int format =
        line_reader_skip_blanks(&reader) ? format_named(reader.text, reader.size) : 0;
    line_reader_free(&reader);
    return format;
}

static Chapter *last_chapter(const ReplayIndex *index)
{
    return index->chapter_count > 0 ? &index->chapters[index->chapter_count - 1] : NULL;
}

int index_length(const ReplayIndex *index)
{
    const Chapter *last = last_chapter(index);
    return last ? last->first + last->length : 0;
}

static void note_damage(Scan *scan, int line)
{
    scan->bad_line = scan->bad_line ? scan->bad_line : line;
    scan->follows = false;
}

static void add_chapter(Scan *scan)
{
    ReplayIndex *index = &scan->index;
    Chapter chapter = scan->next;
    const int commands = chapter.heading.commands;
    while (last_chapter(index) && last_chapter(index)->heading.commands > commands)
        index->chapter_count--;
    Chapter *last = last_chapter(index);
    if (last)
        last->length = min_int(last->length, commands - last->heading.commands);
    while (index->floor_count > 0 &&
           index->floor_starts[index->floor_count - 1] > index_length(index))
        index->floor_count--;

    const bool has_gap = last && last->heading.commands + last->length < commands;
    if (!index->damaged_line && (has_gap || (!last && commands > 0)))
        index->damaged_line = has_gap && !scan->bad_line ? chapter.line : scan->bad_line;
    chapter.first = index_length(index) + has_gap;
    *ARENA_APPEND(&index->arena, index->chapters, index->chapter_count) = chapter;
    scan->bad_line = 0;
    scan->follows = true;
}

static void end_block(Scan *scan)
{
    CheckLine expected = check_line(scan->hash);
    ReplayIndex *index = &scan->index;
    if (strcmp(scan->reader.text, string_trim(expected.text)) != 0)
        note_damage(scan, scan->next.line);
    else if (scan->block == IN_CHAPTER)
        add_chapter(scan);
    else
        *ARENA_APPEND(&index->arena, index->rules, index->rules_count) =
            (RulesBlock){scan->hash, scan->next.offset};
    scan->block = IN_NO_BLOCK;
}

// Any block that is still open was cut short.
static void begin_block(Scan *scan, BlockKind block)
{
    const LineReader *reader = &scan->reader;
    if (scan->block != IN_NO_BLOCK)
        note_damage(scan, scan->next.line);
    scan->block = block;
    scan->follows = false;
    scan->hash = HASH_START;
    scan->next = (Chapter){.offset = reader->start, .line = reader->number};
    if (block == IN_CHAPTER) {
        Archive archive;
        archive_start_line(&archive, reader->text, reader->size);
        archive_chapter_heading(&archive, &scan->next.heading);
    }
}

static void take_command(Scan *scan)
{
    ReplayIndex *index = &scan->index;
    const LineReader *reader = &scan->reader;
    Chapter *chapter = last_chapter(index);
    const size_t size = reader->size - LINE_CHECK_SIZE - 1;
    if (!scan->follows || !chapter || reader->size <= LINE_CHECK_SIZE + 1 ||
        memcmp(
            line_check(reader->text, size, chapter->heading.commands + chapter->length + 1).letters,
            reader->text + size + 1, LINE_CHECK_SIZE) != 0) {
        note_damage(scan, reader->number);
        return;
    }
    chapter->length++;
    if (reader->text[0] == NEW_FLOOR_MARK)
        *ARENA_APPEND(&index->arena, index->floor_starts, index->floor_count) = index_length(index);
}

static void take_line(Scan *scan)
{
    const LineReader *reader = &scan->reader;
    const int format = format_named(reader->text, reader->size);
    if (format > 0) {
        begin_block(scan, IN_NO_BLOCK);
        scan->index.highest_format = max_int(scan->index.highest_format, format);
        return;
    }
    if (reader->text[0] == '#' && line_has_type(reader->text, RULES_LINE))
        begin_block(scan, IN_RULES);
    else if (reader->text[0] == '#' && line_has_type(reader->text, CHAPTER_LINE))
        begin_block(scan, IN_CHAPTER);

    if (scan->block == IN_NO_BLOCK)
        take_command(scan);
    else if (line_has_type(reader->text, "check"))
        end_block(scan);
    else
        scan->hash = hash_bytes(hash_bytes(scan->hash, reader->text, reader->size), "\n", 1);
}

ReplayIndex replay_index(const ReplaySource *source, uint64_t offset)
{
    Scan scan = {0};
    line_reader_start(&scan.reader, source, offset, 1);
    int last_line = 0;
    bool is_ended = true;
    while (line_reader_skip_blanks(&scan.reader)) {
        take_line(&scan);
        is_ended = scan.reader.is_ended;
        last_line = scan.reader.number;
    }
    ReplayIndex *index = &scan.index;
    const bool unread = scan.reader.offset + scan.reader.used < replay_source_size(source);
    index->torn = unread || scan.block != IN_NO_BLOCK || (scan.bad_line == last_line && !is_ended);
    index->broken_off = index->torn || scan.bad_line;
    if (!index->damaged_line && !(index->torn && scan.bad_line == last_line))
        index->damaged_line = scan.bad_line;
    line_reader_free(&scan.reader);
    return scan.index;
}
