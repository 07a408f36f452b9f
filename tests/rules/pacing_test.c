// What makes waiting worthless and fights short: latecomers, first tricks, lairs and waystations.
#include "support/wilds.h"

#include "tsubomori/rules/terrain.h"

static const char two_rooms[] =
    "############## #....####....# #.@..,,,,...># #....####....# ##############";

TEST(a_latecomer_is_worth_its_dungeons_share)
{
    USE_SURE_WILDS_WITH("dungeons.ini", "[well]\nlatecomer_worth = 25\n", "monsters.ini",
                        "[brute]\nexp = 8\n");
    stage(two_rooms, "[things]\nmonster = brute, at 3 2, hp 1, asleep\n"
                     "monster = brute, at 1 2, hp 1, asleep\n");
    monster(1)->latecomer = true;
    assert_contains(play("move e"), "+8 exp");
    assert_contains(play("move w"), "+2 exp");
}

TEST(those_who_arrive_are_latecomers_and_those_who_were_there_are_not)
{
    use_data(FOLDER_WITH("dungeons.ini", "[well]\narrival_turns = 1\n"));
    game_start(game, 1, kind_of(CATALOG_DUNGEONS, "well"));
    const int natives = monster_count();
    play("wait");
    assert_int_equal(monster_count(), natives + 1);
    for (int i = 0; i <= natives; i++)
        assert_int_equal(monster(i)->latecomer, i == natives);
}

TEST(a_monster_opens_with_its_trick_and_then_takes_its_chance)
{
    use_data(FOLDER_WITH("rules.ini", "[monsters]\nfirst_trick_chance = 100\n", "monsters.ini",
                         "[hungry_ghost]\nskill_chance = 1\n"));
    int repeats = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        stage_seeded(seed, two_rooms, "[things]\nmonster = hungry_ghost, at 3 2\n");
        assert_contains(play("wait"), "eats from your belly");
        repeats += strstr(play("wait"), "eats from your belly") != NULL;
    }
    assert_in_range(repeats, 0, 2);
}

TEST(a_guardian_stays_in_its_lair_goes_back_to_the_stairs_and_heals_only_out_of_sight)
{
    USE_SURE_WILDS_WITH("monsters.ini", "[brute]\nhp = 100\ntraits = keeps_lair\n");
    stage("############## #....####....# #....,,,@...># #....####....# ##############",
          "[things]\nmonster = brute, at 10 2, hp 50\n");
    wait_turns(3);
    assert_int_equal(monster(0)->at.x, 9);
    assert_int_equal(monster(0)->hp, 50);
    play("move w\nmove w\nmove w\nwait\nwait\nwait");
    assert_int_equal(monster(0)->at.x, 11);
    assert_int_equal(monster(0)->hp, 55);
}

static void start_above_waystation(void)
{
    use_data(FOLDER_WITH("spawns.ini", "[well.waystations]\ninn = floors 1\n", "floors/inn.ini",
                         "[map]\nrow = ####\nrow = #@>#\nrow = ####\n[floor]\nlook = yard\n"));
    game_start(game, 1, kind_of(CATALOG_DUNGEONS, "well"));
    creature_put(&game->world, hero(), game->world.floor.stairs);
}

TEST(a_waystation_lies_between_two_floors_and_takes_no_number)
{
    start_above_waystation();
    assert_contains(play("descend"), "Floor 1: Potter's yard");
    assert_int_equal(game->world.floor.width, 4);
    assert_contains(play("move e\ndescend"), "Floor 2");
    assert_false(game->world.floor.hand_made);
}

TEST(the_stairs_never_take_ground_that_would_carry_the_hero_off_them)
{
    use_sure_wilds();
    stage(two_rooms, "");
    assert_false(terrain_change(game, (Point){12, 2}, kind_of(CATALOG_TERRAINS, "ice")));
    assert_true(terrain_change(game, (Point){11, 2}, kind_of(CATALOG_TERRAINS, "ice")));
}

RUN_TESTS(CASE(a_latecomer_is_worth_its_dungeons_share),
          CASE(those_who_arrive_are_latecomers_and_those_who_were_there_are_not),
          CASE(a_monster_opens_with_its_trick_and_then_takes_its_chance),
          CASE(a_guardian_stays_in_its_lair_goes_back_to_the_stairs_and_heals_only_out_of_sight),
          CASE(a_waystation_lies_between_two_floors_and_takes_no_number),
          CASE(the_stairs_never_take_ground_that_would_carry_the_hero_off_them))
