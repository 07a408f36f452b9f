// Files that stay open while a run is played. A descriptor goes on working when its file is
// deleted, so each use checks that the name still leads to it.
#include "posix.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct OpenFile {
    int descriptor;
    dev_t device;
    ino_t inode;
    bool has_leftovers; // of a write that failed and could not be taken back
};

void disk_close(OpenFile *file)
{
    if (file)
        close(file->descriptor);
    free(file);
}

// Takes over the descriptor.
static int hold(OpenFile **file, int descriptor, struct stat *status)
{
    if (fstat(descriptor, status) != 0)
        return close_after(descriptor, errno);
    disk_close(*file);
    *file = allocate(sizeof **file);
    **file = (OpenFile){descriptor, status->st_dev, status->st_ino};
    return 0;
}

static bool is_still_at(const OpenFile *file, const Path *path, struct stat *status)
{
    return file && stat(path->text, status) == 0 && status->st_dev == file->device &&
           status->st_ino == file->inode;
}

int disk_lock(const Storage *storage, const char *name, OpenFile **file, LockKind kind)
{
    const Path path = path_of(storage, name);
    struct stat status;
    if (is_still_at(*file, &path, &status))
        return 0;
    // Over NFS, an exclusive lock needs a descriptor that is open for writing.
    const int descriptor =
        open_with_folders(&path, kind == LOCK_TO_PLAY ? O_RDWR | O_CREAT : O_RDONLY);
    if (descriptor < 0)
        return errno;
    const int error =
        lock_descriptor(descriptor, (kind == LOCK_TO_PLAY ? LOCK_EX : LOCK_SH) | LOCK_NB);
    return error ? close_after(descriptor, error) : hold(file, descriptor, &status);
}

int disk_overwrite(OpenFile *file, const Buffer *bytes)
{
    return write_all_at(file->descriptor, bytes, 0);
}

static int copy_contents(int from, int to, uint64_t size)
{
    enum { CHUNK_SIZE = 256 * 1024 };
    Buffer chunk = {0};
    int error = 0;
    for (uint64_t done = 0; done < size && !error; done += CHUNK_SIZE) {
        chunk.size = 0;
        error = read_at(from, done, size - done < CHUNK_SIZE ? (size_t)(size - done) : CHUNK_SIZE,
                        &chunk);
        // Over NFS, a file that another machine deleted is gone for good.
        error = error == ESTALE ? 0 : error;
        error = error ? error : write_all_at(to, &chunk, done);
    }
    buffer_free(&chunk);
    return error;
}

// A file that was deleted is written again from the descriptor that still holds it.
static int reopen(OpenFile **file, const Path *path, uint64_t size, struct stat *status)
{
    const bool was_deleted = *file && stat(path->text, status) != 0;
    const int descriptor = open_with_folders(path, O_RDWR | O_CREAT | (was_deleted ? O_EXCL : 0));
    if (descriptor < 0)
        return errno;
    const int error = was_deleted ? copy_contents((*file)->descriptor, descriptor, size) : 0;
    if (error)
        unlink(path->text);
    return error ? close_after(descriptor, error) : hold(file, descriptor, status);
}

int disk_extend(const Storage *storage, const char *name, OpenFile **file, uint64_t size,
                const Buffer *bytes)
{
    const Path path = path_of(storage, name);
    struct stat status = {0};
    int error = is_still_at(*file, &path, &status) ? 0 : reopen(file, &path, size, &status);
    OpenFile *held = *file;
    if (error || !held)
        return error;
    if ((uint64_t)status.st_size < size ||
        ((uint64_t)status.st_size > size && !held->has_leftovers))
        return ESTALE;
    error = write_all_at(held->descriptor, bytes, size);
    held->has_leftovers = error && ftruncate(held->descriptor, (off_t)size) != 0;
    return error;
}
