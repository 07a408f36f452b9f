// Errands and warnings, where the danger is not a blow from next door.
#include "support/stage.h"

#include "tsubomori/turn/forecast.h"

static const char hall[] =
    "############### #.............# #.............# #.............# #@...........># "
    "#.............# ###############";

TEST(travel_goes_round_the_reach_of_a_monster_that_never_moves)
{
    stage(hall, "[things]\nmonster = puffcap, at 7 4\n");
    assert_true(view_can_reach(game, monster(0)->id, (Point){5, 4}));
    assert_lacks(play("travel"), "poisoned");
    assert_point(hero()->at, 13, 4);
}

TEST(exploring_goes_on_past_a_monster_that_cannot_reach)
{
    stage(hall, "[things]\nmonster = puffcap, at 7 1\nitem = rice_ball, at 12 5\n");
    assert_contains(play("explore"), "You pick up the rice ball");
}

TEST(no_errand_takes_the_step_that_hunger_would_make_the_last)
{
    stage(hall, "[hero]\nhp = 1\nbelly = 0\n");
    assert_int_equal(forecast_wait(game).wounds.total, 1);
    assert_contains(play("travel\ndash e"), "you need to eat");
    assert_int_equal(game->world.turn, 0);
}

TEST(exploring_reads_signs_and_names_a_sleeper_in_the_way)
{
    stage("########## #@....,,,# #.....#### ##########",
          "[things]\nsign = sign_walk, at 2 2\nmonster = moss_slime, at 5 1, asleep\n");
    play("explore");
    assert_point(hero()->at, 2, 2);
    assert_contains(play("explore"), "the moss slime is in the way");
}

TEST(a_duel_counts_the_skill)
{
    stage(hall, "[things]\nmonster = reed_archer, at 6 4\n");
    const Tricks tricks = forecast_tricks(game, monster(0)->id);
    assert_true(tricks.skill > tricks.blow);
    assert_int_equal(tricks.skill, forecast_wait(game).wounds.total);
}

TEST(a_cornered_coward_does_not_hold_up_those_behind_it)
{
    stage("############ #@...,,,,,,# #....####### ############",
          "[things]\nmonster = moon_hare, at 4 1\nmonster = moss_slime, at 5 1\nmonster = "
          "moss_slime, at 6 1\n");
    for (int turn = 0; turn < 12; turn++)
        play("wait");
    assert_int_equal(point_distance(monster(1)->at, hero()->at), 1);
}

TEST(the_stairs_wait_for_the_bill)
{
    stage("####### #.....# #.@>..# #######",
          "[hero]\ngold = 9999\n[things]\nitem = rice_ball, at 4 2, for_sale\n");
    assert_contains(play("move e\nmove e\npickup\nmove w\ndescend"), "refused: The keeper");
    play("pay\ndescend");
    assert_int_equal(game->world.depth, 2);
}

static const char two_rooms[] = "####################### #.........######......# "
                                "#@........,,,,,,......# #.........######......# "
                                "#.........############# #######################";

TEST(exploring_goes_round_a_napper)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        stage_seeded(seed, two_rooms, "[things]\nmonster = moss_slime, at 5 2, napping\n");
        play("explore");
        assert_true(hero()->at.x > 9);
        assert_int_equal(hero()->hp, hero()->max_hp);
    }
}

TEST(exploring_visits_rooms_that_only_a_map_has_shown)
{
    stage(two_rooms, "[things]\nitem = map_scroll, in pack\n");
    play("use a\nexplore");
    assert_true(hero()->at.x >= 16);
    assert_contains(play("explore"), "Nothing is left");
}

TEST(exploring_fetches_loot_in_sight_first_and_leaves_what_was_put_down)
{
    stage(two_rooms, "[things]\nitem = rice_ball, at 1 4\nitem = bronze_sword, in pack\n"
                     "item = bronze_shield, in pack\n");
    play("dash e\ndrop a\ndrop b");
    assert_contains(play("explore"), "You pick up the rice ball");
    assert_lacks(play("explore\nexplore\nexplore"), "pick up");
}

TEST(exploring_gives_up_on_guarded_loot_and_says_so)
{
    static const char *const guards[] = {"puffcap", "strangler_vine", "dozing_boar, napping"};
    for (int i = 0; i < COUNT_OF(guards); i++) {
        use_data(FOLDER_WITH("rules.ini", "[monsters]\nwake_chance = 0\n"));
        stage("########################### #.......#########.......### "
              "#.......#########.......### #.......,,,,@,,,,.......### "
              "#.......#########.......### ###########################",
              format("[things]\nmonster = %s, at 2 1\nitem = rice_ball, at 1 1\n"
                     "monster = %s, at 22 1\nitem = rice_ball, at 23 1\n",
                     guards[i], guards[i]));
        assert_contains(play("explore\nexplore\nexplore\nexplore"), "some items have no safe way");
        assert_in_range(game->world.turn, 10, 25);
        assert_int_equal(hero()->statuses, 0);
    }
}

TEST(exploring_fetches_the_loot_once_its_guard_is_gone)
{
    stage(hall, "[things]\nmonster = puffcap, at 12 2\nitem = rice_ball, at 13 1\n");
    assert_contains(play("explore"), "some items have no safe way");
    creature_remove(&game->world, monster(0));
    assert_contains(play("explore"), "You pick up the rice ball");
}

TEST(exploring_stops_short_of_a_guard_at_the_only_exit)
{
    stage("############ #.......#### #.......#### #@......,,,# #.......#### ############",
          "[things]\nmonster = puffcap, at 7 1\n");
    const char *said = play("explore\nexplore");
    assert_contains(said, "the puffcap is close");
    assert_lacks(said, "poisoned");
    assert_true(hero()->at.x > 1);
}

TEST(an_errand_names_the_wind)
{
    use_data(FOLDER_WITH("dungeons.ini", "[well]\nmonsters = 0\narrival_turns = 0\n"));
    game_start(game, 1, kind_of(CATALOG_DUNGEONS, "well"));
    game->world.floor_turn = world_dungeon(&game->world, game->content)->wind_turns - 1;
    assert_contains(play("explore"), "the wind is upon you");
}

TEST(a_walker_across_the_water_does_not_stop_a_rest)
{
    const char *moat = "########## #...~....# #@..~....# #...~....# ##########";
    const char *tired = "[hero]\nhp = 90\nmax_hp = 100\n[things]\nmonster = %s, at 7 2\n";
    stage(moat, format(tired, "moss_slime"));
    assert_contains(play("rest"), "You are rested");
    stage(moat, format(tired, "lantern_moth"));
    assert_contains(play("rest"), "refused: You stop");
}

TEST(only_what_can_hurt_stops_a_rest)
{
    static const char *const harmless[] = {"puffcap, at 9 1", "moon_hare, at 9 1"};
    for (int i = 0; i < COUNT_OF(harmless); i++) {
        stage(hall, format("[hero]\nhp = 90\nmax_hp = 100\n[things]\nmonster = %s\n", harmless[i]));
        assert_contains(play("rest"), "You are rested");
    }
    stage(hall, "[hero]\nhp = 90\nmax_hp = 100\n[things]\nmonster = moss_slime, at 9 1\n");
    assert_contains(play("rest"), "refused: You stop: the moss slime is in sight");
}

TEST(starving_stops_an_errand_once_for_each_stage)
{
    stage(hall, "[hero]\nhp = 26\nmax_hp = 40\nbelly = 0\n");
    assert_contains(play("travel"), "you need to eat");
    assert_int_equal(hero()->hp, 20);
    play("travel");
    assert_point(hero()->at, 13, 4);
}

TEST(one_key_closes_in_and_strikes_but_never_at_the_risk_of_death)
{
    stage(hall, "[things]\nmonster = stone_snail, at 4 2, asleep\n");
    assert_contains(play("approach\napproach\napproach"), "You hit");
    stage(hall, "[hero]\nhp = 15\n[things]\nmonster = glutton_oni, at 3 4\n");
    assert_contains(play("approach"), "refused: You hold back");
    stage(hall, "");
    assert_contains(play("approach"), "refused: No foe");
}

RUN_TESTS(CASE(exploring_gives_up_on_guarded_loot_and_says_so),
          CASE(exploring_fetches_the_loot_once_its_guard_is_gone),
          CASE(exploring_stops_short_of_a_guard_at_the_only_exit), CASE(an_errand_names_the_wind),
          CASE(a_walker_across_the_water_does_not_stop_a_rest), CASE(exploring_goes_round_a_napper),
          CASE(exploring_visits_rooms_that_only_a_map_has_shown),
          CASE(exploring_fetches_loot_in_sight_first_and_leaves_what_was_put_down),
          CASE(only_what_can_hurt_stops_a_rest), CASE(starving_stops_an_errand_once_for_each_stage),
          CASE(one_key_closes_in_and_strikes_but_never_at_the_risk_of_death),
          CASE(travel_goes_round_the_reach_of_a_monster_that_never_moves),
          CASE(exploring_goes_on_past_a_monster_that_cannot_reach),
          CASE(no_errand_takes_the_step_that_hunger_would_make_the_last),
          CASE(exploring_reads_signs_and_names_a_sleeper_in_the_way), CASE(a_duel_counts_the_skill),
          CASE(a_cornered_coward_does_not_hold_up_those_behind_it),
          CASE(the_stairs_wait_for_the_bill))
