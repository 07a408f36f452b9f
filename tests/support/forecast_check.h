// Holds the forecast to what really happens.
#pragma once

#include "support/stage.h"

// Plays the command, unless it is refused. Fails if it costs more than was forecast with nothing
// hidden to blame, or if a game that differs only in what is hidden gets another forecast.
void play_against_forecast(const Command *command, Rng *rng);

long forecasts_checked(void);

// Prints the counts and starts them again. Fails if too little was put to the test.
void report_forecasts(void);
