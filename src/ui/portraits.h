// Which sprite a thing has and in what colour, and drawing it at its own size.
#pragma once

#include "pixels.h"

typedef struct {
    const Sprite *sprite; // NULL for no picture
    Rgb own;
    int frame;
} Portrait;

enum { PORTRAIT_WIDTH = SPRITE_SIZE, PORTRAIT_HEIGHT = SPRITE_SIZE / 2 };

// These give a plain shape for a thing that has no sprite.
Portrait monster_portrait(const Ui *ui, MonsterKind kind, int level);
Portrait creature_portrait(const Ui *ui, const KnownCreature *creature);
Portrait fixture_portrait(const Ui *ui, const Fixture *fixture);
// Walls and floors are those of the zone on show.
Portrait terrain_portrait(const Ui *ui, TerrainKind kind);
// Of whatever is uppermost there.
Portrait tile_portrait(const Ui *ui, Point at);

// False where it is clear.
bool portrait_pixel(const Ui *ui, Portrait portrait, Point at, Rgb *color);

bool portrait_can_show(const Ui *ui, Portrait portrait);
// It repeats over a larger area.
void draw_portrait(const Ui *ui, Canvas *canvas, Rect area, Portrait portrait);
// Moves the pen to its right, and leaves the rows for the caller to skip.
void write_portrait(const Ui *ui, Pen *pen, Portrait portrait);
