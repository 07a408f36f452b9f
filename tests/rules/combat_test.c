#include "support/stage.h"

#include "tsubomori/rules/combat.h"

TEST(defence_follows_the_three_stages)
{
    static const int cases[][3] = {{100, 100, 18}, {100, 0, 100},  {100, 1, 96},  {100, 20, 50},
                                   {100, 40, 40},  {100, 70, 25},  {100, 170, 0}, {30, 1, 29},
                                   {10, 5, 8},     {999, 255, 390}};
    use_data(NULL);
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(attack_after_defense(&game->content->rules, cases[i][0], cases[i][1]),
                         cases[i][2]);
}

TEST(the_first_stage_matches_exact_fractions)
{
    use_data(NULL);
    for (int attack = 0; attack <= 99999; attack++) {
        unsigned __int128 numerator = (unsigned)attack;
        unsigned __int128 denominator = 1;
        for (int defense = 0; defense <= 20; defense++, numerator *= 29, denominator *= 30)
            assert_int_equal(attack_after_defense(&game->content->rules, attack, defense),
                             (int)(numerator / denominator));
    }
}

TEST(a_wall_corner_blocks_steps_and_blows)
{
    stage("#### #@## #..# ####", "[things]\nmonster = moss_slime, at 2 2, asleep\n");
    assert_contains(play("move se"), "refused:");
    assert_contains(play("face se\nattack"), "refused:");
    assert_int_equal(monster(0)->hp, monster(0)->max_hp);
}

RUN_TESTS(CASE(defence_follows_the_three_stages), CASE(the_first_stage_matches_exact_fractions),
          CASE(a_wall_corner_blocks_steps_and_blows))
