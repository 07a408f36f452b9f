// spawns.ini: a section [DUNGEON.TABLE] for each table, and a row on each line.
#include "loader.h"

#include "values.h"

#include <string.h>
#include <strings.h>

// A table that replaces one this many times as long was probably meant to change it.
enum { MAX_ROWS = 10000, LONG_TABLE = 8 };

const Names table_names =
    NAMES("monsters", "items", "traps", "shop", "residents", "kit", "layouts", "looks", "plans",
          "vaults", "terrain", "treasure", "shapes", "waystations");

enum { PACK_FIELD };
#define AT(member) offsetof(SpawnRow, member)
static const Field row_fields[] = {
    [PACK_FIELD] = {"pack", FIELD_RANGE, AT(pack), .limits = {0, 20}},
    {"with", FIELD_ID, AT(companion), .catalog = CATALOG_MONSTERS},
    {"amount", FIELD_NUMBER, AT(amount), .limits = {0, MAX_STAT}},
    {"plus", FIELD_NUMBER, AT(plus), .limits = {-MAX_PLUS, MAX_PLUS}},
    {"equipped", FIELD_YES_NO, .offset = AT(equipped)},
    {"size", FIELD_RANGE, AT(size), .limits = {1, MAX_PATCH_SIZE}},
    {"level", FIELD_NUMBER, AT(level), .limits = {1, MAX_MONSTER_LEVELS}},
    {"floors", FIELD_RANGE, AT(floors), .limits = {1, MAX_DEPTH}},
    {"rate", FIELD_NUMBER, AT(rate), .limits = {0, 100000}, .percent = true},
};
#undef AT
static const Schema row_schema = SCHEMA(row_fields);

Catalog table_catalog(TableKind table)
{
    static const Catalog catalogs[TABLE_COUNT] = {
        [TABLE_MONSTERS] = CATALOG_MONSTERS,  [TABLE_ITEMS] = CATALOG_ITEMS,
        [TABLE_TRAPS] = CATALOG_TRAPS,        [TABLE_SHOP] = CATALOG_ITEMS,
        [TABLE_RESIDENTS] = CATALOG_MONSTERS, [TABLE_KIT] = CATALOG_ITEMS,
        [TABLE_LAYOUTS] = CATALOG_COUNT,      [TABLE_LOOKS] = CATALOG_LOOKS,
        [TABLE_PLANS] = CATALOG_PLANS,        [TABLE_VAULTS] = CATALOG_VAULTS,
        [TABLE_TERRAIN] = CATALOG_TERRAINS,   [TABLE_TREASURE] = CATALOG_ITEMS,
        [TABLE_SHAPES] = CATALOG_COUNT,       [TABLE_WAYSTATIONS] = CATALOG_PLANS,
    };
    return catalogs[table];
}

const Names *table_ids(const Content *content, TableKind table)
{
    if (table_catalog(table) != CATALOG_COUNT)
        return &content->ids[table_catalog(table)];
    return table == TABLE_SHAPES ? &shape_names : &layout_names;
}

bool table_offers(const SpawnTable *table, int depth, int kind)
{
    for (int i = 0; i < table->count; i++)
        if (row_applies(&table->rows[i], depth) && (kind == NO_KIND || table->rows[i].kind == kind))
            return true;
    return false;
}

static bool is_keep(const IniEntry *entry)
{
    return strcmp(entry->key, "keep") == 0;
}

// What a section does with the rows of earlier layers.
typedef enum { KEEP_UNSAID, KEEP_NONE, KEEP_AND_ADD, KEEP_AND_EDIT } Keep;

typedef struct {
    SpawnTable *table;
    TableKind which;
    Keep keep;
    bool by_player;
    const char *file;
    const IniEntry *inherit; // NULL unless the table takes its parent's rows here
} Changes;

typedef struct {
    const Layer *layer;
    const IniSection *section;
    Keep keep;
} Source;

// The sections that make one table, in load order. A table is loaded whole before one that inherits
// it, so that later layers can edit inherited rows like any others.
typedef struct {
    Source *sources;
    int count;
    bool is_begun, is_whole;
} Recipe;

typedef Recipe DungeonRecipes[TABLE_COUNT];

static Keep read_keep(Parser *parser, const IniSection *section)
{
    static const Field keep_field = {.key = "keep", .type = FIELD_YES_NO};
    Keep keep = KEEP_UNSAID;
    for (const IniEntry *entry = section->entries;
         entry && entry < section->entries + section->count; entry++) {
        if (!is_keep(entry))
            continue;
        bool yes = false;
        if (strcasecmp(clauses_tidy(entry->value).bytes, "edit") == 0)
            return KEEP_AND_EDIT;
        parse_field(parser, &keep_field, &yes, entry->value, entry->origin);
        keep = yes ? KEEP_AND_ADD : KEEP_NONE;
    }
    return keep;
}

static void append_row(Parser *parser, SpawnTable *table, SpawnRow row)
{
    if (table->count == MAX_ROWS)
        problem(parser->problems, row.origin, "the table is past the limit of %d rows", MAX_ROWS);
    else
        *ARENA_APPEND(parser->arena, table->rows, table->count) = row;
}

static bool rows_overlap(const SpawnRow *a, const SpawnRow *b)
{
    return a->kind == b->kind && a->floors.low <= a->floors.high &&
           a->floors.low <= b->floors.high && a->floors.high >= b->floors.low;
}

// Whether a row names the same thing as an earlier layer's, on some of the same floors.
static bool is_about(const Changes *changes, const SpawnRow *row, FieldSet given,
                     const SpawnRow *old)
{
    if (!rows_overlap(old, row) || old->origin.file == changes->file)
        return false;
    const bool any_level = !field_was_given(&row_schema, given, "level") &&
                           (row->rate == 0 || !field_was_given(&row_schema, given, "floors"));
    return old->level == row->level || any_level;
}

static void take_floors_out(Parser *parser, SpawnTable *table, int index, Range floors)
{
    SpawnRow below = table->rows[index];
    table->rows[index].floors.high = floors.low - 1;
    below.floors.low = floors.high + 1;
    if (below.floors.low <= below.floors.high)
        append_row(parser, table, below);
}

static void edit_row(SpawnRow *old, const SpawnRow *row, FieldSet given)
{
    old->origin = row->origin;
    for (const Field *field = row_fields; field < row_fields + COUNT_OF(row_fields); field++)
        if (field_was_given(&row_schema, given, field->key))
            memcpy((char *)old + field->offset, (const char *)row + field->offset,
                   field_size(field));
}

// Gives whether the row found any to change.
static bool change_rows(Parser *parser, const Changes *changes, SpawnRow row, FieldSet given)
{
    SpawnTable *table = changes->table;
    bool changed = false;
    for (int i = 0, count = table->count; i < count; i++) {
        SpawnRow *old = &table->rows[i];
        if (!is_about(changes, &row, given, old))
            continue;
        const bool moves = field_was_given(&row_schema, given, "floors");
        if (changes->keep == KEEP_AND_ADD && row.rate > 0) {
            if (changes->by_player && moves && old->floors.low == row.floors.low &&
                old->floors.high == row.floors.high)
                warn_at(parser, row.origin,
                        "this is added to the same row in the table; to change that row instead, "
                        "write 'keep = edit' above");
            continue;
        }
        if (row.rate == 0 || (moves && changed))
            take_floors_out(parser, table, i, row.floors);
        else
            edit_row(old, &row, given);
        changed = true;
    }
    return changed;
}

static void displace_inherited(Parser *parser, const Changes *changes, const SpawnRow *row,
                               bool any_level)
{
    SpawnTable *table = changes->table;
    const Origin inherited = changes->inherit->origin;
    for (int i = 0, count = table->count; i < count; i++) {
        const SpawnRow *old = &table->rows[i];
        if (old->origin.file == inherited.file && old->origin.line == inherited.line &&
            rows_overlap(old, row) && (any_level || old->level == row->level))
            take_floors_out(parser, table, i, row->floors);
    }
}

static const char *row_fault(TableKind table, const SpawnRow *row, FieldSet given)
{
    const bool has_monsters = table_catalog(table) == CATALOG_MONSTERS;
    if (row->level > 1 && !has_monsters)
        return "only a monster has a level";
    if (row->pack.high > 0 && !has_monsters)
        return "only a monster brings a pack";
    if (field_was_given(&row_schema, given, "size") && table != TABLE_TERRAIN)
        return "only a patch of terrain has a size";
    if (table == TABLE_TERRAIN && row->rate > 100)
        return "here the rate is the percentage of rooms that get a patch, so it is at most 100";
    if (table == TABLE_TERRAIN && row->kind != NO_KIND && row->kind < TERRAIN_WATER &&
        row->kind != TERRAIN_WALL)
        return "a patch must be of some other terrain than the bare floor";
    if ((row->amount >= 0 || row->plus != 0 || row->equipped) && table != TABLE_KIT)
        return "only an item in a kit takes 'amount', 'plus' or 'equipped'";
    return NULL;
}

// A word of the table's own gives way to an id that is spelled the same.
static bool is_word(const Parser *parser, TableKind table, const IniEntry *entry, const char *word)
{
    const Catalog catalog = table_catalog(table);
    return strcmp(entry->key, word) == 0 &&
           (catalog == CATALOG_COUNT || content_find(parser->content, catalog, word) == NO_KIND);
}

static int find_row_kind(Parser *parser, TableKind table, const IniEntry *entry)
{
    const Catalog catalog = table_catalog(table);
    if (table == TABLE_PLANS && is_word(parser, table, entry, "generated"))
        return GENERATED_FLOOR;
    const char *word = table == TABLE_SHAPES ? "shape" : "layout";
    return find_or_report(parser->problems, entry->origin,
                          catalog == CATALOG_COUNT ? word : catalog_nouns.at[catalog],
                          table_ids(parser->content, table), entry->key);
}

static void load_row(Parser *parser, const Changes *changes, const IniEntry *entry)
{
    SpawnRow row = {entry->origin, find_row_kind(parser, changes->which, entry),
                    .level = 1,    .floors = {1, MAX_DEPTH},
                    .rate = 10,    .companion = NO_KIND,
                    .amount = -1,  .size = {4, 10}};
    FieldSet given = parse_clauses(parser, &row_schema, &row, entry->value, entry->origin);
    if (row.companion != NO_KIND && !field_was_given(&row_schema, given, "pack")) {
        row.pack = (Range){1, 1};
        given |= BIT64(PACK_FIELD);
    }
    const char *fault = row_fault(changes->which, &row, given);
    if (fault)
        problem(parser->problems, entry->origin, "%s", fault);
    if (row.kind == NO_KIND)
        return;
    const bool keeps = changes->keep >= KEEP_AND_ADD;
    const bool may_change = parser->problems->count < MAX_PROBLEMS;
    if (may_change && changes->inherit)
        displace_inherited(parser, changes, &row,
                           row.rate == 0 && !field_was_given(&row_schema, given, "level"));
    if (may_change && keeps && change_rows(parser, changes, row, given))
        return;
    // A row that only takes something off must not stay, as a kit gives all of its rows.
    if (row.rate > 0 || !(keeps || changes->inherit))
        append_row(parser, changes->table, row);
}

static void sweep_rows(SpawnTable *table)
{
    int kept = 0;
    for (int i = 0; i < table->count; i++)
        if (table->rows[i].floors.low <= table->rows[i].floors.high)
            table->rows[kept++] = table->rows[i];
    table->count = kept;
}

static const IniEntry *find_inherit(const Parser *parser, TableKind which, const Source *source)
{
    for (int i = source->section->count - 1; i >= 0; i--)
        if (is_word(parser, which, &source->section->entries[i], "inherit"))
            return &source->section->entries[i];
    return NULL;
}

static void load_table(Parser *parser, DungeonRecipes *recipes, DungeonKind kind, TableKind which);

// Puts the parent's rows, as if written on the `inherit` line, under those that the table has.
static void inherit(Parser *parser, DungeonRecipes *recipes, DungeonKind kind,
                    const Changes *changes)
{
    static const Field field = {"inherit", FIELD_ID, .catalog = CATALOG_DUNGEONS};
    const Origin origin = changes->inherit->origin;
    DungeonKind parent = NO_KIND;
    parse_field(parser, &field, &parent, changes->inherit->value, origin);
    if (parent == NO_KIND)
        return;
    load_table(parser, recipes, parent, changes->which);
    if (!recipes[parent][changes->which].is_whole) {
        problem(parser->problems, origin, "this table inherits from itself, %s '%s'",
                parent == kind ? "as it belongs to" : "by way of",
                content_id(parser->content, CATALOG_DUNGEONS, parent));
        return;
    }
    const SpawnTable own = *changes->table;
    const SpawnTable *inherited = &parser->content->dungeons[parent].tables[changes->which];
    *changes->table = (SpawnTable){own.origin};
    for (int i = 0; i < inherited->count; i++) {
        SpawnRow row = inherited->rows[i];
        row.origin = origin;
        if (row.floors.low <= parser->content->dungeons[kind].floors)
            append_row(parser, changes->table, row);
    }
    for (int i = 0; i < own.count; i++) {
        displace_inherited(parser, changes, &own.rows[i], false);
        append_row(parser, changes->table, own.rows[i]);
    }
}

static void open_section(Parser *parser, SpawnTable *table, const Source *source)
{
    const IniSection *section = source->section;
    if (source->keep == KEEP_UNSAID && table->count >= LONG_TABLE * max_int(1, section->count))
        warn_at(parser, section->origin,
                arena_printf(parser->scratch,
                             "this takes the place of all %d rows of the table; add 'keep = edit' "
                             "to change only these, or 'keep = no' if it is meant",
                             table->count));
    if (source->keep < KEEP_AND_ADD)
        *table = (SpawnTable){0};
    table->origin = section->origin;
}

// The last section that names a parent, unless a later one replaces the table; otherwise -1.
static int inheriting_source(const Parser *parser, const Recipe *recipe, TableKind which)
{
    for (int i = recipe->count - 1; i >= 0; i--) {
        if (find_inherit(parser, which, &recipe->sources[i]))
            return i;
        if (recipe->sources[i].keep < KEEP_AND_ADD)
            break;
    }
    return -1;
}

static void load_table(Parser *parser, DungeonRecipes *recipes, DungeonKind kind, TableKind which)
{
    Recipe *recipe = &recipes[kind][which];
    if (recipe->is_begun)
        return;
    recipe->is_begun = true;
    SpawnTable *table = &parser->growing->dungeons[kind].tables[which];
    const int inheriting = inheriting_source(parser, recipe, which);
    for (int s = 0; s < recipe->count; s++) {
        const Source *source = &recipe->sources[s];
        const IniSection *section = source->section;
        const Changes changes = {table,
                                 which,
                                 source->keep,
                                 source->layer->role == LAYER_PLAYER,
                                 section->origin.file,
                                 s == inheriting ? find_inherit(parser, which, source) : NULL};
        open_section(parser, table, source);
        if (changes.inherit)
            inherit(parser, recipes, kind, &changes);
        for (int i = 0; i < section->count; i++)
            if (!is_word(parser, which, &section->entries[i], "inherit") &&
                !is_keep(&section->entries[i]))
                load_row(parser, &changes, &section->entries[i]);
        sweep_rows(table);
    }
    recipe->is_whole = true;
}

static void add_source(Parser *parser, DungeonRecipes *recipes, const Layer *layer,
                       const IniSection *section)
{
    Text heading = text_of(section->name);
    char *table_name = heading.bytes;
    const char *dungeon_id = string_split(&table_name, ".");
    if (!table_name) {
        problem(parser->problems, section->origin, "name a dungeon and a table: [well.monsters]");
        return;
    }
    const DungeonKind dungeon = find_or_report(parser->problems, section->origin, "dungeon",
                                               &parser->content->ids[CATALOG_DUNGEONS], dungeon_id);
    const int which =
        find_or_report(parser->problems, section->origin, "table", &table_names, table_name);
    if (dungeon == NO_KIND || which == NO_NAME)
        return;
    const Source source = {layer, section, read_keep(parser, section)};
    Recipe *recipe = &recipes[dungeon][which];
    *ARENA_APPEND(parser->scratch, recipe->sources, recipe->count) = source;
}

void load_spawn_tables(Parser *parser, const LayerFiles *layers)
{
    const int dungeons = content_count(parser->content, CATALOG_DUNGEONS);
    DungeonRecipes *recipes = arena_allocate(parser->scratch, (size_t)dungeons * sizeof *recipes);
    for (const LayerFiles *files = layers; files < layers + parser->content->layer_count; files++)
        for (int i = 0; i < files->files[FILE_SPAWNS].count; i++)
            add_source(parser, recipes, files->layer, &files->files[FILE_SPAWNS].sections[i]);
    for (DungeonKind kind = 0; kind < dungeons; kind++)
        for (TableKind which = 0; which < TABLE_COUNT; which++)
            load_table(parser, recipes, kind, which);
}
