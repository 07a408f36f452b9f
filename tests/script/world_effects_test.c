// The shipped effects for terrain, bosses and talks, which mods build on.
#include "support/wilds.h"

static const char hall[] =
    "########### #.........# #.........# #...@.....# #.........# #.........# ###########";

static void stage_caster(const char *skill, int power)
{
    use_data(FOLDER_WITH(
        "monsters.ini",
        format("[caster]\nname = Caster\nglyph = c\nhp = 9\nskill = %s\nskill_power = %d\n"
               "skill_aim = line\nskill_chance = 100\n",
               skill, power)));
    stage(hall, "[things]\nmonster = caster, at 8 3\n");
    play("wait");
}

TEST(each_threat_marks_its_own_shape)
{
    static const struct {
        const char *skill;
        int power, tiles;
        Point inside, outside;
    } shapes[] = {{"threaten_square", 1, 9, {3, 2}, {6, 3}},
                  {"threaten_cross", 2, 9, {6, 3}, {3, 2}},
                  {"threaten_line", 5, 5, {3, 3}, {2, 3}},
                  {"threaten_line", 20, 7, {1, 3}, {9, 3}}};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        stage_caster(shapes[i].skill, shapes[i].power);
        assert_int_equal(game->world.threat_count, shapes[i].tiles);
        assert_true(view_is_bad_ground(game, shapes[i].inside));
        assert_false(view_is_bad_ground(game, shapes[i].outside));
    }
}

static void stage_ground(const char *rows)
{
    use_data(
        FOLDER_WITH("terrains.ini",
                    "[rink]\nname = Rink\ndescription = x\non_enter = slide\n"
                    "[race]\nname = Race\ndescription = x\neach_turn = drift\ndirection = e\n"));
    stage_wilds(rows, "i = rink\nc = race", "");
}

TEST(a_slide_ends_off_the_ice_or_at_a_wall)
{
    stage_ground("########## #@iii.iii# ##########");
    play("move e");
    assert_point(hero()->at, 5, 1);
    play("move e");
    assert_point(hero()->at, 8, 1);
}

TEST(a_current_into_a_dead_end_can_be_waded_out_of)
{
    stage_ground("####### #@cccc# #######");
    play("move e\nwait\nwait");
    assert_point(hero()->at, 5, 1);
    for (int steps = 0; steps < 8 && hero()->at.x > 1; steps++)
        play("move w");
    assert_point(hero()->at, 1, 1);
}

TEST(a_staff_can_put_a_monster_on_any_side)
{
    static const struct {
        const char *effect;
        Team team;
    } cases[] = {{"befriend", TEAM_HERO}, {"pacify", TEAM_NEUTRAL}, {"madden", TEAM_WILD}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        use_data(FOLDER_WITH(
            "items.ini",
            format("[rod]\nname = Rod\ndescription = x\nclass = staff\namount = 1\neffect = %s\n",
                   cases[i].effect)));
        stage(hall, "[things]\nitem = rod, in pack\nmonster = moss_slime, at 8 3\n");
        play("use a");
        assert_int_equal(monster(0)->team, cases[i].team);
    }
}

TEST(a_speaker_can_notice_wounds_leave_or_take_offence)
{
    use_data(FOLDER_WITH("talks.ini",
                         "[hello]\ntext = Well?\nchoices = help, shoo, jeer\n"
                         "[help]\nanswer = Help.\ncondition = is_hurt\neffect = heal\npower = 5\n"
                         "[shoo]\nanswer = Shoo.\neffect = depart\n"
                         "[jeer]\nanswer = Fool.\neffect = take_offence\n"));
    stage(hall, "[things]\nmonster = moss_slime, at 5 3, neutral, talk hello\n"
                "monster = moss_slime, at 3 3, neutral, talk hello\n");
    assert_lacks(play("move e"), "Help.");
    assert_contains(play("choose 1"), "goes on its way");
    assert_int_equal(monster_count(), 1);
    hero()->hp--;
    assert_contains(play("move w"), "Help.");
    play("choose 3");
    assert_int_equal(monster(0)->team, TEAM_FOE);
}

RUN_TESTS(SHIPPED_CASE(each_threat_marks_its_own_shape),
          SHIPPED_CASE(a_slide_ends_off_the_ice_or_at_a_wall),
          SHIPPED_CASE(a_current_into_a_dead_end_can_be_waded_out_of),
          SHIPPED_CASE(a_staff_can_put_a_monster_on_any_side),
          SHIPPED_CASE(a_speaker_can_notice_wounds_leave_or_take_offence))
