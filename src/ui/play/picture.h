// The first-person view's picture, in pixels that are half a cell tall and so about square.
#pragma once

#include "play.h"

typedef struct {
    float x, y;
} Vector;

typedef struct {
    const Frame *frame;
    int width, height;
    Pixel *pixels;
    float *depths; // of the wall in each column
    Vector eye, ahead, right;
    float focal;   // pixels to a tile, one tile away
    float horizon; // a row
    int pose;      // the frame of every sprite
} Picture;

// In tiles.
static const float EYE_HEIGHT = 0.6F;
static const float WALL_HEIGHT = 1.25F;

static inline Pixel *picture_pixel(const Picture *picture, int x, int y)
{
    return &picture->pixels[y * picture->width + x];
}

// raycast.c
void paint_scenery(Picture *picture);
Pixel terrain_pixel(const Ui *ui, TerrainKind kind);
// Whether a terrain is drawn standing on the floor, rather than as the floor or a wall.
bool terrain_stands(const Ui *ui, TerrainKind kind);

// billboards.c

// The mean of the sprite's pixels in that area. False where most of them are clear.
bool sample_portrait(const Ui *ui, Portrait portrait, Rect area, Rgb *color);

// Where something was painted, for its name to go.
typedef struct {
    Point tile;
    Rect area;     // in pixels
    bool creature; // or else an item, trap or stairs
} Painted;

enum { MAX_PAINTED = 160 };

// Far ones first. Gives how many creatures and fixtures can be seen.
int paint_things(Picture *picture, Painted painted[MAX_PAINTED]);
