#include "tsubomori/save/recording.h"

#include "replay_format.h"
#include "shorthand.h"
#include "world_archive.h"

#include "tsubomori/base/hash.h"
#include "tsubomori/rules/game.h"

#include <limits.h>

// Bounds the work of a jump, and what one damaged line can cost.
enum { COMMANDS_IN_CHAPTER = 1000 };

struct Recorder {
    Changes changes;
    Shorthand shorthand;
    uint64_t rules;
    int chapter_start, depth;
};

const char check_alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

LineCheck line_check(const char *line, size_t size, int command_number)
{
    // The last bytes of the line would not reach FNV's top bits without the multiplication.
    uint64_t hash =
        hash_bytes(HASH_START + (uint64_t)command_number, line, size) * 0x9e3779b97f4a7c15U;
    LineCheck check;
    for (int i = 0; i < LINE_CHECK_SIZE; i++, hash <<= 6)
        check.letters[i] = check_alphabet[hash >> 58];
    return check;
}

void archive_chapter_heading(Archive *archive, ChapterHeading *heading)
{
    archive_require(archive, CHAPTER_LINE);
    archive_int(archive, "commands", &heading->commands, 0, INT_MAX / 2);
    archive_u64(archive, "fingerprint", &heading->fingerprint);
    archive_u64(archive, "rules", &heading->rules);
    archive_end(archive);
}

void describe_changes(Changes *changes, const Game *game, const RunNotes *notes)
{
    Archive archive;
    archive_start_writing(&archive, game->content, &changes->fresh);
    archive.changes = changes;
    changes_begin(changes);
    archive_game(&archive, game, notes);
    changes_end(changes);
    if (game->events.count == 0)
        return;
    buffer_append_string(&changes->words, EVENTS_WORD);
    events_write(game, &changes->fresh);
    changes_add_lines(changes, &changes->fresh);
    changes->fresh.size = 0;
}

Recorder *recorder_create(uint64_t rules)
{
    Recorder *recorder = allocate(sizeof *recorder);
    recorder->rules = rules;
    return recorder;
}

void recorder_destroy(Recorder *recorder)
{
    if (!recorder)
        return;
    changes_free(&recorder->changes);
    buffer_free(&recorder->shorthand.text);
    free(recorder);
}

static void write_chapter(Recorder *recorder, const Game *game, int commands, Buffer *out)
{
    const size_t start = out->size;
    Archive archive;
    archive_start_writing(&archive, game->content, out);
    archive_chapter_heading(&archive,
                            &(ChapterHeading){commands, game_fingerprint(game), recorder->rules});
    changes_write_lines(&recorder->changes, out);
    // Any later events belong to a command.
    if (commands == 0)
        events_write(game, out);
    snapshot_seal(out, start);
    shorthand_forget(&recorder->shorthand);
    recorder->chapter_start = commands;
}

void record_opening(Recorder *recorder, const Game *game, const RunNotes *notes, Buffer *out)
{
    buffer_printf(out, FORMAT_LINE " format=%d\n", REPLAY_FORMAT);
    const size_t start = out->size;
    const uint64_t rules = rules_block_write(game, out);
    if (rules == recorder->rules)
        buffer_splice(out, start, out->size - start, "", 0);
    recorder->rules = rules;
    recorder->depth = game->world.depth;
    // The same bytes may mean other things under other data.
    changes_free(&recorder->changes);
    describe_changes(&recorder->changes, game, notes);
    write_chapter(recorder, game, notes->commands, out);
}

void record_command(Recorder *recorder, const Game *game, const RunNotes *notes,
                    const Command *command, Buffer *out)
{
    const size_t start = out->size;
    if (game->world.depth != recorder->depth)
        buffer_append_char(out, NEW_FLOOR_MARK);
    recorder->depth = game->world.depth;
    command_write(command, out);
    describe_changes(&recorder->changes, game, notes);
    shorthand_pack(&recorder->shorthand, &recorder->changes.words, out);
    const LineCheck check = line_check(out->bytes + start, out->size - start, notes->commands);
    buffer_append_char(out, ' ');
    buffer_append(out, check.letters, LINE_CHECK_SIZE);
    buffer_append_char(out, '\n');
    if (notes->commands - recorder->chapter_start >= COMMANDS_IN_CHAPTER)
        write_chapter(recorder, game, notes->commands, out);
}
