#include "posix.h"

#include "tsubomori/base/files.h"

#include <fcntl.h>
#include <libgen.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

Path path_of(const Storage *storage, const char *name)
{
    Path path;
    const char *place = storage->place;
    if (!place ||
        snprintf(path.text, PATH_MAX, "%s%s%s", place, *place ? "/" : "", name) >= PATH_MAX)
        path.text[0] = '\0';
    return path;
}

Path folder_of(Path path)
{
    Path folder = {""};
    string_copy(folder.text, PATH_MAX, dirname(path.text));
    return folder;
}

int open_with_folders(const Path *path, int flags)
{
    const int descriptor = open(path->text, flags | O_CLOEXEC, 0666);
    if (descriptor >= 0 || errno != ENOENT || !(flags & O_CREAT))
        return descriptor;
    return folder_create(folder_of(*path).text) ? open(path->text, flags | O_CLOEXEC, 0666) : -1;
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

int read_at(int descriptor, uint64_t offset, size_t limit, Buffer *out)
{
    char chunk[32 * 1024];
    for (size_t done = 0; done < limit;) {
        const size_t wanted = limit - done < sizeof chunk ? limit - done : sizeof chunk;
        const ssize_t size = pread(descriptor, chunk, wanted, (off_t)(offset + done));
        if (size == 0 || (size < 0 && errno != EINTR))
            return errno_unless(size == 0);
        buffer_append(out, chunk, size > 0 ? (size_t)size : 0);
        done += size > 0 ? (size_t)size : 0;
    }
    return 0;
}

int close_after(int descriptor, int error)
{
    const int closing = errno_unless(close(descriptor) == 0);
    return error ? error : closing;
}

int lock_descriptor(int descriptor, int operation)
{
    const int error = errno_unless(flock(descriptor, operation) == 0);
    return error == ENOLCK || error == EOPNOTSUPP || error == ENOSYS ? 0 : error;
}

static int disk_look(const Storage *storage, const char *name, FileFacts *facts)
{
    struct stat status;
    if (stat(path_of(storage, name).text, &status) != 0)
        return errno;
    *facts = (FileFacts){(uint64_t)status.st_size,
                         (int64_t)status.st_mtim.tv_sec * 1000 + status.st_mtim.tv_nsec / 1000000};
    return 0;
}

static int disk_read(const Storage *storage, const char *name, uint64_t offset, size_t limit,
                     Buffer *out)
{
    const Path path = path_of(storage, name);
    const int descriptor = open_with_folders(&path, O_RDONLY);
    return descriptor < 0 ? errno
                          : close_after(descriptor, read_at(descriptor, offset, limit, out));
}

static Names disk_list(const Storage *storage, const char *folder, Arena *arena)
{
    const FolderListing listing = folder_list(arena, path_of(storage, folder).text, "");
    return (Names){.at = listing.names, .count = listing.count};
}

Storage disk_storage(const char *folder)
{
    return (Storage){.place = folder,
                     .look = disk_look,
                     .read = disk_read,
                     .list = disk_list,
                     .replace = disk_replace,
                     .add_lines = disk_add_lines,
                     .sync = disk_sync,
                     .remove = disk_remove,
                     .lock = disk_lock,
                     .extend = disk_extend,
                     .overwrite = disk_overwrite,
                     .close = disk_close,
                     .start = job_start,
                     .wait = job_wait};
}
