// The input's first line names one of the player's files, and the rest is its text. With any other
// first line, the rest is a scenario.
#include "harness.h"

#include "tsubomori/base/files.h"
#include "tsubomori/content/ini.h"
#include "tsubomori/script/script.h"
#include "tsubomori/turn/turn.h"

#include <stdlib.h>
#include <string.h>

static void play_scenario(const char *text, Arena *arena, Problems *problems)
{
    Game *game = sample_game();
    Plan plan;
    if (!plan_parse(&plan, game->content, "input", text, arena, problems))
        return;
    game_start_scenario(game, 1, &plan);
    play_on(game);
}

static void play_with_config(const char *folder, size_t choice, Problems *problems)
{
    Content *content = content_load(
        &(ContentRequest){.data_folder = PROJECT_FOLDER "/data", .config_folder = folder},
        problems);
    Game *game = content ? scripted_game_create(content, problems) : NULL;
    if (game) {
        game_start(game, choice, (DungeonKind)(choice % content_count(content, CATALOG_DUNGEONS)));
        play_on(game);
    }
    scripted_game_destroy(game);
    content_free(content);
}

static void play_with_file(const char *name, const char *text, size_t size, Arena *arena,
                           Problems *problems)
{
    char folder[] = "/tmp/tsubomori-fuzz-XXXXXX";
    const char *path = mkdtemp(folder) ? arena_printf(arena, "%s/%s", folder, name) : NULL;
    FILE *file = path ? fopen(path, "we") : NULL;
    if (!file || fwrite(text, 1, size, file) != size || fclose(file) != 0)
        abort();
    play_with_config(folder, size, problems);
    remove(path);
    remove(folder);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Arena arena = {0};
    Problems problems = {0};
    Buffer input = copy_of(bytes, size);
    ini_read_bytes("input", input.bytes, input.size, &arena, &problems);
    problems_free(&problems);

    char *text = input.bytes;
    const char *name = strsep(&text, "\n");
    const FolderListing shipped = folder_list(&arena, PROJECT_FOLDER "/data", ".ini");
    const Names files = {.at = shipped.names, .count = shipped.count};
    const int file = names_find(&files, name);
    if (text && file != NO_NAME)
        play_with_file(files.at[file], text, size - (size_t)(text - input.bytes), &arena,
                       &problems);
    else if (text)
        play_scenario(text, &arena, &problems);
    buffer_free(&input);
    problems_free(&problems);
    arena_free(&arena);
    return 0;
}
