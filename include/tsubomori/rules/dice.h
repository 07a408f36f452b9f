// Every roll that can bear on the hero's HP. In a real game these draw from the world's stream; in
// a rehearsal each is a choice, so that the forecast can try every outcome.
#pragma once

#include "tsubomori/rules/rehearsal.h"

typedef struct {
    Rng *rng;
    Rehearsal *rehearsal;
} Dice;

static inline Dice dice_of(Game *game)
{
    return (Dice){&game->world.rng, game->rehearsal};
}

// What it means for the hero if a thing happens. A rehearsal tries the worse outcome first.
// A monster's trick can be either, since it may take the place of a blow or carry the hero off.
typedef enum { BAD_LUCK, GOOD_LUCK, SLIGHT_BAD_LUCK, SLIGHT_GOOD_LUCK, A_TRICK } Luck;

bool dice_percent(Dice dice, int chance, Luck luck);
int dice_in(Dice dice, Range range);
// From 0 up to 1.
double dice_fraction(Dice dice);
Direction dice_direction(Dice dice, Direction worst, ChoiceWeight weight);

// A row of one of the dungeon's tables for this floor. NULL if it has none.
const SpawnRow *dice_row(Game *game, TableKind table);
