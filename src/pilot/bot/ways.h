// Finding and following ways across the mapped floor.
#pragma once

#include "state.h"

// Heads for the nearest tile that is a goal, and keeps the route for the turns to come. It goes
// round traps and monsters that stay put if it can, and otherwise through them.
bool walk_to_nearest(Bot *bot, Goal *goal);

// Takes the next step of the route, unless that has gone out of date.
bool follow_route(Bot *bot);

// The first step of a short way to within reach of a foe.
bool step_toward_foe(Bot *bot, const Foe *foe);

// Within the bounds of its sight: far cheaper to ask than for a route.
bool sees_any(const Bot *bot, Goal *goal);

// The first step across bad ground to the nearest that is not.
bool step_out_of_harm(Bot *bot);

// A way that the hero can go without any pursuer getting a blow in.
typedef struct {
    FloodTile stairs, corridor, farthest; // `steps` is 0 where there is none
} Getaways;

Getaways find_getaways(const Bot *bot);

// Picks up what lies there, unless it was left there on purpose.
bool take_step(Bot *bot, Direction direction);
