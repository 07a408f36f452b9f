// What a modder does on the command line: themes, switching mods, `print`, `check` and parts.
#include "support/command_line.h"

#include "tsubomori/base/files.h"

static const Palette *palette_of(const char *theme)
{
    return &game->content->palettes[kind_of(CATALOG_THEMES, theme)];
}

TEST(a_new_section_of_colors_is_a_theme)
{
    use_data(FOLDER_WITH("mods/a/colors.ini",
                         "[paper]\nbased_on = light\nred = 17\n[dusky]\nred = 18\n", "colors.ini",
                         "[paper]\nblue = 19\n[vellum]\nbased_on = paper\n", "settings.ini",
                         "[settings]\ntheme = Vellum\n"));
    Palette paper = *palette_of("light");
    Palette dusky = *palette_of("dark");
    paper.of[COLOR_RED] = 17;
    paper.of[COLOR_BLUE] = 19;
    dusky.of[COLOR_RED] = 18;
    assert_memory_equal(palette_of("paper"), &paper, sizeof paper);
    assert_memory_equal(palette_of("vellum"), &paper, sizeof paper);
    assert_memory_equal(palette_of("dusky"), &dusky, sizeof dusky);
    assert_int_equal(game->content->settings.theme, kind_of(CATALOG_THEMES, "vellum"));
}

TEST(each_fault_in_a_theme_is_named)
{
    static const char *const cases[][3] = {
        {"colors.ini", "[paper]\nbased_on = ligt",
         "2: unknown theme 'ligt'; did you mean 'light'?"},
        {"colors.ini", "[paper]\nbased_on = sepia\n[sepia]",
         "1: the theme that it is based on must"},
        {"colors.ini", "[paper]\nred = 256", "2: red 256 is out of range"},
        {"colors.ini", "[drak]\nred = 1", "1: unknown theme 'drak'; did you mean 'dark'?"},
        {"settings.ini", "[settings]\ntheme = paper", "2: unknown theme 'paper'"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Output output = run_game(HOME_WITH(cases[i][0], cases[i][1]), "check", "");
        assert_contains(output.err, format("/%s:%s", cases[i][0], cases[i][2]));
        assert_int_equal(output.status, 1);
    }
}

static void assert_prints(const char *home, const char *arguments, const char *wanted)
{
    const Output output = run_game(home, arguments, "");
    assert_string_equal(output.err, "");
    assert_string_equal(output.out, wanted);
    assert_int_equal(output.status, 0);
}

static const char *first_state(const char *home)
{
    return run_game(home, "script --seed 1", "show\n").out;
}

TEST(a_mod_is_switched_off_and_on_where_it_lies)
{
    static const char settings[] = "; Mine.\r\n[settings]\r\ntheme = light\r\n";
    const char *home =
        HOME_WITH("mods/tough/rules.ini", "[hero]\nhp = 77\n", "mods/Zen/rules.ini",
                  "[hero]\nhp = 66\n", "mods/notes.txt", "", "settings.ini", settings);
    const char *folder = config_folder_of(home);
    assert_prints(home, "mods", "on  Zen\non  tough\n");
    assert_contains(first_state(home), " hp=77 ");

    for (int again = 0; again < 2; again++)
        assert_prints(home, "mods --off tough", "on  Zen\noff tough\n");
    assert_prints(home, "mods", "on  Zen\noff tough\n");
    assert_string_equal(read_file(format("%s/mods/tough.off", folder)), "");
    assert_string_equal(read_file(format("%s/mods/tough/rules.ini", folder)), "[hero]\nhp = 77\n");
    assert_contains(first_state(home), " hp=66 ");
    const Output checked = run_game(home, "check", "");
    assert_contains(checked.out, "mod Zen\n");
    assert_lacks(format("%s%s", checked.out, checked.err), "tough");

    for (int again = 0; again < 2; again++)
        assert_prints(home, "mods --on tough --off zen", "off Zen\non  tough\n");
    assert_contains(first_state(home), " hp=77 ");
    assert_string_equal(read_file(format("%s/settings.ini", folder)), settings);
}

TEST(a_mod_that_is_not_there_is_refused_and_nothing_changes)
{
    const char *home = HOME_WITH("mods/frost/init.lua", "");
    static const char *const cases[][2] = {
        {"--off frst", "unknown mod 'frst'; the choices are frost"},
        {"--on volcano", "unknown mod 'volcano'; the choices are frost"},
        {"--off frost --on volcano", "unknown mod 'volcano'"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Output output = run_game(home, format("mods %s", cases[i][0]), "");
        assert_contains(output.err, cases[i][1]);
        assert_int_equal(output.status, 2);
        assert_prints(home, "mods", "on  frost\n");
    }
    home = scratch_folder();
    assert_prints(home, "mods", format("There are no mods in %s/mods\n", config_folder_of(home)));
    assert_int_equal(run_game(home, "mods --off frost", "").status, 2);
    assert_false(folder_exists(config_folder_of(home)));
}

TEST(a_mod_that_stops_the_game_can_be_switched_off)
{
    static const char *const files[][2] = {{"mods/bad/init.lua", "error('no')"},
                                           {"mods/bad/items.ini", "nonsense"}};
    for (int i = 0; i < COUNT_OF(files); i++) {
        const char *home = HOME_WITH(files[i][0], files[i][1]);
        assert_int_equal(run_game(home, "map --seed 1", "").status, 1);
        assert_prints(home, "mods --off bad", "off bad\n");
        assert_int_equal(run_game(home, "map --seed 1", "").status, 0);
    }
}

TEST(print_goes_to_standard_error_and_leaves_the_output_alone)
{
    const char *home = HOME_WITH("mods/chatty/init.lua",
                                 "print('loaded', 1, nil)\n"
                                 "game.on('turn_ended', function() print('a turn') end)\n");
    const char *quiet = scratch_folder();
    static const char lines[] = "wait\nforecast\nwait\n";
    static const char *const cases[][2] = {{"map --seed 1", "loaded 1 nil\n"},
                                           {"script --seed 1", "loaded 1 nil\na turn\na turn\n"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Output output = run_game(home, cases[i][0], lines);
        assert_string_equal(output.err, cases[i][1]);
        assert_string_equal(output.out, run_game(quiet, cases[i][0], lines).out);
    }
    const Output checked = run_game(home, "check", "");
    assert_contains(checked.err, "a turn\n");
    assert_lacks(checked.out, "a turn");
    const Output simulated = run_game(home, "simulate --games 1 --jobs 1", "");
    assert_int_equal(simulated.status, 0);
    assert_lacks(format("%s%s", simulated.out, simulated.err), "a turn");
}

static Output check_script(const char *script)
{
    return run_game(HOME_WITH("mods/m/init.lua", script, "mods/m/items.ini",
                              "[tally_herb]\nname = Tally herb\neffect = tally\n"),
                    "check", "");
}

TEST(check_finds_state_that_a_save_would_lose)
{
    // Each counts in `kept`, on its second line.
    static const char *const scripts[] = {
        ("game.effect('tally', function(e) kept.n = (kept.n or 0) + 1 return "
         "e.target:damage(kept.n) end)"),
        "game.effect('tally', function(e) kept.n = (kept.n or 0) + 1 return kept.n >= 3 end)",
        "game.on('turn_ended', function() kept.n = (kept.n or 0) + 1 game.add_gold(kept.n) end)",
        "game.on('died', function() kept.n = (kept.n or 0) + 1 game.add_gold(kept.n // 5) end)"};
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        const char *rest =
            strstr(scripts[i], "'tally'") ? "" : "game.effect('tally', function() end)";
        const Output lost = check_script(format("local kept = {}\n%s\n%s", scripts[i], rest));
        assert_contains(lost.err, "mods/m/init.lua:2: this behaves differently once the game is "
                                  "saved and opened again; keep what must last in `store`");
        assert_int_equal(lost.status, 1);
        const Output stored = check_script(format("local kept = store\n%s\n%s", scripts[i], rest));
        assert_lacks(stored.err, "init.lua");
        assert_int_equal(stored.status, 0);
    }
}

TEST(check_accuses_no_cache_constant_or_roll)
{
    const Output output = check_script("local squares, base = {}, 2\n"
                                       "game.effect('tally', function(e)\n"
                                       "  local n = math.random(9)\n"
                                       "  squares[n] = squares[n] or n * n\n"
                                       "  return e.target:damage(base + squares[n])\n"
                                       "end)\n");
    assert_lacks(output.err, "init.lua");
    assert_int_equal(output.status, 0);
}

static int mentions(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

TEST(check_names_every_failing_script_once)
{
    static const char *const users[][2] = {
        {"items.ini", "[dud_herb]\nname = Dud\neffect"},
        {"traps.ini", "[dud_trap]\nname = Dud\neffect"},
        {"terrains.ini", "[dud_ground]\nname = Dud\non_enter"},
        {"statuses.ini", "[dud_status]\nname = Dud\non_end"},
        {"talks.ini", "[dud_talk]\ntext = Dud\neffect"},
        {"monsters.ini", "[dud_beast]\nname = Dud\non_death"},
        {"monsters/more.ini", "[dud_caster]\nname = Dud\nskill"}};
    const char *home = scratch_folder();
    const char *mod = format("%s/mods/m", config_folder_of(home));
    const char *script = "";
    for (int i = 0; i < COUNT_OF(users); i++) {
        write_file(mod, users[i][0], format("%s = fails_%d\n", users[i][1], i));
        script = format("%sgame.effect('fails_%d', function() error('oh %d') end)\n", script, i, i);
    }
    write_file(mod, "init.lua", script);
    const Output output = run_game(home, "check", "");
    assert_int_equal(output.status, 1);
    for (int i = 0; i < COUNT_OF(users); i++)
        assert_int_equal(mentions(output.err, format("mods/m/init.lua:%d: oh %d\n", i + 1, i)), 1);
}

TEST(check_names_every_script_that_cannot_load)
{
    const Output output =
        run_game(HOME_WITH("mods/a/init.lua", "\nerror('first')", "mods/b/effects/x.lua", "if",
                           "mods/b/init.lua", "error('third')"),
                 "check", "");
    assert_contains(output.err, "mods/a/init.lua:2: first");
    assert_contains(output.err, "mods/b/effects/x.lua:1: ");
    assert_contains(output.err, "mods/b/init.lua:1: third");
    assert_int_equal(output.status, 1);
}

TEST(parts_are_read_after_their_file_in_order_of_name_and_before_the_next_layer)
{
    use_data(FOLDER_WITH(
        "mods/a/items.ini", "[tea]\nname = Tea\nprice = 1\ncost = 1\nnourish = 1\nattack = 1\n",
        "mods/a/items/b.ini", "[tea]\nnourish = 3\nattack = 3\n", "mods/a/items/a.ini",
        "[tea]\ncost = 2\nnourish = 2\n", "mods/b/items.ini", "[tea]\nattack = 4\n",
        "mods/b/spawns/tea.ini", "[well.traps]\nkeep = no\npitfall = rate 3\n"));
    const ItemDef *tea = &game->content->items[kind_of(CATALOG_ITEMS, "tea")];
    assert_int_equal(tea->price, 1);
    assert_int_equal(tea->cost, 2);
    assert_int_equal(tea->nourish, 3);
    assert_int_equal(tea->attack, 4);
    const DungeonDef *well = &game->content->dungeons[kind_of(CATALOG_DUNGEONS, "well")];
    assert_int_equal(well->tables[TABLE_TRAPS].count, 1);
}

TEST(a_part_is_named_when_it_is_faulty_or_never_read)
{
    const Output faulty =
        run_game(HOME_WITH("items/tea.ini", "[rice_ball]\nprice = x"), "check", "");
    assert_contains(faulty.err, "/items/tea.ini:2: price takes a whole number");
    const Output unread = run_game(HOME_WITH("items/tea.ini.txt", ""), "check", "");
    assert_contains(unread.err,
                    "/items/tea.ini.txt: warning: this is never read; did you mean 'tea.ini'?");
}

RUN_TESTS(CASE(a_new_section_of_colors_is_a_theme), CASE(each_fault_in_a_theme_is_named),
          CASE(a_mod_is_switched_off_and_on_where_it_lies),
          CASE(a_mod_that_is_not_there_is_refused_and_nothing_changes),
          CASE(a_mod_that_stops_the_game_can_be_switched_off),
          CASE(print_goes_to_standard_error_and_leaves_the_output_alone),
          CASE(check_finds_state_that_a_save_would_lose),
          CASE(check_accuses_no_cache_constant_or_roll),
          CASE(check_names_every_failing_script_once),
          CASE(check_names_every_script_that_cannot_load),
          CASE(parts_are_read_after_their_file_in_order_of_name_and_before_the_next_layer),
          CASE(a_part_is_named_when_it_is_faulty_or_never_read))
