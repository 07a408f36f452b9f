// Everything that the data files say, read once and never changed.
#pragma once

#include "tsubomori/base/buffer.h"
#include "tsubomori/content/definitions.h"
#include "tsubomori/content/keys.h"
#include "tsubomori/content/labels.h"
#include "tsubomori/content/plan.h"
#include "tsubomori/content/settings.h"
#include "tsubomori/content/sprites.h"

// The lists of things that have ids.
typedef enum {
    CATALOG_MONSTERS,
    CATALOG_ITEMS,
    CATALOG_TRAPS,
    CATALOG_RUNES,
    CATALOG_DUNGEONS,
    CATALOG_LOOKS,
    CATALOG_TERRAINS,
    CATALOG_STATUSES,
    CATALOG_MARKS,
    CATALOG_TALKS,
    CATALOG_PLANS,
    CATALOG_VAULTS,
    CATALOG_DISGUISES,
    CATALOG_EFFECTS,
    CATALOG_FLAGS,
    CATALOG_THEMES,
    CATALOG_MESSAGES,
    CATALOG_LABELS,
    CATALOG_ACTIONS,
    CATALOG_COUNT
} Catalog;

// What one entry of each catalog is called in an error: "monster", "item" and so on.
extern const Names catalog_nouns;

typedef enum { LAYER_SHIPPED, LAYER_MOD, LAYER_PLAYER } LayerRole;

// A folder of data files. Each layer overrides the ones before it.
typedef struct {
    LayerRole role;
    const char *name; // a mod's folder name, or "game" or "player"
    const char *folder;
} Layer;

enum { MAX_MODS = 200 };

// What a language does with the capital of a name, within a sentence.
typedef enum { NAMES_AS_WRITTEN, NAMES_IN_LOWER_CASE } NameCase;

// A text that a mod or the player has replaced.
typedef struct {
    const void *slot; // where its record keeps it
    const Layer *layer;
} Rewording;

typedef struct Content {
    Arena arena;
    Layer *layers;
    int layer_count;
    uint64_t fingerprint; // of the files that decide play; text, keys and colours do not count
    Problems warnings;    // of what was read or left unread, to be shown at every start
    const char *language;
    NameCase name_case;
    Names languages, key_presets; // those on offer: "en" and "standard" are first
    Names borrowed_texts;         // "group/id" of those that the data folder lacked
    Rewording *rewordings;        // in the order of their layers
    int rewording_count;

    Names ids[CATALOG_COUNT];
    int shipped_counts[CATALOG_COUNT]; // the ids past these come from mods or the player
    MonsterDef *monsters;
    ItemDef *items;
    TrapDef *traps;
    RuneDef *runes;
    DungeonDef *dungeons;
    LookDef *looks;
    TerrainDef *terrains;
    StatusDef *statuses;
    MarkDef *marks;
    TalkDef *talks;
    Plan *plans, *vaults;
    DisguiseDef *disguises;
    Origin *effect_origins; // where each effect is first asked for
    MessageDef *messages;
    const char *labels[LABEL_COUNT];
    const char *action_labels[ACTION_COUNT];

    MonsterDef hero;
    ClassDef classes[CLASS_COUNT];
    Rules rules;
    int exp_for_level[MAX_HERO_LEVELS + 1];
    Settings settings;
    Keymap keymap;
    Origin last_key_taken[ACTION_COUNT]; // by which line, for each action that is left without
    Palette *palettes;
    Sprites sprites;
} Content;

typedef struct {
    const char *data_folder;
    const char *config_folder; // the player's files and mods; may be NULL
    const char *language;      // overrides the setting; may be NULL
    const char *preferred;     // for "auto": languages between colons, best first; may be NULL
    // The game's own data, where `data_folder` is another. A copy lacks the texts that were added
    // after it was made, and borrows them from here. May be NULL.
    const char *installed_folder;
    const char *overlay_folder; // one more mod, over everything else; may be NULL
} ContentRequest;

// Reads every layer, reporting all that is wrong. Gives NULL if anything is.
Content *content_load(const ContentRequest *request, Problems *problems);
void content_free(Content *content);

// Its index in `languages`, or NO_NAME. "pt_BR.UTF-8" stands for "pt_BR", and then "pt".
int content_find_language(const Content *content, const char *locale);

// Reads a scenario into `plan`, whose list of things lives in the arena.
bool plan_load(Plan *plan, const Content *content, const char *path, Arena *arena,
               Problems *problems);
// Likewise from text in memory; `name` stands for the file in errors.
bool plan_parse(Plan *plan, const Content *content, const char *name, const char *text,
                Arena *arena, Problems *problems);

// A mod is switched off while there is a file here, beside its folder.
const char *mod_switch_path(Arena *arena, const char *mod_folder);

// Whether the folder has every file of the game's data, rather than only changes to it.
bool is_whole_data_folder(const char *folder);

// Warns of what may be meant, such as an item in no table, which a script could still create.
void content_audit(const Content *content, Problems *warnings);

typedef struct {
    int translated, texts;
    Text first_missing;
} Coverage;

// These two need English content.
Coverage language_audit(const Content *content, const char *code, Problems *problems,
                        Problems *warnings);
// Notes what each of a language's texts was translated from. Gives where the notes belong.
const char *language_stamps(const Content *content, const char *code, Arena *arena, Buffer *stamps);

static inline int content_count(const Content *content, Catalog catalog)
{
    return content->ids[catalog].count;
}

static inline const char *content_id(const Content *content, Catalog catalog, int kind)
{
    return content->ids[catalog].at[kind];
}

// NO_KIND if there is no such id.
static inline int content_find(const Content *content, Catalog catalog, const char *id)
{
    return names_find(&content->ids[catalog], id);
}

// The Well, or the first dungeon in data that has no Well.
static inline DungeonKind content_main_dungeon(const Content *content)
{
    return max_int(0, content_find(content, CATALOG_DUNGEONS, "well"));
}

static inline const MonsterDef *monster_def(const Content *content, MonsterKind kind)
{
    return kind == HERO_KIND ? &content->hero : &content->monsters[kind];
}

// Where only ASCII will do, a glyph from beyond it gives way to the first letter of the id.
static inline char monster_symbol(const Content *content, MonsterKind kind)
{
    const wchar_t own = monster_def(content, kind)->glyph;
    return (char)(own <= L'~' ? own : content_id(content, CATALOG_MONSTERS, kind)[0]);
}

// The hero has many levels but one description of them.
static inline const MonsterLevel *monster_level(const Content *content, MonsterKind kind, int level)
{
    const MonsterDef *def = monster_def(content, kind);
    return &def->levels[min_int(level, def->level_count) - 1];
}

static inline bool row_applies(const SpawnRow *row, int depth)
{
    return row->rate > 0 && range_holds(row->floors, depth);
}

// What an item's amount may be: just 1 for the classes that have none.
Range item_amount_limits(const ItemDef *item);

// What the table's rows can name.
const Names *table_ids(const Content *content, TableKind table);

int damage_by_element(const Rules *rules, const Affinities *affinities, int amount,
                      Element element);
bool runes_clash(const Content *content, RuneKind a, RuneKind b);

// Whether the table can yield `kind` on that floor. NO_KIND asks for any.
bool table_offers(const SpawnTable *table, int depth, int kind);
