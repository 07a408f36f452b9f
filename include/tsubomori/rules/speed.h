// How often a creature acts.
#pragma once

#include "tsubomori/rules/game.h"

static inline Speed creature_speed(const Game *game, const Creature *creature)
{
    const Speed born = creature_numbers(game, creature)->speed;
    if (creature_is(creature, STATUS_SLOW))
        return born > SPEED_NORMAL ? SPEED_NORMAL : SPEED_HALF;
    if (creature_is(creature, STATUS_FAST))
        return born == SPEED_HALF ? SPEED_NORMAL : SPEED_DOUBLE_ATTACK;
    return born;
}

// How many rounds of a turn a monster of that speed takes part in.
static inline int speed_rounds(Speed speed, int turn)
{
    if (speed == SPEED_HALF)
        return turn % 2;
    return speed == SPEED_NORMAL ? 1 : 2;
}

// How many turns the monsters get after the hero's next action: 0, 1 or 2.
int turns_after_action(const Game *game);
