// Two games that are given the same commands. One has its scripts loaded afresh, as after a save,
// so whatever a script keeps outside the store makes them differ.
#pragma once

#include "tsubomori/rules/game.h"
#include "tsubomori/script/script.h"

// A script's call, and a hash of all that stood after it.
typedef struct {
    Origin origin;
    uint64_t hash;
} Footprint;

typedef struct {
    Game *game;
    Footprint *trail;
    int count, capacity;
    bool ran_a_mod, ran_a_mods_effect; // since it was loaded
} Twin;

typedef struct {
    Twin constant, reloaded;
    Problems *problems;
    int failures; // deeds in which a script failed
    Arena arena;
    Names reported;
} Twins;

void twins_open(Twins *twins, Game *game, Problems *problems);
void twins_close(Twins *twins);

// Replaces the second twin's scripts, and keeps its world.
void twins_reload(Twins *twins);

// Does the same to both, and reports any script that fails or behaves differently.
void twins_do(Twins *twins, void (*deed)(Game *game, const void *context), const void *context);
