// spawns.ini: a section [DUNGEON.TABLE] for each table, and a row on each line.
#include "loader.h"

#include "tsubomori/base/text.h"

#include <string.h>

enum { MAX_ROWS = 10000 };

const Names table_names =
    NAMES("monsters", "items", "traps", "shop", "residents", "kit", "layouts", "looks", "plans");

static const Field row_fields[] = {
    {"level", FIELD_NUMBER, offsetof(SpawnRow, level), .limits = {1, MAX_MONSTER_LEVELS}},
    {"floors", FIELD_RANGE, offsetof(SpawnRow, floors), .limits = {1, MAX_DEPTH}},
    {"rate", FIELD_NUMBER, offsetof(SpawnRow, rate), .limits = {0, 100000}},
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

static bool keeps_earlier_rows(Parser *parser, const IniSection *section)
{
    static const Field keep_field = {.key = "keep", .type = FIELD_YES_NO};
    bool keep = false;
    for (int i = 0; i < section->count; i++)
        if (is_keep(&section->entries[i]))
            parse_field(parser, &keep_field, &keep, section->entries[i].value,
                        section->entries[i].origin);
    return keep;
}

static void load_row(Parser *parser, SpawnTable *table, TableKind which, const IniEntry *entry)
{
    const Catalog catalog = table_catalog(which);
    const bool layout = catalog == CATALOG_COUNT;
    SpawnRow row = {.origin = entry->origin, .level = 1, .floors = {1, MAX_DEPTH}, .rate = 10};
    row.kind = find_or_report(parser->problems, entry->origin,
                              layout ? "layout" : catalog_nouns.at[catalog],
                              layout ? &layout_names : &parser->content->ids[catalog], entry->key);
    parse_clauses(parser, &row_schema, &row, entry->value, entry->origin);
    if (row.level > 1 && catalog != CATALOG_MONSTERS)
        problem(parser->problems, entry->origin, "only a monster has a level");
    if (table->count == MAX_ROWS)
        problem(parser->problems, entry->origin, "the table is past the limit of %d rows",
                MAX_ROWS);
    else if (row.kind != NO_KIND)
        *ARENA_APPEND(parser->arena, table->rows, table->count) = row;
}

static void load_table(Parser *parser, const IniSection *section)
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
    if (!keeps_earlier_rows(parser, section))
        *table = (SpawnTable){0};
    table->origin = section->origin;
    for (int i = 0; i < section->count; i++)
        if (!is_keep(&section->entries[i]))
            load_row(parser, table, (TableKind)which, &section->entries[i]);
}

void load_spawn_tables(Parser *parser, const IniFile *file)
{
    for (int i = 0; i < file->count; i++)
        load_table(parser, &file->sections[i]);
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
