// Statuses, which are the same for the hero and for monsters.
#pragma once

#include "tsubomori/rules/game.h"

// Each gives whether anything changed. A status that is there already is not prolonged, so that
// nothing can keep the hero asleep for ever. Slow and fast undo each other.
bool status_inflict(Game *game, Creature *creature, Status status, int turns);
bool status_cure(Game *game, Creature *creature, Status status);

bool statuses_cure(Game *game, Creature *creature, StatusSet statuses);

// What can end a status before its time.
typedef struct {
    bool harm, healing, ailments;
    Element element;
} Remedy;

// Of those that it has.
StatusSet statuses_cured_by(const Game *game, const Creature *creature, Remedy remedy);

static inline bool statuses_remedy(Game *game, Creature *creature, Remedy remedy)
{
    return creature->statuses &&
           statuses_cure(game, creature, statuses_cured_by(game, creature, remedy));
}
