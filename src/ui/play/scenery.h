// A zone's colours, in sight and remembered, for the map that is filled in.
#pragma once

#include "tsubomori/ui/ui.h"

// One ink serves a whole stretch, since each change of colour is some twenty bytes to a terminal.
typedef struct {
    Ink wall;  // its face and texture, on its top
    Ink floor; // its specks, on the ground
    Ink shop;
    Ink house_wall, house_floor;
    Ink terrains[MAX_TERRAINS];
} Lighting;

typedef struct {
    bool is_ready;
    LookKind look;
    Rgb stone, face, ground; // whatever the theme
    Lighting remembered, in_sight;
} Scenery;

// Cheap while it is ready and the look is the same.
void scenery_follow(Scenery *scenery, const Ui *ui, LookKind look);

static inline const Lighting *scenery_lighting(const Scenery *scenery, bool in_sight)
{
    return in_sight ? &scenery->in_sight : &scenery->remembered;
}
