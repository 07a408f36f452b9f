// What a key means on the screen that is showing.
#pragma once

#include "state.h"

// The key as an English keyboard has it, where another layout or an input method is on.
Key ui_plain_key(const Input *input);

// NO_ACTION too where the screen gives the key to an action of another context.
Action ui_action(const Ui *ui, KeyContext context, const Input *input);

// The first of an action's keys that means it on this screen, or NO_KEY.
Key ui_key_for(const Ui *ui, Action action);

bool ui_key_is_bound(const Ui *ui, const Input *input);

// Why a key did nothing while playing.
Text ui_explain_dead_key(const Ui *ui, const Input *input);

// For a screen of small letters, when the key did nothing there.
void ui_hint_if_capital(Ui *ui, const Input *input);
