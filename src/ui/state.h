// The UI's state, and its stack of screens.
#pragma once

#include "colors.h"
#include "glyphs.h"
#include "key_timing.h"
#include "log_text.h"
#include "outlook.h"
#include "pen.h"
#include "play/animation.h"
#include "play/banner.h"
#include "play/diagonals.h"
#include "play/scenery.h"

#include "tsubomori/base/rng.h"
#include "tsubomori/ui/scene.h"
#include "tsubomori/ui/ui.h"

enum { MIN_COLUMNS = 48, WIDE_COLUMNS = 80, MIN_ROWS = 24, MAX_SCREENS = 12 };

// Then panels go under one another, rather than side by side.
static inline bool is_narrow(const Canvas *canvas)
{
    return canvas->width < WIDE_COLUMNS - 8;
}

// Of one context.
typedef struct {
    Action first, last;
} ActionRange;

typedef struct {
    void (*draw)(Ui *ui, void *state, Canvas *canvas);
    void (*input)(Ui *ui, void *state, const Input *input);
    // These may be NULL.
    void (*uncovered)(Ui *ui, void *state); // the screen above it has closed
    void (*close)(void *state);
    bool is_overlay; // the screen below is drawn first
    bool wants_any_key;
    // Where it draws on several contexts, a key means only the first of these that has it.
    const ActionRange *ranks;
    int rank_count;
} ScreenType;

#define RANKS(ranges) .ranks = (ranges), .rank_count = COUNT_OF(ranges)

typedef struct {
    const ScreenType *type;
    void *state;
} Screen;

// Where a map was last drawn.
typedef struct {
    Rect panel;   // in cells
    Point origin; // the tile at its top left
    bool placed;
} Camera;

// Travel that was cut short, to be offered again.
typedef struct {
    int depth; // 0 for none
    Point goal;
} Journey;

struct Ui {
    UiConfig config;
    Session *session;
    // The session's, of the game on show.
    const Content *content;
    const Game *game;
    Words words;

    Settings settings;
    GlyphSet glyphs;
    bool is_wide_language, uses_kanji;
    Shades shades;
    Rng seeds;

    Screen screens[MAX_SCREENS];
    int screen_count;
    Screen closed[2 * MAX_SCREENS]; // freed once the input that closed them has been handled
    int closed_count;
    bool too_small;

    Milliseconds now, wake_at;
    KeyTiming timing;
    Text key_hint; // takes the place of the prompt until the next key
    UiRequest request;

    // The run being played or watched.
    Camera camera, minimap;
    Banner banner;
    Outlook *outlook; // filled in as it is asked for, even while drawing
    Animator animator;
    Watch watch;
    Journey journey;
    Stop alarm; // why a held key would be stopped

    Text offered_run; // the id of the one that the player is asked to go on with in a copy

    // As last drawn.
    Scenery scenery;
    Scene scene;
};

// Gives the screen's state, zeroed.
void *ui_push(Ui *ui, const ScreenType *type, size_t state_size);
void ui_pop(Ui *ui);
// Closes every screen above the one of that type, or all of them if there is none.
void ui_pop_to(Ui *ui, const ScreenType *type);

void ui_quit(Ui *ui);

// Call it after changing `settings`.
void ui_follow_settings(Ui *ui);

static inline const char *ui_text(const Ui *ui, Label label)
{
    return ui->content->labels[label];
}

// ui_fill(ui, LABEL_FLOOR, .n = 3).bytes is good until the end of the statement.
#define ui_fill(ui, label, ...) words_label(&(ui)->words, label, (Args){__VA_ARGS__})
