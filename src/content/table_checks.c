// Makes sure that the spawn tables can be used.
#include "loader.h"

#include <string.h>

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
           (!table_offers(&dungeon->tables[TABLE_PLANS], depth, NO_KIND) ||
            table_offers(&dungeon->tables[TABLE_PLANS], depth, GENERATED_FLOOR)) &&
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

static void check_kit_row(Parser *parser, const SpawnRow *row)
{
    const ItemClass class = parser->content->items[row->kind].class;
    check_item_amount(parser, &parser->content->items[row->kind], row->amount, row->origin);
    if (row->equipped && (int)class >= EQUIPMENT_SLOTS)
        problem(parser->problems, row->origin,
                "only a weapon, shield, ring or ammunition can be equipped");
    if (row->plus != 0 && class >= CLASS_RING)
        problem(parser->problems, row->origin, "only a weapon or a shield has a plus");
}

void check_item_amount(Parser *parser, const ItemDef *item, int amount, Origin origin)
{
    const Range allowed = item_amount_limits(item);
    if (amount >= 0 && !range_holds(allowed, amount))
        problem(parser->problems, origin, "amount %d is out of range: it must be %d to %d", amount,
                allowed.low, allowed.high);
}

static void check_vault_row(Parser *parser, DungeonKind kind, const SpawnRow *row)
{
    const DungeonDef *dungeon = &parser->content->dungeons[kind];
    const Plan *vault = &parser->content->vaults[row->kind];
    // Whoever shrinks a shipped dungeon just does without its larger vaults.
    const char *shipped = layer_path(parser->scratch, parser->content->layers, "vaults/");
    const bool is_shipped = kind < parser->content->shipped_counts[CATALOG_DUNGEONS] &&
                            strncmp(vault->origin.file, shipped, strlen(shipped)) == 0;
    if (row->rate > 0 && !is_shipped && !vault_fits(vault, dungeon))
        problem(parser->problems, row->origin,
                "the vault '%s' fits no region: it is %dx%d, and the %dx%d map of '%s' must hold a "
                "room beside it",
                content_id(parser->content, CATALOG_VAULTS, row->kind), vault->width, vault->height,
                dungeon->width, dungeon->height,
                content_id(parser->content, CATALOG_DUNGEONS, kind));
}

static void check_row(Parser *parser, DungeonKind kind, TableKind which, const SpawnRow *row)
{
    if (table_catalog(which) == CATALOG_MONSTERS)
        check_monster_level(parser, row->kind, row->level, row->origin);
    else if (which == TABLE_KIT)
        check_kit_row(parser, row);
    else if (which == TABLE_VAULTS)
        check_vault_row(parser, kind, row);
}

void finish_spawn_tables(Parser *parser)
{
    for (DungeonKind kind = 0; kind < content_count(parser->content, CATALOG_DUNGEONS); kind++) {
        for (TableKind which = 0; which < TABLE_COUNT; which++) {
            const SpawnTable *table = &parser->content->dungeons[kind].tables[which];
            for (int i = 0; i < table->count; i++)
                check_row(parser, kind, which, &table->rows[i]);
        }
        report_floors_without_monsters(parser, kind);
    }
}
