// The one danger test, which stops dash, i-dash, travel, explore, rest and a held key.
#pragma once

#include "tsubomori/pilot/guards.h"

// Why the hero stopped.
typedef enum {
    STOP_NONE,
    STOP_ARRIVED,
    STOP_REFUSED, // the rules would not have it
    STOP_NO_WAY,
    STOP_BLOCKED,
    STOP_EXPLORED,
    STOP_LOOT_LEFT, // explored, but for items that are guarded or out of reach
    STOP_NO_STAIRS, // explored, and they are hidden or there are none
    STOP_RESTED,
    STOP_NO_FOE,
    STOP_CONFUSED, // the dangers, from here on
    STOP_UNSEEN,   // something has just struck from beside the hero
    STOP_DEADLY,   // the next command could kill
    STOP_TRAP_AHEAD,
    STOP_BAD_GROUND,
    STOP_LAST_TURN,
    STOP_MONSTER_SEEN,
    STOP_MONSTER_NEAR,
    STOP_DAMAGE,
    STOP_TRAP,
    STOP_STATUS,
    STOP_HUNGER,
    STOP_WIND,
    STOP_ALARM,
    STOP_REASONS
} StopReason;

typedef struct {
    StopReason reason;
    KnownCreature monster; // for the reasons that name one
    Message refusal;
} Stop;

static inline bool stop_is_danger(StopReason reason)
{
    return reason >= STOP_CONFUSED;
}

enum { REMEMBERED_BYSTANDERS = 16 };

// The monsters that were in sight before a step, and which of them were awake and adjacent.
// Zero it at the start of a run.
typedef struct {
    struct {
        CreatureId id;
        bool awake, adjacent;
    } seen[MAX_CREATURES];
    int count;
    // Those that keep their distance are news only the first time, however often they come and go.
    CreatureId bystanders[REMEMBERED_BYSTANDERS];
    int bystander_count; // ever met
    Guards guards;
} Watch;

void watch_start(Watch *watch, const Game *game);

// Judges the step just taken, and starts watching for the next.
Stop watch_judge(Watch *watch, const Game *game);

// The foes in real sight, nearest first. Those that are only sensed from afar are left out.
void list_foes(const Game *game, KnownMonsters *foes);

// A foe that can act.
bool is_threat(const KnownCreature *monster);

// The nearest threat in sight that will come up to the hero; `exists` is false if there is none.
KnownCreature nearest_pursuer(const Game *game);
