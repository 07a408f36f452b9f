// Where dash and i-dash go, and where they stop.
#pragma once

#include "tsubomori/rules/view.h"

// Whether a straight dash that has just stepped that way has come to a stopping place.
bool dash_should_stop(const Game *game, Direction direction);

// Turns `direction` with the corridor that the hero has just stepped along.
// False at a fork, a dead end, an item or the mouth of a room.
bool follow_corridor(const Game *game, Direction *direction);

// The item, stairs or exit of the hero's room that lies most nearly that way.
bool landmark_toward(const Game *game, Direction direction, Point *landmark);
