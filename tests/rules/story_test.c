// Goals, scenes and bosses.
#include "support/wilds.h"

#include "tsubomori/rules/status.h"

static const char room[] = "########## #........# #.@.....># #........# ##########";

static void stage_goal(const char *goals, const char *things)
{
    use_sure_wilds();
    stage(room, format("[floor]\nending = All is well.\ndefeat = All is lost.\n%s\n[things]\n%s\n",
                       goals, things));
}

static void assert_ends_at(const char *before, const char *last, Outcome outcome)
{
    play(before);
    assert_int_equal(game->world.outcome, OUTCOME_PLAYING);
    assert_contains(play(last), outcome == OUTCOME_WON ? "All is well." : "All is lost.");
    assert_int_equal(game->world.outcome, outcome);
}

TEST(each_goal_wins_when_it_is_met_and_no_sooner)
{
    stage_goal("win_by_stairs = yes", "");
    assert_ends_at("travel", "descend", OUTCOME_WON);
    stage_goal("win_by_finding = club", "item = salve, at 3 2\nitem = club, at 4 2");
    assert_ends_at("move e", "move e", OUTCOME_WON);
    stage_goal("win_after = 3", "");
    assert_ends_at("wait\nwait", "wait", OUTCOME_WON);
    stage_goal("win_by_clearing = yes", "monster = brute, at 3 2, hp 1\nmonster = trader, at 8 1\n"
                                        "monster = beast, at 1 2, hp 1, asleep");
    assert_ends_at("move e", "move w", OUTCOME_WON);
    stage_goal("win_by_slaying = brute", "monster = brute, at 3 2, hp 1\nmonster = hound, at 8 1\n"
                                         "monster = brute, at 1 2, hp 1");
    assert_ends_at("move e", "move w", OUTCOME_WON);
}

TEST(each_way_to_lose_ends_the_run_and_is_forecast)
{
    stage_goal("lose_after = 2", "");
    assert_contains(play("wait\nforecast"), "damage=500");
    assert_ends_at("face e", "wait", OUTCOME_DIED);
    stage_goal("must_survive = medic", "monster = medic, at 3 2, hp 1");
    assert_ends_at("face e", "attack", OUTCOME_DIED);
}

TEST(the_opening_is_told_on_arrival)
{
    stage_goal("opening = It begins.", "");
    bool told = false;
    for (int i = 0; i < game->events.count; i++)
        told |= game->events.at[i].kind == EVENT_SCENE &&
                strcmp(game->events.at[i].text, "It begins.") == 0;
    assert_true(told);
}

TEST(the_last_stairs_lead_nowhere_while_the_task_is_undone)
{
    USE_SURE_WILDS_WITH("dungeons.ini", "[wilds]\nwin_by_stairs = no\nwin_by_slaying = ogre\n");
    stage(room, "[floor]\ndungeon = wilds\ndepth = 30\n");
    assert_contains(play("travel\ndescend"), "refused: These stairs lead nowhere");
}

TEST(marked_tiles_are_struck_a_turn_later_whoever_is_there)
{
    stage_goal("", "monster = ogre, at 7 2");
    play("wait");
    assert_int_equal(hero()->hp, 500);
    assert_true(view_is_bad_ground(game, (Point){3, 2}));
    assert_contains(play("forecast move e"), "damage=20");
    assert_contains(play("forecast move w"), "damage=0");
    assert_contains(play("move w"), "strikes the marked ground");
    assert_int_equal(hero()->hp, 500);
    assert_contains(play("wait\nwait"), "You take 20 damage");
}

TEST(a_boss_that_is_put_to_sleep_loses_its_marks)
{
    stage_goal("", "monster = ogre, at 7 2\nitem = cold_rod, in pack");
    assert_lacks(play("wait\nuse a"), "strikes");
    assert_int_equal(game->world.threat_count, 0);
}

TEST(an_ally_steps_off_marked_ground)
{
    stage_goal("", "monster = ogre, at 8 1\nmonster = pal, at 3 2, stays");
    play("wait\nwait");
    assert_int_equal(monster(1)->hp, 40);
}

TEST(no_blow_skips_a_phase_and_the_last_one_wins)
{
    stage_goal("win_by_slaying = ogre",
               "monster = ogre, at 3 2, asleep\nitem = charm_rod, in pack");
    hero()->attack = 900;
    assert_contains(play("attack"), "becomes");
    assert_int_equal(monster(0)->kind, kind_of(CATALOG_MONSTERS, "mad_ogre"));
    assert_int_equal(monster(0)->hp, 50);
    assert_true(creature_has(monster(0), TRAIT_FLIES));
    assert_lacks(play("use a"), "joins you");
    assert_ends_at("face e", "attack", OUTCOME_WON);
}

TEST(the_end_of_a_phase_wipes_its_marks)
{
    stage_goal("", "monster = ogre, at 3 2, hp 51");
    play("wait");
    assert_lacks(play("attack"), "You take");
    assert_int_equal(monster(0)->kind, kind_of(CATALOG_MONSTERS, "mad_ogre"));
}

RUN_TESTS(CASE(each_goal_wins_when_it_is_met_and_no_sooner),
          CASE(each_way_to_lose_ends_the_run_and_is_forecast), CASE(the_opening_is_told_on_arrival),
          CASE(the_last_stairs_lead_nowhere_while_the_task_is_undone),
          CASE(marked_tiles_are_struck_a_turn_later_whoever_is_there),
          CASE(a_boss_that_is_put_to_sleep_loses_its_marks), CASE(an_ally_steps_off_marked_ground),
          CASE(no_blow_skips_a_phase_and_the_last_one_wins),
          CASE(the_end_of_a_phase_wipes_its_marks))
