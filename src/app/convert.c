// `tsubomori convert`, for scripts/upgrade-replays.
#include "tsubomori/app/setup.h"
#include "tsubomori/app/subcommands.h"
#include "tsubomori/save/format_1.h"
#include "tsubomori/script/script.h"

#include <limits.h>
#include <string.h>

enum { STATUS_OTHER_DATA = 3 };

typedef struct {
    Content *content;
    Game *game;
} Candidate;

static const char *read_folder(Arena *arena)
{
    char line[PATH_MAX];
    return fgets(line, sizeof line, stdin)
               ? arena_printf(arena, "%.*s", (int)strcspn(line, "\n"), line)
               : NULL;
}

// The candidates are loaded one by one from standard input, as they are needed.
typedef struct {
    Setup *setup;
    Candidate *at;
    int count;
} Search;

// One that does not load is passed over.
static bool load_another(Search *search)
{
    Setup *setup = search->setup;
    for (const char *data; (data = read_folder(&setup->arena));) {
        const ContentRequest request = {data, read_folder(&setup->arena), NULL,
                                        setup->content->language, setup->data_folder};
        Problems ignored = {0};
        Content *content = content_load(&request, &ignored);
        Game *game = content ? scripted_game_create(content, &ignored) : NULL;
        problems_free(&ignored);
        if (game) {
            *ARENA_APPEND(&setup->arena, search->at, search->count) = (Candidate){content, game};
            return true;
        }
        content_free(content);
    }
    return false;
}

static Game *find_game(void *owner, uint64_t fingerprint)
{
    Search *search = owner;
    for (int i = 0; i < search->count || load_another(search); i++)
        if (game_fingerprint(search->at[i].game) == fingerprint)
            return search->at[i].game;
    return NULL;
}

// What later games have added goes on as it is. With nothing after it, a broken end stays broken.
static int print_converted(const ReplaySource *source, Conversion *conversion)
{
    Buffer *out = &conversion->replay;
    const size_t head = out->size;
    const int error =
        source->storage->read(source->storage, source->name.bytes, conversion->end, SIZE_MAX, out);
    if (out->size == head && (conversion->torn || conversion->damaged_line))
        buffer_append_string(out, "lost");
    fwrite(out->bytes, 1, out->size, stdout);
    return error;
}

static ExitStatus judge(const char *path, const Conversion *conversion)
{
    if (conversion->torn || conversion->damaged_line)
        failure("%s: it is cut short or damaged; what can be read of it is kept", path);
    if (!conversion->other_data && conversion->unfollowed == 0)
        return EXIT_FINE;
    failure(
        "%s: the data that it was played with is not found; commands that cannot be followed: %d",
        path, conversion->unfollowed);
    return (ExitStatus)STATUS_OTHER_DATA;
}

static ExitStatus convert(Setup *setup, const Options *options)
{
    const Storage paths = disk_storage("");
    const char *snapshot_path = options->texts[OPTION_SNAPSHOT];
    Buffer snapshot = {0};
    if (snapshot_path)
        storage_read_text(&paths, snapshot_path, MAX_SNAPSHOT_SIZE, &snapshot);
    ReplaySource source;
    int error = replay_source_open(&source, &paths, options->file);
    Search search = {setup};
    const Games games = {load_another(&search) ? search.at[0].game : setup->game, find_game,
                         &search};
    Conversion conversion =
        format_1_convert(&source, games, snapshot.size > 0 ? &snapshot : NULL, CONVERT_ALL);
    const bool has_start = conversion.replay.size > 0;
    error = error || !has_start ? error : print_converted(&source, &conversion);

    buffer_free(&conversion.replay);
    buffer_free(&snapshot);
    for (int i = 0; i < search.count; i++) {
        scripted_game_destroy(search.at[i].game);
        content_free(search.at[i].content);
    }
    if (error || !has_start)
        return failure("%s: %s", options->file,
                       error ? strerror(error)
                             : "not even its start can be followed with the data at hand");
    return judge(options->file, &conversion);
}

ExitStatus run_convert(const Options *options)
{
    return with_setup(options, convert);
}
