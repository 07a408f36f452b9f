// Where the player's files are kept. app/disk.c supplies a folder on a POSIX file system; nothing
// in save, session or ui knows of any other way to a file.
#pragma once

#include "tsubomori/base/buffer.h"
#include "tsubomori/base/names.h"
#include "tsubomori/base/text.h"

typedef struct Storage Storage;
typedef struct OpenFile OpenFile;
typedef struct StorageJob StorageJob;

typedef struct {
    uint64_t size;
    int64_t changed; // in milliseconds since 1970
} FileFacts;

typedef enum { LOCK_TO_READ, LOCK_TO_PLAY } LockKind;

// Names are relative, with '/' between folders, which writing creates. An int is 0 or an errno.
struct Storage {
    const char *place; // what goes before a name in messages; NULL if nothing can be kept

    int (*look)(const Storage *storage, const char *name, FileFacts *facts);
    // Appends up to `limit` bytes; fewer only at the end of the file.
    int (*read)(const Storage *storage, const char *name, uint64_t offset, size_t limit,
                Buffer *out);
    // In byte order.
    Names (*list)(const Storage *storage, const char *folder, Arena *arena);

    // Even after a power cut, it is either the old file or the new.
    int (*replace)(const Storage *storage, const char *name, const Buffer *bytes);
    // Adds whole lines, all or none, to a file that other copies of the game may be adding to.
    int (*add_lines)(const Storage *storage, const char *name, const Buffer *lines);
    // Waits until the file would survive a power cut.
    int (*sync)(const Storage *storage, const char *name);
    // A file, or a folder of files, all at once.
    int (*remove)(const Storage *storage, const char *name);

    // These two open *file if it is NULL. Called again, they make good a file that was deleted.
    // EWOULDBLOCK if another copy of the game is in the way.
    int (*lock)(const Storage *storage, const char *name, OpenFile **file, LockKind kind);
    // Adds to a file of `size` bytes, without waiting for the disk. ESTALE if it has another size.
    int (*extend)(const Storage *storage, const char *name, OpenFile **file, uint64_t size,
                  const Buffer *bytes);
    // Writes over the start of a locked file.
    int (*overwrite)(OpenFile *file, const Buffer *bytes);
    void (*close)(OpenFile *file); // takes NULL too

    // Does the work while play goes on, or at once. It may call replace(), sync() and remove().
    StorageJob *(*start)(void (*work)(void *argument), void *argument);
    void (*wait)(StorageJob *job); // and frees it; takes NULL too
};

// A whole file, without the marks that Windows adds. EFBIG if it is larger than the limit.
int storage_read_text(const Storage *storage, const char *name, size_t limit, Buffer *out);

// As a message names it; safe to show.
Text storage_path(const Storage *storage, const char *name);
