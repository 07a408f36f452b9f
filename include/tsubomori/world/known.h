// Things as the hero knows them: plain values, with nothing in them that the hero has not seen.
#pragma once

#include "tsubomori/content/definitions.h"
#include "tsubomori/world/ids.h"

enum { UNKNOWN_AMOUNT = -1 };

typedef enum { FOUND_NOWHERE, FOUND_ON_FLOOR, FOUND_IN_PACK, FOUND_IN_POT } Whereabouts;

typedef struct {
    bool exists;
    ItemId id; // NO_ID for one that is seen only from afar
    ItemClass class;
    ItemKind kind;         // NO_KIND while unknown
    DisguiseKind disguise; // NO_KIND once known
    int cost;
    int amount;
    int held; // the items in a pot
    bool appraised, cursed, equipped;
    int plus;
    RuneKind runes[MAX_RUNES];
    int rune_count;
    int price; // 0 unless it is for sale
    Whereabouts where;
    int slot;
} KnownItem;

typedef struct {
    bool exists;
    bool seen; // if not, nothing below is filled in
    CreatureId id;
    MonsterKind kind;
    int level;
    Point at;
    Direction facing;
    int hp, max_hp;
    StatusSet statuses;
    Slumber slumber;
    Speed speed;
    bool peaceful;
} KnownCreature;

static inline bool known_is_hero(const KnownCreature *creature)
{
    return creature->seen && creature->id == HERO_ID;
}
