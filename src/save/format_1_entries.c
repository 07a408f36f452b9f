#include "format_1_entries.h"

#include "archive.h"

#include "tsubomori/save/recording.h"

#include <limits.h>
#include <string.h>

typedef struct {
    const Buffer *bytes;
    Entries entries;
    int capacity;
    Entry next;          // the offset and line reached, and the commands so far
    int pending_damage;  // a bad line, after which nothing counts until the next state
    size_t hashing_left; // bounds the work that false state lines can cause
} Splitter;

static void add_entry(Splitter *splitter, Entry entry)
{
    Entries *entries = &splitter->entries;
    if (entries->count == splitter->capacity) {
        splitter->capacity = 2 * splitter->capacity + 64;
        entries->at = reallocate(entries->at, (size_t)splitter->capacity * sizeof entry);
    }
    entries->at[entries->count++] = entry;
}

// Takes the snapshot that the line just passed announces, if it is such a line and all is there.
static bool take_state(Splitter *splitter, const char *line, size_t line_size)
{
    Entry *next = &splitter->next;
    Archive archive;
    archive_start_reading(&archive, NULL, line, line_size);
    int commands = 0;
    int size = 0;
    archive_require(&archive, "#state");
    archive_int(&archive, "commands", &commands, 0, INT_MAX / 2);
    archive_int(&archive, "size", &size, 1, MAX_SNAPSHOT_SIZE);
    if (archive.fault.length > 0 || (size_t)size > splitter->bytes->size - next->offset ||
        (size_t)size > splitter->hashing_left)
        return false;
    const char *snapshot = splitter->bytes->bytes + next->offset;
    splitter->hashing_left -= (size_t)size;
    if (!snapshot_is_sealed(snapshot, (size_t)size))
        return false;

    Entries *entries = &splitter->entries;
    while (entries->count > 0 && entries->at[entries->count - 1].commands > commands)
        entries->count--;
    if (commands > next->commands && !entries->damaged_line)
        entries->damaged_line = splitter->pending_damage;
    splitter->pending_damage = 0;
    next->commands = commands;
    add_entry(splitter, (Entry){next->offset, (uint32_t)size, next->line - 1, commands, true});
    next->offset += (uint32_t)size;
    for (int i = 0; i < size; i++)
        next->line += snapshot[i] == '\n';
    return true;
}

static void take_line(Splitter *splitter, const char *line, size_t size)
{
    Entry entry = splitter->next;
    splitter->next.offset += (uint32_t)size + 1;
    splitter->next.line++;
    if (size == 0 || (line[0] == '#' && take_state(splitter, line, size + 1)) ||
        splitter->pending_damage)
        return;
    Command command;
    if (size <= DIGEST_SIZE || !command_read(line, size - DIGEST_SIZE, &command)) {
        splitter->pending_damage = entry.line;
        return;
    }
    entry.size = (uint32_t)size;
    entry.commands = ++splitter->next.commands;
    add_entry(splitter, entry);
}

Entries entries_parse(const Buffer *bytes, Entry start)
{
    Splitter splitter = {bytes, .next = start, .hashing_left = 2 * bytes->size};
    while (splitter.next.offset < bytes->size) {
        const char *line = bytes->bytes + splitter.next.offset;
        const char *newline = memchr(line, '\n', bytes->size - splitter.next.offset);
        take_line(&splitter, line, (size_t)(newline - line));
    }
    if (!splitter.entries.damaged_line)
        splitter.entries.damaged_line = splitter.pending_damage;
    return splitter.entries;
}
