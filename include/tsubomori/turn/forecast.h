// The most that a command can cost the hero. It comes from rehearsing the real rules and scripts on
// a copy of what the hero knows, once for each way that chance could fall.
#pragma once

#include "tsubomori/rules/command.h"
#include "tsubomori/world/flood.h"
#include "tsubomori/world/wounds.h"

typedef struct {
    Wounds wounds;  // their total is the forecast
    bool deadly;    // it could take the hero's last HP, healing on the way included
    bool uncertain; // an unknown item, a warp or a long sleep could bring more
} Forecast;

static inline bool forecast_may_cost(const Forecast *forecast)
{
    return forecast->wounds.total > 0 || forecast->uncertain;
}

// It is not in a replay of other rules, where every forecast below is empty.
bool forecast_is_possible(const Game *game);

// Nothing for a command that would be refused or takes no time.
Forecast forecast_command(const Game *game, const Command *command);
Forecast forecast_wait(const Game *game);

// The ways to spend a turn that cannot kill.
typedef struct {
    DirectionSet steps;
    bool waiting;
} Escapes;

Escapes forecast_escapes(const Game *game);

// Whether the command could kill, where some step or waiting could not.
bool forecast_is_rash(const Game *game, const Command *command);

// The most that one deed of a monster's takes from a hero whom it can reach.
typedef struct {
    int blow; // with whatever rides on it
    int skill;
} Tricks;

// Of a monster in sight, against the hero as they are.
Tricks forecast_tricks(const Game *game, CreatureId monster);

// What a kind does to any hero, as one who has met it before would know.
typedef struct KindTricks {
    bool ready;
    int skill, skill_percent; // what gets past any defence, and how much of a blow is added
    int on_hit;               // what rides on a blow
    int backlash;             // what striking it can cost
} KindTricks;

KindTricks forecast_kind(const Game *game, MonsterKind kind, int level);

// Digging out every kind now, after which forecast_kind() only reads, and any thread may call it.
void forecast_study_kinds(const Game *game);
