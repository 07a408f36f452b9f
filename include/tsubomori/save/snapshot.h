// A whole run at one moment, as text. docs/file-formats.md describes it.
#pragma once

#include "tsubomori/base/buffer.h"
#include "tsubomori/base/text.h"
#include "tsubomori/content/content.h"
#include "tsubomori/rules/command.h"

enum { SAVE_FORMAT = 1, MAX_SNAPSHOT_SIZE = 2 * 1024 * 1024 };

// What is kept about a run besides the world.
typedef struct {
    bool practice, daily;
    int seconds;           // of play
    int commands;          // given so far
    uint64_t journal_size; // where in the replay the commands after this moment begin
    uint64_t fingerprint;  // of the data and rules that it was played with
} RunNotes;

// The first line, which is enough to list a run.
typedef struct {
    RunNotes notes;
    uint64_t seed;
    DungeonKind dungeon; // NO_KIND if it is gone
    int depth, level, turn;
} RunHeading;

typedef enum {
    LOAD_FINE,
    LOAD_DAMAGED,
    LOAD_NEWER,
    LOAD_LACKS_CONTENT,
} LoadResult;

// Changes whenever the same commands might give another game.
uint64_t game_fingerprint(const Game *game);

// Appends to `out`, with the game's own fingerprint in the notes.
void snapshot_write(const Game *game, RunNotes notes, Buffer *out);

// Unless it gives LOAD_FINE, `why` says what is wrong and the game must be started afresh.
LoadResult snapshot_read(Game *game, RunNotes *notes, const char *bytes, size_t size, Text *why);

bool snapshot_read_heading(const Content *content, RunHeading *heading, const char *bytes,
                           size_t size);

#define CHECK_LINE_START "check fnv1a="

// Ends the text from `start` on with its checksum.
void snapshot_seal(Buffer *out, size_t start);
bool snapshot_is_sealed(const char *bytes, size_t size);
