// Changes one line of one of the player's INI files, and leaves every other byte as it is.
#pragma once

#include "tsubomori/save/storage.h"

// Creates the file, the section or the line if need be. Gives 0 or an errno.
int preference_set(const Storage *storage, const char *file, const char *section, const char *key,
                   const char *value);
