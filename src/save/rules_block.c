// The block of a replay that says what its things were: a line for each section of an export.
#include "replay_format.h"

#include "tsubomori/content/export.h"
#include "tsubomori/rules/game.h"

#include <inttypes.h>

enum { LANGUAGE_SIZE = 256 };

IniFile rules_of_game(const Game *game, Arena *arena)
{
    const Content *content = game->content;
    IniFile rules = content_export(content, arena);
    export_add(&rules, arena, "game.rules", "version", RULES_VERSION);
    export_add(&rules, arena, "game.scripts", "hash",
               arena_printf(arena, "%" PRIx64, game->hooks.fingerprint));
    for (int i = 0; i < content->layer_count; i++)
        if (content->layers[i].role == LAYER_MOD)
            export_add(&rules, arena, arena_printf(arena, "mods.%s", content->layers[i].name),
                       "installed", "yes");
    return rules;
}

uint64_t rules_block_write(const Game *game, Buffer *out)
{
    const size_t start = out->size;
    Arena arena = {0};
    const IniFile rules = rules_of_game(game, &arena);
    Archive archive;
    archive_start_writing(&archive, NULL, out);
    archive_begin(&archive, RULES_LINE);
    archive_write_field(&archive, "language", game->content->language);
    archive_end(&archive);
    for (int s = 0; s < rules.count; s++) {
        const IniSection *section = &rules.sections[s];
        append_escaped(out, section->name);
        for (int i = 0; i < section->count; i++)
            archive_write_field(&archive, section->entries[i].key, section->entries[i].value);
        archive_end(&archive);
    }
    arena_free(&arena);
    return snapshot_seal(out, start);
}

// A replay may come from anyone, and these texts go to the screen.
static const char *safe_copy(Arena *arena, const char *escaped)
{
    char text[TEXT_CAPACITY];
    unescape(text, sizeof text, escaped);
    return arena_copy(arena, text_printable(text).bytes);
}

IniFile rules_block_read(const Buffer *block, Arena *arena, const char **language)
{
    IniFile rules = {0};
    Archive archive;
    archive_start_reading(&archive, NULL, block->bytes, block->size);
    char *code = arena_allocate(arena, LANGUAGE_SIZE);
    archive_text(&archive, "language", code, LANGUAGE_SIZE);
    *language = code;
    for (archive_end(&archive); archive.type; archive_end(&archive)) {
        IniSection *section = ARENA_APPEND(arena, rules.sections, rules.count);
        section->name = safe_copy(arena, archive.type);
        for (int i = 0; i < archive.field_count; i++)
            *ARENA_APPEND(arena, section->entries, section->count) =
                (IniEntry){arena_copy(arena, archive.fields[i].key),
                           safe_copy(arena, archive.fields[i].value)};
    }
    return rules;
}
