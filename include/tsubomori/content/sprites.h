// The pixel art in sprites/.
#pragma once

#include "tsubomori/base/names.h"
#include "tsubomori/base/rgb.h"

#include <stdbool.h>

enum { SPRITE_SIZE = 16, SPRITE_FRAMES = 2, SPRITE_LETTERS = 'z' - 'a' + 1 };

// What is not a letter of the palette. The three shades are of the thing's own colour.
enum { PIXEL_CLEAR = '.', PIXEL_DARK = '1', PIXEL_PLAIN = '2', PIXEL_LIGHT = '3' };

typedef struct {
    char pixels[SPRITE_FRAMES][SPRITE_SIZE][SPRITE_SIZE];
    bool is_opaque;
} Sprite;

// A sprite's section is its group and an id: [monster.well_frog].
typedef enum {
    SPRITES_MONSTER,
    SPRITES_HERO,
    SPRITES_ITEM,
    SPRITES_TRAP,
    SPRITES_TERRAIN,
    SPRITES_WALL,
    SPRITES_FLOOR,
    SPRITES_FIXTURE,
    SPRITE_GROUPS
} SpriteGroup;

// They are kept by id, so that the things of a replay find them too.
typedef struct {
    Names ids[SPRITE_GROUPS];
    Sprite *at[SPRITE_GROUPS];
    Rgb palette[SPRITE_LETTERS];
} Sprites;

// NULL if it has none.
const Sprite *sprite_find(const Sprites *sprites, SpriteGroup group, const char *id);

// Of a pixel that is not clear.
Rgb sprite_color(const Sprites *sprites, char pixel, Rgb own);
