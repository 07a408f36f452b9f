// messages.ini, labels.ini and the languages. All three write "id = text" for a record's first
// text, and "id.field = text" for its others.
#include "texts.h"

#include <string.h>

TextGroups text_groups(const Content *content)
{
    TextGroups groups = {.at = {
                             {"classes", &class_names, &class_schema, (char *)content->classes,
                              sizeof(ClassDef), CLASS_COUNT},
                         }};
    int count = 1;
    for (Catalog catalog = 0; catalog < CATALOG_COUNT; catalog++)
        if (catalog_group(content, catalog).name)
            groups.at[count++] = catalog_group(content, catalog);
    for (int i = 0; i < TEXT_GROUPS; i++)
        groups.names[i] = groups.at[i].name;
    return groups;
}

const RecordGroup *find_text_group(Parser *parser, TextGroups *groups, const IniSection *section)
{
    const Names names = {.at = groups->names, .count = TEXT_GROUPS};
    const int index =
        find_or_report(parser->problems, section->origin, "section", &names, section->name);
    return index == NO_NAME ? NULL : &groups->at[index];
}

TextSlot find_text_slot(Parser *parser, const RecordGroup *group, const IniEntry *entry,
                        Problems *stale)
{
    char id[INI_MAX_NAME_SIZE + 1];
    const size_t id_length = strcspn(entry->key, ".");
    string_copy(id, id_length + 1, entry->key);
    const int index = stale ? names_find_loosely(group->ids, id)
                            : find_or_report(parser->problems, entry->origin, "id", group->ids, id);
    if (index == NO_NAME && stale && stale->count < MAX_PROBLEMS && group->ids->count > 0)
        problem(stale, entry->origin,
                "warning: this translation is stale: there is no '%s'; did you mean '%s'?", id,
                names_nearest(group->ids, id).name);
    if (index == NO_NAME)
        return (TextSlot){0};
    const char *suffix = entry->key + id_length;
    const Field *field = *suffix ? schema_find(parser, group->schema, suffix + 1, entry->origin)
                                 : &group->schema->fields[0];
    if (field && field->type != FIELD_TEXT) {
        problem(parser->problems, entry->origin, "'%s' is not a text", field->key);
        return (TextSlot){0};
    }
    return (TextSlot){field, group_record(group, index)};
}

static const void *slot_address(TextSlot slot)
{
    const size_t levels = slot.field->per_level ? offsetof(MonsterDef, levels) : 0;
    return (const char *)slot.record + levels + slot.field->offset;
}

const char *slot_text(TextSlot slot)
{
    const char *text = NULL;
    memcpy((void *)&text, slot_address(slot), sizeof text);
    return text;
}

bool slot_is_reworded_after(const Content *content, TextSlot slot, const Layer *layer)
{
    for (int i = content->rewording_count - 1; i >= 0 && content->rewordings[i].layer > layer; i--)
        if (content->rewordings[i].slot == slot_address(slot))
            return true;
    return false;
}

void declare_built_in_texts(Content *content)
{
#define AS_STRING(name) #name,
    static const char *const messages[] = {MESSAGES(AS_STRING)};
    static const char *const labels[] = {LABELS(AS_STRING)};
    static const char *const actions[] = {ACTIONS(AS_STRING)};
#undef AS_STRING
    for (int i = 0; i < COUNT_OF(messages); i++)
        names_add(&content->ids[CATALOG_MESSAGES], &content->arena, messages[i]);
    for (int i = 0; i < COUNT_OF(labels); i++)
        names_add(&content->ids[CATALOG_LABELS], &content->arena, labels[i]);
    for (int i = 0; i < COUNT_OF(actions); i++)
        names_add(&content->ids[CATALOG_ACTIONS], &content->arena, actions[i]);
}

void declare_texts(Parser *parser, const LayerFiles *files)
{
    const IniFile *file = &files->files[FILE_MESSAGES];
    for (int s = 0; s < file->count; s++) {
        const IniSection *section = &file->sections[s];
        // No sound file has more than two texts for each message; the rest are reported on loading.
        const int count = min_int(section->count, 2 * MAX_KINDS);
        for (int i = 0; i < count && strcmp(section->name, "messages") == 0; i++) {
            const IniEntry *entry = &section->entries[i];
            // The player's own file mostly rewords, so a near miss there is reported on loading.
            if (!strchr(entry->key, '.') &&
                (files->layer->role != LAYER_PLAYER ||
                 !looks_like_slip(parser->content, CATALOG_MESSAGES, entry->key)))
                declare_id(parser, files->layer, CATALOG_MESSAGES, entry->key, entry->origin, true);
        }
    }
}

bool is_language_section(const IniSection *section)
{
    return strcmp(section->name, "language") == 0;
}

static void load_language_section(Parser *parser, const IniSection *section)
{
    const Names cases = NAMES("as_written", "lower_case");
    const Field fields[] = {
        {"names", FIELD_CHOICE, offsetof(Content, name_case), .choices = &cases}};
    parse_section(parser, &(Schema)SCHEMA(fields), parser->growing, section);
}

// A translation of something that has gone is passed over; `check` tells of it.
static void load_text_file(Parser *parser, const IniFile *file, bool is_translation)
{
    Problems stale = {.count = MAX_PROBLEMS};
    TextGroups groups = text_groups(parser->content);
    for (int s = 0; s < file->count; s++) {
        const IniSection *section = &file->sections[s];
        if (is_translation && is_language_section(section)) {
            load_language_section(parser, section);
            continue;
        }
        const RecordGroup *group = find_text_group(parser, &groups, section);
        Names seen = {0};
        for (int i = 0; group && i < section->count; i++) {
            const IniEntry *entry = &section->entries[i];
            const TextSlot slot =
                find_text_slot(parser, group, entry, is_translation ? &stale : NULL);
            if (!slot.field || report_repeated_key(parser, section, &seen, i))
                continue;
            // A longer list of names must not add levels: a language cannot change play.
            MonsterDef *monster = slot.field->per_level ? slot.record : NULL;
            const int level_count = monster ? monster->level_count : 0;
            parse_field(parser, slot.field, slot.record, entry->value, entry->origin);
            if (monster)
                monster->level_count = level_count;
        }
    }
}

void load_texts(Parser *parser, const LayerFiles *files)
{
    load_text_file(parser, &files->files[FILE_MESSAGES], false);
    load_text_file(parser, &files->files[FILE_LABELS], false);
    const IniFile language =
        read_layered_file(parser, files->layer, "lang", parser->content->language);
    load_text_file(parser, &language, true);
}

Text text_name(const char *group, const char *key)
{
    Text name = text_of(group);
    text_appendf(&name, "/%.*s", (int)strcspn(key, "."), key);
    return name;
}

static bool lacks_text(const RecordGroup *group, int index)
{
    return !slot_text((TextSlot){&group->schema->fields[0], group_record(group, index)});
}

// Those that the C code asks for by name.
static const struct {
    Catalog catalog;
    DataFile file;
} built_in_texts[] = {{CATALOG_MESSAGES, FILE_MESSAGES},
                      {CATALOG_LABELS, FILE_LABELS},
                      {CATALOG_ACTIONS, FILE_LABELS}};

static void load_borrowed(Parser *parser, IniFile file)
{
    int sections = 0;
    for (int s = 0; s < file.count; s++) {
        IniSection section = file.sections[s];
        section.count = 0;
        for (int i = 0; i < file.sections[s].count; i++)
            if (names_find(&parser->content->borrowed_texts,
                           text_name(section.name, section.entries[i].key).bytes) != NO_NAME)
                section.entries[section.count++] = section.entries[i];
        if (section.count > 0)
            file.sections[sections++] = section;
    }
    file.count = sections;
    load_text_file(parser, &file, false);
}

static void borrow_missing_texts(Parser *parser, const Layer *lender)
{
    Names *borrowed = &parser->growing->borrowed_texts;
    for (int t = 0; t < COUNT_OF(built_in_texts); t++) {
        const RecordGroup group = catalog_group(parser->content, built_in_texts[t].catalog);
        for (int i = 0; i < group.ids->count; i++)
            if (lacks_text(&group, i))
                names_add(borrowed, parser->arena, text_name(group.name, group.ids->at[i]).bytes);
    }
    if (borrowed->count == 0)
        return;
    load_borrowed(parser, read_layered_file(parser, lender, ".", "messages"));
    load_borrowed(parser, read_layered_file(parser, lender, ".", "labels"));
    load_borrowed(parser, read_layered_file(parser, lender, "lang", parser->content->language));
}

void finish_texts(Parser *parser, const char *installed_folder)
{
    parser->growing->messages[MSG_NONE].text = "";
    if (installed_folder)
        borrow_missing_texts(parser, &(Layer){.folder = installed_folder});
    for (int t = 0; t < COUNT_OF(built_in_texts); t++) {
        const RecordGroup group = catalog_group(parser->content, built_in_texts[t].catalog);
        const char *path = layer_path(parser->arena, &parser->content->layers[0],
                                      data_file_names.at[built_in_texts[t].file]);
        for (int i = 0; i < group.ids->count; i++)
            if (lacks_text(&group, i))
                problem(parser->problems, (Origin){path, 1}, "[%s] has no text for '%s'",
                        group.name, group.ids->at[i]);
    }
}
