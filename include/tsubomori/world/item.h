// An item, and the one record of where it is.
#pragma once

#include "tsubomori/content/definitions.h"
#include "tsubomori/world/ids.h"

typedef enum {
    PLACE_GONE, // world_sweep() removes it
    PLACE_AIR,  // being thrown or used; nothing is here between commands
    PLACE_FLOOR,
    PLACE_PACK,
    PLACE_POT,
} PlaceKind;

typedef struct {
    PlaceKind kind;
    Point at;   // on the floor
    int holder; // the CreatureId of a pack, or the ItemId of a pot
    int slot;   // in a pack or pot; item_move() picks it, and it stays until the item leaves
} Place;

typedef struct {
    ItemId id;
    ItemKind kind;
    Place place;
    int amount; // of a stack or of gold; a staff's charges; a pot's capacity
    int plus;
    RuneKind runes[MAX_RUNES]; // besides the one its kind is born with
    int rune_count;
    MarkSet marks;
    Captive captive;
    int broken_from; // the ItemKind of the pot that these are the remains of, plus 1; or 0
    int prize;       // taking it makes the others with this number vanish; 0 for none
    bool cursed;
    bool appraised; // the hero knows its plus and whether it is cursed
    bool touched;   // the hero has stood on it, so recall finds it
    bool for_sale;
    bool native; // drawn from this floor's table, which tells the notebook something
} Item;

// The contents of a pack or a pot, by slot.
typedef struct {
    const Item *at[MAX_PACK_SLOTS];
    int count;
} ItemList;

static inline Place place_on_floor(Point at)
{
    return (Place){.kind = PLACE_FLOOR, .at = at};
}

static inline Place place_in_pack(CreatureId owner)
{
    return (Place){.kind = PLACE_PACK, .holder = owner};
}

static inline Place place_in_pot(ItemId pot)
{
    return (Place){.kind = PLACE_POT, .holder = pot};
}

static inline bool item_is_in(const Item *item, Place container)
{
    return item->place.kind == container.kind && item->place.holder == container.holder;
}
