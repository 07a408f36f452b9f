// spawns.ini: a section [DUNGEON.TABLE] for each table, and a row on each line.
#include "loader.h"

#include "values.h"

#include <string.h>
#include <strings.h>

// A table that replaces one this many times as long was probably meant to change it.
enum { MAX_ROWS = 10000, LONG_TABLE = 8 };

const Names table_names =
    NAMES("monsters", "items", "traps", "shop", "residents", "kit", "layouts", "looks", "plans");

static const Field row_fields[] = {
    {"level", FIELD_NUMBER, offsetof(SpawnRow, level), .limits = {1, MAX_MONSTER_LEVELS}},
    {"floors", FIELD_RANGE, offsetof(SpawnRow, floors), .limits = {1, MAX_DEPTH}},
    {"rate", FIELD_NUMBER, offsetof(SpawnRow, rate), .limits = {0, 100000}, .percent = true},
};
static const Schema row_schema = SCHEMA(row_fields);

Catalog table_catalog(TableKind table)
{
    static const Catalog catalogs[TABLE_COUNT] = {
        [TABLE_MONSTERS] = CATALOG_MONSTERS,  [TABLE_ITEMS] = CATALOG_ITEMS,
        [TABLE_TRAPS] = CATALOG_TRAPS,        [TABLE_SHOP] = CATALOG_ITEMS,
        [TABLE_RESIDENTS] = CATALOG_MONSTERS, [TABLE_KIT] = CATALOG_ITEMS,
        [TABLE_LAYOUTS] = CATALOG_COUNT,      [TABLE_LOOKS] = CATALOG_LOOKS,
        [TABLE_PLANS] = CATALOG_PLANS,
    };
    return catalogs[table];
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
} Changes;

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

// Whether a row names the same thing as an earlier layer's, on some of the same floors.
static bool is_about(const Changes *changes, const SpawnRow *row, FieldSet given,
                     const SpawnRow *old)
{
    if (old->kind != row->kind || old->origin.file == changes->file)
        return false;
    const bool any_level = !field_was_given(&row_schema, given, "level") &&
                           (row->rate == 0 || !field_was_given(&row_schema, given, "floors"));
    return (old->level == row->level || any_level) && old->floors.low <= row->floors.high &&
           old->floors.high >= row->floors.low;
}

// Leaves a row with no floors to be swept away.
static void take_floors_out(Parser *parser, SpawnTable *table, int index, Range floors)
{
    SpawnRow below = table->rows[index];
    table->rows[index].floors.high = floors.low - 1;
    below.floors.low = floors.high + 1;
    if (below.floors.low <= below.floors.high)
        append_row(parser, table, below);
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
            *old = (SpawnRow){row.origin, row.kind, old->level, moves ? row.floors : old->floors,
                              field_was_given(&row_schema, given, "rate") ? row.rate : old->rate};
        changed = true;
    }
    return changed;
}

static void load_row(Parser *parser, const Changes *changes, const IniEntry *entry)
{
    const Catalog catalog = table_catalog(changes->which);
    const bool layout = catalog == CATALOG_COUNT;
    SpawnRow row = {.origin = entry->origin, .level = 1, .floors = {1, MAX_DEPTH}, .rate = 10};
    row.kind = find_or_report(parser->problems, entry->origin,
                              layout ? "layout" : catalog_nouns.at[catalog],
                              layout ? &layout_names : &parser->content->ids[catalog], entry->key);
    const FieldSet given = parse_clauses(parser, &row_schema, &row, entry->value, entry->origin);
    if (row.level > 1 && catalog != CATALOG_MONSTERS)
        problem(parser->problems, entry->origin, "only a monster has a level");
    const bool may_change = changes->keep >= KEEP_AND_ADD && parser->problems->count < MAX_PROBLEMS;
    if (row.kind != NO_KIND && !(may_change && change_rows(parser, changes, row, given)))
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

static void load_table(Parser *parser, const Layer *layer, const IniSection *section)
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

    SpawnTable *table = &parser->growing->dungeons[dungeon].tables[which];
    const Changes changes = {table, (TableKind)which, read_keep(parser, section),
                             layer->role == LAYER_PLAYER, section->origin.file};
    if (changes.keep == KEEP_UNSAID && table->count >= LONG_TABLE * max_int(1, section->count))
        warn_at(parser, section->origin,
                arena_printf(parser->scratch,
                             "this takes the place of all %d rows of the table; add 'keep = edit' "
                             "to change only these, or 'keep = no' if it is meant",
                             table->count));
    if (changes.keep < KEEP_AND_ADD)
        *table = (SpawnTable){0};
    table->origin = section->origin;
    for (int i = 0; i < section->count; i++)
        if (!is_keep(&section->entries[i]))
            load_row(parser, &changes, &section->entries[i]);
    sweep_rows(table);
}

void load_spawn_tables(Parser *parser, const LayerFiles *files)
{
    const IniFile *file = &files->files[FILE_SPAWNS];
    for (int i = 0; i < file->count; i++)
        load_table(parser, files->layer, &file->sections[i]);
}

void check_monster_level(Parser *parser, MonsterKind kind, int level, Origin origin)
{
    const int levels = parser->content->monsters[kind].level_count;
    if (level > levels)
        problem(parser->problems, origin, "level %d is out of range: %s has %d", level,
                content_id(parser->content, CATALOG_MONSTERS, kind), levels);
}

static bool lacks_monsters(const DungeonDef *dungeon, int depth)
{
    return depth <= dungeon->floors && dungeon->monsters.high > 0 &&
           !table_offers(&dungeon->tables[TABLE_PLANS], depth, NO_KIND) &&
           !table_offers(&dungeon->tables[TABLE_MONSTERS], depth, NO_KIND);
}

static void report_floors_without_monsters(Parser *parser, DungeonKind kind)
{
    const DungeonDef *dungeon = &parser->content->dungeons[kind];
    const SpawnTable *table = &dungeon->tables[TABLE_MONSTERS];
    for (int depth = 1; depth <= dungeon->floors; depth++) {
        if (!lacks_monsters(dungeon, depth))
            continue;
        Text floors = text_of("");
        text_appendf(&floors, "floor %d", depth);
        if (lacks_monsters(dungeon, depth + 1)) {
            while (lacks_monsters(dungeon, depth + 1))
                depth++;
            text_appendf(&floors, " to floor %d", depth);
        }
        problem(parser->problems, table->origin.file ? table->origin : dungeon->origin,
                "[%s.monsters] has no spawn row for %s, where the dungeon asks for monsters",
                content_id(parser->content, CATALOG_DUNGEONS, kind), floors.bytes);
    }
}

void finish_spawn_tables(Parser *parser)
{
    for (DungeonKind kind = 0; kind < content_count(parser->content, CATALOG_DUNGEONS); kind++) {
        for (TableKind which = 0; which < TABLE_COUNT; which++) {
            const SpawnTable *table = &parser->content->dungeons[kind].tables[which];
            for (int i = 0; i < table->count && table_catalog(which) == CATALOG_MONSTERS; i++)
                check_monster_level(parser, table->rows[i].kind, table->rows[i].level,
                                    table->rows[i].origin);
        }
        report_floors_without_monsters(parser, kind);
    }
}
