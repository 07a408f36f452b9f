// Damage, healing, death, experience and the belly.
#pragma once

#include "tsubomori/rules/game.h"

// How some damage came about, and how to tell of it.
typedef struct {
    EventKind kind;
    Message message;
    Creature *attacker; // who gains by a kill; may be NULL
    const Item *item;
    Cause cause;
} Harm;

Cause cause_of(const Creature *attacker);

// Damage that is no blow, told as "takes N damage".
static inline Harm plain_harm(Creature *attacker, Cause cause)
{
    return (Harm){EVENT_HURT, MSG_TAKES_DAMAGE, attacker, NULL, cause};
}

void hurt(Game *game, Creature *victim, int amount, Harm harm);

// Gives the HP restored.
int heal(Game *game, Creature *creature, int amount);

// Without a word, and to no more than its maximum.
void set_hp(const Game *game, Creature *creature, int hp);

// Takes a monster off the floor without a death. What it carries falls there.
void dismiss(Game *game, Creature *monster);

// Shows a mimic for what it is.
void unmask(Game *game, Creature *creature);

// Wakes a monster that something was done to, and turns it on the hero if they did it.
void disturb(Game *game, Creature *creature, const Creature *by);

// Gives whether the level changed.
bool change_level(Game *game, Creature *creature, int by);
void gain_exp(Game *game, int exp);

// Fills the hero's belly, or with a negative amount empties it.
void feed(Game *game, int amount);

void end_run(Game *game, Outcome outcome, Cause cause);
