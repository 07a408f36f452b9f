// The shapes that stand in the first-person view.
#pragma once

#include "tsubomori/content/content.h"

enum { ART_SIZE = 12 };

// '#' takes the thing's own colour, 'o' is bright, '=' is dark and ' ' is clear.
// The rows end at the first NULL, and the last of them rests on the floor.
typedef struct {
    float width; // in tiles
    const char *rows[ART_SIZE + 1];
} Art;

const Art *monster_art(const MonsterDef *monster);
const Art *item_art(ItemClass class);
extern const Art stairs_art, trap_art, sign_art;
