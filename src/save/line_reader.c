#include "line_reader.h"

#include "shorthand.h"

#include <string.h>

enum { READ_SIZE = 32 * 1024 };

int replay_source_open(ReplaySource *source, const Storage *storage, const char *name)
{
    FileFacts facts = {0};
    const int error = storage->look(storage, name, &facts);
    *source = (ReplaySource){.storage = storage, .name = text_of(name), .to = facts.size};
    return error;
}

void replay_source_free(ReplaySource *source)
{
    buffer_free(&source->before);
    buffer_free(&source->after);
}

static size_t at_most(uint64_t size, size_t limit)
{
    return size < limit ? (size_t)size : limit;
}

// Appends from whichever stretch holds the offset.
static void read_source(const ReplaySource *source, uint64_t offset, size_t limit, Buffer *out)
{
    const uint64_t stored_end = source->before.size + source->to - source->from;
    if (offset < source->before.size)
        buffer_append(out, source->before.bytes + offset,
                      at_most(source->before.size - offset, limit));
    else if (offset < stored_end)
        source->storage->read(source->storage, source->name.bytes,
                              source->from + offset - source->before.size,
                              at_most(stored_end - offset, limit), out);
    else if (offset < replay_source_size(source))
        buffer_append(out, source->after.bytes + (offset - stored_end),
                      at_most(replay_source_size(source) - offset, limit));
}

void line_reader_start(LineReader *reader, const ReplaySource *source, uint64_t offset, int number)
{
    *reader = (LineReader){source, offset, reader->window, .number = number - 1};
    buffer_clear(&reader->window);
}

static bool read_more(LineReader *reader)
{
    Buffer *window = &reader->window;
    buffer_splice(window, 0, reader->used, "", 0);
    reader->offset += reader->used;
    reader->used = 0;
    const size_t size = window->size;
    if (size < MAX_REPLAY_LINE)
        read_source(reader->source, reader->offset + size, size + READ_SIZE, window);
    return window->size > size;
}

bool line_reader_next(LineReader *reader)
{
    Buffer *window = &reader->window;
    if (reader->text && !reader->is_ended)
        return false;
    char *end = NULL;
    do
        end = memchr(window->bytes + reader->used, '\n', window->size - reader->used);
    while (!end && read_more(reader));
    reader->is_ended = end != NULL;
    reader->start = reader->offset + reader->used;
    reader->number++;
    char *start = window->bytes + reader->used;
    end = end ? end : window->bytes + window->size;
    reader->used = (size_t)(end - window->bytes) + reader->is_ended;

    start += string_skip_byte_order_mark(start, (size_t)(end - start)) - start;
    while (start < end && char_is_blank(*start))
        start++;
    while (start < end && char_is_blank(end[-1]))
        end--;
    *end = '\0';
    reader->text = start;
    reader->size = (size_t)(end - start);
    return reader->start < replay_source_size(reader->source);
}

bool line_reader_skip_blanks(LineReader *reader)
{
    while (line_reader_next(reader))
        if (reader->size > 0)
            return true;
    return false;
}

void line_reader_free(LineReader *reader)
{
    buffer_free(&reader->window);
}
