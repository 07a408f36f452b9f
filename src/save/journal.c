#include "tsubomori/save/journal.h"

#include "format_1.h"
#include "playhead.h"

#include "tsubomori/rules/game.h"

#include <limits.h>
#include <string.h>

enum {
    TAIL_SIZE = 256 * 1024, // holds two chapters of most runs
    REMEMBERED_COMMANDS = 200,
    PROGRESS_SIZE = 80,
};

static Playhead *index_end(const ReplaySource *source)
{
    const uint64_t size = replay_source_size(source);
    for (uint64_t tail = TAIL_SIZE;; tail *= 8) {
        Playhead *head = playhead_create(source, tail < size ? size - tail : 0);
        if (head->index.chapter_count > 0 || tail >= size)
            return head;
        playhead_destroy(head);
    }
}

static void gather_moments(JournalEnd *end, Playhead *head, const Content *content)
{
    const ReplayIndex *index = &head->index;
    const int last = index_length(index);
    const int floor_start =
        index->floor_count > 0 ? index->floor_starts[index->floor_count - 1] : 0;
    Buffer text = {0};
    for (int at = max_int(floor_start, last - REMEMBERED_COMMANDS); at <= last; at++) {
        if (!playhead_seek(head, at) || head->events.count == 0)
            continue;
        lines_write(&head->events, &text);
        *ARENA_APPEND(&end->arena, end->moments, end->moment_count) =
            (Moment){playhead_heading(head, content).turn, arena_copy(&end->arena, text.bytes)};
    }
    buffer_free(&text);
}

static void read_end(JournalEnd *end, Playhead *head, const Content *content)
{
    if (head->index.chapter_count == 0)
        return;
    gather_moments(end, head, content);
    const Chapter *last = &head->index.chapters[head->index.chapter_count - 1];
    if (!(last->length > 0 ? playhead_seek(head, index_length(&head->index))
                           : playhead_enter(head, last)))
        return;
    Buffer state = {0};
    lines_write(&head->state, &state);
    snapshot_seal(&state, 0);
    end->state = arena_copy(&end->arena, state.bytes);
    end->commands = last->heading.commands + last->length;
    buffer_free(&state);
}

static void read_end_of_format_1(JournalEnd *end, const ReplaySource *source, Game *today,
                                 const Buffer *snapshot)
{
    const Conversion conversion = format_1_convert(source, today, snapshot);
    ReplaySource converted = {.before = conversion.replay};
    Playhead *head = index_end(&converted);
    read_end(end, head, today->content);
    end->broken_off = conversion.torn || conversion.damaged_line;
    end->unfollowed = conversion.unfollowed;
    playhead_destroy(head);
    replay_source_free(&converted);
}

JournalEnd journal_read_end(const ReplaySource *source, Game *today, const Buffer *snapshot)
{
    Playhead *head = index_end(source);
    const ReplayIndex *index = &head->index;
    JournalEnd end = {.format = index->highest_format, .broken_off = index->broken_off};
    if (index->chapter_count > 0) {
        end.rules = index->chapters[index->chapter_count - 1].heading.rules;
        read_end(&end, head, today->content);
    } else if (first_format_of(source) == 1) {
        read_end_of_format_1(&end, source, today, snapshot);
    }
    playhead_destroy(head);
    return end;
}

bool journal_has_start(const ReplaySource *source)
{
    Playhead *head = index_end(source);
    const bool has_start = head->index.chapter_count > 0 || first_format_of(source) == 1;
    playhead_destroy(head);
    return has_start;
}

void moment_recall(const Moment *moment, Game *game)
{
    events_read(game, moment->events, strlen(moment->events));
}

static void archive_progress_note(Archive *archive, RunProgress *progress)
{
    archive_require(archive, "progress");
    archive_u64(archive, "played", &progress->played);
    archive_bool(archive, "lost", &progress->lost);
    archive_int(archive, "commands", &progress->commands, 0, INT_MAX);
    archive_int(archive, "turn", &progress->turn, 0, INT_MAX);
    archive_end(archive);
}

void progress_write(RunProgress progress, Buffer *out)
{
    Archive archive;
    buffer_clear(out);
    archive_start_writing(&archive, NULL, out);
    archive_progress_note(&archive, &progress);
    while (out->size < PROGRESS_SIZE)
        buffer_append_char(out, '\n');
}

RunProgress progress_read(const Buffer *bytes)
{
    RunProgress progress = {0};
    Archive archive;
    archive_start_reading(&archive, NULL, bytes->bytes, bytes->size);
    archive_progress_note(&archive, &progress);
    return archive.fault.length == 0 && progress.played < INT64_MAX ? progress : (RunProgress){0};
}
