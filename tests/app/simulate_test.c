#include "support/stage.h"

#include "tsubomori/app/statistics.h"
#include "tsubomori/base/files.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

// A home whose mod adds the dungeon "tiny": two small floors with one kind of monster.
static const char *home_with(const char *monster_keys, const char *dungeon_keys, const char *script)
{
    const char *home = scratch_folder();
    const char *mod = format("%s/.config/tsubomori/mods/trial", home);
    write_file(mod, "monsters.ini",
               format("[-minus_beast]\nname = <b>Beast & \"co\" with a very long name</b>\n"
                      "glyph = b\nnap_chance = 0\n%s\n",
                      monster_keys));
    write_file(
        mod, "dungeons.ini",
        format("[tiny]\nname = <i>Tiny</i>\nfloors = 2\nitems = 0\ntraps = 0\n%s\n", dungeon_keys));
    write_file(mod, "spawns.ini", "[tiny.monsters]\n-minus_beast = rate 1\n");
    write_file(mod, "init.lua", script);
    return home;
}

static const char harmless[] = "hp = 1\nattack = 0";
static const char deadly[] = "hp = 900\nattack = 900\ntraits = senses_monsters, guards_stairs";

static Output simulate(const char *home, const char *arguments)
{
    return run_game(home, format("simulate --dungeon tiny %s", arguments), "");
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (text = strstr(text, part); text; text = strstr(text + 1, part))
        count++;
    return count;
}

TEST(statistics_match_their_textbook_values)
{
    assert_float_equal(wilson_interval(0, 20).high, 0.1611, 0.0001);
    assert_float_equal(wilson_interval(50, 100).low, 0.4038, 0.0001);
    assert_float_equal(wilson_interval(20, 20).high, 1, 0.0001);
    assert_float_equal(sign_test(1, 9), 22.0 / 1024, 0.000001);
    assert_float_equal(sign_test(0, 0), 1, 0.000001);
    assert_float_equal(sign_test(5, 5), 1, 0.000001);
    assert_float_equal(sign_test(500980, 499020), 0.05, 0.001);
}

TEST(csv_is_the_same_for_any_jobs_even_if_a_script_hides_state)
{
    const char *home = home_with(harmless, "",
                                 "local floors = 0\ngame.on('floor_entered', function()\n"
                                 "  floors = floors + 1\n  game.add_gold(floors)\nend)\n");
    const Output one = simulate(home, "--csv --games 8 --seed 5 --jobs 1");
    assert_int_equal(one.status, 0);
    assert_string_equal(one.err, "");
    assert_contains(one.out, "seed,result,floor,turns,level,score,cause,cause_level,kills,items_"
                             "used,plus,runes\n5,won,2,");
    assert_int_equal(count_of(one.out, ",won,"), 8);
    assert_string_equal(simulate(home, "--csv --games 8 --seed 5 --jobs 3").out, one.out);
    assert_contains(one.out, strstr(simulate(home, "--csv --games 1 --seed 12").out, "\n12,"));
}

TEST(names_from_a_mod_stay_text_and_the_report_fits_the_screen)
{
    const char *home = home_with(deadly, "", "");
    const Output report = simulate(home, format("--games 4 --html %s/page.html", home));
    assert_contains(report.out, "0.0% (95% interval 0.0% to 49.0%): 0 won, 4 died, 0 stuck");
    assert_contains(report.out, "<b>Beast");
    char *rest = format("%s", report.out);
    for (const char *line = strsep(&rest, "\n"); line; line = strsep(&rest, "\n"))
        assert_true(strlen(line) < 80);
    const char *page = read_file(format("%s/page.html", home));
    assert_contains(page, "&#60;b&#62;Beast &#38; &#34;co&#34;");
    assert_lacks(page, "<b>");
    assert_lacks(page, "<i>");
    assert_lacks(page, "nan");
    assert_contains(page, "<polyline");
    assert_contains(simulate(home, "--games 1 --csv").out, ",'-minus_beast,1,");
}

TEST(a_game_that_goes_nowhere_is_stuck)
{
    const char *home = home_with(harmless, "monsters = 0\narrival_turns = 0\nwind_turns = 0",
                                 "game.on('turn_ended', function()\n  game.feed(9)\n"
                                 "  game.hero():inflict('rooted', 9)\nend)\n");
    assert_contains(simulate(home, "--games 1 --seed 77").out, "Stuck seeds: 77.");
}

TEST(paranoid_names_the_seed_on_which_a_script_fails)
{
    const char *home =
        home_with(harmless, "", "game.on('turn_ended', function() error('ouch') end)\n");
    const Output strict = simulate(home, "--games 3 --seed 40 --paranoid");
    assert_int_equal(strict.status, 1);
    assert_contains(strict.err, "seed 40: floor 1, turn 1:");
    assert_contains(strict.err, "ouch");
    assert_contains(simulate(home, "--games 1").out, "Script errors:");
}

TEST(compare_lays_a_mod_over_the_first_side)
{
    const char *mod = FOLDER_WITH(
        "init.lua", "game.on('floor_entered', function(e) e.target:damage(9999) end)\n");
    const char *report =
        simulate(home_with(harmless, "", ""), format("--games 10 --compare %s", mod)).out;
    assert_contains(report, "10 of 10 games ended differently");
    double risks[2] = {-1, -1};
    assert_int_equal(sscanf(strstr(report, "Level B") + strlen("Level B"), " 1 10 10 %lf%% %lf%%",
                            &risks[0], &risks[1]),
                     2);
    assert_true(risks[0] == 0 && risks[1] == 100);
}

TEST(compare_tells_a_change_from_none)
{
    const char *home = home_with(harmless, "", "");
    const char *other = scratch_folder();
    assert_int_equal(system(format("cp -R '%s/.' %s", data_folder(), other)), 0);
    const char *arguments = format("--games 10 --compare %s", other);
    assert_contains(simulate(home, arguments).out, "every game ended the same way");

    write_file(other, "effects/zz.lua",
               "game.on('floor_entered', function(e) e.target:damage(9999) end)\n");
    const char *report = simulate(home, arguments).out;
    assert_contains(report, "10 of 10 games ended differently");
    char verdict[16];
    int ups = -1;
    int downs = -1;
    assert_int_equal(sscanf(strstr(report, "Games won, %") + 12, " 100.0 0.0 %d %d 0.002 %15s",
                            &ups, &downs, verdict),
                     3);
    assert_true(ups == 0 && downs == 10);
    assert_string_equal(verdict, "lower");
}

TEST(a_recorded_game_replays_to_the_same_end)
{
    const char *home = scratch_folder();
    const Output output =
        run_game(home, format("simulate --games 1 --seed 3 --csv --record %s/new/place", home), "");
    char *row = format("%s", strstr(output.out, "\n3,") + strlen("\n3,"));
    const char *result = strsep(&row, ",");
    const char *floor = strsep(&row, ",");
    const char *end = format(" turns=%s floor=%s result=%s\n", strsep(&row, ","), floor, result);
    const char *replay = format("replay %s/new/place/3.replay", home);
    assert_string_equal(run_game(home, format("%s --verify", replay), "").out, format("ok%s", end));
    assert_contains(run_game(home, format("%s --log", replay), "").out, format("\nend%s", end));
}

TEST(mistakes_are_explained_before_any_game_is_played)
{
    static const struct {
        const char *arguments, *complaint;
        int status;
    } cases[] = {
        {"--games 0", "--games takes", 2},
        {"--jobs -1", "--jobs takes", 2},
        {"--bot timid", "careful, reckless", 2},
        {"--dungeon nowhere", "unknown dungeon", 2},
        {"--seed 18446744073709551615 --games 2", "last seed", 2},
        {"--compare " PROJECT_FOLDER "/no-such-folder", "no-such-folder", 1},
        {"--compare " PROJECT_FOLDER "/data/monsters.ini", "--compare takes a folder", 1},
        {"--html " PROJECT_FOLDER "/LICENSE/page", "cannot write", 1},
        {"--record " PROJECT_FOLDER "/LICENSE/games", "cannot create", 1},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Output output =
            run_game(scratch_folder(), format("simulate %s", cases[i].arguments), "");
        assert_int_equal(output.status, cases[i].status);
        assert_contains(output.err, cases[i].complaint);
        assert_string_equal(output.out, "");
    }
}

TEST(ctrl_c_prints_the_report_so_far)
{
    const char *home = home_with(harmless, "", "");
    const char *report = format("%s/report", home);
    char *environment[] = {format("HOME=%s", home), NULL};
    const pid_t child = fork();
    if (child == 0) {
        if (freopen(report, "w", stdout))
            execle(GAME_EXECUTABLE, "tsubomori", data_option(), "simulate", "--dungeon=tiny",
                   "--games=1000000", "--jobs=1", "--record", home, NULL, environment);
        _exit(1);
    }
    int status = 0;
    while (!file_exists(format("%s/2.replay", home))) {
        assert_int_equal(waitpid(child, &status, WNOHANG), 0);
        usleep(10000);
    }
    kill(child, SIGINT);
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
    assert_contains(read_file(report), "of 1000000 games");
    assert_contains(read_file(report), "Win rate 100.0%");
}

TEST(the_report_names_a_family_that_dies_before_its_trick_and_an_item_that_goes_unused)
{
    const char *home = home_with("hp = 1\nattack = 0\non_hurt = prick", "", "");
    write_file(format("%s/.config/tsubomori", home), "spawns.ini",
               "[tiny.kit]\nmugwort = rate 1\n");
    const char *report = simulate(home, "--games 4").out;
    assert_contains(strstr(report, "least used"), "Mugwort         4        0   0.0%\n");
    assert_contains(strstr(strstr(report, "before their trick"), "Beast"), " 0   0.0%\n");
}

RUN_TESTS(CASE(the_report_names_a_family_that_dies_before_its_trick_and_an_item_that_goes_unused),
          CASE(statistics_match_their_textbook_values),
          CASE(csv_is_the_same_for_any_jobs_even_if_a_script_hides_state),
          CASE(names_from_a_mod_stay_text_and_the_report_fits_the_screen),
          CASE(a_game_that_goes_nowhere_is_stuck),
          CASE(paranoid_names_the_seed_on_which_a_script_fails),
          CASE(compare_tells_a_change_from_none), CASE(compare_lays_a_mod_over_the_first_side),
          CASE(a_recorded_game_replays_to_the_same_end),
          CASE(mistakes_are_explained_before_any_game_is_played),
          CASE(ctrl_c_prints_the_report_so_far))
