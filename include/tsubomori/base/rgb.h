// Colours as numbers: mixing, contrast, and the 256 that most terminals have.
#pragma once

#include <stdint.h>

typedef uint32_t Rgb; // 0xRRGGBB

enum { RGB_BLACK = 0, RGB_WHITE = 0xffffff };

typedef struct {
    int red, green, blue;
} Channels;

static inline Channels rgb_channels(Rgb rgb)
{
    return (Channels){(int)(rgb >> 16 & 0xff), (int)(rgb >> 8 & 0xff), (int)(rgb & 0xff)};
}

static inline Rgb rgb_of(int red, int green, int blue)
{
    return (Rgb)(red << 16 | green << 8 | blue);
}

// `percent` of the way from one to the other.
Rgb rgb_mix(Rgb from, Rgb to, int percent);
// A surface under a coloured light.
Rgb rgb_lit(Rgb surface, Rgb light);
// The grey that is as bright.
Rgb rgb_gray(Rgb rgb);

// As WCAG 2 defines them: 0 to 1, and 1 to 21.
float rgb_luminance(Rgb rgb);
float rgb_contrast(Rgb a, Rgb b);

// By xterm's palette. The first 16 are often changed, so they are never the nearest.
Rgb rgb_of_index(int index);
int rgb_nearest_index(Rgb rgb);
