#include "tsubomori/save/snapshot.h"

#include "world_archive.h"

#include "tsubomori/base/hash.h"
#include "tsubomori/rules/game.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

// Raise it with any change to the C rules, AI or generator that alters play.
#define RULES_VERSION "1"

#define CHECK_LINE CHECK_LINE_START "%016" PRIx64 "\n"
enum { CHECK_LINE_SIZE = sizeof CHECK_LINE_START "0123456789abcdef\n" - 1 };

uint64_t game_fingerprint(const Game *game)
{
    return hash_string(game->content->fingerprint * 31 + game->hooks.fingerprint, RULES_VERSION);
}

static void archive_heading(Archive *archive, RunHeading *heading, bool needs_dungeon)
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
    archive_u64(archive, "journal_size", &notes->journal_size);
    archive_u64(archive, "fingerprint", &notes->fingerprint);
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

static void require_mods(Archive *archive)
{
    while (archive_begin(archive, "mod")) {
        char name[NAME_MAX + 1];
        archive_text(archive, "name", name, sizeof name);
        archive_end(archive);
        bool installed = false;
        for (int i = 0; i < archive->content->layer_count; i++)
            installed |= archive->content->layers[i].role == LAYER_MOD &&
                         strcmp(archive->content->layers[i].name, name) == 0;
        archive->lacks_content |= !installed;
        if (!installed)
            archive_fail(archive, "it needs the mod '%s', which is no longer in the mods folder",
                         name);
    }
}

void snapshot_seal(Buffer *out, size_t start)
{
    buffer_printf(out, CHECK_LINE, hash_bytes(HASH_START, out->bytes + start, out->size - start));
}

bool snapshot_is_sealed(const char *bytes, size_t size)
{
    if (size < CHECK_LINE_SIZE)
        return false;
    char expected[CHECK_LINE_SIZE + 1];
    snprintf(expected, sizeof expected, CHECK_LINE,
             hash_bytes(HASH_START, bytes, size - CHECK_LINE_SIZE));
    return memcmp(expected, bytes + size - CHECK_LINE_SIZE, CHECK_LINE_SIZE) == 0;
}

void snapshot_write(const Game *game, RunNotes notes, Buffer *out)
{
    // Writing leaves every value as it is; the archive is only not const because it also reads.
    World *world = (World *)&game->world;
    notes.fingerprint = game_fingerprint(game);
    RunHeading heading = {
        notes, world->seed, world->dungeon, world->depth, world_hero(world)->level, world->turn};
    const size_t start = out->size;
    Archive archive;
    archive_start_writing(&archive, game->content, out);
    archive_format(&archive);
    write_mods(&archive);
    archive_heading(&archive, &heading, true);
    archive_world(&archive, world);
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

// Follows the data where it has been retuned since the save was made.
static void fit_to_content(World *world, const Content *content)
{
    for (Item *item = world->items; item < world->items + world->item_count; item++) {
        const Range allowed = item_amount_limits(item_def(content, item)->class);
        item->amount = clamp_int(item->amount, allowed.low, allowed.high);
    }
    for (Creature *creature = world->creatures; creature < world->creatures + world->creature_count;
         creature++) {
        if (!creature_is_hero(creature))
            creature->level =
                min_int(creature->level, monster_def(content, creature->kind)->level_count);
        for (int slot = 0; slot < EQUIPMENT_SLOTS; slot++) {
            const Item *item = item_find(world, creature->equipment[slot]);
            if (item && (int)item_def(content, item)->class != slot)
                creature->equipment[slot] = NO_ID;
        }
    }
}

static void read_world(Archive *archive, Game *game, RunNotes *notes)
{
    RunHeading heading = {0};
    require_mods(archive);
    archive_heading(archive, &heading, true);
    if (archive->fault.length > 0)
        return;
    *notes = heading.notes;
    world_begin(&game->world, game->content, heading.seed, heading.dungeon);
    archive_world(archive, &game->world);
    if (archive->type || game->world.creature_count == 0)
        archive_fail(archive, "it has lines that do not belong, or no hero");
    if (archive->fault.length > 0)
        return;
    fit_to_content(&game->world, game->content);
    world_derive(&game->world, game->content);
    const char *fault = world_fault(&game->world, game->content);
    if (fault)
        archive_fail(archive, "%s", fault);
}

LoadResult snapshot_read(Game *game, RunNotes *notes, const char *bytes, size_t size, Text *why)
{
    event_log_clear(&game->events);
    const bool sealed = size <= MAX_SNAPSHOT_SIZE && snapshot_is_sealed(bytes, size);
    Archive archive;
    archive_start_reading(&archive, game->content, bytes, sealed ? size - CHECK_LINE_SIZE : size);
    const int version = archive_format(&archive);
    *why = text_of("");
    if (version > SAVE_FORMAT) {
        text_appendf(why, "it is from a newer Tsubomori (format %d; this one reads up to %d)",
                     version, SAVE_FORMAT);
        // Every format ends in the same checksum, so without it the number itself is in doubt.
        text_append(why, sealed ? "" : ", or is damaged");
        return sealed ? LOAD_NEWER : LOAD_DAMAGED;
    }
    if (sealed)
        read_world(&archive, game, notes);
    else
        archive.fault = text_of("it is cut short, or fails its checksum");
    if (archive.fault.length == 0)
        return LOAD_FINE;
    text_appendf(why, "%s%s", archive.lacks_content ? "" : "it is damaged: ", archive.fault.bytes);
    return archive.lacks_content ? LOAD_LACKS_CONTENT : LOAD_DAMAGED;
}
