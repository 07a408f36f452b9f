// Careful writing. Each function gives 0 or an errno.
#pragma once

#include "tsubomori/base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

int write_all_at(int descriptor, const Buffer *bytes, uint64_t offset);

// Replaces folder/name so that even after a power cut it is either the old file or the new.
int replace_file(const char *folder, const char *name, const Buffer *bytes);

// Adds whole lines to a file that other copies of the game may be adding to. If that fails, the
// file is as it was. `durably` waits for the disk.
int append_lines(const char *path, const Buffer *lines, bool durably);

int sync_folder(const char *path);
