// How a fight is likely to go.
#pragma once

#include "state.h"

enum { CERTAIN_DEATH = 1000 };

Foe size_up(const Bot *bot, const KnownCreature *monster);

// The worst of each foe that can reach the hero. Rehearsing the whole turn wins no more games, and
// takes a fifth of their time.
int cost_of_waiting(const Bot *bot);
int cost_of_step(const Bot *bot, Direction step);

int blows_to_kill(const Foe *foe);

// The HP that killing it would cost, toe to toe and with the first blow.
int duel_cost(const Foe *foe);

// Likewise for all the active foes together, if the hero first spends `delay` turns otherwise.
int fight_cost(const Bot *bot, const Foes *foes, int delay);

// From 0 to CERTAIN_DEATH.
int risk_of(int cost, int hp);

// The foe that the hero would hit first by throwing that way, or NULL.
const Foe *foe_in_line(const Bot *bot, Direction direction, int range);

// The active foe within reach that is best struck first, or NULL.
const Foe *choose_opponent(const Bot *bot);

bool faces_guardian(const Bot *bot);

// Whether it will walk up to a hero who stays put.
bool will_come(const Foe *foe);
