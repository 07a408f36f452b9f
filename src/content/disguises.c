// The names that unknown items wear: disguises.ini has a section for each class.
#include "loader.h"

void load_disguises(Parser *parser, const LayerFiles *files)
{
    Content *content = parser->growing;
    const IniFile *file = &files->files[FILE_DISGUISES];
    for (int s = 0; s < file->count; s++) {
        const IniSection *section = &file->sections[s];
        const int class =
            find_or_report(parser->problems, section->origin, "class", &class_names, section->name);
        Names seen = {0};
        for (int i = 0; class != NO_NAME && i < section->count; i++) {
            const IniEntry *entry = &section->entries[i];
            const int count = content_count(content, CATALOG_DISGUISES);
            const DisguiseKind kind = declare_id(parser, files->layer, CATALOG_DISGUISES,
                                                 entry->key, entry->origin, true);
            if (kind == NO_KIND || report_repeated_key(parser, section, &seen, i))
                continue;
            if (kind == count)
                content->disguises =
                    arena_grow(parser->arena, content->disguises, count, sizeof(DisguiseDef));
            content->disguises[kind].class = (ItemClass) class;
            parse_field(parser, &disguise_schema.fields[0], &content->disguises[kind], entry->value,
                        entry->origin);
        }
    }
}

// Repeats a class's disguises with numbers until there is one for each of its items.
static void add_numbered_disguises(Parser *parser, ItemClass class, int shortage)
{
    Content *content = parser->growing;
    Names *ids = &content->ids[CATALOG_DISGUISES];
    const int written = ids->count;
    for (int number = 2; shortage > 0; number++) {
        for (DisguiseKind model = 0; model < written && shortage > 0; model++) {
            if (content->disguises[model].class != class)
                continue;
            const char *name = content->disguises[model].name;
            int count = ids->count;
            names_add(ids, parser->arena,
                      arena_printf(parser->arena, "%s.%d", ids->at[model], number));
            *ARENA_APPEND(parser->arena, content->disguises, count) =
                (DisguiseDef){arena_printf(parser->arena, "%s %d", name, number), class};
            shortage--;
        }
    }
}

void finish_disguises(Parser *parser)
{
    const Content *content = parser->content;
    int items[CLASS_COUNT] = {0};
    int disguises[CLASS_COUNT] = {0};
    for (ItemKind kind = 0; kind < content_count(content, CATALOG_ITEMS); kind++)
        items[content->items[kind].class]++;
    for (DisguiseKind kind = 0; kind < content_count(content, CATALOG_DISGUISES); kind++)
        disguises[content->disguises[kind].class]++;

    for (ItemClass class = 0; class < CLASS_COUNT; class ++) {
        if (disguises[class] > 0)
            add_numbered_disguises(parser, class, items[class] - disguises[class]);
        for (DungeonKind kind = 0; kind < content_count(content, CATALOG_DUNGEONS); kind++)
            if (disguises[class] == 0 && has_bit(content->dungeons[kind].unknown, class))
                problem(parser->problems, content->dungeons[kind].origin,
                        "'%s' cannot be unknown: disguises.ini has no names for it",
                        class_names.at[class]);
    }
}
