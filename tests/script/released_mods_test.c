// Files written for version 0.1.0 do what they did. Version 0.1.0 gives the values expected here.
#include "support/command_line.h"

#include <stdlib.h>

#define RELEASED PROJECT_FOLDER "/tests/script/released"

static const char corridor[] = "############ #@.........# ############";

static const char *home_from(const char *name)
{
    const char *home = scratch_folder();
    assert_int_equal(system(format("mkdir -p %1$s && cp -R '%2$s/%3$s/.' %1$s",
                                   config_folder_of(home), RELEASED, name)),
                     0);
    return home;
}

// With things of its own to try them on, so that retuning the shipped ones changes nothing.
static void use_examples(void)
{
    const char *folder = config_folder_of(home_from("examples"));
    write_file(folder, "mods/props/monsters.ini", "[post]\nname = Post\nhp = 20\ntraits = still\n");
    write_file(folder, "mods/props/traps.ini", "[tack]\nname = Tack\neffect = prick\npower = 6\n");
    write_file(folder, "mods/props/items.ini",
               "[balm]\nname = Balm\neffect = heal\npower = 9\n"
               "[bane]\nname = Bane\neffect = poison\npower = 9\n");
    write_file(folder, "mods/props/init.lua",
               "game.effect('prick', function(e) return e.target:damage(e.power) end)");
    use_data(folder);
}

TEST(the_examples_pass_check_and_their_scenarios_play)
{
    const char *home = home_from("examples");
    const char *folder = config_folder_of(home);
    assert_int_equal(run_game(home, "check", "").status, 0);
    const char *out =
        run_game(home, format("script --scenario %s/mods/frost/try.ini", folder), "use a\n").out;
    assert_contains(out, "takes 12 damage");
    out = run_game(home, format("script --scenario %s/scenario.ini", folder), "move e\nshow\n").out;
    assert_contains(out, "##########\n#.@.,,,n.#\n##########\n"
                         "hero x=2 y=1 facing=e hp=500 max_hp=500 level=1 floor=1 turn=1 ");
    assert_contains(out, "monster id=cave_newt x=7 y=1 hp=30 level=2 max_hp=30 state=asleep ");
    assert_contains(out, "pack slot=a id=swap_staff count=1 charges=3 known=1\n"
                         "pack slot=b id=rice_ball count=1 known=1\nend\n");
    out = run_game(home, "map --seed 1 --dungeon cellar", "").out;
    assert_int_equal(strlen(out), strlen("floor 1 seed 1\n\n") + 9 * (24 + 1));
}

TEST(the_examples_add_to_the_wells_tables_and_take_their_keys)
{
    use_examples();
    const SpawnTable *tables = game->content->dungeons[kind_of(CATALOG_DUNGEONS, "well")].tables;
    const MonsterKind newt = kind_of(CATALOG_MONSTERS, "cave_newt");
    assert_true(table_offers(&tables[TABLE_MONSTERS], 4, newt));
    assert_false(table_offers(&tables[TABLE_MONSTERS], 5, newt));
    assert_true(table_offers(&tables[TABLE_ITEMS], 1, kind_of(CATALOG_ITEMS, "frost_staff")));
    assert_true(table_offers(&tables[TABLE_ITEMS], 2, kind_of(CATALOG_ITEMS, "tide_staff")));
    assert_int_equal(keymap_action(&game->content->keymap, CONTEXT_PLAY, key_parse("z")),
                     ACTION_WAIT);
}

TEST(the_staves_draw_in_and_root_and_the_bounty_is_paid)
{
    use_examples();
    stage(corridor, "[things]\nitem = tide_staff, in pack\nitem = frost_staff, in pack, amount 4\n"
                    "monster = post, at 4 1, asleep\nmonster = post, at 10 1, asleep\n"
                    "trap = tack, at 2 1\n");
    assert_contains(play("use b"), "The post takes 12 damage.");
    assert_true(monster(0)->status_turns[STATUS_ROOTED] > 0);
    assert_lacks(play("use b"), "bounty");
    assert_contains(play("use a"), "The tide draws the post in.");
    assert_point(monster(0)->at, 6, 1);
    assert_contains(play("use b\nuse b"), "The bounty is yours: 50 gold");
    assert_contains(play("move e"), "Your charm turns the wound aside.");
    assert_int_equal(hero()->hp, 500);
}

TEST(the_padding_halves_three_wounds_and_the_tonic_wraps_healing)
{
    use_examples();
    stage(corridor, "[things]\ntrap = tack, at 2 1\nitem = bane, in pack\nitem = balm, in pack\n");
    for (int i = 0; i < 4; i++)
        assert_contains(play("move e\nmove w"), i < 3 ? "take 3 damage" : "take 6 damage");
    play("use a");
    assert_true(hero()->status_turns[STATUS_POISON] > 0);
    assert_contains(play("use b"), "You regain");
    assert_int_equal(hero()->status_turns[STATUS_POISON], 0);
}

TEST(every_key_loads_and_every_function_and_event_answers_as_it_did)
{
    static const char *const lines[] = {
        "floor_entered nil hero nil none none 0.\n",
        "before_damage hero post nil item survey 999.\n",
        "after_damage hero post nil item survey 999.\n",
        "died hero post nil item survey 0.\n",
        "moved nil post nil 4 2 1 0 0.\n",
        "trap_sprung nil hero nil trap tack 0.\n",
        "You show you the cudgel.\n",
        "Surveyed 7.\n",
        "item_used hero hero survey none none 0.\n",
        "turn_ended nil hero nil none none 0.\n",
        "item_picked_up hero hero pebble none none 0.\n",
        " hp=39 max_hp=60 level=1 floor=2 turn=2 exp=4 belly=50 gold=0 cost=3 bill=0 ",
        "pack slot=b id=cudgel count=1 plus=3 cursed=0 runes=etched equipped=1 known=1\n"};
    const char *home = home_from("every_name");
    const Output output = run_game(
        home, format("script --seed 1 --scenario %s/floors/study.ini", config_folder_of(home)),
        "use a\nmove n\nshow\n");
    if (output.status != 0)
        fail_msg("%s", output.err);
    assert_lacks(output.out, "A script failed");
    const char *rest = output.out;
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_contains(rest, lines[i]);
        rest = strstr(rest, lines[i]);
    }
}

RUN_TESTS(SHIPPED_CASE(the_examples_pass_check_and_their_scenarios_play),
          SHIPPED_CASE(the_examples_add_to_the_wells_tables_and_take_their_keys),
          SHIPPED_CASE(the_staves_draw_in_and_root_and_the_bounty_is_paid),
          SHIPPED_CASE(the_padding_halves_three_wounds_and_the_tonic_wraps_healing),
          SHIPPED_CASE(every_key_loads_and_every_function_and_event_answers_as_it_did))
