// The forecast is exact in plain cases, and follows the data and the scripts.
#include "support/stage.h"

#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/status.h"
#include "tsubomori/turn/forecast.h"

static const char room[] = "########### #.........# #..#...~~.# #....@.~~.# #.#.......# "
                           "#......#..# ###########";

static void stage_with(const char *things)
{
    stage(room, format("[things]\n%s\n", things));
}

static int forecast_of(const char *action)
{
    const char *line = strstr(play(format("forecast %s", action)), "forecast damage=");
    assert_non_null(line);
    return (int)strtol(line + strlen("forecast damage="), NULL, 10);
}

static int best_blow(void)
{
    return view_duel(game, monster(0)->id).taken.high;
}

// The most that the action really costs, over many throws of the dice.
static int most_lost(const char *action, int tries)
{
    static World before;
    before = game->world;
    int most = 0;
    for (int seed = 0; seed < tries; seed++) {
        game->world.rng = rng_seeded((uint64_t)seed, 0);
        play(action);
        int lost = 0;
        for (int i = 0; i < game->events.count; i++)
            lost += event_harms_hero(&game->events.at[i]) ? game->events.at[i].n : 0;
        most = max_int(most, lost);
        game->world = before;
    }
    return most;
}

TEST(plain_cases_are_exact)
{
    use_data(NULL);
    stage_with("monster = shop_guard, at 6 3");
    assert_int_equal(forecast_of(""), best_blow());
    assert_int_equal(forecast_of("move w"), 0);
    stage_with("monster = shopkeeper, at 6 3");
    assert_int_equal(forecast_of("wait"), 2 * best_blow());
    stage_with("monster = kiln_drake, at 9 3");
    assert_int_equal(forecast_of(""), creature_numbers(game, monster(0))->skill.power);
    assert_int_equal(forecast_of("move s"), 0);
    stage_with("monster = shop_guard, at 3 3");
    assert_int_equal(forecast_of(""), 0);
    stage_with("monster = kiln_drake, at 9 3, asleep");
    assert_int_equal(forecast_of(""), 0);
}

TEST(it_is_the_most_that_really_happens)
{
    static const struct {
        const char *things, *action;
    } scenes[] = {
        {"monster = tofu_blob, at 6 3", "attack"},
        {"monster = glutton_oni, at 3 3", "move w"},
        {"monster = reed_archer, at 9 3, level 3", "wait"},
        {"monster = marsh_leech, at 6 3\nmonster = drum_imp, at 4 3", "wait"},
        {"monster = old_umbrella, at 8 3, level 2", "wait"},
        {"monster = powder_gourd, at 6 3, hp 18", "attack"},
        {"monster = puffcap, at 3 3", "wait"},
        {"monster = granary_rat, at 3 3, level 3", "wait"},
        {"trap = mine_trap, at 6 3, known", "move e"},
        {"monster = moss_slime, at 3 3, napping", "move w"},
    };
    use_data(NULL);
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        stage_with(scenes[i].things);
        assert_true(forecast_of(scenes[i].action) > 0);
        assert_int_equal(forecast_of(scenes[i].action), most_lost(scenes[i].action, 1500));
    }
}

TEST(a_disabled_monster_counts_for_nothing_until_it_is_struck)
{
    static const Status statuses[] = {STATUS_SLEEP, STATUS_FEAR, STATUS_SEALED, STATUS_BLINDNESS};
    use_data(NULL);
    for (int i = 0; i < COUNT_OF(statuses); i++) {
        stage_with("monster = kiln_drake, at 9 3");
        status_inflict(game, monster(0), statuses[i], 5);
        assert_int_equal(forecast_of(""), 0);
    }
    stage_with("monster = marsh_leech, at 6 3\nmonster = marsh_leech, at 4 3");
    status_inflict(game, monster(0), STATUS_PARALYSIS, 50);
    status_inflict(game, monster(1), STATUS_PARALYSIS, 50);
    assert_int_equal(forecast_of(""), 0);
    assert_int_equal(forecast_of("attack"), forecast_tricks(game, monster(0)->id).blow);
}

TEST(it_is_broken_down_by_monster)
{
    use_data(NULL);
    stage_with("monster = shop_guard, at 6 3\nmonster = kiln_drake, at 5 1");
    const Wounds wounds = forecast_wait(game).wounds;
    assert_int_equal(wounds.count, 2);
    for (int i = 0; i < wounds.count; i++)
        assert_int_equal(wounds.at[i].amount,
                         wounds.at[i].monster == monster(0)->id ? best_blow() : 14);
}

TEST(it_follows_retuned_data_and_scripts)
{
    use_data(FOLDER_WITH("monsters.ini",
                         "[kiln_drake]\nskill_power = 90\nskill_harm = 14\n"
                         "[bean_slinger]\nskill = gamble\n[moss_slime]\non_hit_harm = 40\n",
                         "init.lua",
                         "calls = 0\n"
                         "game.effect('gamble', function(e)\n"
                         "  calls = calls + 1\n"
                         "  if math.random(1, 20) == 13 then e.target:damage(77) end\n"
                         "  store.calls = calls\n"
                         "end)\n"));
    stage_with("monster = kiln_drake, at 9 3");
    assert_int_equal(forecast_of(""), 90);
    stage_with("monster = moss_slime, at 6 3");
    assert_int_equal(forecast_of(""), best_blow() + 40);

    stage_with("monster = bean_slinger, at 9 3");
    assert_int_equal(forecast_of(""), 77);
    assert_int_equal(game->world.store_count, 0);
    while (game->world.store_count == 0)
        play("wait");
    assert_int_equal(game->world.store[0].number, 1);
}

TEST(a_runaway_script_makes_it_uncertain)
{
    use_data(FOLDER_WITH("monsters.ini", "[bean_slinger]\nskill = spin\n", "init.lua",
                         "game.effect('spin', function() while true do end end)\n"));
    stage_with("monster = bean_slinger, at 9 3");
    assert_true(forecast_wait(game).uncertain);
}

TEST(an_unknown_item_is_taken_at_its_worst_and_said_to_be_unknown)
{
    use_data(NULL);
    stage_with("monster = shop_guard, at 6 3\nitem = swap_staff, in pack");
    const Text unknown = text_of(play("forecast use a"));
    assert_contains(unknown.bytes, "uncertain=yes");
    assert_true(forecast_of("use a") > best_blow());
    stage_with("monster = shop_guard, at 6 3\nitem = statue_staff, in pack");
    assert_string_equal(play("forecast use a"), unknown.bytes);
    stage_with("monster = shop_guard, at 6 3\nitem = statue_staff, in pack, known");
    assert_string_equal(play("forecast use a"), "forecast damage=0\n");
}

TEST(only_a_needless_risk_is_rash)
{
    use_data(NULL);
    const Command closer = {COMMAND_MOVE, DIR_W};
    stage(room, "[hero]\nhp = 15\n[things]\nmonster = glutton_oni, at 3 3\n");
    assert_true(forecast_is_rash(game, &closer));
    assert_false(forecast_is_rash(game, &(Command){COMMAND_MOVE, DIR_E}));
    stage("##### #@..# #####", "[hero]\nhp = 15\n[things]\nmonster = glutton_oni, at 2 1\n");
    assert_true(forecast_wait(game).deadly);
    assert_false(forecast_is_rash(game, &(Command){COMMAND_MOVE, DIR_E}));
}

TEST(healing_on_the_way_counts)
{
    use_data(NULL);
    stage(room, "[hero]\nhp = 5\nmax_hp = 200\n[things]\nmonster = marsh_leech, at 6 3\n"
                "item = healing_herb, in pack, known\n");
    const Forecast eating =
        forecast_command(game, &(Command){COMMAND_USE, .item = find_item("healing_herb")->id});
    assert_true(eating.wounds.total > 5);
    assert_false(eating.deadly);
}

TEST(hp_that_goes_without_a_blow_is_counted)
{
    use_data(FOLDER_WITH("monsters.ini", "[moss_slime]\nskill = sap\nskill_chance = 50\n",
                         "init.lua",
                         "game.effect('sap', function(e) e.target:set_hp(1) return true end)"));
    stage(room, "[hero]\nhp = 30\n[things]\nmonster = moss_slime, at 6 3\n");
    const Forecast sapped = forecast_wait(game);
    assert_int_equal(sapped.wounds.total, 29);
    assert_int_equal(sapped.wounds.at[0].monster, monster(0)->id);
    assert_false(sapped.deadly);

    stage(room, "[hero]\nlevel = 10\n[things]\nitem = withered_herb, in pack, known\n");
    const int forecast = forecast_of("use a");
    const int hp = hero()->hp;
    play("use a");
    assert_true(hero()->hp < hp);
    assert_int_equal(forecast, hp - hero()->hp);
}

TEST(an_untried_shield_is_uncertain_only_in_a_fight)
{
    use_data(NULL);
    stage_with("item = iron_shield, in pack");
    assert_lacks(play("forecast use a"), "uncertain");
    stage_with("item = iron_shield, in pack\nmonster = moss_slime, at 6 3");
    assert_contains(play("forecast use a"), "uncertain");
}

TEST(a_hare_may_be_pushed_out_of_a_doorway_by_someone_unseen)
{
    use_data(NULL);
    stage("########### ####......# #,,,..@...# ####......# ###########",
          "[things]\nmonster = moon_hare, at 3 2\nmonster = moss_slime, at 2 2\n");
    assert_false(view_creature_at(game, (Point){2, 2}).exists);
    assert_int_equal(most_lost("move w", 40), best_blow());
    assert_int_equal(forecast_of("move w"), best_blow());
}

TEST(a_foe_blown_into_the_dark_may_not_go_far)
{
    use_data(NULL);
    stage("########## #@,,,,,,,# ##########",
          "[hero]\nfacing = e\n[things]\nmonster = moss_slime, at 2 1\n"
          "item = gust_staff, in pack, amount 1, known\n");
    reveal_terrain(game);
    assert_contains(play("forecast use a"), "damage=0 uncertain=yes");
}

// Each run that is tried raises the figure by one, and only the first needs much memory.
TEST(where_a_search_is_cut_short_does_not_depend_on_luas_memory)
{
    const char *script = "local long, cache = ('x'):rep(60000), {}\n"
                         "game.effect('gamble', function(e)\n"
                         "  for i = 1, 20 do cache[i] = cache[i] or long .. i end\n"
                         "  for i = 1, 3000 do end\n"
                         "  return e.target:damage(math.random(100) % 100)\nend)\n";
    use_data(FOLDER_WITH("monsters.ini", "[moss_slime]\nskill = gamble\nskill_chance = 100\n",
                         "init.lua", script));
    stage_with("monster = moss_slime, at 6 3");
    const Forecast first = forecast_wait(game);
    assert_true(first.uncertain);
    assert_int_equal(forecast_wait(game).wounds.total, first.wounds.total);
}

TEST(an_unknown_item_weighs_the_same_in_a_rehearsal)
{
    use_data(FOLDER_WITH("rules.ini", "[hero]\npack_limit = 2\n", "items.ini",
                         "[swap_staff]\ncost = 2\n[bamboo_sword]\ncost = 1\n"));
    stage_with("monster = moss_slime, at 6 3\nitem = gust_staff, in pack\n"
               "item = bamboo_sword, at 5 3, known");
    const Command equip = {COMMAND_USE, .item = find_item("bamboo_sword")->id};
    const Forecast forecast = forecast_command(game, &equip);
    assert_int_equal(forecast.wounds.total, best_blow());
    assert_false(forecast.uncertain);
}

TEST(a_death_by_thorns_later_in_the_turn_is_counted_with_its_blast)
{
    use_data(FOLDER_WITH("monsters.ini", "[moss_slime]\nhp = 99\ndefense = 0\non_death = explode\n"
                                         "on_death_power = 50\n"));
    for (int hp = 20; hp <= 30; hp++) {
        stage_with(format("monster = moss_slime, at 6 3, hp %d\nitem = burr_shield, equipped", hp));
        hero()->attack = 20;
        assert_true(forecast_of("move e") >= most_lost("move e", 100));
    }
    use_data(NULL);
}

RUN_TESTS(CASE(a_death_by_thorns_later_in_the_turn_is_counted_with_its_blast),
          CASE(an_unknown_item_weighs_the_same_in_a_rehearsal),
          CASE(where_a_search_is_cut_short_does_not_depend_on_luas_memory),
          CASE(a_foe_blown_into_the_dark_may_not_go_far),
          CASE(a_hare_may_be_pushed_out_of_a_doorway_by_someone_unseen),
          CASE(an_untried_shield_is_uncertain_only_in_a_fight),
          CASE(hp_that_goes_without_a_blow_is_counted), CASE(plain_cases_are_exact),
          CASE(it_is_the_most_that_really_happens),
          CASE(a_disabled_monster_counts_for_nothing_until_it_is_struck),
          CASE(it_is_broken_down_by_monster), CASE(it_follows_retuned_data_and_scripts),
          CASE(a_runaway_script_makes_it_uncertain),
          CASE(an_unknown_item_is_taken_at_its_worst_and_said_to_be_unknown),
          CASE(only_a_needless_risk_is_rash), CASE(healing_on_the_way_counts))
