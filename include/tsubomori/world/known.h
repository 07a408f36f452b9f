// Things as the hero knows them: plain values, with nothing in them that the hero has not seen.
#pragma once

#include "tsubomori/content/content.h"
#include "tsubomori/world/ids.h"

#include <limits.h>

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
    Captive captive;
    int broken_from; // as an Item's, if the hero knows that kind
    bool appraised, cursed, equipped;
    bool prize;
    MarkSet marks;
    int plus;
    RuneKind runes[MAX_RUNES];
    int rune_count;
    int price; // 0 unless it is for sale
    Whereabouts where;
    int slot;
} KnownItem;

static inline bool known_pours(const Content *content, const KnownItem *item)
{
    return item->kind != NO_KIND && item_pours(&content->items[item->kind]);
}

// Whether it is a pot that items go into.
static inline bool known_holds_items(const Content *content, const KnownItem *item)
{
    return item->class == CLASS_POT && !known_pours(content, item);
}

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
    Team team;
    bool peaceful; // towards the hero
    bool stays;    // it has been told to, or keeps a post
    bool yields;   // it will change places with the hero
    bool in_pack;
    int worth; // percent of its kind's experience
} KnownCreature;

static inline bool known_is_hero(const KnownCreature *creature)
{
    return creature->seen && creature->id == HERO_ID;
}

static inline bool known_is_ally(const KnownCreature *creature)
{
    return creature->seen && creature->team == TEAM_HERO && creature->id != HERO_ID;
}

enum { NEVER = INT_MAX };

// The dungeon's conditions and the floor's, as they stand. Any one of those for winning is enough.
typedef struct {
    bool stairs_win, clear;
    MonsterKind slay, protect;
    ItemKind find;
    int turns_to_win, turns_to_lose; // or NEVER
    bool scored;
} Goals;
