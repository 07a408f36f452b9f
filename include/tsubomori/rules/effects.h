// Delivery is apart from effect: this finds whom something reaches, and a script says what it does
// to each of them. So one effect serves a herb, a staff, a trap and a monster's skill.
#pragma once

#include "tsubomori/rules/game.h"

// The way of a bolt or a thrown thing. Corners and water do not stop it.
typedef struct {
    Point last_open; // the last tile before whatever stopped it
    Point end;       // the tile of whatever stopped it, or else last_open
    bool blocked;
    Creature *hit; // NULL for a wall
} Flight;

enum { UNLIMITED_RANGE = MAX_MAP_WIDTH };

Flight trace_flight(const Game *game, Point from, Direction direction, int range);

// Runs an effect once, on the context's target.
Result effect_apply(Game *game, Effect effect, EffectContext context);

// Runs an effect on all whom the delivery reaches from the context's `at`, along its direction.
// DELIVER_SELF means whoever stands there.
Result effect_deliver(Game *game, Effect effect, Delivery delivery, EffectContext context);
