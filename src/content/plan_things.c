// The monsters, items, traps and signs of a plan.
#include "plans.h"
#include "schema_macros.h"
#include "values.h"

#include <string.h>

const Names thing_names = NAMES("monster", "item", "trap", "sign");
static const Names line_names = NAMES("monster", "item", "trap", "sign", "stairs");
enum { STAIRS_LINE = THING_SIGN + 1 };

static const Names place_names = NAMES("floor", "pack", "pot", "outside");
static const Names side_names = NAMES("foe", "ally", "neutral", "wild"); // by Team

#define PER_LEVEL false
#define AT(member) offsetof(Thing, member)
#define WORD(name, member, names) FIELD(name, KEYWORD, member, NULL, .choices = &(names))
#define ANYWHERE PLAIN("at", POINT, at, NULL), PERCENT("chance", chance, NULL)
static const Field monster_fields[] = {
    ANYWHERE,
    NUMBER("level", level, NULL, 1, MAX_MONSTER_LEVELS),
    NUMBER("hp", hp, NULL, 1, MAX_STAT),
    CHOICE("facing", facing, NULL, direction_names),
    WORD("foe", team, side_names),
    WORD("ally", team, side_names),
    WORD("neutral", team, side_names),
    WORD("wild", team, side_names),
    SWITCH(stays, NULL),
    ID("talk", talk, NULL, CATALOG_TALKS),
    NUMBER("pack", pack, NULL, 1, 9),
    WORD("awake", slumber, slumber_names),
    WORD("napping", slumber, slumber_names),
    WORD("asleep", slumber, slumber_names),
};
static const Field item_fields[] = {
    ANYWHERE,
    CHOICE("in", place, NULL, place_names),
    WORD("outside", place, place_names),
    CHOICE("from", table, NULL, table_names),
    SET("class", classes, class_names),
    NUMBER("amount", amount, NULL, 0, MAX_STAT),
    NUMBER("plus", plus, NULL, -MAX_PLUS, MAX_PLUS),
    ID_SET("marked", marks, CATALOG_MARKS),
    SWITCH(prize, NULL),
    SWITCH(cursed, NULL),
    SWITCH(known, NULL),
    SWITCH(equipped, NULL),
    SWITCH(for_sale, NULL),
};
static const Field fixture_fields[] = {ANYWHERE, SWITCH(known, NULL)};
#undef AT

static const Schema thing_schemas[] = {SCHEMA(monster_fields), SCHEMA(item_fields),
                                       SCHEMA(fixture_fields), SCHEMA(fixture_fields)};

Catalog thing_catalog(ThingType type)
{
    static const Catalog catalogs[] = {CATALOG_MONSTERS, CATALOG_ITEMS, CATALOG_TRAPS,
                                       CATALOG_MESSAGES};
    return catalogs[type];
}

static int find_kind(Parser *parser, ThingType type, const char *id, Origin origin)
{
    const Catalog catalog = thing_catalog(type);
    if (type != THING_SIGN && strcasecmp(id, "any") == 0 &&
        content_find(parser->content, catalog, id) == NO_KIND)
        return NO_KIND;
    return find_or_report(parser->problems, origin, catalog_nouns.at[catalog],
                          &parser->content->ids[catalog], id);
}

static const char *thing_fault(const Thing *thing, bool says_where, bool in_legend)
{
    if (in_legend && (says_where || (thing->place != PUT_ON_FLOOR && thing->place != PUT_IN_POT)))
        return "the map says where a legend's things are; list this one under [things]";
    if (!in_legend && says_where != (thing->place == PUT_ON_FLOOR))
        return thing->type == THING_ITEM ? "say where it is, once: 'at X Y', 'in pack' or 'in pot'"
                                         : "say where it is, once: 'at X Y'";
    if (table_catalog(thing->table) != thing_catalog(thing->type) && thing->type != THING_SIGN)
        return "'from' takes a table of items";
    if (thing->kind == NO_KIND &&
        (thing->equipped || thing->amount >= 0 || thing->place == PUT_IN_PACK))
        return "an item that is drawn from a table cannot be in the pack, or be given an amount";
    if (thing->prize && (thing->for_sale || thing->place != PUT_ON_FLOOR))
        return "a prize lies on the floor, and is not for sale";
    return NULL;
}

bool parse_thing(Parser *parser, Thing *thing, ThingType type, const char *text, Origin origin,
                 bool in_legend)
{
    static const TableKind tables[] = {TABLE_MONSTERS, TABLE_ITEMS, TABLE_TRAPS, TABLE_TRAPS};
    const int problems_before = parser->problems->count;
    warn_of_semicolons(parser, &(Field){.type = FIELD_SET}, text, origin);
    Text tidy = clauses_tidy(text);
    char *clauses = tidy.bytes;
    const char *id = string_split(&clauses, ",");
    *thing = (Thing){origin,
                     type,
                     find_kind(parser, type, id, origin),
                     tables[type],
                     .chance = 100,
                     .facing = DIR_COUNT,
                     .amount = NOT_GIVEN};
    const Schema *schema = &thing_schemas[type];
    const FieldSet given = parse_clauses(parser, schema, thing, clauses ? clauses : "", origin);
    thing->has_talk = field_was_given(schema, given, "talk");
    for (int i = 0; i < side_names.count; i++)
        thing->has_team |= field_was_given(schema, given, side_names.at[i]);
    if (thing->equipped && !field_was_given(schema, given, "in"))
        thing->place = PUT_IN_PACK;
    if (thing->for_sale && !field_was_given(schema, given, "from"))
        thing->table = TABLE_SHOP;
    const char *fault = thing_fault(thing, field_was_given(schema, given, "at"), in_legend);
    if (fault && parser->problems->count == problems_before)
        problem(parser->problems, origin, "%s", fault);
    return parser->problems->count == problems_before;
}

static void read_stairs(Parser *parser, Plan *plan, const IniEntry *entry)
{
    Thing stairs = {0};
    parse_clauses(parser, &(Schema){fixture_fields, 1}, &stairs, entry->value, entry->origin);
    if (plan->has_stairs)
        problem(parser->problems, entry->origin, "a floor has one staircase");
    plan->stairs = stairs.at;
    plan->has_stairs =
        check_footing(parser, plan, stairs.at, GAIT_WALK, "staircase", entry->origin);
}

void read_things(Parser *parser, Plan *plan, const IniSection *section)
{
    for (const IniEntry *entry = section->entries;
         entry && entry < section->entries + section->count; entry++) {
        const int type =
            find_or_report(parser->problems, entry->origin, "key", &line_names, entry->key);
        Thing thing;
        if (type == STAIRS_LINE)
            read_stairs(parser, plan, entry);
        else if (type != NO_NAME &&
                 parse_thing(parser, &thing, (ThingType)type, entry->value, entry->origin, false))
            *ARENA_APPEND(parser->arena, plan->things, plan->thing_count) = thing;
    }
}
