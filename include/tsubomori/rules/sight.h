// What the hero sees and remembers, and how the rules tell them of things.
#pragma once

#include "tsubomori/rules/game.h"

bool hero_sees_tile(const World *world, Point at);
bool hero_sees_creature(const World *world, const Creature *creature);

// Brings the hero's memory up to date, if anything has made it stale.
void sight_refresh(Game *game);

// Each maps the whole floor, and gives whether that showed anything new.
bool reveal_terrain(Game *game);
bool reveal_items(Game *game);
bool reveal_traps(Game *game);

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
    const char *text;
} Report;

// Logs it, unless it is about creatures and the hero sees none of them.
void report(Game *game, Report news);
