// The fixed words that data files use: each enum, and the names it is written with.
#pragma once

#include "tsubomori/base/names.h"
#include "tsubomori/base/numbers.h"
#include "tsubomori/base/rgb.h"

// Indexes into the lists that data files define. They differ between starts, so whatever is
// stored names a kind by its id.
typedef int MonsterKind;
typedef int ItemKind;
typedef int TrapKind;
typedef int RuneKind;
typedef int DungeonKind;
typedef int LookKind;
typedef int PlanKind;
typedef int DisguiseKind;
typedef int EffectKind;
typedef int TerrainKind;
typedef int Status;
typedef int MarkKind;
typedef int TalkKind;
typedef int VaultKind;
typedef int FlagKind;

enum { NO_KIND = NO_NAME, HERO_KIND = -2 };

// The terrains that floors are generated from. terrains.ini adds more.
enum {
    TERRAIN_UNKNOWN, // only in the hero's memory
    TERRAIN_WALL,
    TERRAIN_ROOM,
    TERRAIN_CORRIDOR,
    TERRAIN_WATER,
    BASIC_TERRAINS
};

// How they are written as text.
extern const char terrain_symbols[BASIC_TERRAINS + 1];

// What a tile is part of, whatever its terrain.
typedef enum __attribute__((packed)) { AREA_UNKNOWN, AREA_ROCK, AREA_ROOM, AREA_CORRIDOR } Area;

// How a creature gets about. Each goes wherever those before it can.
typedef enum { GAIT_WALK, GAIT_SWIM, GAIT_FLY, GAIT_THROUGH_WALLS, GAIT_NONE } Gait;

typedef enum { BLOCK_CORNERS, BLOCK_BOLTS, BLOCK_SIGHT } Block;

// What follows from a terrain's definition. The first four start a byte each, so that one word can
// gather them for all eight neighbours of a tile.
typedef enum {
    TILE_STOPS_WALKERS = 1 << 0,
    TILE_STOPS_SWIMMERS = 1 << 8,
    TILE_STOPS_FLYERS = 1 << 16,
    TILE_BLOCKS_CORNERS = 1 << 24,
    TILE_STOPS_ALL = 1 << 1,
    TILE_BLOCKS_BOLTS = 1 << 2,
    TILE_IS_ROCK = 1 << 3,   // it blocks sight and all but wall walkers, so it bounds rooms
    TILE_IS_SCREEN = 1 << 4, // it blocks sight within a room
    TILE_AVOIDED = 1 << 5,
    TILE_ACTS = 1 << 6,    // on whoever enters it or stays
    TILE_CHANGES = 1 << 7, // itself or its neighbours, with time
    TILE_DISGUISED = 1 << 9,
    TILE_OPENS_FREELY = 1 << 10, // a door that needs no key
    TILE_UNSAFE = 1 << 11,       // now or with time, no way to the stairs may depend on it
    TILE_ADDED = 1 << 12,        // none of the basic terrains
    // Those that rooms and steps are derived from.
    TILE_SHAPE = TILE_STOPS_WALKERS | TILE_STOPS_SWIMMERS | TILE_STOPS_FLYERS |
                 TILE_BLOCKS_CORNERS | TILE_IS_ROCK | TILE_IS_SCREEN,
} TileFlag;
typedef uint32_t TileFlags;

static inline TileFlags flag_that_stops(Gait gait)
{
    return gait == GAIT_THROUGH_WALLS ? TILE_STOPS_ALL : (TileFlags)TILE_STOPS_WALKERS << 8 * gait;
}

typedef enum {
    ELEMENT_NONE,
    ELEMENT_FIRE,
    ELEMENT_COLD,
    ELEMENT_LIGHTNING,
    ELEMENT_WATER,
    ELEMENT_DIGGING,
    ELEMENT_CUTTING,
    ELEMENT_COUNT
} Element;

// Each is at war with the others, but for neutrals, who are at war with nobody.
typedef enum { TEAM_FOE, TEAM_HERO, TEAM_NEUTRAL, TEAM_WILD } Team;

typedef enum { SPEED_HALF, SPEED_NORMAL, SPEED_DOUBLE, SPEED_DOUBLE_ATTACK } Speed;

typedef enum { SLUMBER_AWAKE, SLUMBER_NAP, SLUMBER_DEEP } Slumber;

// The statuses that the rules themselves know. statuses.ini adds more.
enum {
    STATUS_SLEEP,
    STATUS_CONFUSION,
    STATUS_PARALYSIS,
    STATUS_BLINDNESS,
    STATUS_SEALED,
    STATUS_SLOW,
    STATUS_FAST,
    STATUS_POISON,
    STATUS_MIGHT,
    STATUS_GUARD,
    STATUS_FEAR,
    STATUS_ROOTED,
    STATUS_FLOATING,
    STATUS_INVISIBLE,
    BASIC_STATUSES
};

// Lasting powers, which a monster is born with and a rune lends.
typedef enum {
    TRAIT_FLIES,
    TRAIT_SWIMS,
    TRAIT_WALL_WALKER,
    TRAIT_STILL,
    TRAIT_ERRATIC,
    TRAIT_THIEF,
    TRAIT_SHY,
    TRAIT_MIMIC,
    TRAIT_UNSEEN,
    TRAIT_GUARDS_STAIRS,
    TRAIT_REGENERATES,
    TRAIT_SLOW_HUNGER,
    TRAIT_FAST_HUNGER,
    TRAIT_TRAP_PROOF,
    TRAIT_RUST_PROOF,
    TRAIT_THEFT_PROOF,
    TRAIT_SEES_TRAPS,
    TRAIT_SEES_UNSEEN,
    TRAIT_SENSES_MONSTERS,
    TRAIT_SENSES_ITEMS,
    TRAIT_QUIET,
    TRAIT_SURE_AIM,
    TRAIT_FAR_THROW,
    TRAIT_WIDE_SWING,
    TRAIT_REACHES_CORNERS,
    TRAIT_DODGES_THROWS,
    TRAIT_REFLECTS_BOLTS,
    TRAIT_KEEPS_LAIR,
    TRAIT_COUNT
} Trait;

typedef enum {
    CLASS_WEAPON,
    CLASS_SHIELD,
    CLASS_RING,
    CLASS_AMMO,
    CLASS_FOOD,
    CLASS_HERB,
    CLASS_SCROLL,
    CLASS_STAFF,
    CLASS_POT,
    CLASS_GOLD,
    CLASS_KEY,
    CLASS_COUNT
} ItemClass;

// The first classes each have an equipment slot.
enum { EQUIPMENT_SLOTS = CLASS_AMMO + 1 };

// What an item is good for. The rules ignore tags; bots and screens read them.
typedef enum {
    TAG_HEAL,
    TAG_CURE,
    TAG_GROWTH,
    TAG_BOOST,
    TAG_HARM,
    TAG_DISABLE,
    TAG_BANISH,
    TAG_ESCAPE,
    TAG_ENCHANT,
    TAG_UNCURSE,
    TAG_IDENTIFY,
    TAG_REVEAL,
    TAG_REVIVE,
    TAG_BAD,
    TAG_MERGE,
    TAG_MEND,
    TAG_BEFRIEND,
    TAG_COUNT
} Tag;

// Sets of the above, made with BIT64() and read with has_bit().
enum { SET_SIZE = 64 };
typedef uint64_t StatusSet;
typedef uint64_t TraitSet;
typedef uint64_t ClassSet;
typedef uint64_t TagSet;
typedef uint64_t ElementSet;
typedef uint64_t BlockSet;
typedef uint64_t MarkSet;
_Static_assert((int)TRAIT_COUNT <= SET_SIZE && (int)TAG_COUNT <= SET_SIZE, "each fits its set");

static inline Gait gait_of(TraitSet traits)
{
    if (has_bit(traits, TRAIT_WALL_WALKER))
        return GAIT_THROUGH_WALLS;
    if (has_bit(traits, TRAIT_FLIES))
        return GAIT_FLY;
    return has_bit(traits, TRAIT_SWIMS) ? GAIT_SWIM : GAIT_WALK;
}

// Removes and gives the lowest member of a set that is not empty.
static inline int set_take(uint64_t *set)
{
    const int member = __builtin_ctzll(*set);
    *set &= *set - 1;
    return member;
}

// Whom an effect reaches.
typedef enum {
    DELIVER_SELF,
    DELIVER_FRONT,    // whoever stands ahead
    DELIVER_BOLT,     // the first creature in line
    DELIVER_BOLT_ANY, // likewise, or the wall if there is none
    DELIVER_BEAM,     // every creature in line
    DELIVER_AROUND,   // the eight neighbours
    DELIVER_BLAST,    // those, and whoever is in the middle
    DELIVER_ROOM,     // every other creature in the room or adjacent
    DELIVER_FLOOR,    // every other creature
    DELIVER_ITEM,     // an item that the user chooses
} Delivery;

// When a monster can use its skill, and on whom.
typedef enum {
    AIM_ADJACENT,
    AIM_LINE,
    AIM_SIGHT,
    AIM_SELF,
    AIM_ANY_TIME,
    AIM_ALLY,
    AIM_HURT_ALLY,
    AIM_OPEN_LINE, // a line that passes no wall's corner, as for a leap
} Aim;

// When using an unknown item is sure to show what it is. The notebook reasons from this.
typedef enum { TELL_MAYBE, TELL_ON_TARGET, TELL_ALWAYS } Tell;

typedef enum { POT_KEEPS, POT_GIVES_BACK, POT_MERGES, POT_POURS } PotManner;

typedef enum { LAYOUT_ROOMS, LAYOUT_MAZE, LAYOUT_HALL, LAYOUT_LAKES } Layout;

// Of a room that is not a rectangle.
typedef enum {
    SHAPE_L,
    SHAPE_CROSS,
    SHAPE_ROUND,
    SHAPE_RING,
    SHAPE_U,
    SHAPE_CAVE,
    SHAPE_PILLARS,
    SHAPE_BAYS,
    SHAPE_DIAMOND
} Shape;

typedef enum {
    COLOR_TEXT,
    COLOR_DIM,
    COLOR_FAINT,
    COLOR_BACKGROUND,
    COLOR_PANEL,
    COLOR_SELECTION,
    COLOR_ALARM,
    COLOR_GUIDE,
    COLOR_SAFE,
    COLOR_TINT,
    COLOR_WHITE,
    COLOR_GRAY,
    COLOR_RED,
    COLOR_ORANGE,
    COLOR_YELLOW,
    COLOR_LIME,
    COLOR_GREEN,
    COLOR_TEAL,
    COLOR_CYAN,
    COLOR_BLUE,
    COLOR_PURPLE,
    COLOR_MAGENTA,
    COLOR_PINK,
    COLOR_BROWN,
    COLOR_SAND,
    COLOR_SHADE_1, // the light on walls in the first-person view, from far to near
    COLOR_SHADE_2,
    COLOR_SHADE_3,
    COLOR_SHADE_4,
    COLOR_SHADE_5,
    COLOR_SHADE_6,
    COLOR_SHADE_7,
    COLOR_SHADE_8,
    COLOR_GROUND_1, // and on the ground
    COLOR_GROUND_2,
    COLOR_GROUND_3,
    COLOR_GROUND_4,
    COLOR_DEEP_WATER,
    COLOR_COUNT
} Color;

// A Color, or an Rgb that has been through rgb_paint().
typedef uint32_t Paint;
enum { NO_PAINT = COLOR_COUNT, PAINT_IS_RGB = 1 << 24 };

static inline Paint rgb_paint(Rgb rgb)
{
    return PAINT_IS_RGB | rgb;
}

static inline bool paint_is_rgb(Paint paint)
{
    return (paint & ~(Paint)RGB_WHITE) == PAINT_IS_RGB;
}

static inline Rgb paint_rgb(Paint paint)
{
    return paint & RGB_WHITE;
}

extern const Names speed_names, slumber_names, basic_status_names, trait_names, class_names,
    tag_names, delivery_names, aim_names, tell_names, pot_manner_names, layout_names, shape_names,
    color_names, basic_terrain_names, gait_names, block_names, element_names, team_names;

// Towards the hero.
static inline bool team_is_peaceful(Team team)
{
    return team == TEAM_HERO || team == TEAM_NEUTRAL;
}
