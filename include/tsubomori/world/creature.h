// The hero and the monsters: one kind of thing, under the same rules.
#pragma once

#include "tsubomori/world/floor.h"
#include "tsubomori/world/ids.h"

typedef enum { JOB_NONE, JOB_KEEPER, JOB_SENTRY } Job; // a sentry stays where it is

// In a rehearsal, since the hero cannot tell whether a monster is on one.
enum { DETOUR_UNKNOWN = -1 };

// What a monster remembers between turns.
typedef struct {
    Direction heading, sub_heading; // at right angles: together they name a quadrant
    bool hunting;
    CreatureId target; // whom it hunts, or last did
    Point last_seen;
    int detour; // steps still to take along the shortest path
    Point detour_goal;
    int thwarted; // steps for which it keeps to sure ground, and heeds neither pack nor exit
} Mind;

enum { THWARTED_STEPS = 10 };

// Something has undone its step, and would again if it tried the same.
static inline void mind_thwart(Mind *mind)
{
    mind->thwarted = THWARTED_STEPS;
}

typedef struct {
    CreatureId id;
    MonsterKind kind; // or HERO_KIND
    Team team;
    Job job;
    CreatureId grudge; // who hurt it last, unless that was the hero
    CreatureId pack;   // its first member's id; NO_ID for a loner
    TalkKind talk;
    int exp; // an ally's, towards its next level
    int level;
    Point at;
    Direction facing;
    int hp, max_hp, attack, defense;
    int16_t status_turns[MAX_STATUSES];
    ItemId equipment[EQUIPMENT_SLOTS];
    Slumber slumber;
    ItemKind mimicking; // NO_KIND once it is seen for what it is
    Mind mind;
    bool latecomer;   // it was not there when the hero came to the floor
    bool has_tricked; // it has used its skill or a reflex
    bool dead;        // or otherwise gone; world_sweep() removes it
    bool travelling;  // with the hero between two floors, and so on neither

    // Derived by creature_refresh(); never saved.
    StatusSet statuses, immune; // the first with those that others include
    TraitSet traits;
    Affinities affinities;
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
    return creature && creature->id == HERO_ID;
}

static inline bool creature_is_ally(const Creature *creature)
{
    return creature && creature->team == TEAM_HERO && creature->id != HERO_ID;
}

// Whether it may fight someone other than the hero.
static inline bool creature_has_feud(const Creature *creature)
{
    return creature_is_ally(creature) || creature->team == TEAM_WILD || creature->grudge != NO_ID;
}

// Whether it lets the hero change places with it.
static inline bool creature_yields(const Creature *creature)
{
    return creature_is_ally(creature) ||
           (creature->team == TEAM_NEUTRAL && creature->job != JOB_KEEPER &&
            !creature_has(creature, TRAIT_STILL));
}

static inline Gait creature_gait(const Creature *creature)
{
    return gait_of(creature->traits);
}

static inline bool creature_is_helpless(const Creature *creature)
{
    return creature->statuses & (BIT64(STATUS_SLEEP) | BIT64(STATUS_PARALYSIS));
}

// It strikes at tiles, whoever is on them.
static inline bool creature_blunders(const Creature *creature)
{
    return creature->statuses & (BIT64(STATUS_CONFUSION) | BIT64(STATUS_BLINDNESS));
}

static inline bool creature_can_act(const Creature *creature)
{
    return !creature->dead && !creature_is_helpless(creature) &&
           creature->slumber == SLUMBER_AWAKE && creature->mimicking == NO_KIND;
}

// Whether a blow from that tile reaches the neighbouring tile `to`.
static inline bool can_strike_from(const Floor *floor, const Creature *attacker, Point from,
                                   Point to)
{
    return point_distance(from, to) == 1 &&
           (creature_has(attacker, TRAIT_REACHES_CORNERS) ||
            !floor_corner_blocks(floor, from, direction_toward(from, to)));
}

// Faces that way, and takes the quadrant around it as the way to wander.
void creature_head(Creature *creature, Direction direction);
