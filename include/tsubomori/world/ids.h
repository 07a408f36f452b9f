// Creatures and items are numbered from 1 as they are created, and a number is never used again.
// So an id is safe to keep: once its thing is gone, looking it up finds nothing.
#pragma once

#include "tsubomori/content/vocabulary.h"

typedef int CreatureId;
typedef int ItemId;

enum { NO_ID = 0, HERO_ID = 1 };

// A monster that is shut in an item.
typedef struct {
    MonsterKind kind;
    int level; // 0 if there is none
} Captive;
