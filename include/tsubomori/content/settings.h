// The player's options (settings.ini) and the palettes (colors.ini).
#pragma once

#include "tsubomori/content/vocabulary.h"

#include <stdbool.h>

typedef enum { MINIMAP_NORMAL, MINIMAP_EMPHASISED, MINIMAP_HIDDEN, MINIMAP_MODES } MinimapMode;
typedef enum { TINT_NOTHING, TINT_ROOMS, TINT_ALL } MinimapTint;
typedef enum { ANIMATION_OFF, ANIMATION_BRIEF, ANIMATION_FULL } Animation;
typedef enum { VIEW_MAP, VIEW_3D } ViewMode;
typedef enum { LETTERING_AUTO, LETTERING_LETTERS, LETTERING_KANJI } Lettering;

// colors.ini adds more. The last is the terminal's own 16 colours, which also serves where there
// are no more.
typedef int Theme;
enum { THEME_DARK, THEME_LIGHT, THEME_COLORBLIND, THEME_TERMINAL, BASIC_THEMES };

extern const Names minimap_mode_names, minimap_tint_names, animation_names, view_mode_names,
    theme_names, lettering_names;

typedef struct {
    const char *language; // "auto" follows the locale
    const char *key_preset;
    Theme theme;
    ViewMode view;
    Lettering glyphs;
    MinimapMode minimap;
    MinimapTint minimap_tint;
    Animation animation;
    int diagonal_window_ms, repeat_window_ms;
    bool safe_tiles, mouse, ascii, screen_reader;
} Settings;

enum { TERMINAL_DEFAULT_COLOR = -1 };

// Terminal colour numbers, or what rgb_paint() gives.
typedef struct {
    int of[COLOR_COUNT];
} Palette;

static inline int palette_number(const Palette *palette, Paint paint)
{
    return paint_is_rgb(paint) ? (int)paint : palette->of[paint];
}

// For any number of a palette but TERMINAL_DEFAULT_COLOR.
static inline Rgb rgb_of_number(int number)
{
    return paint_is_rgb(number) ? paint_rgb(number) : rgb_of_index(number);
}
