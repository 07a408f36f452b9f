// How much of the game a language covers, and which of its texts the English has left behind.
// For that, lang/CODE.stamps notes a hash of each translation and of the English it was made from.
#include "texts.h"

#include "tsubomori/base/files.h"
#include "tsubomori/base/hash.h"

#include <string.h>
#include <strings.h>

enum { STAMP_DIGITS = 6, MISSING_NAMED = 3 };

typedef struct {
    Parser parser;
    Problems *warnings;
    TextGroups groups;
    Names translated; // "group/key"
    Names stamp_names;
    const char **stamps;  // at the same indexes: the English's hash, then the translation's
    Buffer *fresh_stamps; // may be NULL
} Audit;

static bool has_placeholder(const char *text, const char *name)
{
    for (Placeholder found; string_find_placeholder(text, &found); text = found.end)
        if (strcasecmp(found.name, name) == 0)
            return true;
    return false;
}

static void report_lone_placeholders(Audit *audit, const char *text, const char *other,
                                     Origin origin, const char *fault)
{
    for (Placeholder found; string_find_placeholder(text, &found); text = found.end)
        if (!has_placeholder(other, found.name))
            problem(audit->parser.problems, origin, "the placeholder {%s} %s", found.name, fault);
}

static const char *stamps_path(Arena *arena, const Layer *layer, const char *code)
{
    const char *path = layered_file_path(arena, layer, "lang", code);
    return path ? arena_printf(arena, "%.*s.stamps", (int)(strlen(path) - strlen(".ini")), path)
                : NULL;
}

static void read_stamps(Audit *audit, const Layer *layer, const char *code)
{
    Arena *arena = audit->parser.arena;
    const char *path = stamps_path(arena, layer, code);
    const IniFile file =
        path && file_exists(path) ? ini_read(path, arena, audit->parser.problems) : (IniFile){0};
    audit->stamp_names = (Names){0};
    audit->stamps = NULL;
    for (const IniSection *section = file.sections; section < file.sections + file.count;
         section++) {
        for (int i = 0; i < section->count; i++) {
            int count = audit->stamp_names.count;
            const char *name = arena_printf(arena, "%s/%s", section->name, section->entries[i].key);
            if (names_add(&audit->stamp_names, arena, name) == count)
                *ARENA_APPEND(arena, audit->stamps, count) = section->entries[i].value;
        }
    }
}

static unsigned short_hash(const char *text)
{
    return (unsigned)(hash_string(HASH_START, text) >> 16 & 0xffffff);
}

static void check_freshness(Audit *audit, const char *name, const IniEntry *entry, TextSlot slot)
{
    Text english;
    format_field(audit->parser.content, slot.field, slot.record, &english);
    Text stamp = text_of("");
    text_appendf(&stamp, "%06x%06x", short_hash(english.bytes), short_hash(entry->value));
    if (audit->fresh_stamps)
        buffer_printf(audit->fresh_stamps, "%s = %s\n", entry->key, stamp.bytes);
    const int index = names_find(&audit->stamp_names, name);
    const char *old = index != NO_NAME ? audit->stamps[index] : "";
    if (strlen(old) == strlen(stamp.bytes) && strcmp(old, stamp.bytes) != 0 &&
        strcmp(old + STAMP_DIGITS, stamp.bytes + STAMP_DIGITS) == 0)
        problem(audit->warnings, entry->origin,
                "warning: this translation is stale: the English is now '%s'", slot_text(slot));
}

static void audit_section(Audit *audit, const IniSection *section)
{
    Parser *parser = &audit->parser;
    const RecordGroup *group = find_text_group(parser, &audit->groups, section);
    if (group && audit->fresh_stamps)
        buffer_printf(audit->fresh_stamps, "[%s]\n", group->name);
    Names seen = {0};
    for (int i = 0; group && i < section->count; i++) {
        const IniEntry *entry = &section->entries[i];
        const TextSlot slot = find_text_slot(parser, group, entry, audit->warnings);
        if (!slot.field || report_repeated_key(parser, section, &seen, i))
            continue;
        const char *name = arena_printf(parser->arena, "%s/%s", group->name, entry->key);
        names_add(&audit->translated, parser->arena, name);
        const char *english = slot_text(slot);
        // A later layer's wording hides this translation, whose author cannot answer for it.
        if (!english || slot_is_reworded_after(parser->content, slot, parser->layer))
            continue;
        report_lone_placeholders(audit, entry->value, english, entry->origin,
                                 "is not in the English text");
        report_lone_placeholders(audit, english, entry->value, entry->origin, "is missing");
        check_freshness(audit, name, entry, slot);
    }
}

static void audit_layer(Audit *audit, const Layer *layer, const char *code)
{
    const IniFile file = read_layered_file(&audit->parser, layer, "lang", code);
    audit->parser.layer = layer;
    read_stamps(audit, layer, code);
    for (int i = 0; i < file.count; i++)
        if (!is_language_section(&file.sections[i]))
            audit_section(audit, &file.sections[i]);
}

static void count_group(const Audit *audit, const RecordGroup *group, Coverage *coverage)
{
    for (int i = 0; i < group->shipped_count; i++) {
        const Text name = text_name(group->name, group->ids->at[i]);
        if (names_find(&audit->parser.content->borrowed_texts, name.bytes) != NO_NAME)
            continue;
        for (int f = 0; f < group->schema->count; f++) {
            const TextSlot slot = {&group->schema->fields[f], group_record(group, i)};
            if (slot.field->type != FIELD_TEXT || !slot_text(slot) || !*slot_text(slot))
                continue;
            Text key = name;
            if (f > 0)
                text_appendf(&key, ".%s", slot.field->key);
            const int missing = coverage->texts++ - coverage->translated;
            if (names_find(&audit->translated, key.bytes) != NO_NAME)
                coverage->translated++;
            else if (missing < MISSING_NAMED)
                text_appendf(&coverage->first_missing, "%s%s", missing ? ", " : "", key.bytes);
        }
    }
}

Coverage language_audit(const Content *content, const char *code, Problems *problems,
                        Problems *warnings)
{
    Arena arena = {0};
    Audit audit = {{content, NULL, &arena, &arena, problems}, warnings, text_groups(content)};
    for (int i = 0; i < content->layer_count; i++)
        audit_layer(&audit, &content->layers[i], code);
    Coverage coverage = {0};
    for (int i = 0; i < TEXT_GROUPS; i++)
        count_group(&audit, &audit.groups.at[i], &coverage);
    arena_free(&arena);
    return coverage;
}

const char *language_stamps(const Content *content, const char *code, Arena *arena, Buffer *stamps)
{
    Problems ignored = {0};
    Audit audit = {{content, NULL, arena, arena, &ignored},
                   &ignored,
                   text_groups(content),
                   .fresh_stamps = stamps};
    const char *path = NULL;
    buffer_append_string(stamps,
                         "; Written by 'tsubomori check --stamp', to find stale translations.\n");
    for (int i = content->layer_count - 1; i >= 0 && !path; i--) {
        path = stamps_path(arena, &content->layers[i], code);
        audit_layer(&audit, &content->layers[i], code);
    }
    problems_free(&ignored);
    return path;
}
