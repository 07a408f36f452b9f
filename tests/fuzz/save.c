// The input is a snapshot, read as it is and then with a checksum that fits.
#include "harness.h"

#include "tsubomori/save/snapshot.h"

#include <string.h>

static void open_snapshot(Game *game, const Buffer *snapshot)
{
    snapshot_read_heading(game->content, &(RunHeading){0}, snapshot->bytes, snapshot->size);
    if (snapshot_read(game, snapshot->bytes, snapshot->size).result == LOAD_FINE)
        play_on(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Buffer snapshot = copy_of(bytes, size);
    open_snapshot(sample_game(), &snapshot);
    const char *check = strstr(snapshot.bytes, CHECK_LINE_START);
    if (check)
        snapshot.size = (size_t)(check - snapshot.bytes);
    snapshot_seal(&snapshot, 0);
    open_snapshot(sample_game(), &snapshot);
    buffer_free(&snapshot);
    return 0;
}
