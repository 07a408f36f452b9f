// The keys of every data file.
#pragma once

#include "fields.h"

// Records with ids. A key that is left out takes its default.
extern const Schema monster_schema, item_schema, trap_schema, rune_schema, dungeon_schema,
    look_schema, terrain_schema, status_schema, mark_schema, talk_schema;

// Fixed sections. The shipped file must give every key that has no default.
extern const Schema class_schema, settings_schema, hero_rules_schema, combat_rules_schema,
    monster_rules_schema, floor_rules_schema;

// Texts, which messages.ini, labels.ini and the languages set.
extern const Schema message_schema, label_schema, disguise_schema;
