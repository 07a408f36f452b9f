// The message log on a canvas.
#pragma once

#include "pen.h"

#include "tsubomori/session/log.h"

// Writes the entries from `first` on; with `fade`, the old ones dimly.
void log_write(const Log *log, Pen *pen, int first, bool fade);
