// The parts of disk_storage(). Each int is 0 or an errno.
#pragma once

#include "tsubomori/app/disk.h"

#include <errno.h>
#include <limits.h>

typedef struct {
    char text[PATH_MAX]; // empty, and so the path of nothing, if there is none
} Path;

static inline int errno_unless(bool succeeded)
{
    return succeeded ? 0 : errno;
}

// storage.c
Path path_of(const Storage *storage, const char *name);
Path folder_of(Path path);
// As open(), but with O_CREAT it makes the folders too.
int open_with_folders(const Path *path, int flags);
int write_all_at(int descriptor, const Buffer *bytes, uint64_t offset);
int read_at(int descriptor, uint64_t offset, size_t limit, Buffer *out);
// Gives the first error of the two.
int close_after(int descriptor, int error);
// As flock(), but succeeds on a file system that has no locks.
int lock_descriptor(int descriptor, int operation);

// whole_files.c
int disk_replace(const Storage *storage, const char *name, const Buffer *bytes);
int disk_add_lines(const Storage *storage, const char *name, const Buffer *lines);
int disk_sync(const Storage *storage, const char *name);
int disk_remove(const Storage *storage, const char *name);

// open_files.c
int disk_lock(const Storage *storage, const char *name, OpenFile **file, LockKind kind);
int disk_extend(const Storage *storage, const char *name, OpenFile **file, uint64_t size,
                const Buffer *bytes);
int disk_overwrite(OpenFile *file, const Buffer *bytes);
void disk_close(OpenFile *file);

// jobs.c
StorageJob *job_start(void (*work)(void *argument), void *argument);
void job_wait(StorageJob *job);
