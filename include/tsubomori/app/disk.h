// Storage and a clock on a POSIX system.
#pragma once

#include "tsubomori/save/storage.h"
#include "tsubomori/session/clock.h"

// The folder must outlive it. With "" names are paths, and with NULL every file is absent.
Storage disk_storage(const char *folder);

extern const Clock system_clock;
