// `tsubomori convert`, for scripts/upgrade-replays.
#include "tsubomori/app/setup.h"
#include "tsubomori/app/subcommands.h"
#include "tsubomori/save/format_1.h"

#include <string.h>

static ExitStatus convert(Setup *setup, const Options *options)
{
    const Storage paths = disk_storage("");
    const char *snapshot_path = options->texts[OPTION_SNAPSHOT];
    Buffer snapshot = {0};
    if (snapshot_path)
        storage_read_text(&paths, snapshot_path, MAX_SNAPSHOT_SIZE, &snapshot);
    ReplaySource source;
    const int error = replay_source_open(&source, &paths, options->file);
    Conversion conversion =
        format_1_convert(&source, setup->game, snapshot.size > 0 ? &snapshot : NULL, CONVERT_ALL);
    const bool converted = conversion.replay.size > 0;
    if (converted) {
        fwrite(conversion.replay.bytes, 1, conversion.replay.size, stdout);
        fprintf(stderr, "followed=%d unfollowed=%d other_data=%d damaged=%d\n", conversion.followed,
                conversion.unfollowed, conversion.other_data, conversion.damaged_line > 0);
    }
    buffer_free(&conversion.replay);
    buffer_free(&snapshot);
    return converted ? EXIT_FINE
                     : failure("%s: %s", options->file,
                               error ? strerror(error) : "not even its start can be followed");
}

ExitStatus run_convert(const Options *options)
{
    return with_setup(options, convert);
}
