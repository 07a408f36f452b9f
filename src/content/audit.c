// What `check` looks for beyond what stops the game from starting.
#include "loader.h"

#include "tsubomori/base/files.h"

typedef struct {
    const Content *content;
    Problems *warnings;
    bool appears[CATALOG_PLANS + 1][MAX_KINDS];
} Audit;

static void mark(Audit *audit, Catalog catalog, int kind)
{
    if (kind != NO_KIND && catalog <= CATALOG_PLANS)
        audit->appears[catalog][kind] = true;
}

static void mark_tables(Audit *audit, const DungeonDef *dungeon)
{
    for (TableKind which = 0; which < TABLE_COUNT; which++) {
        for (int i = 0; i < dungeon->tables[which].count; i++) {
            const SpawnRow *row = &dungeon->tables[which].rows[i];
            if (row->floors.low > dungeon->floors)
                problem(audit->warnings, row->origin,
                        "warning: this row can never appear: the dungeon ends at floor %d",
                        dungeon->floors);
            else if (row->rate > 0)
                mark(audit, table_catalog(which), row->kind);
        }
    }
}

static void mark_plan(Audit *audit, const Plan *plan)
{
    for (int i = 0; i < plan->thing_count; i++)
        mark(audit, thing_catalog(plan->things[i].type), plan->things[i].kind);
}

static void mark_all_that_appears(Audit *audit)
{
    const Content *content = audit->content;
    for (DungeonKind kind = 0; kind < content_count(content, CATALOG_DUNGEONS); kind++) {
        mark(audit, CATALOG_DUNGEONS, kind);
        mark_tables(audit, &content->dungeons[kind]);
    }
    for (PlanKind kind = 0; kind < content_count(content, CATALOG_PLANS); kind++)
        if (audit->appears[CATALOG_PLANS][kind])
            mark_plan(audit, &content->plans[kind]);
    mark(audit, CATALOG_LOOKS, 0);
    mark(audit, CATALOG_MONSTERS, content->rules.keeper);
    mark(audit, CATALOG_MONSTERS, content->rules.guard);
    for (MonsterKind kind = 0; kind < content_count(content, CATALOG_MONSTERS); kind++)
        if (audit->appears[CATALOG_MONSTERS][kind])
            mark(audit, CATALOG_ITEMS, content->monsters[kind].drop);
    for (ItemKind kind = 0; kind < content_count(content, CATALOG_ITEMS); kind++)
        mark(audit, CATALOG_RUNES, content->items[kind].rune);
}

static void warn_of_absent_records(Audit *audit)
{
    for (Catalog catalog = 0; catalog < (Catalog)RECORD_FILES; catalog++) {
        const RecordGroup group = catalog_group(audit->content, catalog);
        for (int kind = 0; kind < group.ids->count; kind++)
            if (!audit->appears[catalog][kind])
                problem(audit->warnings, *(const Origin *)group_record(&group, kind),
                        "warning: the %s '%s' can never appear, unless a script creates it",
                        catalog_nouns.at[catalog], group.ids->at[kind]);
    }
}

static void warn_of_unread_files(Audit *audit, Arena *arena, const Layer *layer)
{
    const FolderListing files = folder_list(arena, layer->folder, ".ini");
    for (int i = 0; i < files.count; i++) {
        const NearestName nearest = names_nearest(&data_file_names, files.names[i]);
        if (!file_exists(layer_path(arena, layer, nearest.name)) && nearest.edits <= SLIP_EDITS)
            problem(audit->warnings, (Origin){layer_path(arena, layer, files.names[i]), 1},
                    "warning: this file is never read; did you mean '%s'?", nearest.name);
    }
}

void content_audit(const Content *content, Problems *problems, Problems *warnings)
{
    Audit audit = {.content = content, .warnings = warnings};
    mark_all_that_appears(&audit);
    warn_of_absent_records(&audit);

    Arena arena = {0};
    for (int i = 0; i < content->layer_count; i++)
        warn_of_unread_files(&audit, &arena, &content->layers[i]);
    for (int i = 1; i < content->languages.count; i++)
        audit_language(content, content->languages.at[i], problems, warnings);
    arena_free(&arena);
}
