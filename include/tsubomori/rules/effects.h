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

// Runs an effect once, on the occasion's target. Gives whether anything noticeable came of it.
bool effect_apply(Game *game, Effect effect, Occasion occasion);

typedef struct {
    bool reached; // a creature that the hero sees, or the chosen item
    bool noticed;
} Result;

// Runs an effect on all whom the delivery reaches from the occasion's `at`, along its direction.
// DELIVER_SELF means whoever stands there.
Result effect_deliver(Game *game, Effect effect, Delivery delivery, Occasion occasion);

bool has_reflex(const Game *game, const Creature *owner, Reflex reflex);

// Runs what the owner's kind and runes do by reflex, each by its chance.
void run_reflexes(Game *game, Reflex reflex, Creature *owner, Creature *other);

static inline Cause cause_of_item(const Item *item)
{
    return (Cause){CAUSE_ITEM, item->kind, 0};
}
