// The screens: a stack of states that takes Inputs and fills a Canvas. It never waits or loops.
#pragma once

#include "tsubomori/save/replay.h"
#include "tsubomori/save/run.h"
#include "tsubomori/ui/canvas.h"
#include "tsubomori/ui/input.h"

typedef struct Ui Ui;

// Japanese terminals may draw line and block characters two columns wide, so GLYPHS_NARROW has
// only those whose width Unicode fixes at one.
typedef enum { GLYPHS_FULL, GLYPHS_NARROW, GLYPHS_ASCII, GLYPHS_PLAIN, GLYPH_SETS } GlyphSet;

typedef struct {
    Game *game;
    Settings settings;
    const char *save_folder, *config_folder; // may be NULL
    bool has_unicode;
    int colors;    // that the terminal has; 0 for none
    uint64_t seed; // from which the seeds of new runs are drawn
    Milliseconds now;
} UiConfig;

// A seed that is drawn is short enough to read out to a friend.
enum { SEEDS_DRAWN = 1000000000 };

// It starts with no screen: show one of the three below.
Ui *ui_create(const UiConfig *config);
void ui_show_title(Ui *ui);
// These two take over their argument. The notice, which may be empty, goes into the log.
void ui_play(Ui *ui, Run *run, const char *notice);
void ui_watch(Ui *ui, Replay *replay);

// Gives back the run being played, for the caller to close, or NULL.
Run *ui_destroy(Ui *ui);

// What the UI wants of whoever drives it.
typedef enum {
    UI_CARRY_ON,
    UI_DROP_KEYS, // those typed ahead
    UI_REDRAW,    // the whole terminal
    UI_SUSPEND,
    UI_RELOAD_KEYS, // these two need the data loaded afresh, and a new Ui
    UI_RELOAD_LANGUAGE,
    UI_QUIT,
} UiRequest;

// Shows the setting that a reload was for.
void ui_reopen_settings(Ui *ui, UiRequest reload);

UiRequest ui_input(Ui *ui, const Input *input);
void ui_draw(Ui *ui, Canvas *canvas);

// Does the saving that waits for the frame. Gives whether that calls for another.
bool ui_frame_shown(Ui *ui);

// When it next wants an INPUT_NONE, or WAIT_FOR_EVER.
Milliseconds ui_deadline(const Ui *ui);

const Settings *ui_settings(const Ui *ui);
