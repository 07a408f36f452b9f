// Weighs what each known item would do for a fight.
#pragma once

#include "state.h"

typedef struct {
    const ItemDef *item;
    Command command;
    Direction direction;
    int risk; // of dying all the same, plus a little for what the item is worth
} Remedy;

// `risk` is past CERTAIN_DEATH if nothing would help.
Remedy best_remedy(const Bot *bot);

bool apply_remedy(Bot *bot, const Remedy *remedy);
