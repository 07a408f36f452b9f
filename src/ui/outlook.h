// The rehearsals that the screens show. They hold until the game changes, which most frames of a
// menu or an animation do not see it do.
#pragma once

#include "tsubomori/turn/forecast.h"

enum { REMEMBERED_TRICKS = 24 };

// A zeroed Outlook has nothing yet.
typedef struct {
    bool has_forecast;
    int trick_count;
    Forecast forecast;
    struct {
        CreatureId monster;
        Tricks tricks;
    } tricks[REMEMBERED_TRICKS];
} Outlook;

void outlook_forget(Outlook *outlook);
// Of waiting.
const Forecast *outlook_forecast(Outlook *outlook, const Game *game);
Tricks outlook_tricks(Outlook *outlook, const Game *game, CreatureId monster);
