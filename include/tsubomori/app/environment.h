// What the process finds around it at the start.
#pragma once

#include "tsubomori/base/text.h"

#include <limits.h>

typedef struct {
    bool utf8;      // the terminal is taken to show UTF-8
    Text languages; // those that the user prefers, in order, between colons: "pt_BR:pt:en"
    // Found once, since /proc/self/exe no longer leads there after a rebuild or an upgrade.
    char installed_folder[PATH_MAX];
} Environment;

Environment environment_read(void);
