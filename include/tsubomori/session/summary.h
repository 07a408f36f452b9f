// The account of a finished run: shown at its end, and kept as a file to share.
#pragma once

#include "tsubomori/session/session.h"

// Plain text. The first line is the title; after that, headings are the lines without an indent.
Buffer summary_write(const Session *session);
