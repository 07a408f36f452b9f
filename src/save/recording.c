#include "tsubomori/save/recording.h"

#include "replay_lines.h"

#include "tsubomori/rules/game.h"

#include <string.h>

// By CommandKind. A new kind takes a new letter, and no letter is ever given another meaning.
static const char kind_letters[COMMAND_COUNT + 1] = "msfawgutrdxpkoncvyq";

static uint64_t mix(uint64_t hash, int value)
{
    return (hash ^ (uint32_t)value) * 0x9e3779b97f4a7c15U;
}

// Leaves out kinds, whose numbers depend on the order of the data files.
Digest world_digest(const Game *game)
{
    static const char alphabet[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const World *world = &game->world;
    const int totals[] = {world->turn,       world->depth,       world->next_id,
                          world->item_count, world->store_count, world->gold,
                          world->exp,        world->belly,       (int)world_hero(world)->facing};
    uint64_t hash = world->rng.state;
    for (int i = 0; i < COUNT_OF(totals); i++)
        hash = mix(hash, totals[i]);
    for (const Creature *creature = world->creatures;
         creature < world->creatures + world->creature_count; creature++)
        hash = mix(hash, (creature->hp * MAX_MAP_HEIGHT + creature->at.y) * MAX_MAP_WIDTH +
                             creature->at.x);
    return (Digest){{alphabet[hash >> 58], alphabet[hash >> 52 & 63]}};
}

void record_format(Buffer *out)
{
    buffer_printf(out, "tsubomori-replay format=%d\n", REPLAY_FORMAT);
}

void archive_beginning(Archive *archive, RunHeading *heading)
{
    archive_u64(archive, "seed", &heading->seed);
    archive_id(archive, "dungeon", &heading->dungeon, CATALOG_DUNGEONS, true);
    archive_u64(archive, "fingerprint", &heading->notes.fingerprint);
    archive_end(archive);
}

void record_beginning(Buffer *out, const Game *game)
{
    record_format(out);
    Archive archive;
    archive_start_writing(&archive, game->content, out);
    archive_begin(&archive, BEGINNING_LINE);
    archive_beginning(&archive, &(RunHeading){{.fingerprint = game_fingerprint(game)},
                                              game->world.seed,
                                              game->world.dungeon});
}

void record_state(Buffer *out, const Game *game, RunNotes notes)
{
    Buffer snapshot = {0};
    snapshot_write(game, notes, &snapshot);
    // The first newline ends any line that a crash tore.
    buffer_printf(out, "\n" STATE_LINE " commands=%d size=%zu\n", notes.commands, snapshot.size);
    buffer_append(out, snapshot.bytes, snapshot.size);
    buffer_free(&snapshot);
}

void record_command(Buffer *out, const Game *game, const Command *command)
{
    const CommandParts parts = command_parts(command->kind);
    buffer_append(out, &kind_letters[command->kind], 1);
    if (parts.direction)
        buffer_printf(out, "%d", (int)command->direction);
    if (parts.item)
        buffer_printf(out, "%d,%d,", command->item, parts.other ? command->other : NO_ID);
    if (parts.nickname)
        append_escaped(out, command->nickname);
    buffer_append(out, world_digest(game).letters, DIGEST_SIZE);
    buffer_append(out, "\n", 1);
}

static bool take_id(char **rest, ItemId *id)
{
    const char *number = strsep(rest, ",");
    return *rest && string_to_int(number, id);
}

bool parse_command_line(const char *line, size_t size, Command *command, Digest *digest)
{
    const char *letter = size > DIGEST_SIZE && size < MAX_COMMAND_LINE && line[0]
                             ? strchr(kind_letters, line[0])
                             : NULL;
    if (!letter)
        return false;
    *command = (Command){.kind = (CommandKind)(letter - kind_letters)};
    memcpy(digest->letters, line + size - DIGEST_SIZE, DIGEST_SIZE);
    char arguments[MAX_COMMAND_LINE];
    const size_t length = size - DIGEST_SIZE - 1;
    memcpy(arguments, line + 1, length);
    arguments[length] = '\0';

    const CommandParts parts = command_parts(command->kind);
    char *rest = arguments;
    if (parts.direction) {
        if (*rest < '0' || *rest >= '0' + DIR_COUNT)
            return false;
        command->direction = (Direction)(*rest++ - '0');
    }
    if (parts.item && !(take_id(&rest, &command->item) && take_id(&rest, &command->other)))
        return false;
    return parts.nickname ? unescape(command->nickname, sizeof command->nickname, rest)
                          : rest == arguments + length;
}
