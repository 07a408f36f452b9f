// What `check` looks for beyond what stops the game from starting.
#include "texts.h"

typedef struct {
    const Content *content;
    Problems *warnings;
    bool appears[CATALOG_VAULTS + 1][MAX_KINDS];
} Audit;

static void mark_what_follows(Audit *audit, Catalog catalog, int kind);

static void mark(Audit *audit, Catalog catalog, int kind)
{
    if (kind < 0 || catalog > CATALOG_VAULTS || audit->appears[catalog][kind])
        return;
    audit->appears[catalog][kind] = true;
    mark_what_follows(audit, catalog, kind);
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
            if (row->floors.low <= dungeon->floors && row->rate > 0) {
                mark(audit, table_catalog(which), row->kind);
                mark(audit, CATALOG_MONSTERS, row->companion);
            }
        }
    }
}

static void mark_plans(Audit *audit, Catalog catalog, const Plan *plans)
{
    for (int kind = 0; kind < content_count(audit->content, catalog); kind++) {
        const Plan *plan = &plans[kind];
        if (catalog == CATALOG_VAULTS && !audit->appears[catalog][kind])
            problem(audit->warnings, plan->origin,
                    "warning: this vault can never appear: give it a row under [DUNGEON.vaults] in "
                    "spawns.ini");
        for (int i = 0; i < plan->thing_count && audit->appears[catalog][kind]; i++) {
            mark(audit, thing_catalog(plan->things[i].type), plan->things[i].kind);
            mark(audit, CATALOG_TALKS, plan->things[i].has_talk ? plan->things[i].talk : NO_KIND);
        }
        for (int i = 0; i < plan->width * plan->height && audit->appears[catalog][kind]; i++)
            mark(audit, CATALOG_TERRAINS, plan->tiles[i].terrain);
        mark(audit, CATALOG_LOOKS, audit->appears[catalog][kind] ? plan->look : NO_KIND);
    }
}

static void mark_what_follows(Audit *audit, Catalog catalog, int kind)
{
    const Content *content = audit->content;
    if (catalog == CATALOG_MONSTERS) {
        mark(audit, CATALOG_ITEMS, content->monsters[kind].drop);
        mark(audit, CATALOG_MONSTERS, content->monsters[kind].next_phase);
        mark(audit, CATALOG_TALKS, content->monsters[kind].talk);
    } else if (catalog == CATALOG_ITEMS) {
        mark(audit, CATALOG_ITEMS, content->items[kind].remains);
    } else if (catalog == CATALOG_TALKS) {
        mark(audit, CATALOG_ITEMS, content->talks[kind].gives);
        mark(audit, CATALOG_TALKS, content->talks[kind].otherwise);
        for (int i = 0; i < content->talks[kind].choices.count; i++)
            mark(audit, CATALOG_TALKS, content->talks[kind].choices.at[i]);
    } else if (catalog == CATALOG_TERRAINS) {
        const TerrainDef *def = &content->terrains[kind];
        mark(audit, catalog, def->becomes);
        mark(audit, catalog, def->opens_to);
        mark(audit, catalog, def->looks_like);
        for (Element element = ELEMENT_FIRE; element < ELEMENT_COUNT; element++)
            mark(audit, catalog, def->turned_by[element]);
    }
}

static void mark_all_that_appears(Audit *audit)
{
    const Content *content = audit->content;
    for (DungeonKind kind = 0; kind < content_count(content, CATALOG_DUNGEONS); kind++) {
        mark(audit, CATALOG_DUNGEONS, kind);
        mark_tables(audit, &content->dungeons[kind]);
    }
    mark_plans(audit, CATALOG_PLANS, content->plans);
    mark_plans(audit, CATALOG_VAULTS, content->vaults);
    for (TerrainKind kind = 0; kind < BASIC_TERRAINS; kind++)
        mark(audit, CATALOG_TERRAINS, kind);
    mark(audit, CATALOG_LOOKS, 0);
    mark(audit, CATALOG_MONSTERS, content->rules.keeper);
    mark(audit, CATALOG_MONSTERS, content->rules.guard);
    for (ItemKind kind = 0; kind < content_count(content, CATALOG_ITEMS); kind++)
        mark(audit, CATALOG_RUNES, content->items[kind].rune);
}

static void warn_of_absent_records(Audit *audit)
{
    for (Catalog catalog = 0; catalog < (Catalog)RECORD_FILES; catalog++) {
        const RecordGroup group = catalog_group(audit->content, catalog);
        for (int kind = 0; kind < group.ids->count; kind++)
            if (!audit->appears[catalog][kind] && catalog != CATALOG_STATUSES &&
                catalog != CATALOG_MARKS) // those always take a script
                problem(audit->warnings, *(const Origin *)group_record(&group, kind),
                        "warning: the %s '%s' can never appear, unless a script creates it",
                        catalog_nouns.at[catalog], group.ids->at[kind]);
    }
}

// Look has nothing else to explain them with.
static void warn_of_missing_descriptions(const Content *content, Problems *warnings)
{
    for (Catalog catalog = CATALOG_TERRAINS; catalog <= CATALOG_MARKS; catalog++) {
        const RecordGroup group = catalog_group(content, catalog);
        for (int kind = group.shipped_count; kind < group.ids->count; kind++)
            if (!*slot_text((TextSlot){&group.schema->fields[1], group_record(&group, kind)}))
                problem(warnings, *(const Origin *)group_record(&group, kind),
                        "warning: the %s '%s' has no description for look to show",
                        catalog_nouns.at[catalog], group.ids->at[kind]);
    }
}

static void warn_of_flags_never_set(const Content *content, Problems *warnings)
{
    const int count = content_count(content, CATALOG_TALKS);
    bool *is_set = allocate((size_t)content_count(content, CATALOG_FLAGS) + 1);
    for (const TalkDef *talk = content->talks; talk < content->talks + count; talk++)
        is_set[talk->sets + 1] = true;
    for (const TalkDef *talk = content->talks; talk < content->talks + count; talk++)
        for (int i = 0; i < 2; i++) {
            const FlagKind flag = i == 0 ? talk->if_set : talk->unless_set;
            if (flag != NO_KIND && !is_set[flag + 1])
                problem(warnings, talk->origin,
                        "warning: the flag '%s' is never set, unless a script sets it",
                        content_id(content, CATALOG_FLAGS, flag));
        }
    free(is_set);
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
    warn_of_missing_descriptions(content, warnings);
    warn_of_flags_never_set(content, warnings);
    warn_of_keyless_actions(content, warnings);
}
