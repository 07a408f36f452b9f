// What players stored with release 0.1.0 opens whole. samples/format-1-floors.tar.xz was written by
// that release's code: a save from every floor of every dungeon, scores, a full book, and its ids.
#include "support/keeping.h"

#include "tsubomori/save/book.h"

static const char *samples(void)
{
    static const char *folder;
    if (!folder) {
        folder = scratch_folder();
        assert_int_equal(
            system(format("cd %s && cmake -E tar xf '%s/format-1-floors.tar.xz'", folder, SAMPLES)),
            0);
        use_data(NULL);
    }
    return folder;
}

TEST(every_id_is_still_there_or_has_an_alias)
{
    char *lines = format("%s", read_file(format("%s/ids.txt", samples())));
    int count = 0;
    for (const char *noun = string_word(&lines); noun; noun = string_word(&lines), count++)
        kind_of((Catalog)names_find(&catalog_nouns, noun), string_word(&lines));
    assert_true(count > 400);
}

TEST(the_scores_and_the_book_open_whole)
{
    const Storage *storage = storage_in(samples());
    Arena arena = {0};
    Problems problems = {0};
    const Scores scores = scores_load(storage, &arena, &problems);
    assert_int_equal(problems.count, 0);
    assert_int_equal(scores.count, 24);
    assert_int_equal(scores.wins, 5);
    for (int i = 0; i < scores.count; i++)
        assert_int_equal(score_cause(game->content, &scores.at[i]).type, scores.at[i].cause_type);
    arena_free(&arena);

    static Book book;
    book_load(&book, game->content, storage);
    int entries = 0;
    for (int kind = 0; kind < MAX_KINDS; kind++)
        entries += book.items[kind] + __builtin_popcount(book.monster_levels[kind]);
    assert_int_equal(entries, count_of(read_file(format("%s/book.txt", samples())), "met "));
}

// The hero cannot lose, so only a run that leads nowhere can fail to get there.
static void play_to_floor(int depth, const char *name)
{
    World *world = &game->world;
    Bot *bot = bot_create(BOT_RECKLESS);
    for (int commands = 0; world->depth < depth && !game_is_over(game) && commands < 200000;
         commands++) {
        hero()->hp = hero()->max_hp = hero()->attack = 9000;
        world->belly = world->max_belly;
        world->floor_turn %= 100; // keeps the wind away, but not what is done every few turns
        const Command command = bot_decide(bot, game);
        game_step(game, &command);
    }
    bot_destroy(bot);
    if (world->depth < depth && world->outcome != OUTCOME_WON)
        fail_msg("%s came to nothing on floor %d: %s", name, world->depth,
                 cause_id(game->content, world->cause));
}

static void open_and_play_on(const char *name, bool to_the_end)
{
    const char *text = read_file(format("%s/%s", samples(), name));
    const char *folder = FOLDER_WITH("runs/1/00000001.save", text);
    Resumed resumed = run_resume(home_in(folder), "1", RESUME_TO_LOOK);
    arena_free(&resumed.journal.arena);
    if (resumed.result != RESUMED)
        fail_msg("%s: %s", name, resumed.message.bytes);
    assert_int_equal(game->world.creature_count, count_of(text, "\ncreature "));
    assert_int_equal(game->world.item_count, count_of(text, "\nitem "));
    assert_contains(text, format(" turn=%d ", game->world.turn));
    play_to_floor(to_the_end ? MAX_DEPTH : game->world.depth + 1, name);
}

TEST(a_run_saved_on_any_floor_of_any_dungeon_can_be_finished)
{
    Arena arena = {0};
    const FolderListing saves = folder_list(&arena, samples(), ".save");
    assert_int_equal(saves.count, 134);
    for (int i = 0; i < saves.count; i++)
        open_and_play_on(saves.names[i], test_scale(strstr(saves.names[i], "-01.") != NULL, true));
    arena_free(&arena);
}

RUN_TESTS(SHIPPED_CASE(every_id_is_still_there_or_has_an_alias),
          SHIPPED_CASE(the_scores_and_the_book_open_whole),
          SHIPPED_CASE(a_run_saved_on_any_floor_of_any_dungeon_can_be_finished))
