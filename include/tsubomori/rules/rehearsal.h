// One run of the real rules on a copy of the game, for the forecast. Nothing is left to chance in
// it: wherever the rules would roll, they ask which of the possible outcomes to take.
#pragma once

#include "tsubomori/rules/game.h"
#include "tsubomori/world/wounds.h"

enum { MAX_FORKS = 256 };

// A slight choice, such as a monster's step, can cost the hero more than its first option does
// only if something later depends on where everyone stands.
typedef enum { CHOICE_WEIGHTY, CHOICE_SLIGHT } ChoiceWeight;

typedef struct {
    uint8_t options, weight; // a ChoiceWeight
} Fork;

struct Rehearsal {
    uint8_t taken[MAX_FORKS]; // set beforehand: the option to take at each fork, in order
    bool tricks_last;         // likewise: a skill or reflex is left unused by its first option
    Fork forks[MAX_FORKS];
    int fork_count;       // may pass MAX_FORKS
    int forks_that_place; // those before this were followed by something that depends on places

    Wounds wounds;
    Injury doer;   // of the effect that is at work
    int lowest_hp; // the hero plays on below 1, so that the whole turn is counted
    bool uncertain;
    bool tangled; // what one did bears on another: the hero was moved, one grew, or one acts twice
    bool script_failed;
    int script_depth;
    long effort; // about one for each instruction of a script
};

// Gives an option from 0, which should be the one most likely to be worst for the hero.
int rehearsal_choose(Rehearsal *rehearsal, int options, ChoiceWeight weight);

// Takes the HP, but leaves the hero 1. `attacker` may be NULL.
void rehearsal_wound_hero(Game *game, const Creature *attacker, Cause cause, int amount);

// The rest do nothing in a real game.

static inline void rehearsal_note_places_matter(const Game *game)
{
    if (game->rehearsal)
        game->rehearsal->forks_that_place = game->rehearsal->fork_count;
}

// What follows is more than the hero can know.
static inline void rehearsal_note_unknowable(const Game *game)
{
    if (game->rehearsal)
        game->rehearsal->uncertain = true;
}

static inline void rehearsal_note_tangle(const Game *game)
{
    if (game->rehearsal)
        game->rehearsal->tangled = true;
}

static inline int rehearsal_harm_so_far(const Game *game)
{
    return game->rehearsal ? game->rehearsal->wounds.total : 0;
}

// Counts HP that the hero has just lost without being hurt, as with a lost level.
void rehearsal_note_hp_change(const Game *game, const Creature *creature, int hp_before);

// Lays such losses to the effect that is about to run. Gives the doer to put back after it.
Injury rehearsal_begin_effect(const Game *game, const EffectContext *context);
void rehearsal_end_effect(const Game *game, Injury outer_doer);

// Tops up what a monster has dealt since `harm_before` to what its data says that it can deal.
void rehearsal_raise_to(Game *game, const Creature *monster, int harm_before, int declared);
