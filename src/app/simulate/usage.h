// What became of each kind of item in a game, and whether monsters got to show their tricks.
#pragma once

#include "tsubomori/rules/command.h"

typedef struct {
    bool found[MAX_KINDS], used[MAX_KINDS];        // by ItemKind
    uint16_t fights[MAX_KINDS], tricks[MAX_KINDS]; // by MonsterKind; only where it has a trick
    int items_used;                                // but for food and equipment
} Usage;

enum { BOUTS_REMEMBERED = 256 };

// The monsters that have been counted.
typedef struct {
    struct {
        CreatureId id;
        bool tricked;
    } at[BOUTS_REMEMBERED];
} Bouts;

// Before it is carried out.
void usage_note_command(Usage *usage, const Game *game, const Command *command);
void usage_note_events(Usage *usage, Bouts *bouts, const Game *game);
void usage_finish(Usage *usage, const Game *game);
