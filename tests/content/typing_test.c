// Files as people type, name and place them: read as meant, or named with the cure.
#include "support/command_line.h"

#include "tsubomori/session/words.h"

#include <stdlib.h>

static const MonsterDef *slime_with(const char *lines)
{
    use_data(FOLDER_WITH("monsters.ini", format("[moss_slime]\n%s\n", lines)));
    return &game->content->monsters[kind_of(CATALOG_MONSTERS, "moss_slime")];
}

static const char *said_by_check(const char *name, const char *text)
{
    const Output output = run_game(HOME_WITH(name, text), "check", "");
    assert_int_equal(output.status, 0);
    return format("%s%s", output.err, output.out);
}

TEST(numbers_are_read_however_they_are_typed)
{
    static const char *const lines[] = {"hp = 9, 24;comment", "hp = \"9\", \"24\"",
                                        "hp = \"9, 24\"",     "hp ＝ ９，２４",
                                        "hp = 9、24",         "ＨＰ = 9,24"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const MonsterDef *slime = slime_with(lines[i]);
        assert_int_equal(slime->levels[0].hp, 9);
        assert_int_equal(slime->levels[1].hp, 24);
    }
    assert_int_equal(slime_with("hp = 100,200,300")->levels[2].hp, 300);
    assert_int_equal(slime_with("nap_chance = 35 %")->nap_chance, 35);
    assert_int_equal(slime_with("defence = 7")->levels[0].defense, 7);
    assert_int_equal(slime_with("colour = grey")->levels[0].color, COLOR_GRAY);
    use_data(FOLDER_WITH("items.ini", "[rice_ball]\nprice = 1,500\n"));
    assert_int_equal(game->content->items[kind_of(CATALOG_ITEMS, "rice_ball")].price, 1500);
}

TEST(names_are_read_as_meant_or_queried)
{
    static const char *const cases[][2] = {
        {"Grog, the Terrible", "Grog, the Terrible"},
        {"\"Grog, Son of Grog\", Big Grog", "Grog, Son of Grog"},
        {"“Grog”", "Grog"},
        {"'Grog', 'Ooze'", "Grog"},
        {"'Tis Grog", "'Tis Grog"},
        {"Big slime;my edit", "Big slime"},
        {"Ge\xcc\x81l", "Gél"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(slime_with(format("name = %s", cases[i][0]))->levels[0].name,
                            cases[i][1]);
    assert_string_equal(slime_with("description = Slow; weak.")->description, "Slow; weak.");
    assert_contains(said_by_check("monsters.ini", "[moss_slime]\nname = Grog, eater of rice"),
                    "monsters.ini:2: warning: a comma starts the next level's name");
    assert_contains(said_by_check("monsters.ini", "[moss_slime]\nname = \"Slime ; big\""),
                    "monsters.ini:2: warning: the quote is not closed");
}

TEST(a_list_divided_by_semicolons_is_queried)
{
    static const char *const lists[][2] = {
        {"monsters.ini", "[moss_slime]\nhp = 9; 24; 70"},
        {"monsters.ini", "[moss_slime]\nspeed = normal;double"},
        {"monsters.ini", "[moss_slime]\nname = Slime; Ooze"},
        {"spawns.ini", "[well.monsters]\nkeep = edit\nmoss_slime = level 1; floors 4; rate 400"},
    };
    for (int i = 0; i < COUNT_OF(lists); i++)
        assert_contains(said_by_check(lists[i][0], lists[i][1]), "use commas");
    assert_lacks(said_by_check("monsters.ini", "[moss_slime]\nhp = 9;was 5\nexp = 3 ; 4\n"
                                               "name = Big slime;my edit\n"),
                 "warning");
}

TEST(rewording_the_english_is_no_fault_of_the_shipped_translation)
{
    assert_lacks(said_by_check("monsters.ini", "[moss_slime]\nname = Big slime\n"), "ja");
    assert_lacks(said_by_check("mods/m/items.ini", "[rice_ball]\ndescription = Yum.\n"), "ja");
}

TEST(a_key_that_terminals_do_not_send_is_queried)
{
    assert_contains(said_by_check("keys.ini", "[keys]\nhelp = ?, ctrl+enter\n"),
                    "keys.ini:2: warning: most terminals cannot tell 'ctrl+enter'");
    assert_lacks(said_by_check("keys.ini", "[keys]\nhelp = shift+tab, alt+enter\n"), "warning");
    use_data(FOLDER_WITH("keys.ini", "[keys]\nlook = x, \",\", ';'\n"));
    assert_int_equal(keymap_action(&game->content->keymap, CONTEXT_PLAY, ','), ACTION_LOOK);
    assert_int_equal(keymap_key_count(&game->content->keymap, ACTION_LOOK), 3);
}

TEST(a_language_may_be_named_as_a_locale)
{
    assert_contains(run_game(scratch_folder(), "script --seed 1 --lang ja_JP.UTF-8", "").out,
                    "地下1階");
}

static SpawnTable monsters_with(const char *rows)
{
    use_data(FOLDER_WITH("spawns.ini", format("[well.monsters]\n%s\n", rows)));
    return game->content->dungeons[kind_of(CATALOG_DUNGEONS, "well")].tables[TABLE_MONSTERS];
}

static int slime_rate(SpawnTable table, int depth)
{
    int rate = 0;
    for (int i = 0; i < table.count; i++)
        if (table.rows[i].kind == kind_of(CATALOG_MONSTERS, "moss_slime") &&
            row_applies(&table.rows[i], depth))
            rate += table.rows[i].rate;
    return rate;
}

TEST(floors_are_read_however_they_are_typed)
{
    static const struct {
        const char *text;
        Range floors;
    } cases[] = {{"floors 5+", {5, MAX_DEPTH}}, {"floor 4", {4, 4}},
                 {"floors 1–4", {1, 4}},        {"floors １〜４", {1, 4}},
                 {"floors 1 to 4", {1, 4}},     {"floors 1..4;x", {1, 4}}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const SpawnTable table = monsters_with(format("keep = yes\nkappa = %s", cases[i].text));
        assert_memory_equal(&table.rows[table.count - 1].floors, &cases[i].floors, sizeof(Range));
    }
}

TEST(one_spawn_row_can_be_changed_or_removed)
{
    assert_int_equal(slime_rate(monsters_with("keep = edit\nmoss_slime = rate 3"), 2), 3);
    SpawnTable table = monsters_with("keep = edit\nmoss_slime = level 1, floors 2-4, rate 5");
    assert_int_equal(slime_rate(table, 1), 0);
    assert_int_equal(slime_rate(table, 2), 5);
    table = monsters_with("keep = yes\nmoss_slime = floors 2, rate 0");
    assert_int_equal(slime_rate(table, 2), 0);
    assert_true(slime_rate(table, 1) > 0 && slime_rate(table, 1) == slime_rate(table, 3));
    assert_contains(said_by_check("spawns.ini", "[well.monsters]\nmoss_slime = rate 3"),
                    "spawns.ini:1: warning: this takes the place of all");
}

TEST(an_uncommented_row_of_the_starter_file_changes_the_games)
{
    const char *home = scratch_folder();
    run_game(home, "init", "");
    char *starter = format("%s", read_file(format("%s/spawns.ini", config_folder_of(home))));
    char *row = strstr(starter, "; moss_slime");
    row[0] = ' ';
    char *rate = strstr(row, "rate ") + strlen("rate ");
    memset(rate, ' ', strcspn(rate, "\n"));
    rate[0] = '2';
    use_data(FOLDER_WITH("spawns.ini", starter));
    assert_int_equal(
        slime_rate(
            game->content->dungeons[kind_of(CATALOG_DUNGEONS, "well")].tables[TABLE_MONSTERS], 1),
        2);
}

TEST(keys_and_settings_go_by_their_usual_names)
{
    use_data(FOLDER_WITH(
        "keys.ini", "[keys]\nlook = x, ;\nrest = PgUp;mine\nwait = ｅｓｃａｐｅ\nmenu = \"q\"\n",
        "settings.ini",
        "[settings]\ntheme = colourblind\nminimap = emphasized\nkey_preset = Mine\n",
        "presets/Mine.ini", "[keys]\npay = P\n"));
    const Keymap *keys = &game->content->keymap;
    assert_int_equal(keymap_action(keys, CONTEXT_PLAY, ';'), ACTION_LOOK);
    assert_int_equal(keymap_key_count(keys, ACTION_LOOK), 2);
    assert_int_equal(keymap_action(keys, CONTEXT_PLAY, KEY_PAGE_UP), ACTION_REST);
    assert_int_equal(keymap_action(keys, CONTEXT_PLAY, KEY_ESCAPE), ACTION_WAIT);
    assert_int_equal(keymap_action(keys, CONTEXT_PLAY, 'q'), ACTION_MENU);
    assert_int_equal(keymap_action(keys, CONTEXT_PLAY, 'P'), ACTION_PAY);
    assert_int_equal(game->content->settings.theme, THEME_COLORBLIND);
    assert_int_equal(game->content->settings.minimap, MINIMAP_EMPHASISED);
}

TEST(an_action_left_without_a_key_is_warned_of_but_no_preset_leaves_one)
{
    assert_contains(said_by_check("keys.ini", "[keys]\nmove_east = i"),
                    "keys.ini:2: warning: this leaves 'pack' with no key");
    assert_contains(said_by_check("keys.ini", "[menu]\ndown = s"), "'swap_item' works the menu");
    use_data(NULL);
    const Names *presets = &game->content->key_presets;
    for (int i = 0; i < presets->count; i++)
        assert_lacks(
            said_by_check("settings.ini", format("[settings]\nkey_preset = %s", presets->at[i])),
            "warning");
}

TEST(a_file_that_is_never_read_is_named_with_the_cure)
{
    static const char *const cases[][2] = {
        {"mods/m/m/spawns.ini", "mods/m/m: warning: this is never read; move what is in it up"},
        {"mods/m.zip", "unpack it"},
        {"mods/spawns.ini", "move it into a folder"},
        {"keys.ini.txt", "did you mean 'keys.ini'?"},
        {"Spawns.INI", "did you mean 'spawns.ini'?"},
        {"colours.ini", "did you mean 'colors.ini'?"},
        {"mods/m/main.lua", "name it 'init.lua'"},
        {"mods/m/Effects/fire.lua", "did you mean 'effects'?"},
        {"lang/de.txt", "did you mean 'de.ini'?"},
        {"presets/mine", "did you mean 'mine.ini'?"},
        {"lang/de/monsters.ini", "only .ini files count here"},
        {"mods/m/effects/sub/a.lua", "only .lua files count here"},
        {"mods/m/effects/items.ini", "move it up one folder"},
        {"mods/m/a/b/monsters.ini", "straight into its own folder"},
        {"mods/m/mods/n/monsters.ini", "straight into its own folder"},
        {"lang/de.ini.txt", "did you mean 'de.ini'?"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(said_by_check(cases[i][0], ""), cases[i][1]);
        assert_contains(run_game(HOME_WITH(cases[i][0], ""), "script", "").err, cases[i][1]);
    }
    assert_contains(run_game(HOME_WITH("keys.ini", "", "keys.ini.txt", ""), "check", "").err,
                    "did you mean 'keys.ini'? Merge the two");
    assert_contains(said_by_check("config.ini", "[settings]\n"), "in settings.ini");
    static const char *const meant[] = {"mods/m/README.txt", "keys.ini.bak", "floors/README",
                                        "keys.ini~"};
    for (int i = 0; i < COUNT_OF(meant); i++)
        assert_lacks(said_by_check(meant[i], ""), "warning");
    assert_contains(said_by_check("mods/tonic/init.lua", ""), "mod tonic\n");
}

static const char *slime_in_a_sentence(const char *file)
{
    use_data_folder(data_folder(), FOLDER_WITH("lang/de_AT.ini", file), "de_AT");
    const Cause slime = {CAUSE_MONSTER, kind_of(CATALOG_MONSTERS, "moss_slime"), 1};
    return format("%s", words_fate(&(Words){game->content}, OUTCOME_DIED, slime).bytes);
}

TEST(a_language_may_be_partial_and_sets_its_own_case)
{
    const char *file = "[monsters]\nmoss_slime = Ölschleim\n";
    assert_contains(slime_in_a_sentence(file), "the Ölschleim");
    assert_contains(slime_in_a_sentence(format("[language]\nnames = lower_case\n%s", file)),
                    "the ölschleim");
    const char *said = said_by_check("lang/de.ini", file);
    assert_contains(said, "language de: 1 of ");
    assert_int_equal(count_lines(said), count_lines(said_by_check("keys.ini", "")) + 1);
}

TEST(a_translation_whose_english_has_changed_is_found)
{
    const char *home = HOME_WITH("lang/de.ini", "[labels]\nnapping = döst\nno_more = weg\n");
    assert_contains(run_game(home, "check --stamp de", "").err,
                    "de.ini:3: warning: this translation is stale");
    write_file(config_folder_of(home), "labels.ini", "[labels]\nnapping = snoring\n");
    assert_contains(run_game(home, "check", "").err,
                    "de.ini:2: warning: this translation is stale: the English is now 'snoring'");
    write_file(config_folder_of(home), "lang/de.ini", "[labels]\nnapping = schnarcht\n");
    assert_lacks(run_game(home, "check", "").err, "de.ini");
}

TEST(the_shipped_languages_are_whole_and_fresh)
{
    const Output output = run_game(scratch_folder(), "check", "");
    assert_string_equal(output.err, "");
    assert_int_equal(count_lines(output.out), 1);
}

TEST(stairs_that_cannot_be_reached_are_warned_of)
{
    const char *floor = "[map]\nrow = #######\nrow = #@.#.>#\nrow = #######\n";
    assert_contains(said_by_check("floors/cut.ini", floor), "cannot walk to the stairs at 5 1");
    const char *staff = "%s[things]\nitem = tunnel_staff, at %d 1\n";
    assert_contains(said_by_check("floors/cut.ini", format(staff, floor, 4)), "cannot walk");
    assert_lacks(said_by_check("floors/cut.ini", format(staff, floor, 2)), "cannot walk");
    const char *home = scratch_folder();
    assert_contains(
        run_game(home, format("check --scenario %s", write_file(home, "cut.ini", floor)), "").err,
        "cut.ini:1: warning: the hero cannot walk");
}

TEST(a_number_brings_the_noun_that_agrees_with_it)
{
    use_data(NULL);
    const Words words = {game->content};
    assert_string_equal(
        words_fill(&words, "{n|tile|tiles}, {m|loose item|loose items}.", (Args){.n = 1, .m = 2})
            .bytes,
        "1 tile, 2 loose items.");
}

RUN_TESTS(CASE(a_list_divided_by_semicolons_is_queried),
          SHIPPED_CASE(rewording_the_english_is_no_fault_of_the_shipped_translation),
          CASE(a_key_that_terminals_do_not_send_is_queried),
          SHIPPED_CASE(a_language_may_be_named_as_a_locale),
          CASE(numbers_are_read_however_they_are_typed), CASE(names_are_read_as_meant_or_queried),
          CASE(floors_are_read_however_they_are_typed),
          CASE(one_spawn_row_can_be_changed_or_removed),
          CASE(an_uncommented_row_of_the_starter_file_changes_the_games),
          CASE(keys_and_settings_go_by_their_usual_names),
          CASE(an_action_left_without_a_key_is_warned_of_but_no_preset_leaves_one),
          CASE(a_file_that_is_never_read_is_named_with_the_cure),
          CASE(a_language_may_be_partial_and_sets_its_own_case),
          CASE(a_translation_whose_english_has_changed_is_found),
          SHIPPED_CASE(the_shipped_languages_are_whole_and_fresh),
          CASE(stairs_that_cannot_be_reached_are_warned_of),
          CASE(a_number_brings_the_noun_that_agrees_with_it))
