// The screens driven directly, for tests that read many frames or the inks in them.
#pragma once

#include "support/stage.h"

#include "tsubomori/ui/ui.h"

typedef struct {
    Session *session;
    Ui *ui;
    Canvas canvas;
    Theme theme;
} Screen;

typedef struct {
    Settings settings;
    int colors;        // 0 for 256
    int columns, rows; // 0 for 80x24
} ScreenSpec;

// The default settings, with no animation.
Settings still_settings(void);

// Plays `game` as it stands.
Screen screen_open(ScreenSpec spec);
// Draws `game` as it stands now, however it was changed.
void screen_draw(Screen *screen);
void screen_press(Screen *screen, const char *keys);
void screen_close(Screen *screen);

const char *screen_text(const Screen *screen);
// The first cell of a tile that is in view. The cursor must be on the hero.
const Cell *screen_tile(const Screen *screen, Point tile);
Rgb screen_rgb(const Screen *screen, Paint paint);
