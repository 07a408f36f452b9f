// Whole files and folders.
#pragma once

#include "tsubomori/base/memory.h"
#include "tsubomori/base/problems.h"

#include <stdbool.h>

typedef struct {
    char *bytes; // ends in an extra NUL; release with free(); NULL if reading failed
    size_t size;
} FileBytes;

// Reports a file that cannot be read or is larger than `limit` bytes.
FileBytes file_read(const char *path, size_t limit, Problems *problems);

bool file_exists(const char *path);
bool folder_exists(const char *path);

// Creates a folder and its parents. Sets errno on failure.
bool folder_create(const char *path);

typedef struct {
    const char **names;
    int count;
} FolderListing;

// The names that end in `suffix`, in byte order, without hidden ones. Empty for a missing folder.
FolderListing folder_list(Arena *arena, const char *path, const char *suffix);
