// Pictures made of block characters.
#pragma once

#include "state.h"

typedef enum {
    QUADRANT_NW = 1,
    QUADRANT_NE = 2,
    QUADRANT_SW = 4,
    QUADRANT_SE = 8,
    QUADRANTS_UPPER = QUADRANT_NW | QUADRANT_NE,
    QUADRANTS_LOWER = QUADRANT_SW | QUADRANT_SE,
    QUADRANTS_ALL = QUADRANTS_UPPER | QUADRANTS_LOWER,
} Quadrant;

wchar_t quadrant_glyph(GlyphSet set, unsigned quadrants);
// Those quadrants in the ink's colour, and the rest in its background.
Cell cell_of_quadrants(const Ui *ui, unsigned quadrants, Ink ink);

// Half a cell, and so about square. Where the screen is not filled in, it is its symbol.
typedef struct {
    Paint color;
    char symbol;
} Pixel;

Cell cell_of_pixels(const Ui *ui, Pixel upper, Pixel lower);
