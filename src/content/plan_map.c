// A plan's [map], and the [legend] that says what its characters stand for.
#include "plans.h"
#include "values.h"

#include <ctype.h>
#include <string.h>

enum { MAX_THINGS_FOR_A_SYMBOL = 12 };

typedef enum { PART_UNSAID, PART_ROOM, PART_CORRIDOR } PartOf;

// What one character stands for.
typedef struct {
    bool is_defined;
    TerrainKind terrain; // TERRAIN_UNKNOWN: bare floor, of the sort that lies around it
    PartOf part;
    Thing *things;
    int thing_count;
} Symbol;

typedef struct {
    Parser *parser;
    Plan *plan;
    Symbol symbols[128];
    const char *rows[MAX_MAP_HEIGHT];
} MapReader;

static const char own_symbols[] = "#.,~>@";

// NO_NAME unless there is a monster, item or trap with that id.
static int thing_type_of(const Parser *parser, const char *id)
{
    for (ThingType type = THING_MONSTER; type < THING_SIGN; type++)
        if (content_find(parser->content, thing_catalog(type), id) != NO_KIND)
            return (int)type;
    return NO_NAME;
}

static void define_terrain(Parser *parser, Symbol *symbol, const char *text, Origin origin)
{
    const Names parts = NAMES("", "room", "corridor");
    const Field field = {"in", FIELD_CHOICE, offsetof(Symbol, part), .choices = &parts};
    Text tidy = clauses_tidy(text);
    char *clauses = tidy.bytes;
    if (symbol->terrain != TERRAIN_UNKNOWN)
        problem(parser->problems, origin, "this character has a terrain already");
    const char *id = string_split(&clauses, ",");
    const Names *terrains = &parser->content->ids[CATALOG_TERRAINS];
    const int type =
        names_find_loosely(terrains, id) == NO_NAME ? thing_type_of(parser, id) : NO_NAME;
    if (type != NO_NAME)
        problem(parser->problems, origin, "say what it is: '%s %s'", thing_names.at[type], id);
    else
        symbol->terrain = max_int(
            TERRAIN_UNKNOWN, find_or_report(parser->problems, origin, "terrain", terrains, id));
    parse_clauses(parser, &(Schema){&field, 1}, symbol, clauses ? clauses : "", origin);
}

// "monster newt, napping", or a terrain's id.
static void read_legend_line(MapReader *reader, const IniEntry *entry)
{
    Parser *parser = reader->parser;
    const unsigned char character = (unsigned char)entry->initial;
    if (entry->key[1] || character >= 0x80 || !isgraph(character) ||
        strchr(own_symbols, character)) {
        problem(parser->problems, entry->origin,
                "a legend's line starts with one ASCII character, other than %s", own_symbols);
        return;
    }
    Symbol *symbol = &reader->symbols[character];
    symbol->is_defined = true;
    warn_of_semicolons(parser, &(Field){.type = FIELD_SET}, entry->value, entry->origin);
    const Text line = clauses_tidy(entry->value);
    Text word = line;
    const size_t length = strcspn(word.bytes, " :=");
    const char *rest = line.bytes + length + strspn(line.bytes + length, " :=");
    word.bytes[length] = '\0';
    const int type = names_find(&thing_names, word.bytes);
    Thing thing;
    if (type == NO_NAME || !*rest)
        define_terrain(parser, symbol, strcasecmp(word.bytes, "terrain") == 0 ? rest : line.bytes,
                       entry->origin);
    else if (symbol->thing_count == MAX_THINGS_FOR_A_SYMBOL)
        problem(parser->problems, entry->origin,
                "this is past the limit of %d things for a character", MAX_THINGS_FOR_A_SYMBOL);
    else if (parse_thing(parser, &thing, (ThingType)type, rest, entry->origin, true))
        *ARENA_APPEND(parser->scratch, symbol->things, symbol->thing_count) = thing;
}

static const Symbol *symbol_at(const MapReader *reader, Point at)
{
    const unsigned char character = (unsigned char)reader->rows[at.y][at.x];
    return &reader->symbols[character < 0x80 ? character : 0];
}

static Text why_no_tile(const Plan *plan, unsigned char character)
{
    if (character == '>')
        return text_of("a floor has one staircase");
    if (character == '@')
        return text_of(plan->is_vault ? "a vault has no hero" : "the hero has a place already");
    if (character >= 0x80 || !isgraph(character))
        return text_of("a row is of ASCII characters, with no spaces");
    Text why = text_of("");
    text_appendf(&why, "'%c' is not in the [legend]. Without one, use # . , ~ and one >%s",
                 character, plan->is_vault ? "" : " and @");
    return why;
}

static void read_tile(MapReader *reader, Point at, Origin origin)
{
    Plan *plan = reader->plan;
    const char character = reader->rows[at.y][at.x];
    const Symbol *symbol = symbol_at(reader, at);
    *plan_tile(plan, at) =
        (PlanTile){(uint8_t)symbol->terrain, symbol->terrain == TERRAIN_CORRIDOR};
    if (character == '>' && !plan->has_stairs) {
        plan->has_stairs = true;
        plan->stairs = at;
    } else if (character == '@' && plan->hero_at.x == NOT_GIVEN && !plan->is_vault) {
        plan->hero_at = at;
    } else if (!symbol->is_defined) {
        problem(reader->parser->problems, origin, "x=%d is not a tile: %s", at.x,
                why_no_tile(plan, (unsigned char)character).bytes);
    }
    // A map full of one monster is refused later, and need not be listed to the end.
    for (int i = 0; i < symbol->thing_count && plan->thing_count <= MAX_MAP_WIDTH * MAX_MAP_HEIGHT;
         i++) {
        Thing *thing = ARENA_APPEND(reader->parser->arena, plan->things, plan->thing_count);
        *thing = symbol->things[i];
        thing->at = at;
    }
}

static void read_row(MapReader *reader, const IniEntry *entry, int y)
{
    Plan *plan = reader->plan;
    Problems *problems = reader->parser->problems;
    const int width = (int)strcspn(entry->value, ";");
    if (width > MAX_MAP_WIDTH)
        problem(problems, entry->origin, "the row is past the limit of %d tiles", MAX_MAP_WIDTH);
    else if (width != plan->width)
        problem(problems, entry->origin, "ragged rows: this has %d tiles and the first has %d",
                width, plan->width);
    char *row = memset(arena_allocate(reader->parser->scratch, (size_t)plan->width + 1), '#',
                       (size_t)plan->width);
    reader->rows[y] = memcpy(row, entry->value, (size_t)min_int(width, plan->width));
    bool open = false;
    for (Point at = {0, y}; at.x < plan->width; at.x++) {
        read_tile(reader, at, entry->origin);
        open |= !rect_holds(rect_grow(plan_bounds(plan), -1), at) && row[at.x] != '#';
    }
    if (open && !plan->is_vault)
        problem(problems, entry->origin, "the edge is open: the map needs # all round");
}

// A legend does not say whether its tiles are of a room. What could be a wall is not, and neither
// is what lies among corridors alone.
static bool seems_corridor(const MapReader *reader, Point at)
{
    const TerrainDef *terrains = reader->parser->content->terrains;
    const TerrainDef *def = &terrains[symbol_at(reader, at)->terrain];
    if (def != terrains &&
        terrains[def->looks_like == NO_KIND ? def - terrains : def->looks_like].flags &
            TILE_IS_ROCK)
        return true;
    bool has_corridor = false;
    bool has_room = false;
    for (Direction side = DIR_N; side < DIR_COUNT; side += 2) {
        Point next = point_step(at, side);
        while (rect_holds(plan_bounds(reader->plan), next) &&
               !strchr("#.,~", reader->rows[next.y][next.x]) &&
               !(def == terrains && strchr(">@", reader->rows[next.y][next.x])))
            next = point_step(next, side);
        const int neighbour =
            rect_holds(plan_bounds(reader->plan), next) ? reader->rows[next.y][next.x] : '#';
        has_corridor |= neighbour == ',';
        has_room |= neighbour != ',' && neighbour != '#';
    }
    return has_corridor && !has_room;
}

static void settle_tile(const MapReader *reader, Point at)
{
    const Symbol *symbol = symbol_at(reader, at);
    PlanTile *tile = plan_tile(reader->plan, at);
    if (strchr("#.,~", reader->rows[at.y][at.x]))
        return;
    if (symbol->part != PART_UNSAID)
        tile->is_corridor = symbol->part == PART_CORRIDOR;
    else if (symbol->terrain != TERRAIN_CORRIDOR)
        tile->is_corridor = seems_corridor(reader, at);
    if (symbol->terrain == TERRAIN_UNKNOWN || symbol->terrain == TERRAIN_ROOM)
        tile->terrain = tile->is_corridor ? TERRAIN_CORRIDOR : TERRAIN_ROOM;
}

bool read_map(Parser *parser, Plan *plan, const IniSection *map, const IniSection *legend)
{
    MapReader reader = {parser, plan};
    for (TerrainKind kind = TERRAIN_WALL; kind < BASIC_TERRAINS; kind++)
        reader.symbols[(int)terrain_symbols[kind]] = (Symbol){true, kind};
    for (int i = 0; i < legend->count; i++)
        read_legend_line(&reader, &legend->entries[i]);

    const IniEntry *rows[MAX_MAP_HEIGHT];
    for (const IniEntry *entry = map->entries; entry && entry < map->entries + map->count;
         entry++) {
        if (plan->height == MAX_MAP_HEIGHT) {
            problem(parser->problems, entry->origin, "the map is past the limit of %d rows",
                    MAX_MAP_HEIGHT);
            break;
        }
        if (find_or_report(parser->problems, entry->origin, "key", &(Names)NAMES("row"),
                           entry->key) != NO_NAME)
            rows[plan->height++] = entry;
    }
    if (plan->height == 0) {
        problem(parser->problems, map->origin, "[map] needs its 'row =' lines");
        return false;
    }
    plan->width = min_int((int)strcspn(rows[0]->value, ";"), MAX_MAP_WIDTH);
    plan->tiles = arena_allocate(parser->arena,
                                 (size_t)plan->width * (size_t)plan->height * sizeof(PlanTile));
    for (int y = 0; y < plan->height; y++)
        read_row(&reader, rows[y], y);
    const Rect all = plan_bounds(plan);
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p))
        settle_tile(&reader, p);
    return true;
}
