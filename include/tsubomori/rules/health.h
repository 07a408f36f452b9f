// Damage and healing.
#pragma once

#include "tsubomori/rules/game.h"

// How some damage came about, and how to tell of it.
typedef struct {
    EventKind kind;
    Message message;
    Creature *attacker; // who gains by a kill; may be NULL
    const Item *item;
    Cause cause;
    Element element;
} Harm;

// Damage that is no blow, told as "takes N damage".
static inline Harm plain_harm(Creature *attacker, Cause cause, Element element)
{
    return (Harm){EVENT_HURT, MSG_TAKES_DAMAGE, attacker, NULL, cause, element};
}

void hurt(Game *game, Creature *victim, int amount, Harm harm);

// Gives the HP restored.
int heal(Game *game, Creature *creature, int amount);

// Without a word, and to no more than its maximum.
void set_hp(const Game *game, Creature *creature, int hp);

// The HP at which it becomes its next phase; 0 if it has none.
int hp_at_next_phase(const Game *game, const Creature *creature);
