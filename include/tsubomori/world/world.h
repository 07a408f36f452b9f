// The whole state of a run, as one plain value without pointers: a copy is a snapshot.
//
// Creatures and items lie in the order of their creation. Nothing is taken out of those arrays
// until world_sweep(), between turns, so a pointer to one stays good however the rules and
// scripts nest; check `dead` or PLACE_GONE after anything that could have removed it.
#pragma once

#include "tsubomori/base/rng.h"
#include "tsubomori/content/content.h"
#include "tsubomori/world/creature.h"
#include "tsubomori/world/item.h"
#include "tsubomori/world/outcome.h"
#include "tsubomori/world/story.h"

enum { MAX_STORE_ENTRIES = 512, STORE_KEY_SIZE = 96, STORE_TEXT_SIZE = 96 };

// How much an unknown item has failed to show. Each step rules out one more Tell.
typedef enum { SILENCE_UNTRIED, SILENCE_WITHOUT_TARGET, SILENCE_ON_TARGET } Silence;

// What the hero has learned about one kind of item.
typedef struct {
    bool known;
    bool met;              // has been within the hero's reach
    DisguiseKind disguise; // NO_KIND if its class has none
    Silence silence;
    bool priced;
    uint64_t found_on[(MAX_DEPTH + 64) / 64]; // a bit for each floor
    char nickname[NICKNAME_SIZE];
} Lore;

typedef struct {
    bool open;
    Point door, post; // where the keeper stands with and without a bill to collect
    bool hero_inside;
    int stock_value; // of the goods on display when nothing was owed, plus fees since
    bool robbed;
} Shop;

typedef enum { STORED_NUMBER, STORED_BOOLEAN, STORED_TEXT } StoredType;

// A value that a script keeps. The key starts with its mod's name and a slash.
typedef struct {
    char key[STORE_KEY_SIZE];
    StoredType type;
    int64_t number;
    char text[STORE_TEXT_SIZE];
} StoreEntry;

typedef struct {
    uint64_t seed;
    DungeonKind dungeon;
    int depth, deepest;
    int turn, floor_turn, steps;
    Outcome outcome;
    Cause cause;
    Rng rng;
    int next_id;
    int floors_to_fall; // asked for during a turn, and carried out after it

    // The hero's own, beyond what every creature has.
    int exp, gold, kills;
    int belly, max_belly, digestion, healing;
    bool quickened; // has had the first of a fast hero's two actions

    Floor floor;
    Shop shop;
    Quest quest;
    Conversation conversation;
    int creature_count, item_count, store_count, threat_count;
    Threat threats[MAX_THREATS];
    Creature creatures[MAX_CREATURES]; // the hero is first
    Item items[MAX_ITEMS];
    Lore lore[MAX_KINDS];                // by ItemKind
    StoreEntry store[MAX_STORE_ENTRIES]; // sorted by key

    // Never saved.
    bool sight_is_stale; // something changed that the hero's memory may have to follow
    bool needs_sweep;
    bool needs_settling;     // terrain has changed, perhaps under someone
    bool has_feuds;          // false only if no creature has one
    unsigned prizes_claimed; // a bit for each Item.prize whose others are still to vanish
} World;

// Starts a run: a hero, no floor yet, and the unknown items' names shuffled.
void world_begin(World *world, const Content *content, uint64_t seed, DungeonKind dungeon);

// Copies only the parts in use, which are a tenth of the whole.
void world_copy(World *to, const World *from, const Content *content);

// Removes everything but the hero, those travelling with them and their belongings, and leaves
// solid rock.
void world_clear_floor(World *world, int width, int height);

// Removes dead creatures and items that are gone. Pointers to either are void afterwards.
void world_sweep(World *world);

// Enters every creature in the tile that it stands on.
void world_reindex_creatures(World *world);

// Rebuilds all that is derived, as after loading.
void world_derive(World *world, const Content *content);

// The same for two worlds that will play alike, and all but surely different otherwise.
uint64_t world_key(const World *world, const Content *content);

// The first broken invariant, in words, or NULL if the world is sound.
const char *world_fault(const World *world, const Content *content);

// Like strchr(), the look-ups below take a const World and leave constness to the caller.

static inline Creature *world_hero(const World *world)
{
    return (Creature *)&world->creatures[0];
}

// NULL if there is none.
static inline Creature *creature_at(const World *world, Point at)
{
    const int occupant = tile_at(&world->floor, at)->occupant;
    return occupant ? (Creature *)&world->creatures[occupant - 1] : NULL;
}

static inline Item *item_at(const World *world, Point at)
{
    const int item = tile_at(&world->floor, at)->item;
    return item ? (Item *)&world->items[item - 1] : NULL;
}

// NULL if it is dead or gone.
Creature *creature_find(const World *world, CreatureId id);
Item *item_find(const World *world, ItemId id);

// Likewise, but also finding what has died or gone since the last sweep.
Creature *creature_record(const World *world, CreatureId id);
Item *item_record(const World *world, ItemId id);

static inline const DungeonDef *world_dungeon(const World *world, const Content *content)
{
    return &content->dungeons[world->dungeon];
}

// Creatures: creature.c

// Gives NULL if the floor is full. The tile must be free.
Creature *creature_create(World *world, const Content *content, MonsterKind kind, int level,
                          Point at);

void creature_set_team(World *world, Creature *creature, Team team);

// Sets the kind and level, and the numbers that follow from them, at full health.
void monster_become(World *world, const Content *content, Creature *monster, MonsterKind kind,
                    int level);

// Gives the hero another level, and the gain or loss that comes with it.
void hero_set_level(World *world, const Content *content, int level);

// Derives traits and immunities. Call it after changing statuses or equipment.
void creature_refresh(const World *world, const Content *content, Creature *creature);

// The tile must be free.
void creature_put(World *world, Creature *creature, Point at);

// Takes it off the floor. What it carries is the caller's to deal with first.
void creature_remove(World *world, Creature *creature);

// The runes at work in a creature's equipment; none while it is sealed.
typedef struct {
    const RuneDef *at[EQUIPMENT_SLOTS * (MAX_RUNES + 1)];
    int count;
} RuneList;
RuneList creature_runes(const World *world, const Content *content, const Creature *creature);

// The free tile nearest to `from` that a creature of that gait can be on.
bool find_standing_room(const World *world, Point from, Gait gait, Point *found);

// The store: store.c

// The index of the first entry that is not before the key.
int store_position(const World *world, const char *key);
// NULL if there is none.
const StoreEntry *store_find(const World *world, const char *key);
// False if the store is full.
bool store_put(World *world, const StoreEntry *entry);
void store_remove(World *world, const char *key);

// Flags are what talks remember. They are kept in the store, and all mods share them.
bool flag_is_set(const World *world, const char *name);
bool flag_set(World *world, const char *name, bool value);

// Items: item.c

// A plain item in the air, with the largest usual amount. NULL if the floor is full.
Item *item_create(World *world, const Content *content, ItemKind kind);

// Likewise, with its amount, plus and curse rolled.
Item *item_roll(World *world, const Content *content, ItemKind kind, Rng *rng);

// Parts one from a stack, into the air. Anything else is lifted whole. NULL if the floor is full.
Item *item_lift_one(World *world, const Content *content, Item *item);

// Why the item cannot go there, or MSG_NONE. `leaving` is an item about to make room, or NULL.
Message item_move_refusal(const World *world, const Content *content, const Item *item, Place to,
                          const Item *leaving);

// The only way that an item's place changes. Gives the item that now holds it, which is another
// where it joined a stack, or NULL, with nothing changed, if it cannot go there.
Item *item_move(World *world, const Content *content, Item *item, Place to);

// Deals out the slots of one pack or pot anew. `order` lists all that is in it.
void items_reorder(World *world, const ItemId *order, int count);

// Joins a like stack in the same place, if there is one.
void item_join_stack(World *world, const Content *content, Item *item);

// Puts it on the free tile nearest to `at`. False, with nothing changed, if there is none.
bool item_scatter(World *world, const Content *content, Item *item, Point at);
bool find_item_room(const World *world, Point from, Point *found);

ItemList items_in(const World *world, Place container);
int pack_cost(const World *world, const Content *content, CreatureId owner);

// The place of the item, or of its pot.
Place item_outer_place(const World *world, const Item *item);

// Whoever has it equipped, or NULL.
Creature *item_wearer(const World *world, const Item *item);

// Takes the slot of its class, or frees it.
void item_set_equipped(World *world, const Content *content, Item *item, bool equipped);

static inline const ItemDef *item_def(const Content *content, const Item *item)
{
    return &content->items[item->kind];
}

// With the one that its kind is born with.
static inline int item_rune_total(const Content *content, const Item *item)
{
    return item->rune_count + (item_def(content, item)->rune != NO_KIND);
}

void world_remove_threats(World *world, CreatureId by);
