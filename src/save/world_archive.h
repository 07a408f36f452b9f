// Every saved field of a World. docs/file-formats.md lists the lines.
#pragma once

#include "archive.h"

#include "tsubomori/world/world.h"

// When reading, the world must have been begun with the right seed and dungeon.
void archive_world(Archive *archive, World *world);

// floor_archive.c
void archive_floor(Archive *archive, Floor *floor);

// lore_archive.c
void archive_lore(Archive *archive, World *world);
