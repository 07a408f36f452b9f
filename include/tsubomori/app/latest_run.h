// What --continue opens.
#pragma once

#include "tsubomori/app/setup.h"

// The id of the run played last. NULL, after saying why, if there is none.
const char *find_latest_run(Setup *setup);
