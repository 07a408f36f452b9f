// The fixed words that data files use: each enum, and the names it is written with.
#pragma once

#include "tsubomori/base/names.h"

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

enum { NO_KIND = NO_NAME, HERO_KIND = -2 };

// One byte wide, as every tile holds two.
typedef enum __attribute__((packed)) {
    TERRAIN_UNKNOWN, // only in the hero's memory
    TERRAIN_WALL,
    TERRAIN_ROOM,
    TERRAIN_CORRIDOR,
    TERRAIN_WATER,
    TERRAIN_COUNT
} Terrain;

// How floors are written as text, by Terrain.
extern const char terrain_symbols[TERRAIN_COUNT + 1];

typedef enum { SPEED_HALF, SPEED_NORMAL, SPEED_DOUBLE, SPEED_DOUBLE_ATTACK } Speed;

typedef enum { SLUMBER_AWAKE, SLUMBER_NAP, SLUMBER_DEEP } Slumber;

typedef enum {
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
    STATUS_COUNT
} Status;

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
    TAG_COUNT
} Tag;

// Sets of the enums above, made with BIT() and read with has_bit().
typedef unsigned StatusSet;
typedef unsigned TraitSet;
typedef unsigned ClassSet;
typedef unsigned TagSet;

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

typedef enum { POT_KEEPS, POT_GIVES_BACK, POT_MERGES } PotManner;

typedef enum { LAYOUT_ROOMS, LAYOUT_MAZE, LAYOUT_HALL, LAYOUT_LAKES } Layout;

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
    COLOR_SHADE_1, // the first-person view, from far to near
    COLOR_SHADE_2,
    COLOR_SHADE_3,
    COLOR_SHADE_4,
    COLOR_SHADE_5,
    COLOR_SHADE_6,
    COLOR_SHADE_7,
    COLOR_SHADE_8,
    COLOR_GROUND_1,
    COLOR_GROUND_2,
    COLOR_GROUND_3,
    COLOR_GROUND_4,
    COLOR_DEEP_WATER,
    COLOR_COUNT
} Color;

extern const Names speed_names, slumber_names, status_names, trait_names, class_names, tag_names,
    delivery_names, aim_names, tell_names, pot_manner_names, layout_names, color_names;
