// One game on a small ASCII floor, driven by the lines of `tsubomori script`.
#pragma once

#include "support/testing.h"

#include "tsubomori/rules/game.h"
#include "tsubomori/rules/view.h"
#include "tsubomori/turn/turn.h"

// The game that the functions below act on.
extern Game *game;

// Loads data_folder(), under the files in `config_folder` unless that is NULL. The folder alone is
// loaded on first use.
void use_data(const char *config_folder);

// Likewise for another whole data folder, in any language.
void use_data_folder(const char *folder, const char *config_folder, const char *language);

// A mod with every sort of terrain, team, status, talk and vault, and the dungeon "wilds" of them
// all.
#define WILDS PROJECT_FOLDER "/tests/support/wilds"
// Loads it beside whatever is in that folder.
void use_wilds_and(const char *config_folder);

// A rules.ini under which blows always land and never vary.
#define SURE_RULES \
    ("[combat]\nhero_hit = 100\nmonster_hit = 100\nthrow_hit = 100\nspread = 0\n" \
     "critical_chance = 0\n")

// A scratch folder with these files: a name, its text, and so on.
#define FOLDER_WITH(...) folder_with((const char *[]){__VA_ARGS__, NULL})
const char *folder_with(const char *const *names_and_texts);

// Starts a scenario. `rows` is the map, a line each, with @ for the hero; `rest` is any further
// sections, such as "[things]\nitem = rice_ball, in pack\n". The hero faces east and has 500 HP,
// unless `rest` has a [hero] section of its own.
void stage(const char *rows, const char *rest);
void stage_seeded(uint64_t seed, const char *rows, const char *rest);
// Likewise from the text of a scenario file.
void stage_scenario(uint64_t seed, const char *text);

// Plays the lines, checks the world's invariants and that no script failed, and gives the output.
const char *play(const char *lines);
// Likewise, where a script is meant to fail.
const char *play_unchecked(const char *lines);

Creature *hero(void);
// In the order of creation, from 0. Fails if there is none.
Creature *monster(int index);
int monster_count(void);

// The first item of that kind, wherever it is; NULL if there is none.
Item *find_item(const char *id);
int kind_of(Catalog catalog, const char *id);

// Something that a player might do next, often a move, and now and then refused.
Command random_command(Rng *rng);

// Moves a game that has just started to any floor, with a sturdy hero and any 15 items.
void go_deep_with_anything(Rng *rng);
