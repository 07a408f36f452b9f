// Speeds, the order of the phases, and what a turn brings.
#include "support/dummies.h"

#include "tsubomori/rules/status.h"

static void face_off(const char *id, int x)
{
    stage("################ #@.............# ################",
          format("[things]\nmonster = %s, at %d 1\n", id, x));
}

TEST(each_speed_has_its_steps_and_blows)
{
    static const struct {
        const char *id;
        int steps, blows;
    } speeds[] = {{"snail", 2, 2}, {"dummy", 4, 4}, {"hare", 8, 4}, {"fury", 8, 8}};
    use_dummies("");
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        face_off(speeds[i].id, 14);
        play("wait\nwait\nwait\nwait");
        assert_int_equal(14 - monster(0)->at.x, speeds[i].steps);
        face_off(speeds[i].id, 2);
        play("wait\nwait\nwait\nwait");
        assert_int_equal(500 - hero()->hp, speeds[i].blows);
    }
}

TEST(only_a_fast_monster_steps_and_strikes_in_one_turn)
{
    use_dummies("");
    face_off("hare", 3);
    play("wait");
    assert_int_equal(hero()->hp, 499);
    face_off("dummy", 3);
    play("wait");
    assert_int_equal(hero()->hp, 500);
}

TEST(a_fast_hero_acts_twice_a_turn_and_a_slow_one_every_other)
{
    use_dummies("");
    face_off("dummy", 14);
    status_inflict(game, hero(), STATUS_FAST, 50);
    play("wait\nwait\nwait\nwait");
    assert_point(monster(0)->at, 12, 1);
    assert_int_equal(game->world.turn, 2);

    face_off("dummy", 14);
    status_inflict(game, hero(), STATUS_SLOW, 50);
    play("wait\nwait\nwait\nwait");
    assert_point(monster(0)->at, 6, 1);
    assert_int_equal(game->world.turn, 8);
}

TEST(moves_come_before_skills_and_skills_before_attacks)
{
    use_dummies(
        "game.on('moved', function(e) store.log = (store.log or '') .. 'move ' end)"
        "game.on('after_damage', function(e) store.log = store.log .. e.source .. ' ' end)");
    stage(
        "######### #.......# #...@...# #.......# #########",
        "[things]\nmonster = dummy, at 3 2\nmonster = spitter, at 7 2\nmonster = dummy, at 1 1\n");
    play("wait");
    assert_string_equal(game->world.store[0].text, "move spitter dummy ");
}

TEST(a_skill_is_checked_again_after_a_mover_blocks_its_line)
{
    use_dummies("");
    stage("######## #@.....# ###.#### ########",
          "[things]\nmonster = spitter, at 6 1\nmonster = dummy, at 3 2\n");
    play("wait");
    assert_point(monster(1)->at, 3, 1);
    assert_int_equal(hero()->hp, 500);
}

TEST(an_attack_is_checked_again_after_the_hero_is_moved)
{
    use_dummies("game.on('after_damage', function(e) e.target:move_to(7, 1) end)");
    stage("######### #.@.....# #########",
          "[things]\nmonster = dummy, at 1 1\nmonster = dummy, at 3 1\n");
    play("wait");
    assert_int_equal(hero()->hp, 499);
}

TEST(a_monster_that_kills_another_rises_a_level)
{
    use_dummies("");
    stage("####### #@##..# #######",
          "[things]\nmonster = dummy, at 4 1\nmonster = post, at 5 1, hp 1\n");
    status_inflict(game, monster(0), STATUS_CONFUSION, 200);
    for (int turn = 0; turn < 200 && monster_count() == 2; turn++)
        play("wait");
    assert_int_equal(monster(0)->level, 2);
    assert_int_equal(monster(0)->max_hp, 200);
    assert_int_equal(game->world.exp, 0);
}

TEST(monsters_arrive_out_of_sight_but_never_in_a_scenario)
{
    use_dummies("");
    const DungeonKind range = kind_of(CATALOG_DUNGEONS, "range");
    game->content->dungeons[range].monsters = (Range){0, 0};
    game->content->dungeons[range].tables[TABLE_LAYOUTS].count = 0;
    game_start(game, 1, range);
    while (monster_count() == 0 && game->world.turn < 99)
        play("wait");
    assert_int_equal(game->world.turn, 30);
    assert_false(view_creature_at(game, monster(0)->at).exists);

    stage("####### #@#...# #######", "[floor]\ndungeon = range\n");
    for (int turn = 0; turn < 100; turn++)
        play("wait");
    assert_int_equal(monster_count(), 0);
}

TEST(only_the_last_stairs_win)
{
    use_dummies("");
    stage("#### #@># ####", "[floor]\ndungeon = range\ndepth = 98\n");
    assert_contains(play("move e\ndescend\nshow"), "floor=99");
    assert_int_equal(game->world.outcome, OUTCOME_PLAYING);
    stage("#### #@># ####", "[floor]\ndungeon = range\ndepth = 99\n");
    play("move e\ndescend");
    assert_int_equal(game->world.outcome, OUTCOME_WON);
}

RUN_TESTS(CASE(each_speed_has_its_steps_and_blows),
          CASE(only_a_fast_monster_steps_and_strikes_in_one_turn),
          CASE(a_fast_hero_acts_twice_a_turn_and_a_slow_one_every_other),
          CASE(moves_come_before_skills_and_skills_before_attacks),
          CASE(a_skill_is_checked_again_after_a_mover_blocks_its_line),
          CASE(an_attack_is_checked_again_after_the_hero_is_moved),
          CASE(a_monster_that_kills_another_rises_a_level),
          CASE(monsters_arrive_out_of_sight_but_never_in_a_scenario),
          CASE(only_the_last_stairs_win))
