// Reads scenarios, the files in floors/, and vaults.
#include "plans.h"

#include "schema_macros.h"

#include <string.h>

typedef enum {
    SECTION_MAP,
    SECTION_LEGEND,
    SECTION_THINGS,
    SECTION_HERO,
    SECTION_FLOOR,
    SECTION_VAULT,
    SECTION_COUNT
} PlanSection;

static const Names section_names = NAMES("map", "legend", "things", "hero", "floor", "vault");

#define PER_LEVEL false
#define AT(member) offsetof(Plan, member)
static const Field hero_fields[] = {
    PLAIN("at", POINT, hero_at, NULL),
    CHOICE("facing", hero_facing, NULL, direction_names),
    NUMBER("hp", hero_hp, NULL, 1, MAX_STAT),
    NUMBER("max_hp", hero_max_hp, NULL, 1, MAX_STAT),
    NUMBER("level", hero_level, NULL, 1, MAX_HERO_LEVELS),
    NUMBER("belly", hero_belly, NULL, 0, MAX_BELLY),
    NUMBER("gold", hero_gold, NULL, 0, MAX_GOLD),
};
static const Field floor_fields[] = {
    ID("dungeon", dungeon, NULL, CATALOG_DUNGEONS),
    NUMBER("depth", depth, NULL, 1, MAX_DEPTH),
    ID("look", look, NULL, CATALOG_LOOKS),
    STORY("no"),
};
static const Field vault_fields[] = {SWITCH(turns, NULL), PLAIN("house", YES_NO, is_house, NULL)};
#undef AT

static const Schema hero_schema = SCHEMA(hero_fields);
static const Schema floor_schema = SCHEMA(floor_fields);
static const Schema vault_schema = SCHEMA(vault_fields);

static Origin origin_of_key(const IniSection *section, const char *key)
{
    for (int i = 0; i < section->count; i++)
        if (strcmp(section->entries[i].key, key) == 0)
            return section->entries[i].origin;
    return section->origin;
}

static void sort_sections(Parser *parser, const Plan *plan, const IniFile *file,
                          IniSection *sections)
{
    for (int i = 0; i < file->count; i++) {
        const IniSection *section = &file->sections[i];
        const int which = find_or_report(parser->problems, section->origin, "section",
                                         &section_names, section->name);
        if (which >= SECTION_HERO && (which == SECTION_VAULT) != plan->is_vault)
            problem(parser->problems, section->origin, "[%s] is %s a file in vaults/",
                    section->name, plan->is_vault ? "not for" : "only for");
        else if (which != NO_NAME)
            sections[which] = *section;
    }
}

// One word is a message's id, so that it can be translated.
static void check_scenes(Parser *parser, const Plan *plan, const IniSection *section)
{
    static const char *const keys[SCENE_COUNT] = {"opening", "ending", "defeat"};
    for (StoryScene scene = 0; scene < SCENE_COUNT; scene++) {
        const char *text = plan->scenes[scene];
        if (text && *text && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_-")])
            find_or_report(parser->problems, origin_of_key(section, keys[scene]), "message",
                           &parser->content->ids[CATALOG_MESSAGES], text);
    }
}

static void read_floor_sections(Parser *parser, Plan *plan, const IniSection *sections)
{
    parse_section(parser, &hero_schema, plan, &sections[SECTION_HERO]);
    parse_section(parser, &floor_schema, plan, &sections[SECTION_FLOOR]);
    check_scenes(parser, plan, &sections[SECTION_FLOOR]);
    if (plan->dungeon == NO_KIND)
        plan->dungeon = content_main_dungeon(parser->content);
    const int last = parser->content->dungeons[plan->dungeon].floors;
    if (plan->depth > last)
        problem(parser->problems, origin_of_key(&sections[SECTION_FLOOR], "depth"),
                "depth %d is out of range: the dungeon ends at floor %d", plan->depth, last);
}

static bool read_plan(Parser *parser, Plan *plan, const IniFile *file, const char *path,
                      bool is_vault)
{
    const int problems_before = parser->problems->count;
    *plan = (Plan){.hero_at = {NOT_GIVEN, NOT_GIVEN},
                   .hero_facing = DIR_S,
                   .hero_hp = NOT_GIVEN,
                   .hero_max_hp = NOT_GIVEN,
                   .hero_level = NOT_GIVEN,
                   .hero_belly = NOT_GIVEN,
                   .hero_gold = NOT_GIVEN,
                   .dungeon = NO_KIND,
                   .depth = 1,
                   .look = NO_KIND,
                   .objective = NO_OBJECTIVE,
                   .is_vault = is_vault,
                   .turns = true};
    IniSection sections[SECTION_COUNT];
    for (PlanSection i = 0; i < SECTION_COUNT; i++)
        sections[i] = (IniSection){.origin = {path, 1}};
    sort_sections(parser, plan, file, sections);

    plan->origin = sections[SECTION_MAP].origin;
    if (!read_map(parser, plan, &sections[SECTION_MAP], &sections[SECTION_LEGEND]))
        return false;
    if (is_vault)
        parse_section(parser, &vault_schema, plan, &sections[SECTION_VAULT]);
    else
        read_floor_sections(parser, plan, sections);
    read_things(parser, plan, &sections[SECTION_THINGS]);
    check_plan(parser, plan, origin_of_key(&sections[SECTION_HERO], "at"));
    if (is_vault && parser->problems->count == problems_before)
        check_vault(parser, plan);
    return parser->problems->count == problems_before;
}

bool plan_load(Plan *plan, const Content *content, const char *path, Arena *arena,
               Problems *problems)
{
    const int problems_before = problems->count;
    const IniFile file = ini_read(path, arena, problems);
    if (file.count == 0 && problems->count > problems_before)
        return false;
    return read_plan(&(Parser){content, NULL, arena, arena, problems}, plan, &file, path, false) &&
           problems->count == problems_before;
}

bool plan_parse(Plan *plan, const Content *content, const char *name, const char *text,
                Arena *arena, Problems *problems)
{
    const int problems_before = problems->count;
    const IniFile file = ini_read_bytes(name, text, strlen(text), arena, problems);
    return read_plan(&(Parser){content, NULL, arena, arena, problems}, plan, &file, name, false) &&
           problems->count == problems_before;
}

// A plan is not merged key by key: the last layer that has the file wins.
static void load_plan(Parser *parser, Plan *plan, const char *subfolder, const char *id)
{
    Content *content = parser->growing;
    const char *empty = NULL;
    for (int i = content->layer_count - 1; i >= 0; i--) {
        const IniFile file = read_layered_file(parser, &content->layers[i], subfolder, id);
        if (file.count == 0) {
            empty = empty ? empty
                          : layered_file_path(parser->scratch, &content->layers[i], subfolder, id);
            continue;
        }
        const Origin origin = {file.sections[0].origin.file, 1};
        if (read_plan(parser, plan, &file, origin.file, strcmp(subfolder, "vaults") == 0) &&
            !plan->is_vault && !plan->has_stairs && !objective_can_be_won(&plan->objective))
            problem(parser->problems, origin,
                    "a dungeon's floor needs stairs: put a > on the map, or a way to win under "
                    "[floor]");
        add_to_fingerprint(content, FILE_SPAWNS, &file);
        return;
    }
    problem(parser->problems, (Origin){empty ? empty : id, 1}, "this file in %s/ is empty",
            subfolder);
}

static Plan *load_folder(Parser *parser, Catalog catalog, const char *subfolder)
{
    const Content *content = parser->content;
    const int count = content_count(content, catalog);
    Plan *plans = arena_allocate(parser->arena, (size_t)count * sizeof(Plan));
    if (count > MAX_KINDS)
        problem(parser->problems, (Origin){arena_printf(parser->scratch, "%s/", subfolder), 0},
                "holds more than the limit of %d files", MAX_KINDS);
    for (int kind = 0;
         kind < count && count <= MAX_KINDS && content_count(content, CATALOG_DUNGEONS) > 0; kind++)
        load_plan(parser, &plans[kind], subfolder, content_id(content, catalog, kind));
    return plans;
}

void load_plans(Parser *parser)
{
    parser->growing->plans = load_folder(parser, CATALOG_PLANS, "floors");
    parser->growing->vaults = load_folder(parser, CATALOG_VAULTS, "vaults");
}
