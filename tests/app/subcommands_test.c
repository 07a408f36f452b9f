// map, check, init and script, and the command line itself, through the real executable.
#include "support/command_line.h"

#include "tsubomori/base/files.h"

#include <stdlib.h>
#include <sys/wait.h>

static const char scenario[] = "[map]\nrow = ##########\nrow = #...,,,..#\nrow = ##########\n"
                               "[hero]\nat = 1 1\nfacing = e\nhp = 500\n[things]\n"
                               "monster = moss_slime, at 7 1, level 2, asleep\n"
                               "item = rice_ball, at 2 1\nitem = swap_staff, in pack\n";

static const char *succeeds(const char *home, const char *arguments)
{
    const Output output = run_game(home, arguments, "");
    if (output.status != 0)
        fail_msg("'%s' gave %d: %s", arguments, output.status, output.err);
    return output.out;
}

TEST(map_prints_a_heading_the_rows_and_an_empty_line_for_each_seed)
{
    const char *home = scratch_folder();
    const char *first = succeeds(home, "map --seed 7 --floor 3");
    const char *second = succeeds(home, "map --floor=3 --dungeon WELL --seed 8");
    assert_memory_equal(first, "floor 3 seed 7\n####", 19);
    assert_int_equal(count_lines(first), 1 + 32 + 1);
    assert_int_equal(strlen(first), strlen("floor 3 seed 7\n\n") + 32 * 57);
    assert_string_equal(succeeds(home, "map --seed 7 --floor 3 --count 2"),
                        format("%s%s", first, second));
}

TEST(map_shows_the_floor_that_a_run_starts_on)
{
    const char *home = scratch_folder();
    char *rows = format("%s", strchr(succeeds(home, "map --seed 5"), '\n') + 1);
    rows[strlen(rows) - 1] = '\0';
    assert_contains(run_game(home, "script --seed 5", "show\n").out, rows);
}

TEST(check_ends_with_the_counts_and_warns_of_what_is_never_used)
{
    use_data(NULL);
    const Content *content = game->content;
    const Output output =
        run_game(HOME_WITH("monsters.ini", "[newt]\nname = Newt\n", "spawn.ini", ""), "check", "");
    assert_int_equal(output.status, 0);
    const char *last_line = strstr(output.out, "ok ");
    assert_non_null(last_line);
    assert_string_equal(
        last_line,
        format("ok monsters=%d items=%d traps=%d dungeons=%d terrains=4 vaults=0\n",
               content_count(content, CATALOG_MONSTERS) + 1, content_count(content, CATALOG_ITEMS),
               content_count(content, CATALOG_TRAPS), content_count(content, CATALOG_DUNGEONS)));
    assert_contains(output.err, "monsters.ini:1: warning: the monster 'newt' can never appear");
    assert_contains(output.err, "never read; did you mean 'spawns.ini'?");
}

TEST(init_changes_nothing_and_keeps_what_is_there)
{
    const char *home = HOME_WITH("colors.ini", "; mine\n");
    const char *before = succeeds(home, "map --seed 1 --count 3");
    assert_contains(succeeds(home, "init"), "wrote ");
    assert_lacks(succeeds(home, "init"), "wrote ");
    assert_string_equal(read_file(format("%s/colors.ini", config_folder_of(home))), "; mine\n");
    assert_string_equal(succeeds(home, "map --seed 1 --count 3"), before);
    use_data(NULL);
    const uint64_t shipped = game->content->fingerprint;
    use_data(config_folder_of(home));
    assert_true(game->content->fingerprint == shipped);
}

// Uncomments the file's settings one at a time, or a sample of them. Gives how many it has.
static int uncomment_each(const char *folder, const char *name)
{
    const char *starter = read_file(format("%s/%s", folder, name));
    const char *shipped = read_file(format("%s/%s", data_folder(), name));
    int count = 0;
    for (const char *at = strstr(starter, "\n; "); at; at = strstr(at + 1, "\n; ")) {
        const char *line = format("\n%.*s\n", (int)strcspn(at + 3, "\n"), at + 3);
        if (!strstr(shipped, line) || count++ % test_scale(25, 1) != 0)
            continue;
        write_file(folder, name, format("%.*s\n%s", (int)(at - starter), starter, at + 2));
        use_data(folder);
    }
    write_file(folder, name, starter);
    return count;
}

TEST(any_line_of_a_starter_file_can_be_uncommented)
{
    static const char *const names[] = {"keys.ini", "settings.ini", "spawns.ini", "colors.ini"};
    const char *home = scratch_folder();
    succeeds(home, "init");
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_true(uncomment_each(config_folder_of(home), names[i]) > 10);
}

TEST(show_has_the_promised_lines_in_order)
{
    static const char *const starts[] = {
        "##########\n#@*.,,,s.#\n##########",
        "hero x=1 y=1 facing=e hp=500 max_hp=500 level=1 floor=1 turn=0 ",
        "monster id=moss_slime x=7 y=1 hp=24 level=2 ",
        "item id=rice_ball x=2 y=1 ",
        "pack slot=a id=swap_staff count=1 ",
        "end"};
    const char *home = HOME_WITH("monsters.ini", "[moss_slime]\nhp = 5, 24\n");
    const char *at = strchr(run_scenario(home, scenario, "show").out, '#');
    for (int i = 0; i < COUNT_OF(starts); i++) {
        assert_memory_equal(at, starts[i], strlen(starts[i]));
        at = strchr(at + strlen(starts[i]), '\n') + 1;
    }
    assert_string_equal(at, "");
}

TEST(script_plays_lines_as_people_type_them_and_saves_nothing)
{
    const char *home = scratch_folder();
    const Output clean = run_scenario(home, scenario, "move n\nmove e\ndrop a\nshow\n");
    assert_contains(clean.out, "\nrefused: ");
    assert_contains(clean.out, "pack slot=b id=rice_ball");
    const Output typed =
        run_scenario(home, scenario,
                     "\xef\xbb\xbfMove N\r\n\r\n# go\r\n  move\te ; eat later\r\nDROP A\r\nshow");
    assert_string_equal(typed.out, clean.out);
    assert_int_equal(typed.status, 0);
    assert_false(folder_exists(format("%s/.local", home)));
}

TEST(script_reports_bad_lines_and_goes_on)
{
    const Output output =
        run_scenario(scratch_folder(), scenario, "mvoe e\nmove up\nuse\nwait 3\nuse z\nshow\n");
    assert_int_equal(output.status, 1);
    assert_contains(output.err, "stdin:1: unknown action 'mvoe'; did you mean 'move'?");
    assert_int_equal(count_lines(output.err), 4);
    assert_contains(output.out, "refused: ");
    assert_contains(output.out, " turn=0 ");
}

TEST(bad_usage_exits_2_and_a_bad_file_1)
{
    static const char *const misuses[] = {"--bogus",        "mpa",
                                          "map --seed",     "map --seed -1",
                                          "map --seed 1x",  "map --count 0",
                                          "map --floor 99", "map --dungeon nowhere",
                                          "map extra",      "check --seed 1",
                                          "map --lang tlh", "script --continue --scenario x"};
    const char *home = scratch_folder();
    for (int i = 0; i < COUNT_OF(misuses); i++) {
        const Output output = run_game(home, misuses[i], "");
        assert_contains(output.err, "--help");
        assert_int_equal(output.status, 2);
        assert_string_equal(output.out, "");
    }
    assert_int_equal(run_game(home, format("script --scenario %s/none", home), "").status, 1);
    assert_int_equal(run_game(home, format("script --scenario %s", home), "").status, 1);
    assert_int_equal(run_game(home, format("check --data %s/none", home), "").status, 1);
    assert_contains(run_game(home, format("check --data %s", home), "").err,
                    "monsters.ini: cannot");
}

TEST(help_and_version_need_no_data)
{
    const char *home = HOME_WITH("keys.ini", "nonsense");
    assert_contains(succeeds(home, "--help"), "--scenario FILE");
    assert_contains(succeeds(home, "map --help"), "--count K");
    assert_contains(succeeds(home, "--version"), TSUBOMORI_VERSION);
}

TEST(data_replaces_the_shipped_folder)
{
    const char *home = scratch_folder();
    assert_int_equal(system(format("cp -r '%s' %s/data", data_folder(), home)), 0);
    const char *dungeons = read_file(format("%s/data/dungeons.ini", home));
    write_file(home, "data/dungeons.ini",
               format("%s\n[cellar]\nheight = 20\nmonsters = 0", dungeons));
    const char *map = succeeds(home, format("map --dungeon cellar --data %s/data", home));
    assert_int_equal(count_lines(map), 1 + 20 + 1);
}

static int status_with(const char *environment, const char *arguments)
{
    const int status = system(
        format("env -i %s '%s' %s >/dev/null 2>&1", environment, GAME_EXECUTABLE, arguments));
    return WEXITSTATUS(status);
}

TEST(only_init_needs_a_home)
{
    assert_int_equal(status_with("", "check"), 0);
    assert_int_equal(status_with("", "map"), 0);
    assert_int_equal(status_with("", "init"), 1);
    const char *folder = scratch_folder();
    assert_int_equal(status_with(format("XDG_CONFIG_HOME=%s", folder), "init"), 0);
    assert_true(file_exists(format("%s/tsubomori/keys.ini", folder)));
}

RUN_TESTS(CASE(map_prints_a_heading_the_rows_and_an_empty_line_for_each_seed),
          CASE(map_shows_the_floor_that_a_run_starts_on),
          CASE(check_ends_with_the_counts_and_warns_of_what_is_never_used),
          CASE(init_changes_nothing_and_keeps_what_is_there),
          CASE(any_line_of_a_starter_file_can_be_uncommented),
          CASE(show_has_the_promised_lines_in_order),
          CASE(script_plays_lines_as_people_type_them_and_saves_nothing),
          CASE(script_reports_bad_lines_and_goes_on), CASE(bad_usage_exits_2_and_a_bad_file_1),
          CASE(help_and_version_need_no_data), CASE(data_replaces_the_shipped_folder),
          CASE(only_init_needs_a_home))
