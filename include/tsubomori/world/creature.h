// The hero and the monsters: one kind of thing, under the same rules.
#pragma once

#include "tsubomori/world/floor.h"
#include "tsubomori/world/ids.h"

typedef enum { ROLE_FOE, ROLE_KEEPER, ROLE_HERO } Role;

// In a rehearsal, since the hero cannot tell whether a monster is on one.
enum { DETOUR_UNKNOWN = -1 };

// What a monster remembers between turns.
typedef struct {
    Direction heading, sub_heading; // at right angles: together they name a quadrant
    bool hunting;
    Point last_seen; // the hero
    int detour;      // steps still to take along the shortest path
    Point detour_goal;
} Mind;

typedef struct {
    CreatureId id;
    MonsterKind kind; // or HERO_KIND
    Role role;
    int level;
    Point at;
    Direction facing;
    int hp, max_hp, attack, defense;
    int status_turns[STATUS_COUNT];
    ItemId equipment[EQUIPMENT_SLOTS];
    Slumber slumber;
    ItemKind mimicking; // NO_KIND once it is seen for what it is
    Mind mind;
    bool dead; // or otherwise gone; world_sweep() removes it

    // Derived by creature_refresh(); never saved.
    StatusSet statuses, immune;
    TraitSet traits;
} Creature;

static inline bool creature_has(const Creature *creature, Trait trait)
{
    return has_bit(creature->traits, trait);
}

static inline bool creature_is(const Creature *creature, Status status)
{
    return has_bit(creature->statuses, status);
}

static inline bool creature_is_hero(const Creature *creature)
{
    return creature && creature->role == ROLE_HERO;
}

static inline Gait gait_of(TraitSet traits)
{
    if (has_bit(traits, TRAIT_WALL_WALKER))
        return GAIT_THROUGH_WALLS;
    return has_bit(traits, TRAIT_FLIES) || has_bit(traits, TRAIT_SWIMS) ? GAIT_FLY : GAIT_WALK;
}

static inline Gait creature_gait(const Creature *creature)
{
    return gait_of(creature->traits);
}

static inline bool creature_is_helpless(const Creature *creature)
{
    return creature->statuses & (BIT(STATUS_SLEEP) | BIT(STATUS_PARALYSIS));
}

// It strikes at tiles, whoever is on them.
static inline bool creature_blunders(const Creature *creature)
{
    return creature->statuses & (BIT(STATUS_CONFUSION) | BIT(STATUS_BLINDNESS));
}

static inline bool creature_can_act(const Creature *creature)
{
    return !creature->dead && !creature_is_helpless(creature) &&
           creature->slumber == SLUMBER_AWAKE && creature->mimicking == NO_KIND;
}

// Faces that way, and takes the quadrant around it as the way to wander.
void creature_head(Creature *creature, Direction direction);
