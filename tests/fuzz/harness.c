#include "harness.h"

#include "tsubomori/pilot/bot.h"
#include "tsubomori/save/snapshot.h"
#include "tsubomori/script/script.h"
#include "tsubomori/turn/turn.h"

#include <stdlib.h>

enum { COMMANDS_PLAYED = 8 };

Game *sample_game(void)
{
    static Game *game;
    if (game)
        return game;
    Problems problems = {0};
    const Content *content = content_load(
        &(ContentRequest){PROJECT_FOLDER "/data", PROJECT_FOLDER "/tests/save/samples", "en"},
        &problems);
    game = content ? scripted_game_create(content, &problems) : NULL;
    problems_print(&problems, stderr);
    if (!game)
        abort();
    game_start(game, 1, content_main_dungeon(content));
    return game;
}

Buffer copy_of(const uint8_t *bytes, size_t size)
{
    Buffer copy = {0};
    buffer_append(&copy, (const char *)bytes, size);
    return copy;
}

void play_on(Game *game)
{
    Bot *bot = bot_create(BOT_CAREFUL);
    for (int i = 0; i < COMMANDS_PLAYED && !game_is_over(game); i++) {
        const Command command = bot_decide(bot, game);
        game_step(game, &command);
    }
    bot_destroy(bot);

    Buffer saved = {0};
    snapshot_write(game, (RunNotes){0}, &saved);
    const Loaded loaded = snapshot_read(game, saved.bytes, saved.size);
    if (loaded.result != LOAD_FINE) {
        fprintf(stderr, "its own save does not open: %s\n", loaded.fault.bytes);
        abort();
    }
    buffer_free(&saved);
}
