// How a run stands, and what ended it.
#pragma once

#include "tsubomori/content/content.h"

typedef enum { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_DIED, OUTCOME_GAVE_UP } Outcome;

typedef enum {
    CAUSE_NONE,
    CAUSE_MONSTER,
    CAUSE_TRAP,
    CAUSE_ITEM,
    CAUSE_HUNGER,
    CAUSE_POISON,
    CAUSE_WIND,
    CAUSE_SCRIPT,
    CAUSE_TERRAIN,
    CAUSE_STATUS,
    CAUSE_GOAL, // a condition for losing
    CAUSE_TYPES
} CauseType;

// The source of some damage.
typedef struct {
    CauseType type;
    int kind;  // a MonsterKind, TrapKind and so on, as the type says
    int level; // a monster's
} Cause;

extern const Names outcome_names, cause_type_names;

// Where a cause's kind is listed; CATALOG_COUNT if it has none.
Catalog cause_catalog(CauseType type);

// The id of the thing, or else the name of the type.
const char *cause_id(const Content *content, Cause cause);
