// aliases.ini: "old id = new id", so that a renamed thing is still found by whatever stored it.
#include "loader.h"
#include "values.h"

static const Catalog aliased[] = {CATALOG_MONSTERS,  CATALOG_ITEMS,    CATALOG_TRAPS,
                                  CATALOG_RUNES,     CATALOG_DUNGEONS, CATALOG_LOOKS,
                                  CATALOG_DISGUISES, CATALOG_MESSAGES, CATALOG_TERRAINS,
                                  CATALOG_STATUSES,  CATALOG_MARKS,    CATALOG_TALKS};

static void load_alias(Parser *parser, Catalog catalog, const IniEntry *entry)
{
    Names *ids = &parser->growing->ids[catalog];
    const char *noun = catalog_nouns.at[catalog];
    const int kind = find_or_report(parser->problems, entry->origin, noun, ids,
                                    clauses_tidy(entry->value).bytes);
    const int taken = names_find(ids, entry->key);
    if (kind != NO_KIND && taken == NO_KIND)
        names_add_alias(ids, parser->arena, entry->key, kind);
    else if (kind != NO_KIND && taken != kind)
        problem(parser->problems, entry->origin,
                "'%s' cannot be an alias: it still names the %s '%s'", entry->key, noun,
                ids->at[taken]);
}

void load_aliases(Parser *parser, const IniFile *file)
{
    const char *headings[COUNT_OF(aliased)];
    for (int i = 0; i < COUNT_OF(aliased); i++)
        headings[i] = catalog_group(parser->content, aliased[i]).name;
    const Names names = {.at = headings, .count = COUNT_OF(aliased)};
    for (int s = 0; s < file->count; s++) {
        const IniSection *section = &file->sections[s];
        const int index =
            find_or_report(parser->problems, section->origin, "section", &names, section->name);
        for (int i = 0; index != NO_NAME && i < section->count; i++)
            load_alias(parser, aliased[index], &section->entries[i]);
    }
}
