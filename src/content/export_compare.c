// Says in what two exports differ.
#include "exported.h"

#include "tsubomori/base/text.h"

#include <string.h>

typedef struct {
    Names names;
    const IniSection **sections; // by name
} Side;

static Side side_of(const IniFile *file, Arena *arena)
{
    Side side = {.sections = arena_allocate(arena, (size_t)file->count * sizeof(IniSection *))};
    for (int i = 0; i < file->count; i++)
        side.sections[names_add(&side.names, arena, file->sections[i].name)] = &file->sections[i];
    return side;
}

static const IniSection *find_section(const Side *side, const char *name)
{
    const int index = names_find(&side->names, name);
    return index == NO_NAME ? NULL : side->sections[index];
}

static const IniSection *find_defaults(const Side *side, const char *name)
{
    Text defaults = text_of("");
    text_appendf(&defaults, "%.*s." DEFAULTS_ID, (int)strcspn(name, "."), name);
    return find_section(side, defaults.bytes);
}

static const char *find_value(const Side *side, const char *name, const char *key)
{
    const char *value = section_value(find_section(side, name), key);
    return value ? value : section_value(find_defaults(side, name), key);
}

static void report(Problems *differences, const char *section, const char *news)
{
    Text line = text_of(section);
    text_append(&line, news);
    problem_as_written(differences, line.bytes);
}

static void compare_section(const Side *then, const Side *now, const IniSection *section,
                            Problems *differences)
{
    const IniSection *defaults = find_defaults(now, section->name);
    const IniSection *keys = defaults ? defaults : section;
    for (int i = 0; i < keys->count; i++) {
        const char *key = keys->entries[i].key;
        const char *old = find_value(then, section->name, key);
        const char *new = find_value(now, section->name, key);
        if (!old || is_wording_key(key) || strcmp(old, new) == 0)
            continue;
        Text news = text_of("");
        if (strcmp(key, "hash") == 0)
            text_append(&news, ": changed");
        else
            text_appendf(&news, ": %s was %s, and is now %s", key, old, new);
        report(differences, section->name, news.bytes);
    }
}

static bool bears_on_play(const ExportGroups *groups, const IniSection *section)
{
    const char *id = NULL;
    const ExportGroup *group = export_group_of(groups, section->name, &id);
    return !(group && group->is_wording) && strcmp(id, DEFAULTS_ID) != 0;
}

void export_compare(const IniFile *then, const IniFile *now, Problems *differences)
{
    static const Content blank; // only the groups' names matter here
    const ExportGroups groups = export_groups(&blank);
    Arena arena = {0};
    const Side old = side_of(then, &arena);
    const Side new = side_of(now, &arena);
    for (int i = 0; i < now->count; i++) {
        const IniSection *section = &now->sections[i];
        if (!bears_on_play(&groups, section))
            continue;
        if (find_section(&old, section->name))
            compare_section(&old, &new, section, differences);
        else
            report(differences, section->name, ": new");
    }
    for (int i = 0; i < then->count; i++)
        if (bears_on_play(&groups, &then->sections[i]) &&
            !find_section(&new, then->sections[i].name))
            report(differences, then->sections[i].name, ": gone");
    arena_free(&arena);
}
