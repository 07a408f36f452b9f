// Runs the example mods and the examples in docs/modding.md, and holds that page to the API.
#include "support/stage.h"

#include "../../src/script/host.h"
#include "tsubomori/pilot/bot.h"

#include <stdlib.h>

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

// Gives the ids of the messages that it met with.
static const char *play_as_a_bot_that_cannot_die(void)
{
    const char *met = " ";
    Bot *bot = bot_create(BOT_RECKLESS);
    for (int commands = 0; commands < 5000 && !game_is_over(game); commands++) {
        hero()->hp = hero()->max_hp = 500;
        const Command command = bot_decide(bot, game);
        assert_int_equal(game_step(game, &command), MSG_NONE);
        for (int i = 0; i < game->events.count; i++) {
            const char *id =
                content_id(game->content, CATALOG_MESSAGES, game->events.at[i].message);
            met = strstr(met, id) ? met : format("%s%s ", met, id);
        }
    }
    bot_destroy(bot);
    return met;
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

TEST(the_cellar_can_be_played_to_its_end)
{
    use_data(install_examples_from_page());
    game_start(game, 1, kind_of(CATALOG_DUNGEONS, "cellar"));
    assert_int_equal(find_item("bronze_sword")->plus, 1);
    play_as_a_bot_that_cannot_die();
    assert_int_equal(game->world.outcome, OUTCOME_WON);
    assert_int_equal(game->world.depth, 4);
}

TEST(lantern_hollow_is_short_and_passes_the_check)
{
    const char *home = scratch_folder();
    assert_int_equal(
        system(format("mkdir -p %s/.config && cp -R '%s/docs/examples' %s/.config/tsubomori && cat "
                      "%s/.config/tsubomori/mods/lantern_hollow/*.ini "
                      "%s/.config/tsubomori/mods/lantern_hollow/*/* | wc -l >%s/lines",
                      home, PROJECT_FOLDER, home, home, home, home)),
        0);
    assert_in_range(strtol(read_file(format("%s/lines", home)), NULL, 10), 100, 199);
    const Output checked = run_game(home, "check", "");
    assert_int_equal(checked.status, 0);
    assert_string_equal(checked.err, "");
}

TEST(lantern_hollow_has_a_trader_an_ally_and_grass_that_burns)
{
    use_data(PROJECT_FOLDER "/docs/examples");
    stage("######### #.......# #.@.ggg.# #.......# #########",
          "[hero]\nhp = 500\ngold = 210\n[legend]\ng = dry_grass\n[things]\n"
          "item = rice_ball, in pack\nmonster = tinker, at 2 1\nmonster = terrier, at 2 3\n"
          "monster = moss_slime, at 4 2, asleep\n");
    assert_contains(play("move n\nchoose 1\nchoose 2 a"), "is blessed");
    assert_int_equal(game->world.gold, 0);
    assert_contains(play("move s\nchoose 1"), "joins you");
    assert_null(find_item("rice_ball"));
    hero()->facing = DIR_E;
    play("fire\nwait\nwait");
    assert_int_equal(tile_at(&game->world.floor, (Point){6, 2})->terrain,
                     kind_of(CATALOG_TERRAINS, "blaze"));
}

TEST(lantern_hollow_is_won_by_putting_out_both_phases_of_its_boss)
{
    use_data(PROJECT_FOLDER "/docs/examples");
    game_start(game, 1, kind_of(CATALOG_DUNGEONS, "hollow"));
    const char *log = play_as_a_bot_that_cannot_die();
    assert_int_equal(game->world.outcome, OUTCOME_WON);
    assert_contains(log, " next_phase ");
    assert_contains(log, " threat_lands ");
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
          CASE(the_cellar_can_be_played_to_its_end),
          SHIPPED_CASE(lantern_hollow_is_short_and_passes_the_check),
          SHIPPED_CASE(lantern_hollow_has_a_trader_an_ally_and_grass_that_burns),
          SHIPPED_CASE(lantern_hollow_is_won_by_putting_out_both_phases_of_its_boss),
          CASE(the_page_names_the_whole_api))
