// The characters that the screens draw with, in each GlyphSet.
#pragma once

#include "tsubomori/ui/ui.h"

typedef enum {
    GLYPH_FLOOR,
    GLYPH_GRID,
    GLYPH_CORRIDOR,
    GLYPH_UNEXPLORED, // a corridor that leads on into the unknown
    GLYPH_WATER,
    GLYPH_GUIDE,
    GLYPH_BAR_FULL,
    GLYPH_BAR_AT_RISK,
    GLYPH_BAR_EMPTY,
    GLYPH_DOT,
    GLYPH_POINTER,
    GLYPH_MORE_ABOVE,
    GLYPH_MORE_BELOW,
    GLYPH_ALLY,
    GLYPH_THREAT,
    GLYPH_MAT,
    GLYPH_COUNT
} Glyph;

wchar_t glyph(GlyphSet set, Glyph which);

// A blank where the set has no arrows.
wchar_t arrow_glyph(GlyphSet set, Direction direction);

// The piece of line that joins these sides.
typedef enum { JOIN_N = 1, JOIN_E = 2, JOIN_S = 4, JOIN_W = 8 } Join;
wchar_t line_glyph(GlyphSet set, unsigned joins);
