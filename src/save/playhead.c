#include "playhead.h"

#include "world_archive.h"

#include "tsubomori/save/recording.h"

#include <string.h>

Playhead *playhead_create(const ReplaySource *source, uint64_t offset)
{
    Playhead *head = allocate(sizeof *head);
    head->source = source;
    head->index = replay_index(source, offset);
    return head;
}

void playhead_destroy(Playhead *head)
{
    if (!head)
        return;
    arena_free(&head->index.arena);
    line_reader_free(&head->reader);
    buffer_free(&head->shorthand.text);
    lines_free(&head->state);
    lines_free(&head->events);
    buffer_free(&head->words);
    buffer_free(&head->text);
    free(head);
}

static bool next_line_of_block(LineReader *reader)
{
    return line_reader_skip_blanks(reader) && !line_has_type(reader->text, "check");
}

// The rest of the chapter is given up, so that it is not read again for each position in it.
static bool fail(Playhead *head)
{
    Chapter *chapter = &head->index.chapters[head->chapter - head->index.chapters];
    chapter->unreadable_from = head->position;
    chapter->is_unreadable = true;
    if (!head->index.damaged_line)
        head->index.damaged_line = head->reader.number;
    head->chapter = NULL;
    return false;
}

bool playhead_enter(Playhead *head, const Chapter *chapter)
{
    LineReader *reader = &head->reader;
    head->chapter = chapter;
    head->position = chapter->first;
    head->state.count = head->events.count = 0;
    shorthand_forget(&head->shorthand);
    line_reader_start(reader, head->source, chapter->offset, chapter->line);
    line_reader_skip_blanks(reader);
    for (Lines *lines = &head->state; next_line_of_block(reader);) {
        lines = line_has_type(reader->text, "event") ? &head->events : lines;
        if (!lines_add(lines, reader->text, reader->size))
            return fail(head);
    }
    return true;
}

bool playhead_step(Playhead *head)
{
    LineReader *reader = &head->reader;
    head->position++;
    head->events.count = 0;
    buffer_clear(&head->words);
    if (!line_reader_skip_blanks(reader) || reader->size <= LINE_CHECK_SIZE + 1)
        return fail(head);
    reader->text[reader->size - LINE_CHECK_SIZE - 1] = '\0';
    const char *command = reader->text + (reader->text[0] == NEW_FLOOR_MARK);
    const size_t size = strcspn(command, " ");
    if (!command_read(command, size, &head->command) ||
        !shorthand_unpack(&head->shorthand, command + size, &head->words))
        return fail(head);
    const char *words = head->words.bytes;
    const char *events = strstr(words, EVENTS_WORD);
    if (!lines_edit(&head->state, words, events ? (size_t)(events - words) : head->words.size))
        return fail(head);
    events = events ? events + strlen(EVENTS_WORD) : "";
    return lines_edit(&head->events, events, strlen(events)) || fail(head);
}

static const Chapter *chapter_at(const ReplayIndex *index, int position)
{
    int low = 0;
    for (int high = index->chapter_count - 1; low < high;) {
        const int middle = (low + high) / 2;
        if (index->chapters[middle].first + index->chapters[middle].length < position)
            low = middle + 1;
        else
            high = middle;
    }
    return &index->chapters[low];
}

bool playhead_seek(Playhead *head, int position)
{
    const Chapter *chapter = chapter_at(&head->index, position);
    if (chapter->is_unreadable && position >= chapter->unreadable_from)
        return false;
    bool fine =
        (head->chapter == chapter && head->position <= position) || playhead_enter(head, chapter);
    while (fine && head->position < position)
        fine = playhead_step(head);
    return fine;
}

Loaded playhead_load(Playhead *head, Game *game)
{
    lines_write(&head->state, &head->text);
    return snapshot_read_lines(game, head->text.bytes, head->text.size);
}

RunHeading playhead_heading(const Playhead *head, const Content *content)
{
    const char *line = lines_find(&head->state, "run");
    Archive archive;
    archive_start_line(&archive, line, strlen(line));
    archive.content = content;
    RunHeading heading = {0};
    archive_heading(&archive, &heading, false);
    return heading;
}

bool playhead_read_rules(const Playhead *head, const Chapter *chapter, Buffer *block)
{
    enum { MAX_RULES_SIZE = 64 * 1024 * 1024 };
    buffer_clear(block);
    for (int i = 0; i < head->index.rules_count && block->size == 0; i++) {
        if (head->index.rules[i].check != chapter->heading.rules)
            continue;
        LineReader reader = {0};
        line_reader_start(&reader, head->source, head->index.rules[i].offset, 1);
        while (next_line_of_block(&reader) && block->size < MAX_RULES_SIZE) {
            buffer_append(block, reader.text, reader.size);
            buffer_append_char(block, '\n');
        }
        line_reader_free(&reader);
    }
    return block->size > 0;
}
