// Where a monster goes.
#include "support/dummies.h"

#include "tsubomori/rules/status.h"

static void wait_turns(int turns)
{
    for (int turn = 0; turn < turns; turn++)
        play("wait");
}

static bool in_room(const Creature *creature)
{
    return tile_at(&game->world.floor, creature->at)->room != NO_ROOM;
}

static int neighbours_of_hero(void)
{
    int count = 0;
    for (int i = 0; i < monster_count(); i++)
        count += point_distance(monster(i)->at, hero()->at) == 1;
    return count;
}

TEST(a_crowd_fills_all_eight_tiles_from_any_start)
{
    use_dummies("");
    for (int seed = 0; seed < test_scale(60, 2000); seed++) {
        Rng rng = rng_seeded(seed, 0);
        // Half of the crowds come in a block from one side.
        const int columns = seed % 2 ? 12 : 2;
        bool taken[13][8] = {[9][4] = true};
        const char *things = "[things]\n";
        for (int left = 8 + seed % 5; left > 0;) {
            const int x = 1 + rng_below(&rng, columns);
            const int y = 1 + rng_below(&rng, 7);
            things = taken[x][y] ? things : format("%smonster = dummy, at %d %d\n", things, x, y);
            left -= !taken[x][y];
            taken[x][y] = true;
        }
        stage_seeded(seed,
                     "############## #............# #............# #............# #........@...# "
                     "#............# #............# #............# ##############",
                     things);
        wait_turns(18);
        assert_int_equal(neighbours_of_hero(), 8);
    }
}

TEST(a_wanderer_turns_round_at_each_dead_end)
{
    static const int expected[] = {7, 8, 7, 6, 5, 6, 7, 8, 7};
    use_dummies("");
    stage("########## #@###,,,,# ##########", "[things]\nmonster = dummy, at 6 1, facing e\n");
    for (int turn = 0; turn < COUNT_OF(expected); turn++) {
        play("wait");
        assert_point(monster(0)->at, expected[turn], 1);
    }
}

TEST(a_wanderer_takes_both_ways_at_a_fork)
{
    use_dummies("");
    int went_south = 0;
    for (int seed = 0; seed < 40; seed++) {
        stage_seeded(seed, "########## #@###,,,,# ######,### ######,### ##########",
                     "[things]\nmonster = dummy, at 5 1, facing e\n");
        wait_turns(2);
        went_south += monster(0)->at.y == 2;
    }
    assert_in_range(went_south, 10, 30);
}

TEST(a_wanderer_between_two_dead_ends_finds_the_side_opening)
{
    use_dummies("");
    for (int seed = 0; seed < 20; seed++) {
        stage_seeded(seed, "########## #@####,### ######,### ####,,,,,# ##########",
                     "[things]\nmonster = dummy, at 5 3, facing e\n");
        for (int turn = 0; turn < 200 && monster(0)->at.y == 3; turn++)
            play("wait");
        assert_point(monster(0)->at, 6, 2);
    }
}

TEST(a_wanderer_leaves_a_room_by_the_exit_on_its_side)
{
    use_dummies("");
    int as_headed = 0;
    for (int seed = 0; seed < 100; seed++) {
        stage_seeded(
            seed,
            "################ #@####.......### ######.......,,# ####,,.......### "
            "################",
            format("[things]\nmonster = dummy, at 9 2, facing %s\n", seed % 2 ? "e" : "w"));
        for (int turn = 0; turn < 20 && in_room(monster(0)); turn++)
            play("wait");
        as_headed += monster(0)->at.x == (seed % 2 ? 13 : 5);
    }
    // A whim can turn it round on the way.
    assert_in_range(as_headed, 75, 100);
}

TEST(a_wanderer_finds_its_way_out_of_a_pocket)
{
    use_dummies("");
    for (int seed = 0; seed < 30; seed++) {
        stage_seeded(seed,
                     "################ #@####..###..,,# ######..###..### ######..###..### "
                     "######.......### ######.......### ################",
                     "[things]\nmonster = dummy, at 7 1, facing n\n");
        for (int turn = 0; turn < 40 && in_room(monster(0)); turn++)
            play("wait");
        assert_point(monster(0)->at, 13, 1);
    }
}

TEST(a_hunter_goes_to_where_it_last_saw_the_hero)
{
    use_dummies("");
    for (int seed = 0; seed < 20; seed++) {
        stage_seeded(seed,
                     "################# #,,,,,@........## #######........,# #######........## "
                     "#################",
                     "[things]\nmonster = dummy, at 14 3\n");
        play("wait\nmove w\nmove w\nmove w\nmove w\nmove w\nwait\nwait");
        assert_point(monster(0)->at, 6, 1);
        wait_turns(4);
        assert_point(monster(0)->at, 2, 1);
    }
}

TEST(a_hunter_takes_the_shortest_path_round_a_wall)
{
    use_dummies("");
    stage("######### #@.###..# #..###..# #..###..# #..###..# #..###..# #.......# #########",
          "[things]\nmonster = dummy, at 6 1\n");
    wait_turns(14);
    assert_int_equal(neighbours_of_hero(), 1);
}

TEST(a_hunter_goes_round_sleepers_and_water)
{
    use_dummies("");
    stage("######### #@..~...# #...~...# #.......# #.......# #########",
          "[things]\nmonster = dummy, at 6 1\nmonster = dummy, at 4 3, asleep\n");
    wait_turns(6);
    assert_int_equal(neighbours_of_hero(), 1);
}

TEST(a_hunter_steps_round_a_corner_that_blocks_its_blow)
{
    use_dummies("");
    stage("##### #@,## ##,## ##,## #####", "[things]\nmonster = dummy, at 2 2\n");
    play("wait");
    assert_point(monster(0)->at, 2, 1);
    assert_int_equal(hero()->hp, 500);
}

TEST(a_frightened_monster_runs)
{
    use_dummies("");
    stage("######## #@.....# ########", "[things]\nmonster = dummy, at 2 1\n");
    status_inflict(game, monster(0), STATUS_FEAR, 20);
    wait_turns(6);
    assert_point(monster(0)->at, 6, 1);
    assert_int_equal(hero()->hp, 500);
}

static void stage_sleeper(const char *rows, const char *manner)
{
    stage(rows, format("[things]\nmonster = post, at 7 1, %s\n", manner));
}

TEST(a_napper_wakes_when_the_hero_enters_leaves_or_steps_beside_it)
{
    static const char *const cases[][3] = {
        {"######### #@,.....# #########", "move e\nwait", "move e"},
        {"######### #,,.@...# #########", "move w\nwait", "move w"},
        {"######### #,,.@...# #########", "move e\nwait", "move e"}};
    use_dummies("");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        stage_sleeper(cases[i][0], "napping");
        play(cases[i][1]);
        assert_int_equal(monster(0)->slumber, SLUMBER_NAP);
        play(cases[i][2]);
        assert_int_equal(monster(0)->slumber, SLUMBER_AWAKE);
    }
}

TEST(a_deep_sleeper_wakes_only_when_hit)
{
    use_dummies("");
    stage_sleeper("######### #@,.....# #########", "asleep");
    play("move e\nmove e\nmove e\nmove e\nmove e\nwait");
    assert_int_equal(monster(0)->slumber, SLUMBER_DEEP);
    assert_int_equal(hero()->hp, 500);
    play("attack");
    assert_int_equal(monster(0)->slumber, SLUMBER_AWAKE);
}

RUN_TESTS(CASE(a_crowd_fills_all_eight_tiles_from_any_start),
          CASE(a_wanderer_turns_round_at_each_dead_end), CASE(a_wanderer_takes_both_ways_at_a_fork),
          CASE(a_wanderer_between_two_dead_ends_finds_the_side_opening),
          CASE(a_wanderer_leaves_a_room_by_the_exit_on_its_side),
          CASE(a_wanderer_finds_its_way_out_of_a_pocket),
          CASE(a_hunter_goes_to_where_it_last_saw_the_hero),
          CASE(a_hunter_takes_the_shortest_path_round_a_wall),
          CASE(a_hunter_goes_round_sleepers_and_water),
          CASE(a_hunter_steps_round_a_corner_that_blocks_its_blow), CASE(a_frightened_monster_runs),
          CASE(a_napper_wakes_when_the_hero_enters_leaves_or_steps_beside_it),
          CASE(a_deep_sleeper_wakes_only_when_hit))
