// Who fights whom, and what allies and packs do.
#include "support/wilds.h"

static const char room[] = "############ #..........# #.@........# #..........# ############";
static const char corridor[] = "################ #,,,,,,@,,,,,,># ################";

static void stage_with(const char *rows, const char *things)
{
    use_sure_wilds();
    stage_wilds(rows, "", things);
}

TEST(each_team_fights_just_its_enemies)
{
    static const char *const teams[] = {"foe", "ally", "neutral", "wild"};
    static const bool fights[4][4] = {{0, 1, 0, 1}, {1, 0, 0, 1}, {0}, {1, 1, 0, 0}};
    for (int a = 0; a < COUNT_OF(teams); a++) {
        for (int b = 0; b < COUNT_OF(teams); b++) {
            stage_with(room, format("monster = brute, at 5 2, %s\nmonster = brute, at 6 2, %s",
                                    teams[a], teams[b]));
            play("wait");
            assert_int_equal(monster(1)->hp < 30, fights[a][b]);
        }
    }
}

TEST(an_ally_follows_and_changes_places_in_a_corridor)
{
    stage_with(corridor, "monster = pal, at 3 1");
    wait_turns(5);
    assert_point(monster(0)->at, 6, 1);
    play("move w");
    assert_point(hero()->at, 6, 1);
    assert_point(monster(0)->at, 7, 1);
    assert_int_equal(monster(0)->hp, 40);
}

TEST(an_ally_stops_no_errand)
{
    stage_with(corridor, "monster = pal, at 9 1, stays\nmonster = pal, at 6 1");
    play("dash e");
    assert_point(hero()->at, 14, 1);
    play("travel 6 1");
    assert_point(hero()->at, 6, 1);
}

TEST(an_ally_waits_and_follows_as_it_is_told)
{
    stage_with(corridor, "monster = pal, at 6 1");
    assert_contains(play("talk w\nchoose 1"), "will wait here");
    assert_int_equal(game->world.turn, 0);
    play("move e\nmove e\nmove w\nmove w");
    assert_point(monster(0)->at, 6, 1);
    assert_contains(play("talk w\nchoose 1\nmove e\nmove e"), "will follow you");
    assert_point(monster(0)->at, 8, 1);
}

TEST(only_allies_that_are_near_and_following_take_the_stairs)
{
    stage_with(corridor, "monster = pal, at 13 1, stays, hp 11\nmonster = pal, at 12 1, level 2\n"
                         "monster = medic, at 1 1");
    creature_put(&game->world, hero(), (Point){14, 1});
    const char *log = play("descend");
    assert_contains(log, "is left behind");
    int allies = 0;
    for (int i = 0; i < monster_count(); i++)
        allies += creature_is_ally(monster(i));
    assert_int_equal(allies, 1);
    assert_int_equal(monster(0)->level, 2);
    assert_int_equal(point_distance(monster(0)->at, hero()->at), 1);
}

TEST(an_ally_shares_its_kills_and_rises_in_level)
{
    stage_with(room, "monster = pal, at 3 2\nmonster = brute, at 4 2, hp 1");
    play("wait");
    assert_int_equal(game->world.exp, 2);
    assert_int_equal(monster(0)->level, 1);
    stage_with(room, "monster = pal, at 3 2\nmonster = brute, at 4 2, hp 1, level 2");
    play("wait");
    assert_int_equal(monster(0)->level, 2);
    assert_int_equal(monster(0)->max_hp, 80);
}

TEST(an_ally_lets_sleepers_lie_and_forgives_the_hero)
{
    stage_with(room, "monster = pal, at 3 2\nmonster = brute, at 4 2, asleep");
    play("attack\nwait\nwait");
    assert_true(monster(0)->hp < 40);
    assert_int_equal(monster(0)->team, TEAM_HERO);
    assert_int_equal(hero()->hp, 500);
    assert_int_equal(monster(1)->hp, 30);
}

TEST(an_ally_goes_the_long_way_round_one_that_will_not_move)
{
    stage_with("################## #@,,,,,,,,,,,,,,,# #,##############,# #,,,,,,,,,,,,,,,,# "
               "##################",
               "monster = trader, at 3 1\nmonster = pal, at 4 1");
    wait_turns(35);
    assert_point(monster(1)->at, 1, 2);
}

TEST(a_foe_hits_back_at_another_unless_they_are_of_one_pack)
{
    for (int packed = 0; packed < 2; packed++) {
        const char *pack = packed ? ", pack 1" : "";
        stage_with(room, format("monster = brute, at 3 2, asleep%s\nmonster = ogre, at 4 2%s", pack,
                                pack));
        wait_turns(3);
        assert_int_equal(monster(0)->hp, 10);
        assert_int_equal(monster(1)->hp < 100, !packed);
    }
}

TEST(a_neutral_that_is_struck_turns_on_the_hero_with_its_pack)
{
    stage_with(room, "monster = trader, at 3 2, pack 1\nmonster = trader, at 9 1, pack 1\n"
                     "monster = trader, at 9 3");
    wait_turns(3);
    assert_point(monster(0)->at, 3, 2);
    play("attack");
    assert_true(hero()->hp < 500);
    assert_int_equal(monster(1)->team, TEAM_FOE);
    assert_int_equal(monster(2)->team, TEAM_NEUTRAL);
}

TEST(a_pack_wakes_and_comes_when_one_of_it_finds_an_enemy)
{
    stage_with("################## #.@...####.......# #.....,,,,.......# ##################",
               "monster = hound, at 4 1, pack 1\nmonster = hound, at 16 1, pack 1, napping\n"
               "monster = hound, at 16 2, napping");
    wait_turns(16);
    assert_int_equal(point_distance(monster(1)->at, hero()->at), 1);
    assert_int_equal(monster(2)->slumber, SLUMBER_NAP);
}

TEST(a_pack_finds_its_way_out_of_a_dead_end)
{
    stage_with("################# #@#.....######### ###.....,,,,,,,,# #################",
               "monster = hound, at 15 2, pack 1\nmonster = hound, at 14 2, pack 1\n"
               "monster = hound, at 13 2, pack 1\nmonster = hound, at 12 2, pack 1\n"
               "monster = hound, at 11 2, pack 1");
    int turns = 0;
    while (monster(0)->at.x > 7 && turns++ < 80)
        play("wait");
    assert_true(monster(0)->at.x <= 7);
}

TEST(a_script_can_change_a_monsters_side)
{
    stage_with(room, "item = charm_rod, in pack\nmonster = brute, at 4 2\nmonster = brute, at 6 2");
    assert_contains(play("use a"), "The brute joins you");
    assert_contains(play("wait"), "Your brute hits the brute");
    assert_true(monster(1)->hp < 30);
}

TEST(a_neutral_keeps_out_of_a_doorway_unless_it_is_posted_there)
{
    for (int posted = 0; posted < 2; posted++) {
        stage_with("####### #@,,..# ####..# #######",
                   format("monster = trader, at 4 1%s", posted ? ", stays" : ""));
        wait_turns(3);
        assert_point(monster(0)->at, posted ? 4 : 5, 1);
    }
}

TEST(an_ally_takes_to_the_ice_when_the_dry_way_is_blocked)
{
    use_sure_wilds();
    stage_wilds("########### #@........# #.|||||||.# #..i.i.i..# ###########", "| = bars\ni = ice",
                "monster = trader, at 8 1\nmonster = pal, at 9 2");
    wait_turns(12);
    assert_int_equal(point_distance(monster(1)->at, hero()->at), 1);
}

TEST(a_queue_behind_a_sleeper_comes_apart)
{
    stage_with("###################### ###..............###@# ###.~~~~~~~~~~~~.##### "
               "###..............##### ###,################## ######################",
               "monster = brute, at 3 2, asleep\nmonster = brute, at 3 1\nmonster = brute, at 4 "
               "1\nmonster = brute, at 5 1\nmonster = brute, at 6 1");
    int turns = 0;
    while (monster(1)->at.x < 7 && turns++ < 60)
        play("wait");
    assert_int_equal(monster(1)->at.x, 7);
}

RUN_TESTS(CASE(each_team_fights_just_its_enemies),
          CASE(an_ally_follows_and_changes_places_in_a_corridor), CASE(an_ally_stops_no_errand),
          CASE(an_ally_waits_and_follows_as_it_is_told),
          CASE(only_allies_that_are_near_and_following_take_the_stairs),
          CASE(an_ally_shares_its_kills_and_rises_in_level),
          CASE(an_ally_lets_sleepers_lie_and_forgives_the_hero),
          CASE(an_ally_goes_the_long_way_round_one_that_will_not_move),
          CASE(a_foe_hits_back_at_another_unless_they_are_of_one_pack),
          CASE(a_neutral_that_is_struck_turns_on_the_hero_with_its_pack),
          CASE(a_pack_wakes_and_comes_when_one_of_it_finds_an_enemy),
          CASE(a_pack_finds_its_way_out_of_a_dead_end), CASE(a_script_can_change_a_monsters_side),
          CASE(a_neutral_keeps_out_of_a_doorway_unless_it_is_posted_there),
          CASE(an_ally_takes_to_the_ice_when_the_dry_way_is_blocked),
          CASE(a_queue_behind_a_sleeper_comes_apart))
