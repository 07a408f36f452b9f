// The screens: a stack of states that takes Inputs and fills a Canvas. It never waits or loops.
#pragma once

#include "tsubomori/session/session.h"
#include "tsubomori/ui/canvas.h"
#include "tsubomori/ui/input.h"

typedef struct Ui Ui;

// Japanese terminals may draw line and block characters two columns wide, so GLYPHS_NARROW has
// only those whose width Unicode fixes at one.
typedef enum { GLYPHS_FULL, GLYPHS_NARROW, GLYPHS_ASCII, GLYPHS_PLAIN, GLYPH_SETS } GlyphSet;

typedef struct {
    Session *session;
    Settings settings;
    bool has_unicode;
    int colors;    // that the terminal has; 0 for none
    uint64_t seed; // from which the seeds of new runs are drawn
    Milliseconds now;
    bool has_narrow_blocks; // it is known to draw line and block characters a column wide
} UiConfig;

// It starts with no screen: show one of the three below.
Ui *ui_create(const UiConfig *config);
// Closes whatever the session has open.
void ui_show_title(Ui *ui);
// The session's run, and its replay.
void ui_play(Ui *ui);
void ui_watch(Ui *ui);

// Tells of the player's files that were not read as they may have been meant, if there are any.
void ui_show_warnings(Ui *ui);

// Over the title: opens a saved run, or says why not; asks whether to go on in a copy of one.
void ui_resume(Ui *ui, const char *id);
void ui_offer_copy(Ui *ui, const char *id, Text why);

// Leaves the session as it is.
void ui_destroy(Ui *ui);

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

// When it next wants an INPUT_NONE, or WAIT_FOR_EVER.
Milliseconds ui_deadline(const Ui *ui);

// Whether it keeps to GLYPHS_NARROW, and telling it that it need not.
bool ui_doubts_widths(const Ui *ui);
void ui_trust_widths(Ui *ui);

const Settings *ui_settings(const Ui *ui);
