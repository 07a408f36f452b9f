#include "tsubomori/base/rgb.h"

#include "tsubomori/base/numbers.h"

#include <math.h>

enum { FIRST_OF_CUBE = 16, CUBE_SIDE = 6, FIRST_GRAY = 232, GRAYS = 24 };

static const int cube_levels[CUBE_SIDE] = {0, 95, 135, 175, 215, 255};

Rgb rgb_mix(Rgb from, Rgb to, int percent)
{
    const Channels a = rgb_channels(from);
    const Channels b = rgb_channels(to);
    return rgb_of(a.red + (b.red - a.red) * percent / 100,
                  a.green + (b.green - a.green) * percent / 100,
                  a.blue + (b.blue - a.blue) * percent / 100);
}

Rgb rgb_lit(Rgb surface, Rgb light)
{
    const Channels a = rgb_channels(surface);
    const Channels b = rgb_channels(light);
    return rgb_of(a.red * b.red / 255, a.green * b.green / 255, a.blue * b.blue / 255);
}

static int brightness(Channels color)
{
    return (3 * color.red + 6 * color.green + color.blue) / 10;
}

Rgb rgb_gray(Rgb rgb)
{
    return (Rgb)brightness(rgb_channels(rgb)) * 0x010101;
}

static float linear(int channel)
{
    const float share = (float)channel / 255;
    return share <= 0.04045F ? share / 12.92F : powf((share + 0.055F) / 1.055F, 2.4F);
}

float rgb_luminance(Rgb rgb)
{
    const Channels color = rgb_channels(rgb);
    return 0.2126F * linear(color.red) + 0.7152F * linear(color.green) +
           0.0722F * linear(color.blue);
}

float rgb_contrast(Rgb a, Rgb b)
{
    const float ratio = (rgb_luminance(a) + 0.05F) / (rgb_luminance(b) + 0.05F);
    return ratio < 1 ? 1 / ratio : ratio;
}

Rgb rgb_of_index(int index)
{
    static const Rgb first[FIRST_OF_CUBE] = {
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
        0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    if (index < FIRST_OF_CUBE)
        return first[max_int(0, index)];
    if (index >= FIRST_GRAY)
        return (Rgb)(8 + 10 * (index - FIRST_GRAY)) * 0x010101;
    const int cell = index - FIRST_OF_CUBE;
    return rgb_of(cube_levels[cell / CUBE_SIDE / CUBE_SIDE],
                  cube_levels[cell / CUBE_SIDE % CUBE_SIDE], cube_levels[cell % CUBE_SIDE]);
}

static int length_squared(Channels of)
{
    return of.red * of.red + of.green * of.green + of.blue * of.blue;
}

// The cube's steps are so wide that the plainly nearest turns brown to olive, and most dim colours
// to grey. So a wrong hue, or none, counts for more here than one that is too strong.
static int difference(Channels a, Channels b)
{
    const Channels tint = {a.red - a.green, a.green - a.blue, a.blue - a.red};
    const Channels other = {b.red - b.green, b.green - b.blue, b.blue - b.red};
    const Channels gap = {tint.red - other.red, tint.green - other.green, tint.blue - other.blue};
    const int light = brightness(a) - brightness(b);
    const int strength = length_squared(other);
    const long long across = tint.red * other.green - tint.green * other.red;
    return 6 * light * light + length_squared(gap) * (strength == 0 ? 4 : 1) +
           (int)(6 * across * across / max_int(1, strength));
}

static int level_below(int channel)
{
    return channel < cube_levels[1] ? 0 : min_int(CUBE_SIDE - 2, (channel - 55) / 40);
}

int rgb_nearest_index(Rgb rgb)
{
    const Channels wanted = rgb_channels(rgb);
    const int corner =
        FIRST_OF_CUBE +
        (level_below(wanted.red) * CUBE_SIDE + level_below(wanted.green)) * CUBE_SIDE +
        level_below(wanted.blue);
    int best = FIRST_GRAY + clamp_int((brightness(wanted) - 3) / 10, 0, GRAYS - 1);
    int least = difference(wanted, rgb_channels(rgb_of_index(best)));
    for (int i = 0; i < 8; i++) {
        const int index = corner + (i / 4 * CUBE_SIDE + i / 2 % 2) * CUBE_SIDE + i % 2;
        const int found = difference(wanted, rgb_channels(rgb_of_index(index)));
        best = found < least ? index : best;
        least = min_int(least, found);
    }
    return best;
}
