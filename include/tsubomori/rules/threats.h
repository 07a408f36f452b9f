// Tiles that a monster marks on one turn, to strike on its next.
#pragma once

#include "tsubomori/rules/game.h"

// Gives whether it is newly marked. Rock cannot be.
bool threat_add(Game *game, const Creature *monster, Point at);

typedef enum { THREAT_NONE, THREAT_PENDING, THREAT_DUE } ThreatState;
ThreatState threat_state(const World *world, const Creature *monster);

// By anyone but the creature itself.
bool is_threatened(const World *world, const Creature *creature, Point at);

// The hero is about to have their turn to get clear.
void threats_fall_due(World *world);

void threats_strike(Game *game, Creature *monster);

// Takes back the marks of those who can no longer make them good.
void threats_review(Game *game);
