
#include "format_1.h"

#include "format_1_entries.h"
#include "replay_index.h"

#include "tsubomori/rules/game.h"
#include "tsubomori/save/recording.h"
#include "tsubomori/save/replay.h"
#include "tsubomori/turn/turn.h"

#include <string.h>

enum { MAX_FORMAT_1_SIZE = 32 * 1024 * 1024 };

typedef struct {
    Conversion result;
    Game *game;
    bool is_exact; // it has the data of the present stretch
    Buffer text;
    int unended_line; // the last, if it has no line feed
    Recorder *recorder;
    RunNotes notes;
    bool following; // the game stands where the entries so far lead
} Converter;

static uint64_t mix(uint64_t hash, int value)
{
    return (hash ^ (uint32_t)value) * 0x9e3779b97f4a7c15U;
}

static bool digest_fits(const World *world, const char *digest)
{
    // The limits of the map when the format was made.
    enum { WIDTH = 96, HEIGHT = 64 };
    const int totals[] = {world->turn,       world->depth,       world->next_id,
                          world->item_count, world->store_count, world->gold,
                          world->exp,        world->belly,       (int)world_hero(world)->facing};
    uint64_t hash = world->rng.state;
    for (int i = 0; i < COUNT_OF(totals); i++)
        hash = mix(hash, totals[i]);
    for (const Creature *creature = world->creatures;
         creature < world->creatures + world->creature_count; creature++)
        hash = mix(hash, (creature->hp * HEIGHT + creature->at.y) * WIDTH + creature->at.x);
    return digest[0] == check_alphabet[hash >> 58] && digest[1] == check_alphabet[hash >> 52 & 63];
}

// A run that was continued by a later game goes on in a later format.
static void read_text(Converter *converter, const ReplaySource *source)
{
    LineReader reader = {0};
    line_reader_start(&reader, source, 0, 1);
    buffer_clear(&converter->text);
    converter->result.end = replay_source_size(source);
    while (line_reader_next(&reader)) {
        if (format_named(reader.text, reader.size) > 1) {
            converter->result.end = reader.start;
            break;
        }
        if (converter->text.size + reader.size >= MAX_FORMAT_1_SIZE) {
            converter->result.damaged_line = reader.number;
            break;
        }
        buffer_append(&converter->text, reader.text, reader.size);
        buffer_append_char(&converter->text, '\n');
        converter->unended_line = reader.is_ended ? 0 : reader.number;
    }
    line_reader_free(&reader);
}

static void follow_from_here(Converter *converter, RunNotes notes)
{
    converter->is_exact = notes.fingerprint == game_fingerprint(converter->game);
    converter->result.other_data |= !converter->is_exact;
    converter->notes = notes;
    converter->following = true;
    record_opening(converter->recorder, converter->game, &converter->notes,
                   &converter->result.replay);
}

static void lose_track(Converter *converter, int turn, int line)
{
    converter->following = false;
    if (line == converter->unended_line) {
        converter->result.torn = true;
    } else if (converter->result.differs_at == NO_TURN) {
        converter->result.differs_at = turn;
        converter->result.differing_line = line;
    }
}

// Gives where the entries start.
static Entry read_opening(Converter *converter, bool starts_game)
{
    const Buffer *text = &converter->text;
    Archive archive;
    archive_start_reading(&archive, converter->game->content, text->bytes, text->size);
    const Entry second_line = {(uint32_t)(archive.next - text->bytes), .line = 2};
    archive_end(&archive);
    if (!archive_begin(&archive, "#begin"))
        return second_line;
    RunHeading heading = {0};
    archive_u64(&archive, "seed", &heading.seed);
    archive_u64(&archive, "fingerprint", &heading.notes.fingerprint);
    archive_id(&archive, "dungeon", &heading.dungeon, CATALOG_DUNGEONS, true);
    if (starts_game && archive.fault.length == 0) {
        game_start(converter->game, heading.seed, heading.dungeon);
        follow_from_here(converter, heading.notes);
    } else if (starts_game) {
        lose_track(converter, 0, second_line.line);
    }
    return (Entry){(uint32_t)(archive.next - text->bytes), .line = 3};
}

static void load_state(Converter *converter, const char *bytes, size_t size, const Entry *entry)
{
    const Loaded loaded = snapshot_read(converter->game, bytes, size);
    RunNotes notes = loaded.notes;
    notes.commands = entry->commands - !entry->is_state;
    if (loaded.result == LOAD_FINE && loaded.missing.count == 0)
        follow_from_here(converter, notes);
    else
        lose_track(converter, 0, entry->line);
}

// It shows in no digest, so under other data there is no telling whether it really blew.
static bool wind_blows(const Game *game)
{
    for (int i = 0; i < game->events.count; i++) {
        const Message message = game->events.at[i].message;
        if (message == MSG_WIND_WARNS || message == MSG_WIND_LAST_WARNING ||
            message == MSG_WIND_BLOWS)
            return true;
    }
    return false;
}

static void play_command(Converter *converter, const Entry *entry)
{
    Game *game = converter->game;
    const char *line = converter->text.bytes + entry->offset;
    const size_t size = entry->size - DIGEST_SIZE;
    const int turn = converter->following ? game->world.turn + 1 : 0;
    Command command;
    if (converter->following && converter->result.replay.size < MAX_REPLAY_SIZE &&
        command_read(line, size, &command) && game_step(game, &command) == MSG_NONE &&
        digest_fits(&game->world, line + size) && (converter->is_exact || !wind_blows(game))) {
        converter->notes.commands = entry->commands;
        record_command(converter->recorder, game, &converter->notes, &command,
                       &converter->result.replay);
        return;
    }
    converter->result.unfollowed += entry->line != converter->unended_line;
    lose_track(converter, turn, entry->line);
}

Conversion format_1_convert(const ReplaySource *source, Game *game, const Buffer *snapshot)
{
    Converter converter = {{.differs_at = NO_TURN}, game, .recorder = recorder_create(0)};
    RunHeading saved = {0};
    if (snapshot)
        snapshot_read_heading(game->content, &saved, snapshot->bytes, snapshot->size);
    read_text(&converter, source);
    const Entries entries = entries_parse(&converter.text, read_opening(&converter, !snapshot));
    for (int i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.at[i];
        if (snapshot && entry->commands <= saved.notes.commands)
            continue;
        if (entry->is_state) {
            load_state(&converter, converter.text.bytes + entry->offset, entry->size, entry);
            continue;
        }
        if (snapshot && entry->commands == saved.notes.commands + 1)
            load_state(&converter, snapshot->bytes, snapshot->size, entry);
        play_command(&converter, entry);
    }
    Conversion *result = &converter.result;
    if (entries.damaged_line && entries.damaged_line == converter.unended_line)
        result->torn = true;
    else if (entries.damaged_line)
        result->damaged_line = entries.damaged_line;
    free(entries.at);
    buffer_free(&converter.text);
    recorder_destroy(converter.recorder);
    return *result;
}
