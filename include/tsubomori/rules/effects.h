// Delivery is apart from effect: this finds whom something reaches, and a script says what it does
// to each of them. So one effect serves a herb, a staff, a trap and a monster's skill.
#pragma once

#include "tsubomori/rules/game.h"
#include "tsubomori/rules/reach.h"

// Runs an effect once, on the context's target.
Result effect_apply(Game *game, Effect effect, EffectContext context);

// Runs an effect on all whom the delivery reaches from the context's `at`, along its direction.
// DELIVER_SELF means whoever stands there.
Result effect_deliver(Game *game, Effect effect, Delivery delivery, EffectContext context);
