// Every saved field of a game. docs/file-formats.md lists the lines.
#pragma once

#include "archive.h"

#include "tsubomori/world/world.h"

enum { CHECK_LINE_SIZE = sizeof CHECK_LINE_START "0123456789abcdef\n" - 1 };

typedef struct {
    char text[CHECK_LINE_SIZE + 1];
} CheckLine;

// snapshot.c
CheckLine check_line(uint64_t hash);
void archive_heading(Archive *archive, RunHeading *heading, bool needs_dungeon);
// Writes every line of a snapshot but the checksum.
void archive_game(Archive *archive, const Game *game, const RunNotes *notes);
// Reads them.
Loaded snapshot_read_lines(Game *game, const char *bytes, size_t size);

// world_archive.c. When reading, the world must have been begun with the right seed and dungeon.
void archive_world(Archive *archive, World *world);
void archive_cause(Archive *archive, Cause *cause);

// floor_archive.c
void archive_floor(Archive *archive, Floor *floor);

// story_archive.c
void archive_story(Archive *archive, World *world);

// lore_archive.c
void archive_lore(Archive *archive, World *world);

// fitting.c. Takes out the things whose kind was read as NO_KIND, and derives the rest.
void fit_to_content(World *world, const Content *content, Missing *missing);
bool content_has_layer(const Content *content, const char *name);

void archive_item_past(Archive *archive, Captive *captive, int *broken_from);
