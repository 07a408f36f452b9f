// A whole run at one moment, as text. docs/file-formats.md describes it.
#pragma once

#include "tsubomori/base/buffer.h"
#include "tsubomori/base/text.h"
#include "tsubomori/content/content.h"
#include "tsubomori/rules/command.h"

// Raise it with any change to the C rules, AI or generator that alters play.
#define RULES_VERSION "7"

enum { SAVE_FORMAT = 2, MAX_SNAPSHOT_SIZE = 2 * 1024 * 1024, RUN_ID_SIZE = 40 };

// What is kept about a run besides the world.
typedef struct {
    bool practice, daily;
    int seconds;               // of play
    int commands;              // given so far
    uint64_t fingerprint;      // of the data and rules that it was played with
    char copy_of[RUN_ID_SIZE]; // the run that it was copied from, if any
} RunNotes;

// The first line, which is enough to list a run.
typedef struct {
    RunNotes notes;
    uint64_t seed;
    DungeonKind dungeon; // NO_KIND if it is gone
    int depth, level, turn;
} RunHeading;

typedef struct {
    Catalog catalog; // CATALOG_COUNT for a mod
    char id[64];
} MissingThing;

// What a run holds that the data no longer has: the first few.
typedef struct {
    MissingThing at[8];
    int count;
    bool has_more;
} Missing;

typedef enum { LOAD_FINE, LOAD_DAMAGED, LOAD_NEWER } LoadResult;

typedef struct {
    LoadResult result;
    RunNotes notes;
    Missing missing; // the game goes on without these
    Text fault;      // how it is damaged
} Loaded;

// Changes whenever the same commands might give another game.
uint64_t game_fingerprint(const Game *game);

// Appends to `out`, with the game's own fingerprint in the notes.
void snapshot_write(const Game *game, RunNotes notes, Buffer *out);

// Unless it gives LOAD_FINE, the game must be started afresh.
Loaded snapshot_read(Game *game, const char *bytes, size_t size);

// Before a loaded game is played on: if the rules have changed, sets back the clocks that would
// otherwise run out with no warning.
void snapshot_ease_in(Game *game, const RunNotes *notes);

bool snapshot_read_heading(const Content *content, RunHeading *heading, const char *bytes,
                           size_t size);

#define CHECK_LINE_START "check fnv1a="

// Ends the text from `start` on with its checksum, and gives that.
uint64_t snapshot_seal(Buffer *out, size_t start);
bool snapshot_is_sealed(const char *bytes, size_t size);
