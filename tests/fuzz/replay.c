// The input is a replay, read as it is and then with the size and checksum of each state mended.
#include "harness.h"

#include "tsubomori/save/replay.h"

#include <string.h>

static Buffer with_states_resealed(const char *rest)
{
    Buffer mended = {0};
    for (;;) {
        const char *size = strstr(rest, " size=");
        const char *body = size ? strchr(size, '\n') : NULL;
        const char *check = body ? strstr(++body, CHECK_LINE_START) : NULL;
        if (!check)
            break;
        Buffer state = {0};
        buffer_append(&state, body, (size_t)(check - body));
        snapshot_seal(&state, 0);
        buffer_append(&mended, rest, (size_t)(size - rest));
        buffer_printf(&mended, " size=%zu\n%s", state.size, state.bytes);
        buffer_free(&state);
        rest = strchrnul(check, '\n');
    }
    buffer_append_string(&mended, rest);
    return mended;
}

static void watch(Game *game, Buffer bytes)
{
    Problems problems = {0};
    Replay *replay = replay_open(game, "input", bytes, &problems);
    if (replay) {
        replay_seek(replay, replay_previous_floor(replay));
        replay_seek(replay, replay_next_floor(replay) - 1);
        play_on(game);
    }
    replay_close(replay);
    problems_free(&problems);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const Buffer input = copy_of(bytes, size);
    if (strstr(input.bytes, "#state"))
        watch(sample_game(), with_states_resealed(input.bytes));
    watch(sample_game(), input);
    return 0;
}
