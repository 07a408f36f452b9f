#include "exported.h"
#include "values.h"

#include "tsubomori/base/hash.h"
#include "tsubomori/base/text.h"

#include <inttypes.h>
#include <string.h>

static const Field classed_disguise_fields[] = {
    {.key = "name", .type = FIELD_TEXT, .offset = offsetof(DisguiseDef, name)},
    {"class", FIELD_CHOICE, offsetof(DisguiseDef, class), .choices = &class_names}};
static const Schema classed_disguise_schema = SCHEMA(classed_disguise_fields);

static const Names only_id = NAMES("rules");

// The labels from which the log builds the names of creatures and items.
static const Names naming_labels =
    NAMES("hero_name", "you", "something", "the", "no_key", "item_nicknamed", "item_gold",
          "item_stack", "item_charges", "item_pot");
_Static_assert(LABEL_ITEM_POT == 9, "the naming labels come first, in the order above");

static ExportGroup catalog_export(const Content *content, Catalog catalog)
{
    return (ExportGroup){catalog_group(content, catalog), catalog, catalog < (Catalog)RECORD_FILES,
                         catalog == CATALOG_LOOKS || catalog == CATALOG_MESSAGES};
}

static ExportGroup rules_export(const Content *content, const char *name, const Schema *schema)
{
    return (ExportGroup){{name, &only_id, schema, (char *)&content->rules}, CATALOG_COUNT};
}

ExportGroups export_groups(const Content *content)
{
    ExportGroup disguises = catalog_export(content, CATALOG_DISGUISES);
    disguises.records.schema = &classed_disguise_schema;
    return (ExportGroups){{
        catalog_export(content, CATALOG_MONSTERS),
        catalog_export(content, CATALOG_ITEMS),
        catalog_export(content, CATALOG_TRAPS),
        catalog_export(content, CATALOG_RUNES),
        catalog_export(content, CATALOG_DUNGEONS),
        catalog_export(content, CATALOG_LOOKS),
        catalog_export(content, CATALOG_TERRAINS),
        catalog_export(content, CATALOG_STATUSES),
        catalog_export(content, CATALOG_MARKS),
        catalog_export(content, CATALOG_TALKS),
        catalog_export(content, CATALOG_MESSAGES),
        disguises,
        rules_export(content, "hero", &hero_rules_schema),
        rules_export(content, "combat", &combat_rules_schema),
        rules_export(content, "monster", &monster_rules_schema),
        rules_export(content, "floor", &floor_rules_schema),
        {{"classes", &class_names, &class_schema, (char *)content->classes, sizeof(ClassDef)},
         CATALOG_COUNT,
         .is_wording = true},
        {{"labels", &naming_labels, &label_schema, (char *)content->labels, sizeof(const char *)},
         CATALOG_COUNT,
         .is_wording = true},
    }};
}

const ExportGroup *export_group_of(const ExportGroups *groups, const char *section, const char **id)
{
    const size_t length = strcspn(section, ".");
    *id = section + length + (section[length] == '.');
    for (const ExportGroup *group = groups->at; group < groups->at + EXPORT_GROUPS; group++)
        if (strncmp(group->records.name, section, length) == 0 && !group->records.name[length])
            return group;
    return NULL;
}

static const char *field_slot(const Field *field, const void *record, int level)
{
    const void *holder = field->per_level ? &((const MonsterDef *)record)->levels[level] : record;
    return (const char *)holder + field->offset;
}

static void append_set(Text *text, const Names *names, uint64_t set)
{
    const int start = text->length;
    for (int i = 0; i < names->count; i++)
        if (has_bit(set, (unsigned)i))
            text_appendf(text, "%s%s", text->length > start ? "," : "", names->at[i]);
    text_append(text, set ? "" : "none");
}

static void append_list(Text *text, const Names *names, const KindList *list)
{
    for (int i = 0; i < list->count; i++)
        text_appendf(text, "%s%s", i > 0 ? "," : "", names->at[list->at[i]]);
    text_append(text, list->count > 0 ? "" : "none");
}

static void append_glyph(Text *text, wchar_t glyph)
{
    if (glyph)
        text_append_char(text, glyph);
    else
        text_append(text, "none");
}

static void append_value(Text *text, const Content *content, const Field *field, const char *slot)
{
    union {
        KindList list;
        uint64_t set;
        wchar_t glyph;
        int number;
        Range range;
        bool yes;
        char character;
        const char *string;
    } value = {0};
    memcpy(&value, slot, field_size(field));
    const Names *names = field_choices(field, content);
    if (field->type == FIELD_NUMBER)
        text_appendf(text, "%d", value.number);
    else if (field->type == FIELD_RANGE)
        text_appendf(text, "%d-%d", value.range.low, value.range.high);
    else if (field->type == FIELD_YES_NO)
        text_append(text, value.yes ? "yes" : "no");
    else if (field->type == FIELD_TEXT && field->per_level && value.string &&
             value_needs_quotes(value.string))
        text_appendf(text, "\"%s\"", value.string);
    else if (field->type == FIELD_TEXT)
        text_append(text, value.string ? value.string : NO_TEXT);
    else if (field->type == FIELD_SET)
        append_set(text, names, value.set);
    else if (field->type == FIELD_ID_LIST)
        append_list(text, names, &value.list);
    else if (field->type == FIELD_PAINT && value.number == NO_PAINT)
        text_append(text, "none");
    else if (field->type == FIELD_PAINT && paint_is_rgb(value.number))
        text_appendf(text, "#%06" PRIx32, paint_rgb(value.number));
    else if (field->type == FIELD_CHOICE || field->type == FIELD_PAINT || field->type == FIELD_ID ||
             field->type == FIELD_NAME)
        text_append(text, value.number == NO_KIND ? "none" : names->at[value.number]);
    else if (field->type == FIELD_LETTER || field->type == FIELD_GLYPH ||
             field->type == FIELD_KANJI)
        append_glyph(text, value.glyph);
    else
        text_append_bytes(text, &value.character, 1);
}

// Whether each of the record's levels has the value of the other record's first.
static bool is_all_like(const Field *field, const void *record, const void *other)
{
    for (int level = 0; level < (field->per_level ? MAX_MONSTER_LEVELS : 1); level++)
        if (memcmp(field_slot(field, record, level), field_slot(field, other, 0),
                   field_size(field)) != 0)
            return false;
    return true;
}

void format_field(const Content *content, const Field *field, const void *record, Text *text)
{
    const bool varies =
        field->per_level && (field->type == FIELD_TEXT || !is_all_like(field, record, record));
    const int levels = varies ? max_int(1, ((const MonsterDef *)record)->level_count) : 1;
    text->length = 0;
    for (int level = 0; level < levels; level++) {
        text_append(text, level > 0 ? "," : "");
        append_value(text, content, field, field_slot(field, record, level));
    }
}

static IniSection *add_section(IniFile *exported, Arena *arena, const char *name)
{
    IniSection *section = ARENA_APPEND(arena, exported->sections, exported->count);
    section->name = name;
    return section;
}

static void add_entry(IniSection *section, Arena *arena, const char *key, const char *value)
{
    *ARENA_APPEND(arena, section->entries, section->count) =
        (IniEntry){.key = key, .value = arena_copy(arena, value)};
}

void export_add(IniFile *exported, Arena *arena, const char *section, const char *key,
                const char *value)
{
    add_entry(add_section(exported, arena, section), arena, key, value);
}

static void export_group(IniFile *exported, Arena *arena, const Content *content,
                         const ExportGroup *group)
{
    const RecordGroup *records = &group->records;
    const int count = records->ids->count;
    for (int i = 0; i < count + group->has_defaults; i++) {
        const void *record = group_record(records, i);
        const bool has_defaults = group->has_defaults && i < count;
        IniSection *section =
            add_section(exported, arena,
                        arena_printf(arena, "%s.%s", records->name,
                                     i < count ? records->ids->at[i] : DEFAULTS_ID));
        for (int f = 0; f < records->schema->count; f++) {
            const Field *field = &records->schema->fields[f];
            // No replay shows a description, and they are most of the data.
            if ((has_defaults && is_all_like(field, record, group_record(records, count))) ||
                strcmp(field->key, "description") == 0)
                continue;
            Text value;
            format_field(content, field, record, &value);
            add_entry(section, arena, field->key, value.bytes);
        }
    }
}

static const char *row_id(const Content *content, TableKind which, const SpawnRow *row)
{
    return row->kind == GENERATED_FLOOR ? "generated" : table_ids(content, which)->at[row->kind];
}

static uint64_t hash_table(const Content *content, const SpawnTable *table, TableKind which)
{
    uint64_t hash = HASH_START;
    for (const SpawnRow *row = table->rows; row && row < table->rows + table->count; row++) {
        const int32_t numbers[] = {row->level, row->floors.low, row->floors.high, row->rate};
        const int32_t extras[] = {row->pack.low, row->pack.high, row->amount,   row->plus,
                                  row->equipped, row->size.low,  row->size.high};
        hash = hash_string(hash_bytes(hash, numbers, sizeof numbers), row_id(content, which, row));
        if (row->pack.high > 0 || row->amount >= 0 || row->plus || row->equipped ||
            which == TABLE_TERRAIN)
            hash = hash_bytes(hash, extras, sizeof extras);
    }
    return hash;
}

IniFile content_export(const Content *content, Arena *arena)
{
    IniFile exported = {0};
    const ExportGroups groups = export_groups(content);
    for (int i = 0; i < EXPORT_GROUPS; i++)
        export_group(&exported, arena, content, &groups.at[i]);
    for (DungeonKind kind = 0; kind < content_count(content, CATALOG_DUNGEONS); kind++) {
        for (TableKind which = 0; which < TABLE_COUNT; which++) {
            const SpawnTable *table = &content->dungeons[kind].tables[which];
            if (table->count > 0)
                export_add(
                    &exported, arena,
                    arena_printf(arena, "spawns.%s.%s", content_id(content, CATALOG_DUNGEONS, kind),
                                 table_names.at[which]),
                    "hash", arena_printf(arena, "%" PRIx64, hash_table(content, table, which)));
        }
    }
    return exported;
}
