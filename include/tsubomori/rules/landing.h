// Where a creature can turn up out of nowhere.
#pragma once

#include "tsubomori/rules/game.h"

// A free room tile, out of the hero's sight or outside `avoided_room`. False if none was found.
bool random_free_tile(Game *game, bool unseen, int avoided_room, Point *found);

bool can_arrive_on(const Floor *floor, Point at, int avoided_room);
