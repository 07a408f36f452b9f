// How a run is won or lost.
#pragma once

#include "tsubomori/rules/game.h"

void end_run(Game *game, Outcome outcome, Cause cause);
void win_run(Game *game);
void lose_run(Game *game, Message why);

Goals goals_now(const Game *game);
bool goals_want_slain(const Game *game, const Creature *creature);
// Whether it is to be slain or protected, and so must not simply vanish.
bool goals_hang_on(const Game *game, const Creature *creature);
void goals_note_death(Game *game, const Creature *victim);
void goals_check(Game *game);

// The floor's own, or else the dungeon's. May be empty.
const char *scene_text(const Game *game, StoryScene scene);
void show_scene(Game *game, const char *text);
void show_openings(Game *game, bool of_run);
