// How the rules tell the hero of things, each cut down to what the hero can know.
#pragma once

#include "tsubomori/rules/game.h"

KnownCreature know_creature(const Game *game, const Creature *creature);
KnownItem know_item(const Game *game, const Item *item);
// As seen from afar.
KnownItem know_item_kind(const Game *game, ItemKind kind);

// An Event before it is reduced to what the hero knows.
typedef struct {
    EventKind kind;
    Message message;
    const Creature *actor, *target;
    const Item *item, *other_item;
    Point from, to;
    int n;
    Status status;
    TrapKind trap;
    Cause cause;
    TerrainKind terrain;
    const char *text;
    bool identifies; // the item is told as it looked, and then as what it has turned out to be
} Report;

// Logs it, unless it is about creatures and the hero sees none of them.
void report(Game *game, Report news);
