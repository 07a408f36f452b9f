// The world as the hero could imagine it, for rehearsals. Two games that look the same give the
// same copy, so nothing that is worked out from it can betray what is hidden.
#pragma once

#include "tsubomori/rules/rehearsal.h"

enum { MAX_SUSPECTS = 64 };

// An item that bears on a command, and what it could be.
typedef struct {
    ItemId item;
    ItemKind kinds[MAX_SUSPECTS];
    int count;
    bool charges_unknown;
} Suspects;

typedef struct {
    World world;
    Suspects unknown[EQUIPMENT_SLOTS + 2];
    int unknown_count;
    int bill;
    bool uncertain; // the command uses something that the hero does not know
} KnownWorld;

// Fills in the known world of the game's understudy.
void known_world_build(const Game *game, const Command *command);
// Quicker, as it leaves the tiles as they really are: the caller must replace them.
void known_world_build_for_another_floor(const Game *game);

// Sets the stage of a rehearsal, choosing what each unknown item is this time.
void known_world_enact(const KnownWorld *known, Game *stage);

// A second game with scripts of its own, so that rehearsing cannot disturb the real ones.
struct Understudy {
    Game game;
    KnownWorld known;
    struct KindTricks *tricks; // forecast_kind()'s answers so far; release with free()
};
