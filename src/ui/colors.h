// Colours that are worked out from the theme, for terminals with shades enough.
#pragma once

#include "tsubomori/ui/ui.h"

// Those that depend on the theme alone. Without shades, all are the background.
typedef struct {
    bool is_light;
    Paint foe, elite, sleeper, neutral;  // behind creatures
    Paint healthy, ailing, belly, empty; // in bars
    Paint foe_bars[2], friend_bars[2];   // by turns down a list, so that rows stay apart
    Paint backdrop;                      // behind a sprite
} Shades;

Shades shades_of(const Ui *ui);

// Whether there are shades enough to paint with backgrounds.
bool ui_has_shades(const Ui *ui);
bool ui_has_true_color(const Ui *ui);
// Whether there are shades, and the characters to go with them.
bool ui_is_filled_in(const Ui *ui);

Rgb ui_rgb(const Ui *ui, Paint paint);
// For pictures, which do not turn dark when the page is light.
Rgb ui_art_rgb(const Ui *ui, Paint paint);
// The nearest that the terminal has.
Paint ui_paint(const Ui *ui, Rgb rgb);
// `percent` of the way from the theme's background to the colour.
Paint ui_tint(const Ui *ui, Rgb rgb, int percent);

// Lightens or darkens its colour until it stands out from its background.
Ink ui_legible(const Ui *ui, Ink ink);
Ink ui_with_contrast(const Ui *ui, Ink ink, float contrast);
