// The files whose sections the game names: rules, settings, classes, statuses and colours.
#include "loader.h"
#include "values.h"

#include <string.h>
#include <strings.h>

// Loads the section with the name at the same index in `names` into each record.
typedef struct {
    const Names *names;
    const Schema *const *schemas; // one for each section, or NULL to use `schema` for all
    const Schema *schema;
    void *records;
    size_t record_size; // 0 where all sections fill one record
} FixedFile;

static void report_missing_keys(Parser *parser, const Schema *schema, FieldSet given, Origin origin)
{
    for (int i = 0; i < schema->count; i++)
        if (!field_was_given(schema, given, schema->fields[i].key))
            problem(parser->problems, origin, "'%s' is missing", schema->fields[i].key);
}

static void load_fixed(Parser *parser, const LayerFiles *files, DataFile which, FixedFile fixed)
{
    const IniFile *file = &files->files[which];
    const bool must_be_whole = files->layer->role == LAYER_SHIPPED;
    unsigned sections_given = 0;
    for (int i = 0; i < file->count; i++) {
        const IniSection *section = &file->sections[i];
        const int index = find_or_report(parser->problems, section->origin, "section", fixed.names,
                                         section->name);
        if (index == NO_NAME)
            continue;
        sections_given |= BIT(index);
        const Schema *schema = fixed.schemas ? fixed.schemas[index] : fixed.schema;
        void *record = (char *)fixed.records + (size_t)index * fixed.record_size;
        const FieldSet given = parse_section(parser, schema, record, section);
        if (must_be_whole)
            report_missing_keys(parser, schema, given, section->origin);
    }
    for (int i = 0; i < fixed.names->count && must_be_whole; i++)
        if (!has_bit(sections_given, (unsigned)i))
            problem(parser->problems,
                    (Origin){layer_path(parser->arena, files->layer, data_file_names.at[which]), 1},
                    "the section [%s] is missing", fixed.names->at[i]);
}

// These two settings name files, so their choices are only known from the folders.
static void check_file_choice(Parser *parser, const IniEntry *entry)
{
    const Content *content = parser->content;
    const Text value = value_tidy(&(Field){entry->key, FIELD_TEXT}, entry->value);
    if (strcmp(entry->key, "language") == 0 && strcasecmp(value.bytes, "auto") != 0)
        find_or_report(parser->problems, entry->origin, "language", &content->languages,
                       value.bytes);
    else if (strcmp(entry->key, "key_preset") == 0)
        find_or_report(parser->problems, entry->origin, "preset", &content->key_presets,
                       value.bytes);
}

void load_settings(Parser *parser, const LayerFiles *files)
{
    const Names sections = NAMES("settings");
    load_fixed(parser, files, FILE_SETTINGS,
               (FixedFile){&sections, NULL, &settings_schema, &parser->growing->settings, 0});
    const IniFile *file = &files->files[FILE_SETTINGS];
    for (int s = 0; s < file->count; s++)
        for (int i = 0; i < file->sections[s].count && parser->problems->count < MAX_PROBLEMS; i++)
            check_file_choice(parser, &file->sections[s].entries[i]);
}

static void load_palettes(Parser *parser, const LayerFiles *files)
{
    Field fields[COLOR_COUNT];
    for (Color color = 0; color < COLOR_COUNT; color++)
        fields[color] = (Field){.key = color_names.at[color],
                                .type = FIELD_NUMBER,
                                .offset = color * sizeof(int),
                                .limits = {TERMINAL_DEFAULT_COLOR, 255}};
    const Schema schema = SCHEMA(fields);
    load_fixed(
        parser, files, FILE_COLORS,
        (FixedFile){&theme_names, NULL, &schema, parser->growing->palettes, sizeof(Palette)});
}

void load_fixed_sections(Parser *parser, const LayerFiles *files)
{
    Content *content = parser->growing;
    const Names rule_sections = NAMES("hero", "combat", "monsters", "floors");
    static const Schema *const rule_schemas[] = {&hero_rules_schema, &combat_rules_schema,
                                                 &monster_rules_schema, &floor_rules_schema};
    load_fixed(parser, files, FILE_RULES,
               (FixedFile){&rule_sections, rule_schemas, NULL, &content->rules, 0});
    load_fixed(parser, files, FILE_CLASSES,
               (FixedFile){&class_names, NULL, &class_schema, content->classes, sizeof(ClassDef)});
    load_fixed(
        parser, files, FILE_STATUSES,
        (FixedFile){&status_names, NULL, &status_schema, content->statuses, sizeof(StatusDef)});
    load_palettes(parser, files);
}

static void derive_hero(Parser *parser)
{
    Content *content = parser->growing;
    const Rules *rules = &content->rules;
    parse_defaults(parser, &monster_schema, &content->hero);
    content->hero.glyph = '@';
    MonsterLevel *level = &content->hero.levels[0];
    level->name = content->labels[LABEL_HERO_NAME];
    level->hp = rules->hp;
    level->attack = rules->attack;
    level->defense = rules->defense;

    const long long ceiling = 1000000000;
    long long step = 0;
    for (int next = 2; next <= MAX_HERO_LEVELS; next++) {
        step = step * rules->exp_growth / 100 + rules->exp_base;
        step = step < ceiling / MAX_HERO_LEVELS ? step : ceiling / MAX_HERO_LEVELS;
        content->exp_for_level[next] = content->exp_for_level[next - 1] + (int)step;
    }
}

void finish_rules(Parser *parser, const LayerFiles *shipped)
{
    const Rules *rules = &parser->content->rules;
    if (rules->defense_keeps > rules->defense_out_of)
        problem(
            parser->problems,
            (Origin){layer_path(parser->arena, shipped->layer, data_file_names.at[FILE_RULES]), 1},
            "defense_keeps (%d) cannot exceed defense_out_of (%d)", rules->defense_keeps,
            rules->defense_out_of);
    derive_hero(parser);
}
