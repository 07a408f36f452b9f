// What follows from terrains.ini, and what must not.
#include "loader.h"

static const BlockSet blocks_all = BIT64(BLOCK_CORNERS) | BIT64(BLOCK_BOLTS) | BIT64(BLOCK_SIGHT);

// Floors are generated on the strength of these, and the map's edge is made of wall.
static bool restore_basic_shape(TerrainDef *def, TerrainKind kind)
{
    static const Gait gaits[BASIC_TERRAINS] = {GAIT_NONE, GAIT_THROUGH_WALLS, GAIT_WALK, GAIT_WALK,
                                               GAIT_SWIM};
    const BlockSet blocks = kind <= TERRAIN_WALL ? blocks_all : 0;
    const bool was_changed = def->crossed_by != gaits[kind] || def->blocks != blocks ||
                             def->lasts > 0 || def->looks_like != NO_KIND ||
                             def->opens_to != NO_KIND || def->symbol != terrain_symbols[kind];
    def->crossed_by = gaits[kind];
    def->blocks = blocks;
    def->lasts = 0;
    def->looks_like = def->opens_to = NO_KIND;
    def->symbol = terrain_symbols[kind];
    return was_changed;
}

static TileFlags flag_if(bool holds, TileFlags flag)
{
    return holds ? flag : 0;
}

static TileFlags own_flags(const TerrainDef *def, const TerrainDef *look)
{
    TileFlags flags = 0;
    for (Gait gait = GAIT_WALK; gait < def->crossed_by; gait++)
        flags |= flag_that_stops(gait);
    const bool hides = has_bit(def->blocks, BLOCK_SIGHT);
    const bool acts = def->on_enter.kind != NO_KIND || def->each_turn.kind != NO_KIND;
    const bool opens_freely = def->opens_to != NO_KIND && def->key == NO_KIND;
    const bool bars =
        (def->crossed_by != GAIT_WALK && !opens_freely) || look->crossed_by != def->crossed_by;
    // A corner that only seemed to block would give the disguise away.
    return flags | flag_if(has_bit(look->blocks, BLOCK_CORNERS), TILE_BLOCKS_CORNERS) |
           flag_if(has_bit(def->blocks, BLOCK_BOLTS), TILE_BLOCKS_BOLTS) |
           flag_if(hides, def->crossed_by >= GAIT_THROUGH_WALLS ? TILE_IS_ROCK : TILE_IS_SCREEN) |
           flag_if(def->avoided, TILE_AVOIDED) | flag_if(acts, TILE_ACTS) |
           flag_if(def->lasts > 0 || def->spreads, TILE_CHANGES) |
           flag_if(look != def, TILE_DISGUISED) | flag_if(opens_freely, TILE_OPENS_FREELY) |
           flag_if(bars || def->avoided, TILE_UNSAFE);
}

// What it turns into with nobody's help but the hero's step.
static TerrainKind next_form(const TerrainDef *def)
{
    return def->lasts > 0 ? def->becomes : def->opens_to;
}

void derive_terrain_flags(Content *content)
{
    TerrainDef *terrains = content->terrains;
    const int count = content_count(content, CATALOG_TERRAINS);
    for (TerrainKind kind = 0; kind < BASIC_TERRAINS; kind++)
        restore_basic_shape(&terrains[kind], kind);
    for (TerrainKind kind = 0; kind < count; kind++) {
        TerrainDef *def = &terrains[kind];
        def->on_enter.element = def->each_turn.element = def->element;
        def->becomes = def->becomes > TERRAIN_UNKNOWN ? def->becomes : TERRAIN_ROOM;
        def->looks_like = def->looks_like > TERRAIN_UNKNOWN ? def->looks_like : NO_KIND;
        def->flags = own_flags(def, def->looks_like == NO_KIND ? def : &terrains[def->looks_like]) |
                     flag_if(kind >= BASIC_TERRAINS, TILE_ADDED);
    }
    for (TerrainKind kind = 0; kind < count; kind++) {
        TerrainKind form = next_form(&terrains[kind]);
        for (int left = count; left > 0 && form != NO_KIND;
             left--, form = next_form(&terrains[form]))
            terrains[kind].flags |= terrains[form].flags & TILE_UNSAFE;
    }
}

typedef struct {
    const TerrainDef *terrains;
    ElementSet spreading;
    bool reached[MAX_TERRAINS];
} Search;

// Follows the changes that need nobody's help: by time, and by an element that spreads.
static void follow_changes(Search *search, TerrainKind kind)
{
    const TerrainDef *def = &search->terrains[kind];
    for (Element element = ELEMENT_NONE; element < ELEMENT_COUNT && !def->repeats; element++) {
        const bool happens =
            element == ELEMENT_NONE ? def->lasts > 0 : has_bit(search->spreading, element);
        const TerrainKind next = element == ELEMENT_NONE ? def->becomes : def->turned_by[element];
        if (happens && next != NO_KIND && !search->reached[next]) {
            search->reached[next] = true;
            follow_changes(search, next);
        }
    }
}

static void report_endless_changes(Parser *parser, ElementSet spreading)
{
    const Content *content = parser->content;
    bool told[MAX_TERRAINS] = {0};
    for (TerrainKind kind = content_count(content, CATALOG_TERRAINS) - 1; kind >= TERRAIN_WALL;
         kind--) {
        Search search = {content->terrains, spreading};
        follow_changes(&search, kind);
        if (!search.reached[kind] || told[kind])
            continue;
        Text cycle = text_of(content_id(content, CATALOG_TERRAINS, kind));
        for (TerrainKind other = 0; other < content_count(content, CATALOG_TERRAINS); other++) {
            Search back = {content->terrains, spreading};
            if (other == kind || !search.reached[other])
                continue;
            follow_changes(&back, other);
            told[other] |= back.reached[kind];
            if (back.reached[kind])
                text_appendf(&cycle, ", %s", content_id(content, CATALOG_TERRAINS, other));
        }
        problem(
            parser->problems, content->terrains[kind].origin,
            "these change into each other for ever: %s; if that is meant, give one 'repeats = yes'",
            cycle.bytes);
    }
}

static const char *terrain_fault(const TerrainDef *terrains, TerrainDef *def, TerrainKind kind)
{
    if (kind < BASIC_TERRAINS && restore_basic_shape(def, kind))
        return "floors are built from this terrain, so its symbol, crossed_by, blocks, lasts, "
               "looks_like and opens_to are fixed";
    if (def->spreads && def->element == ELEMENT_NONE)
        return "'spreads' needs an element to spread";
    if (def->key != NO_KIND && def->opens_to == NO_KIND)
        return "a terrain with a key needs 'opens_to'";
    if (def->opens_to != NO_KIND &&
        (def->crossed_by == GAIT_WALK || terrains[def->opens_to].crossed_by != GAIT_WALK))
        return "a door must stop walkers, with 'crossed_by', and open to a terrain that does not";
    if (def->looks_like != NO_KIND && terrains[def->looks_like].looks_like != NO_KIND)
        return "it cannot look like a terrain that is itself in disguise";
    if (def->lasts == 0 && def->becomes != TERRAIN_ROOM && def->becomes != NO_KIND)
        return "'becomes' needs 'lasts', the turns until it does";
    return NULL;
}

void finish_terrains(Parser *parser)
{
    Content *content = parser->growing;
    ElementSet spreading = 0;
    for (TerrainKind kind = TERRAIN_WALL; kind < content_count(content, CATALOG_TERRAINS); kind++) {
        TerrainDef *def = &content->terrains[kind];
        const char *fault = terrain_fault(content->terrains, def, kind);
        if (fault && !def->origin.file)
            problem(parser->problems,
                    (Origin){layer_path(parser->arena, content->layers, "terrains.ini"), 1},
                    "the section [%s] is missing", content_id(content, CATALOG_TERRAINS, kind));
        else if (fault)
            problem(parser->problems, def->origin, "%s", fault);
        spreading |= def->spreads ? BIT64(def->element) : 0;
    }
    content->terrains[TERRAIN_UNKNOWN].name = "";
    derive_terrain_flags(content);
    report_endless_changes(parser, spreading);
}
