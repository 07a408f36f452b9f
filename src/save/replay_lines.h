// The lines of a replay. A command's is short, and ends in a digest of the world after it.
#pragma once

#include "archive.h"

#include "tsubomori/save/snapshot.h"

// No command's letter is '#'.
#define BEGINNING_LINE "#begin"
#define STATE_LINE "#state"

// The fields of the line that starts a run from its seed.
void archive_beginning(Archive *archive, RunHeading *heading);

enum { DIGEST_SIZE = 2, MAX_COMMAND_LINE = 200 };

typedef struct {
    char letters[DIGEST_SIZE];
} Digest;

Digest world_digest(const Game *game);

// The line is given without its newline.
bool parse_command_line(const char *line, size_t size, Command *command, Digest *digest);
