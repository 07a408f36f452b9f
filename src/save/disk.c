#include "disk.h"

#include "tsubomori/base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static int errno_unless(bool succeeded)
{
    return succeeded ? 0 : errno;
}

int write_all_at(int descriptor, const Buffer *bytes, uint64_t offset)
{
    for (size_t done = 0; done < bytes->size;) {
        const ssize_t written =
            pwrite(descriptor, bytes->bytes + done, bytes->size - done, (off_t)(offset + done));
        if (written < 0 && errno != EINTR)
            return errno;
        done += written > 0 ? (size_t)written : 0;
    }
    return 0;
}

// Gives the first error of the two.
static int close_after(int descriptor, int error)
{
    const int closing = errno_unless(close(descriptor) == 0);
    return error ? error : closing;
}

int sync_folder(const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    // Some file systems cannot sync a folder, and say so with EINVAL.
    return descriptor < 0
               ? errno
               : close_after(descriptor, errno_unless(fsync(descriptor) == 0 || errno == EINVAL));
}

static mode_t mode_to_keep(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mode & 0666 : 0666;
}

int replace_file(const char *folder, const char *name, const Buffer *bytes)
{
    Arena arena = {0};
    const char *path = arena_printf(&arena, "%s/%s", folder, name);
    const char *temporary = arena_printf(&arena, "%s/.%s.tmp", folder, name);
    const int flags = O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC;
    const int descriptor = folder_create(folder) ? open(temporary, flags, mode_to_keep(path)) : -1;
    int error = descriptor < 0 ? errno : write_all_at(descriptor, bytes, 0);
    if (descriptor >= 0)
        error = close_after(descriptor, error ? error : errno_unless(fsync(descriptor) == 0));
    if (!error)
        error = errno_unless(rename(temporary, path) == 0);
    if (error)
        unlink(temporary);
    arena_free(&arena);
    return error ? error : sync_folder(folder);
}

static int append_locked(int descriptor, const Buffer *lines, bool durably)
{
    struct stat status;
    if (flock(descriptor, LOCK_EX) != 0 || fstat(descriptor, &status) != 0)
        return errno;
    char last = '\n';
    if (status.st_size > 0 && pread(descriptor, &last, 1, status.st_size - 1) < 0)
        return errno;
    // A line that a power cut tore must not swallow the next.
    Buffer addition = {0};
    buffer_append(&addition, "\n", last != '\n');
    buffer_append(&addition, lines->bytes, lines->size);
    int error = write_all_at(descriptor, &addition, (uint64_t)status.st_size);
    buffer_free(&addition);
    if (!error && durably)
        error = errno_unless(fsync(descriptor) == 0);
    if (error && ftruncate(descriptor, status.st_size) != 0)
        error = errno;
    return error;
}

int append_lines(const char *path, const Buffer *lines, bool durably)
{
    const int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    return descriptor < 0 ? errno
                          : close_after(descriptor, append_locked(descriptor, lines, durably));
}
