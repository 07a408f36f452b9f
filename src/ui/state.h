// The UI's state, and its stack of screens.
#pragma once

#include "glyphs.h"
#include "log_text.h"
#include "pen.h"
#include "play/animation.h"
#include "play/key_timing.h"

#include "tsubomori/base/rng.h"
#include "tsubomori/ui/ui.h"

enum { MIN_COLUMNS = 80, MIN_ROWS = 24, MAX_SCREENS = 12 };

typedef struct {
    void (*draw)(Ui *ui, void *state, Canvas *canvas);
    void (*input)(Ui *ui, void *state, const Input *input);
    // These may be NULL.
    void (*uncovered)(Ui *ui, void *state); // the screen above it has closed
    void (*close)(void *state);
    bool is_overlay; // the screen below is drawn first
} ScreenType;

typedef struct {
    const ScreenType *type;
    void *state;
} Screen;

// Where the map was last drawn.
typedef struct {
    Rect panel;   // in cells
    Point origin; // the tile at its top left
    bool placed;
} Camera;

struct Ui {
    UiConfig config;
    Session *session;
    // The session's, of the game on show.
    const Content *content;
    const Game *game;
    Words words;

    Settings settings;
    GlyphSet glyphs;
    Rng seeds;

    Screen screens[MAX_SCREENS];
    int screen_count;
    Screen closed[2 * MAX_SCREENS]; // freed once the input that closed them has been handled
    int closed_count;
    bool too_small;

    Milliseconds now, wake_at;
    KeyTiming timing;
    UiRequest request;

    // The run being played or watched.
    Camera camera;
    Show show;
    Watch watch;
    Stop alarm; // why a held key would be stopped

    Text offered_run; // the id of the one that the player is asked to go on with in a copy
};

// Gives the screen's state, zeroed.
void *ui_push(Ui *ui, const ScreenType *type, size_t state_size);
void ui_pop(Ui *ui);
// Closes every screen above the one of that type, or all of them if there is none.
void ui_pop_to(Ui *ui, const ScreenType *type);

void ui_quit(Ui *ui);

// What a key means there. Full-width letters count as their keys.
Action ui_action(const Ui *ui, KeyContext context, const Input *input);
Key ui_plain_key(const Input *input);

// Call it after changing `settings`.
void ui_follow_settings(Ui *ui);

// Whether there are shades enough to paint with backgrounds.
bool ui_has_shades(const Ui *ui);

static inline const char *ui_text(const Ui *ui, Label label)
{
    return ui->content->labels[label];
}

// ui_fill(ui, LABEL_FLOOR, .n = 3).bytes is good until the end of the statement.
#define ui_fill(ui, label, ...) words_label(&(ui)->words, label, (Args){__VA_ARGS__})
