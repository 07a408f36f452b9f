// The order of loading. Ids are declared before any record is read, so that a file may name a
// thing that a later file or layer defines.
#include "loader.h"

#include "tsubomori/base/files.h"
#include "tsubomori/base/hash.h"

#include <string.h>
#include <strings.h>

const Names catalog_nouns = NAMES("monster", "item", "trap", "rune", "dungeon", "look", "terrain",
                                  "status", "mark", "talk", "floor plan", "vault", "disguise",
                                  "effect", "flag", "theme", "message", "label", "action");

const Names data_file_names =
    NAMES("monsters.ini", "items.ini", "traps.ini", "runes.ini", "dungeons.ini", "looks.ini",
          "terrains.ini", "statuses.ini", "marks.ini", "talks.ini", "spawns.ini", "rules.ini",
          "disguises.ini", "classes.ini", "messages.ini", "labels.ini", "keys.ini", "settings.ini",
          "colors.ini", "aliases.ini");

bool is_wording_key(const char *key)
{
    static const char *const keys[] = {"name",    "description", "color",  "colour", "glyph",
                                       "symbol",  "background",  "fills",  "text",   "answer",
                                       "opening", "ending",      "defeat", "kanji",  "badge"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (key[0] == keys[i][0] && strcmp(key, keys[i]) == 0)
            return true;
    return false;
}

// Whether a whole data folder must have it.
static bool is_required(DataFile file)
{
    return file != FILE_TERRAINS && file != FILE_MARKS && file != FILE_TALKS &&
           file != FILE_ALIASES;
}

// As in the starter file, which must not make old replays stale.
static bool adds_nothing(const IniSection *section)
{
    return section->count == 1 && strcmp(section->entries[0].key, "keep") == 0 &&
           (strcasecmp(section->entries[0].value, "yes") == 0 ||
            strcasecmp(section->entries[0].value, "edit") == 0);
}

void add_to_fingerprint(Content *content, DataFile file, const IniFile *ini)
{
    for (const IniSection *section = ini->sections; section < ini->sections + ini->count;
         section++) {
        for (int i = 0; i < section->count; i++) {
            const IniEntry *entry = &section->entries[i];
            if (is_wording_key(entry->key) || file == FILE_LOOKS || adds_nothing(section))
                continue;
            content->fingerprint = hash_string(content->fingerprint, section->name);
            content->fingerprint = hash_string(content->fingerprint, entry->key);
            if (file != FILE_DISGUISES)
                content->fingerprint = hash_string(content->fingerprint, entry->value);
        }
    }
}

static LayerFiles read_layer(Parser *parser, const Layer *layer, const char *installed_folder)
{
    LayerFiles files = {.layer = layer};
    for (DataFile file = 0; file < FILE_COUNT; file++) {
        const char *path = layer_path(parser->arena, layer, data_file_names.at[file]);
        const int problems_before = parser->problems->count;
        const bool is_whole = layer->role == LAYER_SHIPPED;
        if (is_whole && file == FILE_TERRAINS && installed_folder && !file_exists(path))
            path = arena_printf(parser->arena, "%s/%s", installed_folder, data_file_names.at[file]);
        if ((is_whole && (is_required(file) || file == FILE_TERRAINS)) || file_exists(path))
            files.files[file] = ini_read(path, parser->scratch, parser->problems);
        files.lacks_file |=
            files.files[file].count == 0 && parser->problems->count > problems_before;
        append_parts(parser, layer, data_file_names.at[file], &files.files[file]);
        if (file <= FILE_DISGUISES && files.files[file].count > 0)
            add_to_fingerprint(parser->growing, file, &files.files[file]);
    }
    return files;
}

int content_find_language(const Content *content, const char *locale)
{
    Text code = text_of(locale);
    code.bytes[strcspn(code.bytes, ".@")] = '\0';
    const int whole = names_find_loosely(&content->languages, code.bytes);
    code.bytes[strcspn(code.bytes, "_-")] = '\0';
    return whole != NO_NAME ? whole : names_find_loosely(&content->languages, code.bytes);
}

static void choose_language(Parser *parser, const ContentRequest *request)
{
    Content *content = parser->growing;
    const char *wanted = request->language ? request->language : content->settings.language;
    if (!wanted || strcasecmp(wanted, "auto") == 0)
        wanted = request->preferred ? request->preferred : "";
    Text list = text_of(wanted);
    char *rest = list.bytes;
    int found = NO_NAME;
    for (const char *code; found == NO_NAME && (code = string_split(&rest, ":"));)
        found = content_find_language(content, code);
    content->language = content->languages.at[max_int(0, found)];
    content->name_case = found > 0 ? NAMES_AS_WRITTEN : NAMES_IN_LOWER_CASE;
}

// A preset lies over the shipped keys and under everyone else's.
static void load_key_preset(Parser *parser)
{
    const Content *content = parser->content;
    const Names presets = content->key_presets;
    const char *wanted = content->settings.key_preset;
    const int preset = wanted ? names_find_loosely(&presets, wanted) : NO_NAME;
    for (int i = 0; i < content->layer_count && preset != NO_NAME; i++) {
        const IniFile file =
            read_layered_file(parser, &content->layers[i], "presets", presets.at[preset]);
        load_keys(parser, &file);
    }
}

static void declare_layer(Parser *parser, const LayerFiles *files)
{
    Content *content = parser->growing;
    load_settings(parser, files);
    declare_records(parser, files);
    declare_texts(parser, files);
    load_disguises(parser, files);
    load_aliases(parser, &files->files[FILE_ALIASES]);
    if (files->layer->role == LAYER_SHIPPED)
        for (Catalog catalog = 0; catalog < CATALOG_COUNT; catalog++)
            content->shipped_counts[catalog] = content_count(content, catalog);
}

static void load_layer(Parser *parser, const LayerFiles *files)
{
    parser->layer = files->layer;
    load_records(parser, files);
    load_fixed_sections(parser, files);
    load_texts(parser, files);
    load_keys(parser, &files->files[FILE_KEYS]);
    if (files->layer->role == LAYER_SHIPPED)
        load_key_preset(parser);
}

static void load_layers(Parser *parser, const ContentRequest *request)
{
    Content *content = parser->growing;
    LayerFiles *layers =
        arena_allocate(parser->scratch, (size_t)content->layer_count * sizeof *layers);
    for (int i = 0; i < content->layer_count; i++)
        layers[i] = read_layer(parser, &content->layers[i], request->installed_folder);
    // Without one of the shipped files, every use of its ids would be reported too.
    if (layers[0].lacks_file)
        return;

    declare_built_in_texts(content);
    declare_basic_records(content);
    list_languages_and_presets(content);
    list_layered_files(content, parser->arena, "floors", &content->ids[CATALOG_PLANS]);
    list_layered_files(content, parser->arena, "vaults", &content->ids[CATALOG_VAULTS]);
    for (int i = 0; i < content->layer_count; i++)
        declare_layer(parser, &layers[i]);
    choose_language(parser, request);

    create_records(parser);
    for (int i = 0; i < content->layer_count; i++)
        load_layer(parser, &layers[i]);
    parser->layer = NULL;

    load_spawn_tables(parser, layers);
    load_palettes(parser, layers);
    finish_records(parser);
    finish_terrains(parser);
    finish_talks(parser);
    finish_rules(parser, &layers[0]);
    finish_texts(parser, request->installed_folder);
    finish_disguises(parser);
    load_plans(parser);
    load_sprites(parser, request->installed_folder);
    finish_spawn_tables(parser);
    warn_of_stray_files(content);
}

Content *content_load(const ContentRequest *request, Problems *problems)
{
    if (!folder_exists(request->data_folder)) {
        problem(problems, (Origin){request->data_folder, 0},
                "the game's data folder is not there; reinstall, or name it with --data DIR");
        return NULL;
    }
    const int problems_before = problems->count;
    Content *content = allocate(sizeof *content);
    content->fingerprint = HASH_START;
    find_layers(content, request, problems);
    Arena scratch = {0};
    load_layers(&(Parser){content, content, &content->arena, &scratch, problems}, request);
    arena_free(&scratch);
    if (problems->count == problems_before)
        return content;
    content_free(content);
    return NULL;
}

void content_free(Content *content)
{
    if (!content)
        return;
    problems_free(&content->warnings);
    arena_free(&content->arena);
    free(content);
}

bool is_whole_data_folder(const char *folder)
{
    Arena arena = {0};
    bool whole = true;
    for (DataFile file = 0; file < FILE_COUNT; file++)
        whole &= !is_required(file) ||
                 file_exists(arena_printf(&arena, "%s/%s", folder, data_file_names.at[file]));
    arena_free(&arena);
    return whole;
}
