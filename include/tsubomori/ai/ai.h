// What monsters want to do. Nothing here changes the world: the scheduler acts on the answers.
#pragma once

#include "tsubomori/rules/dice.h"

typedef enum { INTENT_STAY, INTENT_MOVE, INTENT_SKILL, INTENT_ATTACK } IntentKind;

typedef struct {
    IntentKind kind;
    Direction direction;   // of the step or the blow
    Mind mind;             // what the monster will remember
    const Creature *enemy; // whom it has in view, and is after; may be NULL
} Intent;

// Every creature's intent, by its index in the world. The hero stays.
typedef struct {
    Intent of[MAX_CREATURES];
    bool stays[MAX_CREATURES + 1]; // by Tile.occupant: whether whoever is there will not move
    int count;
} Intents;

// First, for each monster: move, skill or attack.
void ai_choose_action(const Game *game, const Creature *monster, Dice dice, Intent *intent);

// Then, for each mover, now that it is known who will not move: which way.
// Changes its own intent alone, to INTENT_STAY if there is nowhere to go.
void ai_choose_step(const Game *game, const Creature *monster, Intents *intents, Dice dice);

// What a mover makes of having been sent back by `blocker`.
Mind ai_after_rollback(const Creature *mover, const Creature *blocker, bool head_on);
