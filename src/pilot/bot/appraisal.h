// What items are worth, judged by class, tags and numbers alone.
#pragma once

#include "state.h"

enum { JUNK_WORTH = 12 };

// Lists and appraises all that the hero carries.
void take_stock(Bot *bot);

Belonging appraise(const Bot *bot, const KnownItem *item);

// How good a weapon, shield or ring is to wear, in tenths of a point of attack or defence.
int gear_merit(const Bot *bot, const Belonging *gear);

// What its plus and runes add, and so what merging it would. Its kind must be known.
int merit_beyond_kind(const Bot *bot, const Belonging *gear);

// The next resident that the dungeon's table holds, on this floor or below; or NULL.
const SpawnRow *next_guardian(const Bot *bot);

// NULL if there is none.
const Belonging *worn_as(const Bot *bot, ItemClass class);
// Only among food, herbs and scrolls.
const Belonging *carried_with_tag(const Bot *bot, Tag tag);

// What would be missed least of all that fits in a pot, if it is worth no more than `limit`.
const Belonging *least_valued(const Bot *bot, int limit);

// What to give to something that turns one item into another. Hunger makes it less choosy.
const Belonging *junk_to_transform(const Bot *bot);

// For how many turns the belly and the food carried will last.
int turns_of_food(const Bot *bot);
