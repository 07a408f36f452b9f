#include "snapshot_writer.h"

#include <errno.h>

static void remove_generation(const RunFiles *files, int generation)
{
    files->storage->remove(files->storage, snapshot_name(files, generation).bytes);
}

void snapshot_writer_adopt(SnapshotWriter *writer, int generation)
{
    Arena arena = {0};
    writer->newest = generation;
    const Generations generations = list_generations(&arena, writer->files);
    for (int i = 0; i < generations.count; i++) {
        if (generations.at[i] >= generation ||
            read_snapshot(writer->files, generations.at[i], &writer->bytes) != 0 ||
            !snapshot_is_sealed(writer->bytes.bytes, writer->bytes.size))
            continue;
        if (writer->previous == 0)
            writer->previous = generations.at[i];
        else
            remove_generation(writer->files, generations.at[i]);
    }
    arena_free(&arena);
}

// Every snapshot has a new name, so a damaged one is never overwritten.
static int write_snapshot(SnapshotWriter *writer)
{
    const RunFiles *files = writer->files;
    const Storage *storage = files->storage;
    Arena arena = {0};
    const Generations generations = list_generations(&arena, files);
    const int generation =
        1 + max_int(writer->newest, generations.count > 0 ? generations.at[0] : 0);
    arena_free(&arena);

    const int journal_error = storage->sync(storage, files->replay);
    const int error =
        storage->replace(storage, snapshot_name(files, generation).bytes, &writer->bytes);
    if (error)
        return error;
    if (writer->previous != 0)
        remove_generation(files, writer->previous);
    writer->previous = writer->newest;
    writer->newest = generation;
    // A journal that could not be made at all is the run's to report.
    return journal_error == ENOENT ? 0 : journal_error;
}

static void work(void *argument)
{
    SnapshotWriter *writer = argument;
    writer->error = write_snapshot(writer);
    writer->busy = false;
}

void snapshot_writer_wait(SnapshotWriter *writer)
{
    writer->files->storage->wait(writer->job);
    writer->job = NULL;
}

void snapshot_writer_start(SnapshotWriter *writer, const Game *game, RunNotes notes)
{
    snapshot_writer_wait(writer);
    buffer_clear(&writer->bytes);
    snapshot_write(game, notes, &writer->bytes);
    writer->busy = true;
    writer->job = writer->files->storage->start(work, writer);
}

bool snapshot_writer_has_one(const SnapshotWriter *writer)
{
    const Storage *storage = writer->files->storage;
    return storage->look(storage, snapshot_name(writer->files, writer->newest).bytes,
                         &(FileFacts){0}) == 0;
}
