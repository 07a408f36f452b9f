#include "tsubomori/base/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

FileBytes file_read(const char *path, size_t limit, Problems *problems)
{
    const Origin origin = {path, 0};
    FILE *stream = fopen(path, "rbe");
    if (!stream) {
        problem(problems, origin, "cannot be opened: %s", strerror(errno));
        return (FileBytes){0};
    }
    // Grown as it fills, because a pipe does not tell its size.
    FileBytes file = {0};
    size_t capacity = 8192;
    do {
        capacity *= 2;
        file.bytes = reallocate(file.bytes, capacity + 1);
        file.size += fread(file.bytes + file.size, 1, capacity - file.size, stream);
    } while (file.size == capacity && file.size <= limit);
    file.bytes[file.size] = '\0';

    const int problems_before = problems->count;
    if (ferror(stream))
        problem(problems, origin, "cannot be read: %s", strerror(errno));
    else if (file.size > limit)
        problem(problems, (Origin){path, 1}, "is larger than the limit of %zu KiB", limit / 1024);
    fclose(stream);
    if (problems->count == problems_before)
        return file;
    free(file.bytes);
    return (FileBytes){0};
}

bool file_exists(const char *path)
{
    struct stat status;
    // A file that is there but out of reach must be reported by its reader, not skipped.
    return lstat(path, &status) == 0 || (errno != ENOENT && errno != ENOTDIR && errno != EACCES);
}

bool folder_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool folder_create(const char *path)
{
    Arena arena = {0};
    char *prefix = arena_printf(&arena, "%s/", path);
    bool created = true;
    for (char *slash = strchr(prefix + 1, '/'); slash && created; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        created = folder_exists(prefix) || mkdir(prefix, 0700) == 0 || errno == EEXIST;
        *slash = '/';
    }
    arena_free(&arena);
    return created;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

FolderListing folder_list(Arena *arena, const char *path, const char *suffix)
{
    FolderListing listing = {0};
    DIR *folder = opendir(path);
    if (!folder)
        return listing;
    // cppcheck-suppress readdirCalled ; the stream is not shared, and glibc deprecates readdir_r
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        const char *name = entry->d_name;
        const size_t length = strlen(name);
        if (name[0] != '.' && length > strlen(suffix) &&
            strcmp(name + length - strlen(suffix), suffix) == 0)
            *ARENA_APPEND(arena, listing.names, listing.count) = arena_copy(arena, name);
    }
    closedir(folder);
    if (listing.names)
        qsort(listing.names, (size_t)listing.count, sizeof *listing.names, compare_names);
    return listing;
}
