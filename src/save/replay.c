// Opening a replay plays it through once, keeping a snapshot now and then. A jump then costs one
// load and a short stretch of commands, however long the run.
#include "tsubomori/save/replay.h"

#include "replay_entries.h"
#include "replay_lines.h"

#include "tsubomori/base/files.h"
#include "tsubomori/rules/game.h"
#include "tsubomori/save/recording.h"
#include "tsubomori/turn/turn.h"

#include <limits.h>
#include <string.h>

enum { KEYFRAME_SPACING = 1000 };

struct Replay {
    Game *game;
    Buffer bytes;
    Entries entries; // only those that could be followed
    ReplayFacts facts;
    int position; // how many entries have been applied

    Arena arena;
    Buffer *keyframes; // one for every KEYFRAME_SPACING positions
    int keyframe_count;
    int *floor_starts;
    int floor_count;
};

static bool load_state(Replay *replay, const Entry *entry, Text *why)
{
    RunNotes notes;
    if (snapshot_read(replay->game, &notes, replay->bytes.bytes + entry->offset, entry->size,
                      why) != LOAD_FINE)
        return false;
    replay->facts.notes = notes;
    replay->facts.other_data |= notes.fingerprint != game_fingerprint(replay->game);
    return true;
}

// Gives whether the game came out as it was recorded.
static bool apply(Replay *replay, const Entry *entry)
{
    if (entry->is_state)
        return load_state(replay, entry, &(Text){0});
    Command command;
    Digest recorded;
    return parse_command_line(replay->bytes.bytes + entry->offset, entry->size, &command,
                              &recorded) &&
           game_step(replay->game, &command) == MSG_NONE &&
           memcmp(world_digest(replay->game).letters, recorded.letters, DIGEST_SIZE) == 0;
}

static void index_position(Replay *replay, int previous_depth)
{
    if (replay->position % KEYFRAME_SPACING == 0)
        snapshot_write(replay->game, (RunNotes){0},
                       ARENA_APPEND(&replay->arena, replay->keyframes, replay->keyframe_count));
    if (replay->game->world.depth != previous_depth)
        *ARENA_APPEND(&replay->arena, replay->floor_starts, replay->floor_count) = replay->position;
}

static void rewind_to_keyframe(Replay *replay, int position)
{
    const Buffer *keyframe = &replay->keyframes[position / KEYFRAME_SPACING];
    snapshot_read(replay->game, &(RunNotes){0}, keyframe->bytes, keyframe->size, &(Text){0});
    replay->position = position / KEYFRAME_SPACING * KEYFRAME_SPACING;
}

// Drops the entries from the first that differs up to the next state.
static void play_through(Replay *replay, int first_entry)
{
    ReplayFacts *facts = &replay->facts;
    Entries *entries = &replay->entries;
    const World *world = &replay->game->world;
    index_position(replay, 0);
    bool lost = false;
    for (int i = first_entry; i < entries->count; i++) {
        const Entry entry = entries->at[i];
        const int turn = world->turn;
        const int depth = world->depth;
        if (lost && !entry.is_state)
            continue;
        lost = !apply(replay, &entry);
        if (lost && facts->differs_at == NO_TURN) {
            facts->differs_at = turn + 1;
            facts->differing_line = entry.line;
        }
        if (lost)
            continue;
        facts->commands = entry.commands;
        entries->at[replay->position++] = entry;
        index_position(replay, depth);
    }
    entries->count = facts->length = replay->position;
    facts->damaged_line = entries->damaged_line;
    facts->torn = entries->torn;
    if (lost) {
        rewind_to_keyframe(replay, facts->length);
        replay_seek(replay, facts->length);
    }
}

static Replay *create(Game *game, Buffer bytes)
{
    Replay *replay = allocate(sizeof *replay);
    *replay = (Replay){game, bytes, .facts = {.differs_at = NO_TURN}};
    return replay;
}

// Reads the lines before the first command. Gives whether they start the game from a seed.
static bool read_opening(Replay *replay, Entry *body, Text *why)
{
    Archive archive;
    archive_start_reading(&archive, replay->game->content, replay->bytes.bytes, replay->bytes.size);
    int format = 0;
    if (archive_begin(&archive, "tsubomori-replay"))
        archive_int(&archive, "format", &format, 1, INT_MAX);
    if (format != REPLAY_FORMAT) {
        *why = text_of(format > REPLAY_FORMAT ? "it is from a newer Tsubomori"
                                              : "it is not a Tsubomori replay");
        return false;
    }
    *body = (Entry){(uint32_t)(archive.next - replay->bytes.bytes), .line = 2};
    archive_end(&archive);
    if (!archive_begin(&archive, BEGINNING_LINE))
        return false;
    *body = (Entry){(uint32_t)(archive.next - replay->bytes.bytes), .line = 3};
    archive.end = archive.next;
    RunHeading heading = {0};
    archive_beginning(&archive, &heading);
    *why = archive.fault;
    if (why->length > 0)
        return false;
    replay->facts.other_data = heading.notes.fingerprint != game_fingerprint(replay->game);
    replay->facts.notes = heading.notes;
    game_start(replay->game, heading.seed, heading.dungeon);
    return true;
}

Replay *replay_open(Game *game, const char *name, Buffer bytes, Problems *problems)
{
    buffer_append(&bytes, "", 0);
    bytes.size = drop_windows_marks(bytes.bytes, bytes.size);
    Replay *replay = create(game, bytes);
    Text why = text_of("");
    Entry body = {.line = 1};
    const bool from_seed = read_opening(replay, &body, &why);
    if (why.length == 0)
        replay->entries = entries_parse(&replay->bytes, body);
    if (why.length == 0 && !from_seed) {
        const Entry *first = replay->entries.count > 0 ? &replay->entries.at[0] : NULL;
        if (!first || !first->is_state)
            why = text_of("it is damaged: its start is missing");
        else if (load_state(replay, first, &why))
            replay->facts.commands = first->commands;
    }
    if (why.length > 0) {
        problem(problems, (Origin){name, 1}, "%s", why.bytes);
        replay_close(replay);
        return NULL;
    }
    play_through(replay, from_seed ? 0 : 1);
    return replay;
}

Replay *replay_open_file(Game *game, const char *path, Problems *problems)
{
    const FileBytes file = file_read(path, MAX_REPLAY_SIZE, problems);
    return file.bytes
               ? replay_open(game, path, (Buffer){file.bytes, file.size, file.size + 1}, problems)
               : NULL;
}

Replay *replay_open_sequel(Game *game, RunNotes notes, Buffer bytes)
{
    Replay *replay = create(game, bytes);
    replay->facts.notes = notes;
    replay->facts.commands = notes.commands;
    replay->entries = entries_parse(&replay->bytes, (Entry){.line = 1, .commands = notes.commands});
    play_through(replay, 0);
    return replay;
}

void replay_close(Replay *replay)
{
    if (!replay)
        return;
    for (int i = 0; i < replay->keyframe_count; i++)
        buffer_free(&replay->keyframes[i]);
    arena_free(&replay->arena);
    buffer_free(&replay->bytes);
    free(replay->entries.at);
    free(replay);
}

const ReplayFacts *replay_facts(const Replay *replay)
{
    return &replay->facts;
}

int replay_position(const Replay *replay)
{
    return replay->position;
}

void replay_seek(Replay *replay, int position)
{
    position = clamp_int(position, 0, replay->facts.length);
    if (position < replay->position || position - replay->position > KEYFRAME_SPACING)
        rewind_to_keyframe(replay, max_int(0, position - 1));
    while (replay->position < position)
        apply(replay, &replay->entries.at[replay->position++]);
}

int replay_next_floor(const Replay *replay)
{
    for (int i = 0; i < replay->floor_count; i++)
        if (replay->floor_starts[i] > replay->position)
            return replay->floor_starts[i];
    return replay->facts.length;
}

int replay_previous_floor(const Replay *replay)
{
    for (int i = replay->floor_count - 1; i >= 0; i--)
        if (replay->floor_starts[i] < replay->position)
            return replay->floor_starts[i];
    return 0;
}
