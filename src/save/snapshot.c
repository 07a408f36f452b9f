#include "tsubomori/save/snapshot.h"

#include "world_archive.h"

#include "tsubomori/base/hash.h"
#include "tsubomori/rules/game.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

uint64_t game_fingerprint(const Game *game)
{
    return hash_string(game->content->fingerprint * 31 + game->hooks.fingerprint, RULES_VERSION);
}

void archive_heading(Archive *archive, RunHeading *heading, bool needs_dungeon)
{
    RunNotes *notes = &heading->notes;
    archive_require(archive, "run");
    archive_u64(archive, "seed", &heading->seed);
    archive_id(archive, "dungeon", &heading->dungeon, CATALOG_DUNGEONS, needs_dungeon);
    archive_int(archive, "depth", &heading->depth, 1, MAX_DEPTH);
    archive_int(archive, "level", &heading->level, 1, MAX_HERO_LEVELS);
    archive_int(archive, "turn", &heading->turn, 0, INT_MAX);
    archive_bool(archive, "practice", &notes->practice);
    archive_bool(archive, "daily", &notes->daily);
    archive_int(archive, "seconds", &notes->seconds, 0, INT_MAX / 2);
    archive_int(archive, "commands", &notes->commands, 0, INT_MAX / 2);
    archive_u64(archive, "fingerprint", &notes->fingerprint);
    archive_text(archive, "copy_of", notes->copy_of, sizeof notes->copy_of);
    archive_end(archive);
}

// Gives the version of the format.
static int archive_format(Archive *archive)
{
    int version = SAVE_FORMAT;
    archive_require(archive, "tsubomori-save");
    archive_int(archive, "format", &version, 1, INT_MAX);
    archive_end(archive);
    return version;
}

static void write_mods(Archive *archive)
{
    for (int i = 0; i < archive->content->layer_count; i++) {
        const Layer *layer = &archive->content->layers[i];
        char name[NAME_MAX + 1];
        string_copy(name, sizeof name, layer->name);
        if (layer->role == LAYER_MOD && archive_begin(archive, "mod")) {
            archive_text(archive, "name", name, sizeof name);
            archive_end(archive);
        }
    }
}

// A run does not need a mod just for having been played with it.
static Missing read_mods_that_are_gone(Archive *archive)
{
    Missing gone = {0};
    while (archive_begin(archive, "mod")) {
        char name[NAME_MAX + 1];
        archive_text(archive, "name", name, sizeof name);
        archive_end(archive);
        if (!content_has_layer(archive->content, name))
            note_missing(&gone, CATALOG_COUNT, name);
    }
    return gone;
}

CheckLine check_line(uint64_t hash)
{
    CheckLine line;
    snprintf(line.text, sizeof line.text, CHECK_LINE_START "%016" PRIx64 "\n", hash);
    return line;
}

uint64_t snapshot_seal(Buffer *out, size_t start)
{
    const uint64_t hash = hash_bytes(HASH_START, out->bytes + start, out->size - start);
    buffer_append(out, check_line(hash).text, CHECK_LINE_SIZE);
    return hash;
}

bool snapshot_is_sealed(const char *bytes, size_t size)
{
    if (size < CHECK_LINE_SIZE)
        return false;
    const CheckLine expected = check_line(hash_bytes(HASH_START, bytes, size - CHECK_LINE_SIZE));
    return memcmp(expected.text, bytes + size - CHECK_LINE_SIZE, CHECK_LINE_SIZE) == 0;
}

void archive_game(Archive *archive, const Game *game, const RunNotes *notes)
{
    // Writing leaves every value as it is; the archive is only not const because it also reads.
    World *world = (World *)&game->world;
    RunHeading heading = {
        *notes, world->seed, world->dungeon, world->depth, world_hero(world)->level, world->turn};
    heading.notes.fingerprint = game_fingerprint(game);
    if (archive_part(archive, PART_FORMAT, "", 0)) {
        archive_format(archive);
        write_mods(archive);
    }
    if (archive_part(archive, PART_RUN, &heading, sizeof heading))
        archive_heading(archive, &heading, true);
    archive_world(archive, world);
}

void snapshot_write(const Game *game, RunNotes notes, Buffer *out)
{
    const size_t start = out->size;
    Archive archive;
    archive_start_writing(&archive, game->content, out);
    archive_game(&archive, game, &notes);
    snapshot_seal(out, start);
}

bool snapshot_read_heading(const Content *content, RunHeading *heading, const char *bytes,
                           size_t size)
{
    Archive archive;
    archive_start_reading(&archive, content, bytes, size);
    const int version = archive_format(&archive);
    while (archive_begin(&archive, "mod"))
        archive_end(&archive);
    *heading = (RunHeading){0};
    archive_heading(&archive, heading, false);
    return version <= SAVE_FORMAT && archive.fault.length == 0;
}

static void read_world(Archive *archive, Game *game, Loaded *loaded)
{
    const Missing mods = read_mods_that_are_gone(archive);
    RunHeading heading = {0};
    archive_heading(archive, &heading, true);
    if (archive->fault.length > 0)
        return;
    loaded->notes = heading.notes;
    // The stairs of another dungeon could be a win that was not earned.
    loaded->notes.practice |= heading.dungeon == NO_KIND;
    world_begin(&game->world, game->content, heading.seed,
                heading.dungeon == NO_KIND ? content_main_dungeon(game->content) : heading.dungeon);
    archive_world(archive, &game->world);
    if (archive->type || game->world.creature_count == 0)
        archive_fail(archive, "it has lines that do not belong, or no hero");
    if (archive->fault.length > 0)
        return;
    fit_to_content(&game->world, game->content, &loaded->missing);
    // They are likely to be where the missing things came from.
    for (int i = 0; i < mods.count && loaded->missing.count > 0; i++)
        note_missing(&loaded->missing, CATALOG_COUNT, mods.at[i].id);
    const char *fault = world_fault(&game->world, game->content);
    if (fault)
        archive_fail(archive, "%s", fault);
}

Loaded snapshot_read_lines(Game *game, const char *bytes, size_t size)
{
    event_log_clear(&game->events);
    Loaded loaded = {.result = LOAD_NEWER};
    Archive archive;
    archive_start_reading(&archive, game->content, bytes, size);
    archive.missing = &loaded.missing;
    if (archive_format(&archive) > SAVE_FORMAT)
        return loaded;
    read_world(&archive, game, &loaded);
    loaded.result = archive.fault.length == 0 ? LOAD_FINE : LOAD_DAMAGED;
    loaded.fault = text_of(archive.fault.bytes);
    return loaded;
}

Loaded snapshot_read(Game *game, const char *bytes, size_t size)
{
    // Every format ends in the same checksum, so without it even the format's number is in doubt.
    if (size > MAX_SNAPSHOT_SIZE || !snapshot_is_sealed(bytes, size))
        return (Loaded){LOAD_DAMAGED, .fault = text_of("it is cut short, or fails its checksum")};
    return snapshot_read_lines(game, bytes, size - CHECK_LINE_SIZE);
}
