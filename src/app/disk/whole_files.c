// Files that are opened, changed with care and closed again.
#include "posix.h"

#include "tsubomori/base/files.h"

#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static int sync_path(const Path *path)
{
    const int descriptor = open_with_folders(path, O_RDONLY);
    // Some file systems cannot sync a folder, and say so with EINVAL.
    return descriptor < 0
               ? errno
               : close_after(descriptor, errno_unless(fsync(descriptor) == 0 || errno == EINVAL));
}

// The folders above a file may be as new as it is.
static int sync_folders(Path path, const char *name)
{
    int error = 0;
    for (const char *part = name; part && !error; part = strchr(part + 1, '/')) {
        path = folder_of(path);
        error = sync_path(&path);
    }
    return error;
}

int disk_sync(const Storage *storage, const char *name)
{
    const Path path = path_of(storage, name);
    const int error = sync_path(&path);
    return error ? error : sync_folders(path, name);
}

// Beside it, and left out of listings.
static Path hidden_twin(const Path *path)
{
    Path twin;
    const char *slash = strrchr(path->text, '/');
    if (!slash || snprintf(twin.text, PATH_MAX, "%.*s/.%s.tmp", (int)(slash - path->text),
                           path->text, slash + 1) >= PATH_MAX)
        twin.text[0] = '\0';
    return twin;
}

static int write_like(int descriptor, const Path *model, const Buffer *bytes)
{
    struct stat status;
    if (stat(model->text, &status) == 0)
        fchmod(descriptor, status.st_mode & 0666);
    const int error = write_all_at(descriptor, bytes, 0);
    return error ? error : errno_unless(fsync(descriptor) == 0);
}

int disk_replace(const Storage *storage, const char *name, const Buffer *bytes)
{
    const Path named = path_of(storage, name);
    // A file that is a link into someone's dotfiles stays a link.
    Path path;
    if (!realpath(named.text, path.text))
        path = named;
    const Path temporary = hidden_twin(&path);
    const int descriptor = open_with_folders(&temporary, O_WRONLY | O_CREAT | O_TRUNC);
    if (descriptor < 0)
        return errno;
    int error = close_after(descriptor, write_like(descriptor, &path, bytes));
    if (!error)
        error = errno_unless(rename(temporary.text, path.text) == 0);
    if (error)
        unlink(temporary.text);
    return error ? error : sync_folders(path, name);
}

static int add_locked(int descriptor, const Buffer *lines)
{
    struct stat status;
    char last = '\n';
    if (fstat(descriptor, &status) != 0 ||
        (status.st_size > 0 && pread(descriptor, &last, 1, status.st_size - 1) < 0))
        return errno;
    // A line that a power cut tore must not swallow the next.
    Buffer addition = {0};
    buffer_append(&addition, "\n", last != '\n');
    buffer_append(&addition, lines->bytes, lines->size);
    const int error = write_all_at(descriptor, &addition, (uint64_t)status.st_size);
    buffer_free(&addition);
    return error && ftruncate(descriptor, status.st_size) != 0 ? errno : error;
}

int disk_add_lines(const Storage *storage, const char *name, const Buffer *lines)
{
    const Path path = path_of(storage, name);
    const int descriptor = open_with_folders(&path, O_RDWR | O_CREAT);
    if (descriptor < 0)
        return errno;
    const int error = lock_descriptor(descriptor, LOCK_EX);
    return close_after(descriptor, error ? error : add_locked(descriptor, lines));
}

int disk_remove(const Storage *storage, const char *name)
{
    const Path path = path_of(storage, name);
    if (!folder_exists(path.text))
        return errno_unless(unlink(path.text) == 0);
    // One rename takes a folder away, however far the clearing up gets.
    const Path hidden = hidden_twin(&path);
    if (rename(path.text, hidden.text) != 0)
        return errno;
    Arena arena = {0};
    const FolderListing files = folder_list(&arena, hidden.text, "");
    for (int i = 0; i < files.count; i++)
        unlink(arena_printf(&arena, "%s/%s", hidden.text, files.names[i]));
    arena_free(&arena);
    rmdir(hidden.text);
    return 0;
}
