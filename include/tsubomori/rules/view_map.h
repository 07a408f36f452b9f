// The mapped floor as a whole, found in one pass.
#pragma once

#include "tsubomori/rules/view.h"

enum { MAX_KNOWN_SPOTS = 256 };

typedef struct {
    Rect mapped;                  // holds every tile that the hero has mapped
    Point spots[MAX_KNOWN_SPOTS]; // the stairs, then every known item and trap
    int spot_count;
} KnownMap;

void view_map(const Game *game, KnownMap *map);
