// What `check` looks for beyond what stops the game from starting.
#include "loader.h"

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

// In an item's menu, the keys that work a list come first.
static bool is_hidden_by_menu(const Keymap *keymap, Action action)
{
    bool hidden = action_context(action) == CONTEXT_ITEM && keymap_key_count(keymap, action) > 0;
    for (int i = 0; i < keymap_key_count(keymap, action); i++)
        hidden &= keymap_action(keymap, CONTEXT_MENU, keymap->keys[action][i]) <= ACTION_CANCEL;
    return hidden;
}

static void warn_of_keyless_actions(const Content *content, Problems *warnings)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const char *id = content_id(content, CATALOG_ACTIONS, (int)action);
        if (content->last_key_taken[action].file && keymap_key_count(&content->keymap, action) == 0)
            problem(warnings, content->last_key_taken[action],
                    "warning: this leaves '%s' with no key; give it another, or write '%s = none'",
                    id, id);
        else if (is_hidden_by_menu(&content->keymap, action))
            problem(warnings, (Origin){"keys.ini", 0},
                    "warning: the key of '%s' works the menu instead; give it another under [item]",
                    id);
    }
}

void content_audit(const Content *content, Problems *warnings)
{
    Audit audit = {.content = content, .warnings = warnings};
    mark_all_that_appears(&audit);
    warn_of_absent_records(&audit);
    warn_of_keyless_actions(content, warnings);
}
