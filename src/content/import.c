// Turns an export back into Content. It may come from anyone, and from any version: a value that
// is out of range, or a word that the game no longer has, is passed over.
#include "exported.h"
#include "schemas.h"

#include "tsubomori/base/text.h"

#include <string.h>

typedef struct {
    Parser parser;
    const IniFile *exported;
    const Content *today;
    bool same_language;
} Import;

static void declare_ids(const Import *import)
{
    Content *content = import->parser.growing;
    const ExportGroups groups = export_groups(content);
    for (int i = 0; i < EXPORT_GROUPS; i++)
        if (groups.at[i].catalog != CATALOG_COUNT)
            content->ids[groups.at[i].catalog] = (Names){0};
    content->ids[CATALOG_EFFECTS] = content->ids[CATALOG_FLAGS] = (Names){0};
    content->ids[CATALOG_PLANS] = content->ids[CATALOG_VAULTS] = (Names){0};
    declare_basic_records(content);
    for (Message message = 0; message < MSG_BUILT_IN; message++)
        names_add(&content->ids[CATALOG_MESSAGES], &content->arena,
                  content_id(import->today, CATALOG_MESSAGES, (int)message));

    for (int i = 0; i < import->exported->count; i++) {
        const char *id = NULL;
        const ExportGroup *group =
            export_group_of(&groups, import->exported->sections[i].name, &id);
        if (!group || group->catalog == CATALOG_COUNT || strcmp(id, DEFAULTS_ID) == 0)
            continue;
        // Disguises are repeated with numbers until each item has one.
        const int limit =
            group->catalog == CATALOG_DISGUISES ? 2 * MAX_KINDS : catalog_limit(group->catalog);
        if (content_count(content, group->catalog) < limit)
            names_add(&content->ids[group->catalog], &content->arena, id);
    }
}

static void create_blank_records(Import *import)
{
    Content *content = import->parser.growing;
    content->effect_origins = NULL;
    content->rules.keeper = content->rules.guard = NO_KIND;
    create_records(&import->parser);
    memcpy(content->messages, import->today->messages, MSG_BUILT_IN * sizeof(MessageDef));
    for (int i = MSG_BUILT_IN; i < content_count(content, CATALOG_MESSAGES); i++)
        content->messages[i].text = "";
    const int disguises = content_count(content, CATALOG_DISGUISES);
    content->disguises = arena_allocate(&content->arena, (size_t)disguises * sizeof(DisguiseDef));
    for (DisguiseKind kind = 0; kind < disguises; kind++)
        content->disguises[kind].name = content_id(content, CATALOG_DISGUISES, kind);
}

// `defaults` and `todays` may be NULL.
static void fill_record(Import *import, const Schema *schema, void *record,
                        const IniSection *section, const IniSection *defaults, const void *todays)
{
    for (const Field *field = schema->fields; field < schema->fields + schema->count; field++) {
        const char *value = section_value(section, field->key);
        value = value ? value : section_value(defaults, field->key);
        Text text;
        if (todays && (!value || (field->type == FIELD_TEXT && !import->same_language))) {
            format_field(import->today, field, todays, &text);
            value = text.bytes;
        }
        if (value)
            parse_field(&import->parser, field, record, value, (Origin){"replay", 0});
    }
}

// An export need not list them.
static void fill_basic_terrains(Import *import)
{
    for (TerrainKind kind = 0; kind < BASIC_TERRAINS; kind++)
        fill_record(import, &terrain_schema, &import->parser.growing->terrains[kind], NULL, NULL,
                    &import->today->terrains[kind]);
}

static void fill_records(Import *import)
{
    const IniFile *exported = import->exported;
    const ExportGroups groups = export_groups(import->parser.content);
    const ExportGroups todays = export_groups(import->today);
    const IniSection *defaults[EXPORT_GROUPS] = {0};
    for (int i = exported->count - 1; i >= 0; i--) {
        const IniSection *section = &exported->sections[i];
        const char *id = NULL;
        const ExportGroup *group = export_group_of(&groups, section->name, &id);
        if (!group)
            continue;
        // A group's defaults are its last section.
        if (strcmp(id, DEFAULTS_ID) == 0)
            defaults[group - groups.at] = section;
        const int index = names_find(group->records.ids, id);
        const RecordGroup *today = &todays.at[group - groups.at].records;
        const int todays_index = names_find(today->ids, id);
        if (index != NO_NAME)
            fill_record(import, group->records.schema, group_record(&group->records, index),
                        section, defaults[group - groups.at],
                        todays_index == NO_NAME ? NULL : group_record(today, todays_index));
    }
}

static bool can_show_a_game(const Content *content)
{
    int disguises[CLASS_COUNT] = {0};
    for (DisguiseKind kind = 0; kind < content_count(content, CATALOG_DISGUISES); kind++)
        if (++disguises[content->disguises[kind].class] > MAX_KINDS)
            return false;
    return content_count(content, CATALOG_DUNGEONS) > 0 &&
           content_count(content, CATALOG_LOOKS) > 0;
}

Content *content_import(const IniFile *exported, const Content *today, bool same_language)
{
    Content *content = allocate(sizeof *content);
    *content = *today;
    content->arena = (Arena){0};
    content->warnings = (Problems){0};
    Problems ignored = {0};
    Import import = {
        {content, content, &content->arena, &content->arena, &ignored, .as_stored = true},
        exported,
        today,
        same_language};
    declare_ids(&import);
    create_blank_records(&import);
    fill_basic_terrains(&import);
    fill_records(&import);
    derive_terrain_flags(content);
    problems_free(&ignored);
    for (int i = 0; i < content_count(content, CATALOG_MESSAGES); i++)
        if (content->messages[i].you && strcmp(content->messages[i].you, NO_TEXT) == 0)
            content->messages[i].you = NULL;
    if (can_show_a_game(content))
        return content;
    content_free(content);
    return NULL;
}
