// What the parts of reading a plan share.
#pragma once

#include "loader.h"

enum { NOT_GIVEN = -1 };

// plan_map.c: false if there is no map to put things on
bool read_map(Parser *parser, Plan *plan, const IniSection *map, const IniSection *legend);

// plan_things.c
extern const Names thing_names; // by ThingType
// Reads "ID, clause, clause". In a legend, the map says where it is.
bool parse_thing(Parser *parser, Thing *thing, ThingType type, const char *text, Origin origin,
                 bool in_legend);
void read_things(Parser *parser, Plan *plan, const IniSection *section);

// plan_checks.c
bool check_footing(Parser *parser, const Plan *plan, Point at, Gait gait, const char *what,
                   Origin origin);
void check_plan(Parser *parser, const Plan *plan, Origin hero_origin);

// vault_checks.c: also notes the sides that have an entrance
void check_vault(Parser *parser, Plan *vault);
