// The game as the hero knows it. Screens and bots see it through here alone, so none of them can
// give away or use what the hero has not seen.
#pragma once

#include "tsubomori/content/content.h"
#include "tsubomori/rules/command.h"
#include "tsubomori/world/event.h"
#include "tsubomori/world/flood.h"
#include "tsubomori/world/story.h"

typedef struct {
    uint64_t seed;
    DungeonKind dungeon;
    int depth, turn, floor_turn, steps, score, kills;
    Outcome outcome;
    Cause cause;
    bool hunted; // by a shop's guards
    LookKind look;
    Rect map;
} KnownRun;

typedef struct {
    Point at;
    Direction facing;
    bool in_room;
    int level, hp, max_hp, belly, max_belly, gold, exp;
    StatusSet statuses;
} KnownHero;

// What takes some working out.
typedef struct {
    int attack, defense;
} CombatStats;

typedef struct {
    TerrainKind terrain;
    Area area;
    int changes_in; // turns, for a terrain in sight that does not last; otherwise 0
    bool threatened;
    bool in_sight, stairs, shop, trodden;
    bool has_item;
    TrapKind trap; // NO_KIND unless one is known
    Message sign;  // MSG_NONE unless there is one
} KnownTile;

typedef struct {
    KnownCreature at[MAX_CREATURES]; // nearest first
    int count;
} KnownMonsters;

typedef struct {
    KnownItem at[MAX_PACK_SLOTS]; // by slot
    int count;
} KnownItems;

const Content *view_content(const Game *game);
const EventLog *view_events(const Game *game);
KnownRun view_run(const Game *game);
KnownHero view_hero(const Game *game);
// Of the hero, or a monster in sight.
int view_status_turns(const Game *game, CreatureId id, Status status);
CombatStats view_combat_stats(const Game *game);

Goals view_goals(const Game *game);
// May be empty.
const char *view_scene(const Game *game, StoryScene scene);
// `speaker` is NO_ID if there is none.
Conversation view_conversation(const Game *game);
// 0 unless the hero is cut off from the stairs.
int view_turns_until_way_opens(const Game *game);

// The map. All take any point, on the map or off it.
TerrainKind view_terrain(const Game *game, Point at);
Area view_area(const Game *game, Point at);
// The unknown stops everything, as rock does.
TileFlags view_flags(const Game *game, Point at);
KnownTile view_tile(const Game *game, Point at);
KnownItem view_item_at(const Game *game, Point at);
KnownCreature view_creature_at(const Game *game, Point at);
// The steps that a walker is known to be able to take from a tile of the map.
DirectionSet view_steps(const Game *game, Point from);
// Cheap forms of view_tile(), for searches. The point must be on the map.
bool view_has_trap(const Game *game, Point at);
// A known trap, terrain that the hero does well to avoid, or a tile that is about to be struck.
bool view_is_hazard(const Game *game, Point at);
bool view_is_bad_ground(const Game *game, Point at);
bool view_will_turn_bad(const Game *game, Point at);
// Those of view_steps() that keep off such ground, and any that may carry the hero elsewhere.
DirectionSet view_sure_steps(const Game *game, Point from);
// Whether the two can differ on this floor.
bool view_has_lively_ground(const Game *game);
// Whether an item lies there, outside a shop, on a tile that the hero has not stood on.
bool view_has_new_item(const Game *game, Point at);
// Whether it is in a room that the hero has mapped, as by magic, but never stood in.
bool view_is_unvisited_room(const Game *game, Point at);
bool view_has_new_sign(const Game *game, Point at);
// Whether an unmapped tile lies beside this tile of the map.
bool view_borders_unknown(const Game *game, Point at);
// Holds every tile that the hero sees.
Rect view_sight_bounds(const Game *game);
bool view_stairs(const Game *game, Point *stairs);
void view_monsters(const Game *game, KnownMonsters *monsters);

enum { MAX_KNOWN_SPOTS = 256 };

typedef struct {
    Rect mapped;                  // holds every tile that the hero has mapped
    Point spots[MAX_KNOWN_SPOTS]; // the stairs, then every known item and trap, and unread sign
    int spot_count;
    Point threats[MAX_THREATS]; // in sight
    int threat_count;
} KnownMap;

void view_map(const Game *game, KnownMap *map);

typedef enum __attribute__((packed)) { ROOM_PLAIN, ROOM_SHOP, ROOM_MONSTER_HOUSE } RoomUse;

// What a picture needs of a tile, cheap enough to ask of them all.
typedef struct {
    uint8_t terrain; // a TerrainKind
    Area area;
    RoomUse use;
    bool in_sight, borders_unknown;
} Glance;

// The point must be on the map.
Glance view_glance(const Game *game, Point at);
// What the keeper asks for what seems to lie there; 0 unless it is in sight in the hero's shop.
int view_price_at(const Game *game, Point at);

// Items within the hero's reach; for any other id, `exists` is false.
KnownItem view_item(const Game *game, ItemId id);
void view_pack(const Game *game, KnownItems *items);
void view_pot(const Game *game, ItemId pot, KnownItems *items);
// Whether the hero carries a weapon but wields none.
bool view_has_idle_weapon(const Game *game);
int view_pack_cost(const Game *game);
int view_bill(const Game *game);
// What dropping it here would bring in; 0 outside a shop.
int view_sale_price(const Game *game, ItemId id);
// The hero's numbers as they would be with that item equipped, as far as they know.
CombatStats view_combat_stats_with(const Game *game, const KnownItem *item);
int view_throw_range(const Game *game);

// The notebook.
typedef struct {
    ItemKind at[MAX_KINDS];
    int count;
} Candidates;

typedef struct {
    bool met;             // the hero has had one within reach
    ItemKind known_as;    // NO_KIND while unknown
    const char *nickname; // good until the next command
    bool tried;
    int price; // 0 if no shop has told it
} KnownDisguise;

KnownDisguise view_disguise(const Game *game, DisguiseKind disguise);
void view_candidates(const Game *game, DisguiseKind disguise, Candidates *candidates);
bool view_knows_kind(const Game *game, ItemKind kind);

// What an item really is. It answers only once the run is over, and otherwise gives NO_KIND.
ItemKind view_truth(const Game *game, ItemId id);

// Of an ally in sight.
typedef struct {
    int exp, next_exp; // the second is 0 at its last level
    bool would_follow; // down the stairs
} KnownAlly;

// The kind and level of an ally that would not come down the stairs; CAUSE_NONE if all would.
Cause view_straggler(const Game *game);
KnownAlly view_ally(const Game *game, CreatureId id);
// Whom a monster in sight is after, if that is another in sight; `exists` is false if not.
KnownCreature view_enemy_of(const Game *game, CreatureId id);

// Combat, by the real rules.
typedef struct {
    Range dealt, taken; // by one ordinary blow
    int blows_to_kill;  // at worst, if all land
} Duel;

Duel view_duel(const Game *game, CreatureId monster);

bool view_hero_could_strike(const Game *game, Point from, Point to);
// Whether something delivered by the hero would get there, with nobody in the way.
bool view_delivery_covers(const Game *game, Delivery delivery, Direction direction, Point at);
// Whether its blow or skill could find a hero on that tile, from where it stands.
bool view_can_reach(const Game *game, CreatureId monster, Point at);
// How many times its speed lets it act after the hero's next action.
int view_actions_ahead(const Game *game, CreatureId monster);
// Whether it will not come up to the hero: it is fleeing, shy or fixed in place.
bool view_keeps_away(const Game *game, CreatureId monster);

// Whether the map shows that it has no way to the hero, as across water.
bool view_is_cut_off(const Game *game, CreatureId monster);
