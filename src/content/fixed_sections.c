// The files whose sections the game names: rules, settings, classes and colours.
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
    uint64_t optional;  // a bit for each section that even a whole data folder may lack
} FixedFile;

static void report_missing_keys(Parser *parser, const Schema *schema, FieldSet given, Origin origin)
{
    for (int i = 0; i < schema->count; i++)
        if (!schema->fields[i].fallback && !field_was_given(schema, given, schema->fields[i].key))
            problem(parser->problems, origin, "'%s' is missing", schema->fields[i].key);
}

static void report_missing_section(Parser *parser, const LayerFiles *files, DataFile file,
                                   const char *name)
{
    problem(parser->problems,
            (Origin){layer_path(parser->arena, files->layer, data_file_names.at[file]), 1},
            "the section [%s] is missing", name);
}

static void load_fixed(Parser *parser, const LayerFiles *files, DataFile which, FixedFile fixed)
{
    const IniFile *file = &files->files[which];
    const bool must_be_whole = files->layer->role == LAYER_SHIPPED;
    uint64_t sections_given = fixed.optional;
    for (int i = 0; i < file->count; i++) {
        const IniSection *section = &file->sections[i];
        const int index = find_or_report(parser->problems, section->origin, "section", fixed.names,
                                         section->name);
        if (index == NO_NAME)
            continue;
        const Schema *schema = fixed.schemas ? fixed.schemas[index] : fixed.schema;
        void *record = (char *)fixed.records + (size_t)index * fixed.record_size;
        if (must_be_whole && !has_bit(sections_given, (unsigned)index))
            parse_defaults(parser, schema, record);
        sections_given |= BIT64(index);
        const FieldSet given = parse_section(parser, schema, record, section);
        if (must_be_whole)
            report_missing_keys(parser, schema, given, section->origin);
    }
    for (int i = 0; i < fixed.names->count && must_be_whole; i++)
        if (!has_bit(sections_given, (unsigned)i))
            report_missing_section(parser, files, which, fixed.names->at[i]);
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

static void declare_themes(Parser *parser, const LayerFiles *files)
{
    Content *content = parser->growing;
    const IniFile *file = &files->files[FILE_COLORS];
    for (int i = 0; i < theme_names.count; i++)
        names_add(&content->ids[CATALOG_THEMES], parser->arena, theme_names.at[i]);
    for (int i = 0; i < file->count; i++)
        declare_id(parser, files->layer, CATALOG_THEMES, file->sections[i].name,
                   file->sections[i].origin, section_value(&file->sections[i], "based_on") != NULL);
}

void load_settings(Parser *parser, const LayerFiles *files)
{
    declare_themes(parser, files);
    const Names sections = NAMES("settings");
    load_fixed(parser, files, FILE_SETTINGS,
               (FixedFile){&sections, NULL, &settings_schema, &parser->growing->settings, 0});
    const IniFile *file = &files->files[FILE_SETTINGS];
    for (int s = 0; s < file->count; s++)
        for (int i = 0; i < file->sections[s].count && parser->problems->count < MAX_PROBLEMS; i++)
            check_file_choice(parser, &file->sections[s].entries[i]);
}

typedef struct {
    Palette palette;
    Theme based_on;
} ThemeSection;

// A new theme starts as a copy of another, as that stands so far.
static void load_palette(Parser *parser, const IniSection *section, const Schema *schema,
                         bool *is_defined)
{
    Content *content = parser->growing;
    const Theme theme = names_find_loosely(&content->ids[CATALOG_THEMES], section->name);
    if (theme == NO_KIND)
        return; // reported when it was declared
    ThemeSection read = {.based_on = is_defined[theme] ? theme : THEME_DARK};
    const FieldSet given = parse_section(parser, schema, &read, section);
    if (theme < BASIC_THEMES && !is_defined[theme])
        report_missing_keys(parser, &(Schema){schema->fields, COLOR_COUNT}, given, section->origin);
    else if (!is_defined[read.based_on])
        problem(parser->problems, section->origin,
                "the theme that it is based on must come before it");
    const Palette base = content->palettes[read.based_on];
    for (Color color = 0; color < COLOR_COUNT; color++)
        content->palettes[theme].of[color] =
            has_bit(given, color) ? read.palette.of[color] : base.of[color];
    is_defined[theme] = true;
}

void load_palettes(Parser *parser, const LayerFiles *layers)
{
    Content *content = parser->growing;
    Field fields[COLOR_COUNT + 1];
    for (Color color = 0; color < COLOR_COUNT; color++)
        fields[color] = (Field){color_names.at[color], FIELD_SHADE, color * sizeof(int),
                                .limits = {TERMINAL_DEFAULT_COLOR, 255}};
    fields[COLOR_COUNT] = (Field){"based_on", FIELD_CHOICE, offsetof(ThemeSection, based_on),
                                  .catalog = CATALOG_THEMES};
    const size_t count = (size_t)content_count(content, CATALOG_THEMES);
    content->palettes = arena_allocate(parser->arena, count * sizeof(Palette));
    bool *is_defined = arena_allocate(parser->scratch, count);
    for (const LayerFiles *files = layers; files < layers + content->layer_count; files++) {
        for (int i = 0; i < files->files[FILE_COLORS].count; i++)
            load_palette(parser, &files->files[FILE_COLORS].sections[i], &(Schema)SCHEMA(fields),
                         is_defined);
        for (Theme theme = 0; theme < BASIC_THEMES && files == layers; theme++)
            if (!is_defined[theme])
                report_missing_section(parser, files, FILE_COLORS, theme_names.at[theme]);
    }
}

void load_fixed_sections(Parser *parser, const LayerFiles *files)
{
    Content *content = parser->growing;
    const Names rule_sections = NAMES("hero", "combat", "monsters", "floors");
    static const Schema *const rule_schemas[] = {&hero_rules_schema, &combat_rules_schema,
                                                 &monster_rules_schema, &floor_rules_schema};
    load_fixed(parser, files, FILE_RULES,
               (FixedFile){&rule_sections, rule_schemas, NULL, &content->rules, 0});
    if (files->layer->role == LAYER_SHIPPED)
        content->classes[CLASS_KEY] = (ClassDef){"Key", "Use", '-', COLOR_YELLOW};
    load_fixed(parser, files, FILE_CLASSES,
               (FixedFile){&class_names, NULL, &class_schema, content->classes, sizeof(ClassDef),
                           BIT64(CLASS_KEY)});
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
