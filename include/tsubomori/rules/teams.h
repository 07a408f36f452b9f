// Who is against whom, and who knows of whom.
#pragma once

#include "tsubomori/rules/game.h"

static inline bool hostile(const Creature *a, const Creature *b)
{
    const bool at_war = a->team != b->team && a->team != TEAM_NEUTRAL && b->team != TEAM_NEUTRAL;
    return at_war || a->grudge == b->id || b->grudge == a->id;
}

// Whether the monster knows where the other is: in its room, or close by.
bool senses(const Game *game, const Creature *monster, const Creature *other);

// Whom the monster would fight now, or NULL. It follows from what the hero could see, so that the
// forecast can tell.
Creature *choose_enemy(const Game *game, const Creature *monster);

// Whether a blow or spell that is not aimed at anyone in particular leaves it out.
static inline bool is_spared_by(const Creature *bystander, const Creature *user)
{
    if (user && hostile(user, bystander))
        return false;
    return bystander->team == TEAM_NEUTRAL ||
           (user && user->team == TEAM_HERO && bystander->team == TEAM_HERO);
}

// Whether the other is in the same room, or beside it.
bool shares_lair(const Floor *floor, const Creature *guardian, const Creature *other);
