// Hand-made floors: scenarios, and the files in floors/.
#include "loader.h"
#include "values.h"

#include <string.h>

typedef enum {
    SECTION_MAP,
    SECTION_HERO,
    SECTION_THINGS,
    SECTION_FLOOR,
    SECTION_COUNT
} PlanSection;

static const Names section_names = NAMES("map", "hero", "things", "floor");
static const Names thing_names = NAMES("monster", "item", "trap", "sign", "stairs");
static const Names place_names = NAMES("floor", "pack", "pot");
enum { STAIRS_LINE = THING_SIGN + 1, NOT_GIVEN = -1 };

#define AT(member) offsetof(Plan, member)
static const Field hero_fields[] = {
    {"at", FIELD_POINT, .offset = AT(hero_at)},
    {"facing", FIELD_CHOICE, AT(hero_facing), .choices = &direction_names},
    {"hp", FIELD_NUMBER, AT(hero_hp), .limits = {1, MAX_STAT}},
    {"max_hp", FIELD_NUMBER, AT(hero_max_hp), .limits = {1, MAX_STAT}},
    {"level", FIELD_NUMBER, AT(hero_level), .limits = {1, MAX_HERO_LEVELS}},
    {"belly", FIELD_NUMBER, AT(hero_belly), .limits = {0, MAX_BELLY}},
    {"gold", FIELD_NUMBER, AT(hero_gold), .limits = {0, MAX_GOLD}},
};
static const Field floor_fields[] = {
    {"dungeon", FIELD_ID, AT(dungeon), .catalog = CATALOG_DUNGEONS},
    {"depth", FIELD_NUMBER, AT(depth), .limits = {1, MAX_DEPTH}},
};
#undef AT

#define AT(member) offsetof(Thing, member)
static const Field monster_fields[] = {
    {"at", FIELD_POINT, .offset = AT(at)},
    {"level", FIELD_NUMBER, AT(level), .limits = {1, MAX_MONSTER_LEVELS}},
    {"hp", FIELD_NUMBER, AT(hp), .limits = {1, MAX_STAT}},
    {"facing", FIELD_CHOICE, AT(facing), .choices = &direction_names},
    {"awake", FIELD_KEYWORD, AT(slumber), .choices = &slumber_names},
    {"napping", FIELD_KEYWORD, AT(slumber), .choices = &slumber_names},
    {"asleep", FIELD_KEYWORD, AT(slumber), .choices = &slumber_names},
};
static const Field item_fields[] = {
    {"at", FIELD_POINT, .offset = AT(at)},
    {"in", FIELD_CHOICE, AT(place), .choices = &place_names},
    {"amount", FIELD_NUMBER, AT(amount), .limits = {0, MAX_STAT}},
    {"plus", FIELD_NUMBER, AT(plus), .limits = {-MAX_PLUS, MAX_PLUS}},
    {"cursed", FIELD_YES_NO, .offset = AT(cursed)},
    {"known", FIELD_YES_NO, .offset = AT(known)},
    {"equipped", FIELD_YES_NO, .offset = AT(equipped)},
    {"for_sale", FIELD_YES_NO, .offset = AT(for_sale)},
};
static const Field fixture_fields[] = {
    {"at", FIELD_POINT, .offset = AT(at)},
    {"known", FIELD_YES_NO, .offset = AT(known)},
};
#undef AT

static const Schema hero_schema = SCHEMA(hero_fields);
static const Schema floor_schema = SCHEMA(floor_fields);
static const Schema thing_schemas[] = {SCHEMA(monster_fields), SCHEMA(item_fields),
                                       SCHEMA(fixture_fields), SCHEMA(fixture_fields)};

static void read_tile(Parser *parser, Plan *plan, Point at, char symbol, Origin origin)
{
    const char *known = symbol == ' ' ? NULL : strchr(terrain_symbols, symbol);
    plan->terrain[at.y][at.x] = known ? (Terrain)(known - terrain_symbols) : TERRAIN_ROOM;
    if (symbol == '>' && !plan->has_stairs) {
        plan->has_stairs = true;
        plan->stairs = at;
    } else if (symbol == '@' && plan->hero_at.x == NOT_GIVEN) {
        plan->hero_at = at;
    } else if (!known) {
        problem(parser->problems, origin,
                "x=%d is not a tile: use # . , ~ and one > and @, and list the rest under [things]",
                at.x);
    }
}

static void read_row(Parser *parser, Plan *plan, const IniEntry *entry, bool outer)
{
    const int width = (int)strcspn(entry->value, ";");
    const int y = plan->height++;
    plan->width = y == 0 ? min_int(width, MAX_MAP_WIDTH) : plan->width;
    if (width > MAX_MAP_WIDTH)
        problem(parser->problems, entry->origin, "the row is past the limit of %d tiles",
                MAX_MAP_WIDTH);
    else if (width != plan->width)
        problem(parser->problems, entry->origin,
                "ragged rows: this has %d tiles and the first has %d", width, plan->width);
    bool open = false;
    for (int x = 0; x < min_int(width, plan->width); x++) {
        read_tile(parser, plan, (Point){x, y}, entry->value[x], entry->origin);
        open |= (outer || x == 0 || (x == width - 1)) && entry->value[x] != '#';
    }
    if (open)
        problem(parser->problems, entry->origin, "the edge is open: the map needs # all round");
}

// The map does not say what is under an @ or a >. Among corridors alone, it is corridor.
static void infer_ground(Plan *plan, Point at)
{
    if (!rect_holds((Rect){1, 1, plan->width - 2, plan->height - 2}, at))
        return;
    unsigned around = 0;
    for (Direction side = DIR_N; side < DIR_COUNT; side += 2) {
        const Point next = point_step(at, side);
        around |= BIT(plan->terrain[next.y][next.x]);
    }
    if ((around & ~BIT(TERRAIN_WALL)) == BIT(TERRAIN_CORRIDOR))
        plan->terrain[at.y][at.x] = TERRAIN_CORRIDOR;
}

static void read_map(Parser *parser, Plan *plan, const IniSection *section)
{
    const Names keys = NAMES("row");
    for (int i = 0; i < section->count; i++) {
        const IniEntry *entry = &section->entries[i];
        if (plan->height == MAX_MAP_HEIGHT) {
            problem(parser->problems, entry->origin, "the map is past the limit of %d rows",
                    MAX_MAP_HEIGHT);
            return;
        }
        if (find_or_report(parser->problems, entry->origin, "key", &keys, entry->key) != NO_NAME)
            read_row(parser, plan, entry, i == 0 || i == section->count - 1);
    }
    infer_ground(plan, plan->hero_at);
    infer_ground(plan, plan->stairs);
}

static void read_stairs(Parser *parser, Plan *plan, const IniEntry *entry)
{
    Thing stairs = {0};
    parse_clauses(parser, &thing_schemas[THING_SIGN], &stairs, entry->value, entry->origin);
    if (plan->has_stairs)
        problem(parser->problems, entry->origin, "a floor has one staircase");
    plan->has_stairs = true;
    plan->stairs = stairs.at;
    check_footing(parser, plan, stairs.at, 0, "staircase", entry->origin);
}

Catalog thing_catalog(ThingType type)
{
    static const Catalog catalogs[] = {CATALOG_MONSTERS, CATALOG_ITEMS, CATALOG_TRAPS,
                                       CATALOG_MESSAGES};
    return catalogs[type];
}

static void read_thing(Parser *parser, Plan *plan, const IniEntry *entry)
{
    const int type =
        find_or_report(parser->problems, entry->origin, "key", &thing_names, entry->key);
    if (type == STAIRS_LINE)
        read_stairs(parser, plan, entry);
    if (type == NO_NAME || type == STAIRS_LINE)
        return;

    const int problems_before = parser->problems->count;
    warn_of_semicolons(parser, &(Field){.type = FIELD_SET}, entry->value, entry->origin);
    Text text = clauses_tidy(entry->value);
    char *clauses = text.bytes;
    const char *id = string_split(&clauses, ",");
    Thing thing = {.origin = entry->origin,
                   .type = (ThingType)type,
                   .level = 1,
                   .facing = DIR_COUNT,
                   .amount = NOT_GIVEN};
    const Catalog catalog = thing_catalog(thing.type);
    thing.kind = find_or_report(parser->problems, entry->origin, catalog_nouns.at[catalog],
                                &parser->content->ids[catalog], id);
    const Schema *schema = &thing_schemas[type];
    const FieldSet given =
        parse_clauses(parser, schema, &thing, clauses ? clauses : "", entry->origin);
    if (thing.equipped && !field_was_given(schema, given, "in"))
        thing.place = PUT_IN_PACK;
    if (parser->problems->count == problems_before &&
        field_was_given(schema, given, "at") != (thing.place == PUT_ON_FLOOR))
        problem(parser->problems, entry->origin, "say where it is, once: 'at X Y'%s",
                type == THING_ITEM ? ", 'in pack' or 'in pot'" : "");
    if (parser->problems->count == problems_before)
        *ARENA_APPEND(parser->arena, plan->things, plan->thing_count) = thing;
}

static Origin origin_of_key(const IniSection *section, const char *key)
{
    for (int i = 0; i < section->count; i++)
        if (strcmp(section->entries[i].key, key) == 0)
            return section->entries[i].origin;
    return section->origin;
}

static bool read_plan(Parser *parser, Plan *plan, const IniFile *file, const char *path)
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
                   .depth = 1};
    IniSection sections[SECTION_COUNT];
    for (PlanSection i = 0; i < SECTION_COUNT; i++)
        sections[i] = (IniSection){.origin = {path, 1}};
    for (int i = 0; i < file->count; i++) {
        const IniSection *section = &file->sections[i];
        const int which = find_or_report(parser->problems, section->origin, "section",
                                         &section_names, section->name);
        if (which != NO_NAME)
            sections[which] = *section;
    }

    plan->origin = sections[SECTION_MAP].origin;
    read_map(parser, plan, &sections[SECTION_MAP]);
    if (plan->height == 0) {
        problem(parser->problems, sections[SECTION_MAP].origin, "[map] needs its 'row =' lines");
        return false;
    }
    parse_section(parser, &hero_schema, plan, &sections[SECTION_HERO]);
    parse_section(parser, &floor_schema, plan, &sections[SECTION_FLOOR]);
    for (int i = 0; i < sections[SECTION_THINGS].count; i++)
        read_thing(parser, plan, &sections[SECTION_THINGS].entries[i]);

    if (plan->dungeon == NO_KIND)
        plan->dungeon = content_main_dungeon(parser->content);
    const int last = parser->content->dungeons[plan->dungeon].floors;
    if (plan->depth > last)
        problem(parser->problems, origin_of_key(&sections[SECTION_FLOOR], "depth"),
                "depth %d is out of range: the dungeon ends at floor %d", plan->depth, last);
    check_plan(parser, plan, origin_of_key(&sections[SECTION_HERO], "at"));
    return parser->problems->count == problems_before;
}

bool plan_load(Plan *plan, const Content *content, const char *path, Arena *arena,
               Problems *problems)
{
    const int problems_before = problems->count;
    const IniFile file = ini_read(path, arena, problems);
    if (file.count == 0 && problems->count > problems_before)
        return false;
    return read_plan(&(Parser){content, NULL, arena, arena, problems}, plan, &file, path) &&
           problems->count == problems_before;
}

bool plan_parse(Plan *plan, const Content *content, const char *name, const char *text,
                Arena *arena, Problems *problems)
{
    const int problems_before = problems->count;
    const IniFile file = ini_read_bytes(name, text, strlen(text), arena, problems);
    return read_plan(&(Parser){content, NULL, arena, arena, problems}, plan, &file, name) &&
           problems->count == problems_before;
}

// A plan is not merged key by key: the last layer that has the file wins.
static void load_plan(Parser *parser, PlanKind kind)
{
    Content *content = parser->growing;
    for (int i = content->layer_count - 1; i >= 0; i--) {
        const IniFile file = read_layered_file(parser, &content->layers[i], "floors",
                                               content_id(content, CATALOG_PLANS, kind));
        if (file.count == 0)
            continue;
        const Origin origin = {file.sections[0].origin.file, 1};
        if (read_plan(parser, &content->plans[kind], &file, origin.file) &&
            !content->plans[kind].has_stairs)
            problem(parser->problems, origin, "a dungeon's floor needs stairs: put a > on the map");
        add_to_fingerprint(content, FILE_SPAWNS, &file);
        return;
    }
    problem(parser->problems, (Origin){content_id(content, CATALOG_PLANS, kind), 0},
            "this file in floors/ is empty");
}

void load_plans(Parser *parser)
{
    Content *content = parser->growing;
    const int count = content_count(content, CATALOG_PLANS);
    if (count > MAX_KINDS) {
        problem(parser->problems, (Origin){"floors/", 0}, "holds more than the limit of %d files",
                MAX_KINDS);
        return;
    }
    content->plans = arena_allocate(parser->arena, (size_t)count * sizeof(Plan));
    for (PlanKind kind = 0; kind < count && content_count(content, CATALOG_DUNGEONS) > 0; kind++)
        load_plan(parser, kind);
}
