// The real executable, with files of the player's own.
#pragma once

#include "support/stage.h"

// A new HOME whose config folder has these files: a name, its text, and so on.
#define HOME_WITH(...) home_with((const char *[]){__VA_ARGS__, NULL})
const char *home_with(const char *const *names_and_texts);
const char *config_folder_of(const char *home);

// Runs `tsubomori script` on a scenario with that text, saved as scenario.ini.
Output run_scenario(const char *home, const char *scenario, const char *input);

int count_lines(const char *text);
