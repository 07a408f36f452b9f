// What outlasts a run: the scores, the book and the player's preferences.
#include "support/keeping.h"

#include "tsubomori/save/book.h"
#include "tsubomori/save/preferences.h"

#include <errno.h>
#include <sys/stat.h>
#include <sys/wait.h>

#define WIN \
    "score run=20260102-1 dungeon=well seed=77 score=900 level=9 turns=4000 seconds=3600 " \
    "outcome=won depth=20"
#define DEATH \
    "score run=20260103-1 dungeon=moon seed=5 score=1200 level=2 turns=50 seconds=61 " \
    "outcome=died cause=monster cause_id=moss_slime cause_level=1 depth=3"

static Output print_scores(const char *text)
{
    const char *home = scratch_folder();
    write_file(save_folder_of(home), "scores.txt", text);
    return run_game(home, "scores", "");
}

TEST(scores_lists_the_best_first_with_totals)
{
    const Output output = print_scores(WIN "\n" DEATH "\n" WIN "\n");
    assert_int_equal(output.status, 0);
    const char *words = "";
    char *rest = format("%s", output.out);
    for (const char *word = string_word(&rest); word; word = string_word(&rest))
        words = format("%s %s", words, word);
    assert_contains(words, " End 1200 2026-01-03 moon 3 5 Felled by the moss slime 900 2026-01-02");
    assert_contains(words, "02 The Well 20 77 Won Runs 2 Wins 1 Deepest 20F Turns 4050 Time 1:01");
    assert_string_equal(print_scores("\xef\xbb\xbf" WIN "\r\n\r\n" DEATH "\r\n").out, output.out);
    assert_string_equal(print_scores(WIN "\n" DEATH).out, output.out);
    assert_string_equal(run_game(scratch_folder(), "scores", "").out,
                        "No run has been finished yet.\n");
}

TEST(a_bad_score_spoils_only_itself_and_stays_text)
{
    const Output output = print_scores(
        format("%2000s\nscore run=1\n%s\n", "?", replaced(DEATH, "moon", "%1b[2J%25n")));
    assert_int_equal(output.status, 1);
    assert_contains(output.err, "scores.txt:1: this score is damaged");
    assert_contains(output.err, "scores.txt:2: this score is damaged");
    assert_contains(output.out, "?[2J%n");
}

TEST(a_torn_score_does_not_swallow_the_next)
{
    const char *folder = FOLDER_WITH("scores.txt", "score run=2026 dung");
    Run *run = begin_run(folder, 1);
    give_up(run);
    assert_int_equal(run_close(run), 0);
    assert_int_equal(count_scores(folder), 1);
}

TEST(the_tutorial_is_not_scored)
{
    const char *folder = scratch_folder();
    const DungeonKind tutorial = kind_of(CATALOG_DUNGEONS, "tutorial");
    game_start(game, 1, tutorial);
    Run *run = run_begin(home_in(folder), (RunNotes){0});
    give_up(run);
    assert_int_equal(run_close(run), 0);
    assert_int_equal(count_scores(folder), 0);
    assert_null(latest_run(folder));
}

TEST(games_that_end_at_once_all_keep_their_score)
{
    enum { GAMES = 4, RUNS_EACH = 8 };
    const char *folder = scratch_folder();
    use_data(NULL);
    int gate[2];
    assert_int_equal(pipe(gate), 0);
    for (int i = 0; i < GAMES; i++) {
        if (fork() != 0)
            continue;
        close(gate[1]);
        int errors = (int)read(gate[0], &(char){0}, 1);
        for (int seed = 0; seed < RUNS_EACH; seed++) {
            Run *run = begin_run(folder, seed);
            give_up(run);
            errors += run_close(run) != 0;
        }
        _exit(errors);
    }
    close(gate[0]);
    close(gate[1]);
    for (int status = 0; wait(&status) > 0;)
        assert_int_equal(status, 0);
    assert_int_equal(count_scores(folder), GAMES * RUNS_EACH);
}

TEST(the_book_keeps_each_find_once_by_id_and_through_a_failed_write)
{
    static Book book;
    use_data(NULL);
    const MonsterKind slime = kind_of(CATALOG_MONSTERS, "moss_slime");
    const ItemKind pot = kind_of(CATALOG_ITEMS, "storage_pot");
    const char *old = format("met monster=gone level=1\n%2000s\nmet item=rice_ball\r\n", "?");
    const char *folder = FOLDER_WITH("book.txt", old);
    book_load(&book, game->content, storage_in(folder));
    for (int twice = 0; twice < 2; twice++) {
        book_note_monster(&book, game->content, slime, 2);
        book_note_item(&book, game->content, pot);
        book_note_item(&book, game->content, kind_of(CATALOG_ITEMS, "rice_ball"));
    }
    book_save(&book, storage_in(format("%s/book.txt/no-folder", folder)));
    book_save(&book, storage_in(folder));
    assert_string_equal(read_file(only_path(folder, "book.txt")),
                        format("%smet monster=moss_slime level=2\nmet item=storage_pot\n", old));

    book_load(&book, game->content, storage_in(folder));
    assert_int_equal(book.monster_levels[slime], BIT(2));
    assert_true(book.items[pot]);
    assert_false(book.items[kind_of(CATALOG_ITEMS, "swap_staff")]);
}

static int set_theme(const char *folder)
{
    return preference_set(storage_in(folder), "settings.ini", "settings", "theme", "light");
}

TEST(a_preference_changes_one_value_and_no_other_byte)
{
    static const char *const cases[][2] = {
        {"\xef\xbb\xbf[settings]\r\n; mine\r\n  Theme=dark  ; eyes\r\nmouse = no\r\n",
         "\xef\xbb\xbf[settings]\r\n; mine\r\n  Theme= light  ; eyes\r\nmouse = no\r\n"},
        {"[ Settings ] ; all\r\nmouse = no", "[ Settings ] ; all\r\ntheme = light\r\nmouse = no"},
        {"[settings]\nview = 3d\n; theme = dark\n",
         "[settings]\nview = 3d\n; theme = dark\ntheme = light\n"},
        {"[settings]\n; theme = dark\ntheme =", "[settings]\n; theme = dark\ntheme = light"},
        {"[other]\ntheme = dark", "[other]\ntheme = dark\n[settings]\ntheme = light\n"},
        {"", "[settings]\ntheme = light\n"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *folder = FOLDER_WITH("settings.ini", cases[i][0]);
        assert_int_equal(set_theme(folder), 0);
        assert_string_equal(read_file(only_path(folder, "*")), cases[i][1]);
    }
}

TEST(a_preference_makes_its_folder_and_keeps_a_link_and_its_files_mode)
{
    const char *folder = format("%s/new/config", scratch_folder());
    assert_int_equal(set_theme(folder), 0);

    const char *link = only_path(folder, "settings.ini");
    const char *target = write_file(scratch_folder(), "dotfile", "[settings]\ntheme = dark\n");
    assert_int_equal(unlink(link) | symlink(target, link) | chmod(target, 0600), 0);
    assert_int_equal(set_theme(folder), 0);
    assert_string_equal(read_file(target), "[settings]\ntheme = light\n");
    struct stat status;
    assert_int_equal(stat(target, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);

    assert_int_equal(truncate(target, (off_t)1 << 30), 0);
    assert_int_equal(set_theme(folder), EFBIG);
}

RUN_TESTS(CASE(scores_lists_the_best_first_with_totals),
          CASE(a_bad_score_spoils_only_itself_and_stays_text),
          CASE(a_torn_score_does_not_swallow_the_next), CASE(the_tutorial_is_not_scored),
          CASE(games_that_end_at_once_all_keep_their_score),
          CASE(the_book_keeps_each_find_once_by_id_and_through_a_failed_write),
          CASE(a_preference_changes_one_value_and_no_other_byte),
          CASE(a_preference_makes_its_folder_and_keeps_a_link_and_its_files_mode))
