// Runs the example mods and the examples in docs/modding.md, and holds that page to the API.
#include "support/stage.h"

#include "../../src/script/host.h"

static const char corridor[] = "############ #@.........# ############";

static const char *page(void)
{
    return read_file(PROJECT_FOLDER "/docs/modding.md");
}

// Each block of code follows a line that names its file: `mods/NAME/FILE`:
static const char *install_examples_from_page(void)
{
    const char *folder = scratch_folder();
    const char *text = page();
    for (const char *fence = strstr(text, "\n```"); fence; fence = strstr(fence, "\n```")) {
        const char *name = fence;
        while (name[-1] != '\n')
            name--;
        assert_memory_equal(name, "`mods/", strlen("`mods/"));
        const char *code = strchr(fence + 1, '\n') + 1;
        const char *end = strstr(code, "```");
        write_file(folder, format("%.*s", (int)strcspn(name + 1, "`"), name + 1),
                   format("%.*s", (int)(end - code), code));
        fence = end;
    }
    return folder;
}

TEST(the_first_staff_takes_under_twenty_lines_and_works)
{
    const char *folder = install_examples_from_page();
    static const char *const files[] = {"items.ini", "init.lua", "spawns.ini"};
    int lines = 0;
    for (int i = 0; i < COUNT_OF(files); i++)
        for (const char *c = read_file(format("%s/mods/frost/%s", folder, files[i])); *c; c++)
            lines += *c == '\n';
    assert_in_range(lines, 1, 19);

    const char *home = scratch_folder();
    for (int i = 0; i < COUNT_OF(files); i++)
        write_file(home, format(".config/tsubomori/mods/frost/%s", files[i]),
                   read_file(format("%s/mods/frost/%s", folder, files[i])));
    const Output checked = run_game(home, "check", "");
    assert_int_equal(checked.status, 0);
    assert_lacks(checked.err, "frost");
    const Output played =
        run_game(home, format("script --scenario %s/mods/frost/try.ini", folder), "use a\n");
    assert_contains(played.out, "takes 12 damage");
    assert_contains(played.out, "is rooted");
}

TEST(the_tonic_wraps_a_shipped_effect)
{
    use_data(install_examples_from_page());
    stage(corridor, "[hero]\nmax_hp = 90\nhp = 20\n[things]\nitem = poison_herb, in pack\n"
                    "item = healing_herb, in pack\n");
    const char *log = play("use a\nuse b");
    assert_contains(log, "no longer poisoned");
    assert_contains(log, "You regain");
}

TEST(the_padding_softens_three_traps)
{
    use_data(install_examples_from_page());
    stage(corridor, "[things]\ntrap = spike_trap, at 2 1\n");
    for (int i = 0; i < 4; i++)
        assert_contains(play("move e\nmove w"), i < 3 ? "take 2 damage" : "take 5 damage");
}

TEST(the_tide_staff_draws_in_a_whole_line)
{
    use_data(PROJECT_FOLDER "/docs/examples");
    stage(corridor, "[things]\nitem = tide_staff, in pack\nmonster = moss_slime, at 4 1, asleep\n"
                    "monster = moss_slime, at 10 1, asleep\n");
    assert_contains(play("use a"), "The tide draws the moss slime in.");
    assert_point(monster(0)->at, 2, 1);
    assert_point(monster(1)->at, 6, 1);
    const DungeonDef *well = world_dungeon(&game->world, game->content);
    assert_true(table_offers(&well->tables[TABLE_ITEMS], 2, kind_of(CATALOG_ITEMS, "tide_staff")));
    assert_true(table_offers(&well->tables[TABLE_ITEMS], 2, kind_of(CATALOG_ITEMS, "rice_ball")));
}

TEST(the_bounty_pays_gold_and_turns_one_wound_aside)
{
    use_data(PROJECT_FOLDER "/docs/examples");
    stage(corridor, "[things]\nitem = thunder_staff, in pack\ntrap = spike_trap, at 2 1\n"
                    "monster = moss_slime, at 8 1, asleep\nmonster = moss_slime, at 9 1, asleep\n");
    assert_lacks(play("use a"), "bounty");
    assert_contains(play("use a"), "The bounty is yours: 50 gold");
    assert_int_equal(game->world.gold, 50);
    assert_lacks(play("move e"), "You take");
    assert_contains(play("move w\nmove e"), "You take 5 damage");
}

static void assert_named(const luaL_Reg *entries, const char *owner, const char *ending)
{
    const char *text = page();
    assert_non_null(entries->name);
    for (; entries->name; entries++)
        if (!strstr(text, format("`%s%s%s", owner, entries->name, ending)))
            fail_msg("the page does not name %s%s", owner, entries->name);
}

TEST(the_page_names_the_whole_api)
{
    assert_named(game_functions, "game.", "(");
    assert_named(terrain_functions, "game.", "(");
    assert_named(story_functions, "game.", "(");
    assert_named(creature_api.fields, "creature.", "`");
    assert_named(creature_api.methods, "creature:", "(");
    assert_named(item_api.fields, "item.", "`");
    assert_named(item_api.methods, "item:", "(");
}

RUN_TESTS(CASE(the_first_staff_takes_under_twenty_lines_and_works),
          CASE(the_tonic_wraps_a_shipped_effect), CASE(the_padding_softens_three_traps),
          SHIPPED_CASE(the_tide_staff_draws_in_a_whole_line),
          SHIPPED_CASE(the_bounty_pays_gold_and_turns_one_wound_aside),
          CASE(the_page_names_the_whole_api))
