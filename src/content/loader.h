// What the parts of content_load() share.
#pragma once

#include "schemas.h"

typedef enum {
    FILE_MONSTERS, // those up to FILE_TALKS define the catalog of the same number
    FILE_ITEMS,
    FILE_TRAPS,
    FILE_RUNES,
    FILE_DUNGEONS,
    FILE_LOOKS,
    FILE_TERRAINS,
    FILE_STATUSES,
    FILE_MARKS,
    FILE_TALKS,
    FILE_SPAWNS,
    FILE_RULES,
    FILE_DISGUISES, // the last that decides play
    FILE_CLASSES,
    FILE_MESSAGES,
    FILE_LABELS,
    FILE_KEYS,
    FILE_SETTINGS,
    FILE_COLORS,
    FILE_ALIASES,
    FILE_COUNT
} DataFile;

enum { RECORD_FILES = FILE_TALKS + 1, MAX_ID_SIZE = 32 };

// A new id this close to a shipped one is taken for a slip, unless it is plainly meant.
enum { SLIP_EDITS = 2 };

extern const Names data_file_names;

typedef struct {
    const Layer *layer;
    IniFile files[FILE_COUNT]; // empty where the layer has no such file
    bool lacks_file;           // one could not be read at all
} LayerFiles;

// A list of records, as the texts and the loader see it.
typedef struct {
    const char *name;
    const Names *ids;
    const Schema *schema;
    char *records;
    size_t record_size;
    int shipped_count;
} RecordGroup;

static inline void *group_record(const RecordGroup *group, int index)
{
    return group->records + (size_t)index * group->record_size;
}

// content.c
bool is_wording_key(const char *key);
void add_to_fingerprint(Content *content, DataFile file, const IniFile *ini);

// layers.c
void find_layers(Content *content, const ContentRequest *request, Problems *problems);
const char *layer_path(Arena *arena, const Layer *layer, const char *name);
// The names, without ".ini", of the files in a subfolder of any layer.
void list_layered_files(const Content *content, Arena *arena, const char *subfolder, Names *names);
void list_languages_and_presets(Content *content);
// Adds to "items.ini" the sections of "items/*.ini", and so on.
void append_parts(Parser *parser, const Layer *layer, const char *name, IniFile *file);
// Whatever the case of the file's name. NULL, or empty, where the layer has no such file.
const char *layered_file_path(Arena *arena, const Layer *layer, const char *subfolder,
                              const char *name);
IniFile read_layered_file(Parser *parser, const Layer *layer, const char *subfolder,
                          const char *name);

// records.c
int catalog_limit(Catalog catalog);
bool looks_like_slip(const Content *content, Catalog catalog, const char *id);
int declare_id(Parser *parser, const Layer *layer, Catalog catalog, const char *id, Origin origin,
               bool plainly_new);
// Those that the C code knows by number.
void declare_basic_records(Content *content);
void declare_records(Parser *parser, const LayerFiles *files);
void create_records(Parser *parser);
void load_records(Parser *parser, const LayerFiles *files);
void finish_records(Parser *parser);
RecordGroup catalog_group(const Content *content, Catalog catalog);

// terrains.c
void derive_terrain_flags(Content *content);
void finish_terrains(Parser *parser);

// talks.c
void finish_talks(Parser *parser);

// aliases.c
void load_aliases(Parser *parser, const IniFile *file);

// fixed_sections.c
void load_settings(Parser *parser, const LayerFiles *files);
void load_fixed_sections(Parser *parser, const LayerFiles *files);
void load_palettes(Parser *parser, const LayerFiles *layers);
void finish_rules(Parser *parser, const LayerFiles *shipped);

// texts.c
void declare_built_in_texts(Content *content);
void declare_texts(Parser *parser, const LayerFiles *files);
void load_texts(Parser *parser, const LayerFiles *files);
void finish_texts(Parser *parser, const char *installed_folder);

// stray_files.c
void warn_of_stray_files(Content *content);

// export.c: sets `text` to the value as parse_field() reads it
void format_field(const Content *content, const Field *field, const void *record, Text *text);

// disguises.c
void load_disguises(Parser *parser, const LayerFiles *files);
void finish_disguises(Parser *parser);

// spawn_tables.c
extern const Names table_names;
void load_spawn_tables(Parser *parser, const LayerFiles *layers);
// CATALOG_COUNT for layouts, which are not a catalog.
Catalog table_catalog(TableKind table);

// table_checks.c
void finish_spawn_tables(Parser *parser);
// An amount of -1 is not given.
void check_item_amount(Parser *parser, const ItemDef *item, int amount, Origin origin);
void check_monster_level(Parser *parser, MonsterKind kind, int level, Origin origin);

// key_files.c
void load_keys(Parser *parser, const IniFile *file);

// sprites.c
void load_sprites(Parser *parser, const char *installed_folder);

// plans.c
void load_plans(Parser *parser);
Catalog thing_catalog(ThingType type);
