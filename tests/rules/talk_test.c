// Conversations, and the marks that one of them sells.
#include "support/wilds.h"

static void meet_trader(int gold, const char *things)
{
    use_sure_wilds();
    stage(
        "####### #.@...# #######",
        format("[hero]\nfacing = e\nhp = 500\ngold = %d\n[things]\nmonster = trader, at 3 1\n%s\n",
               gold, things));
}

TEST(walking_into_a_neutral_opens_its_talk_and_takes_no_time)
{
    meet_trader(0, "");
    const char *log = play("move e");
    assert_contains(log, "What will it be?");
    assert_contains(log, "A key.");
    assert_contains(log, "Let me past");
    assert_lacks(log, "Any secrets?");
    assert_lacks(log, "Come along.");
    assert_int_equal(game->world.turn, 0);
    assert_int_equal(monster(0)->hp, 30);
}

TEST(a_price_is_paid_just_if_it_can_be)
{
    meet_trader(59, "");
    assert_contains(play("move e\nchoose 1"), "You pay 30 gold");
    assert_non_null(find_item("gate_key"));
    assert_contains(play("move e\nchoose 1"), "refused: You cannot afford that");
    assert_int_equal(game->world.gold, 29);
}

TEST(an_item_is_handed_over_and_flags_steer_later_talks)
{
    meet_trader(0, "");
    assert_contains(play("move e\nchoose 2"), "refused: You do not have");
    meet_trader(0, "item = salve, in pack, known");
    assert_contains(play("move e\nchoose 2"), "Any secrets?");
    assert_null(find_item("salve"));
    play("choose 2");
    const char *log = play("move e");
    assert_contains(log, "Go away.");
    assert_lacks(log, "A key.");
}

TEST(a_condition_offers_an_answer_and_an_effect_follows_it)
{
    meet_trader(100, "");
    assert_contains(play("move e"), "4. Come along.");
    assert_contains(play("choose 4"), "joins you");
    assert_int_equal(monster(0)->team, TEAM_HERO);
}

TEST(a_conversation_ends_with_any_other_action)
{
    meet_trader(99, "");
    assert_contains(play("choose 1"), "refused: You are not talking");
    assert_contains(play("move e\nchoose 9"), "refused: There is no such answer");
    assert_contains(play("wait\nchoose 1"), "refused: You are not talking");
    assert_contains(play("talk w"), "refused: There is nobody");
    assert_int_equal(game->world.gold, 99);
}

TEST(a_neutral_lets_the_hero_past)
{
    meet_trader(0, "");
    play("move e\nchoose 5");
    assert_point(hero()->at, 3, 1);
    assert_point(monster(0)->at, 2, 1);
    assert_int_equal(game->world.turn, 1);
}

TEST(the_forecast_counts_an_answer_that_hurts)
{
    meet_trader(0, "");
    assert_contains(play("move e\nforecast choose 4"), "forecast damage=7");
    play("choose 4");
    assert_int_equal(hero()->hp, 493);
}

TEST(an_answer_can_want_an_item_and_costs_nothing_if_it_does_nothing)
{
    meet_trader(50, "item = club, in pack, equipped");
    const int attack = view_combat_stats(game).attack;
    assert_contains(play("move e\nchoose 3"), "refused: Choose an item");
    play("choose 3 a");
    assert_int_equal(view_combat_stats(game).attack, attack + 4);
    assert_contains(play("move e\nchoose 3 a"), "costs you nothing");
    assert_int_equal(game->world.gold, 40);
}

TEST(a_mark_scales_an_items_power_and_shows_in_its_name)
{
    meet_trader(0, "item = salve, in pack, known, marked charmed");
    hero()->hp = 100;
    assert_contains(play("use a"), "You regain 30 HP");
}

TEST(a_mark_is_lost_in_place_of_a_curse)
{
    USE_SURE_WILDS_WITH("mods/hex/init.lua",
                        "game.effect('hex', function(e) return e.chosen:set_cursed(true) end)",
                        "mods/hex/items.ini",
                        ("[hex]\nname = Hex\ndescription = x\nclass = scroll\neffect = hex\n"
                         "delivery = item\n"));
    stage("#### #@.# ####", "[things]\nitem = club, in pack, marked charmed\n"
                            "item = hex, in pack\nitem = hex, in pack\n");
    assert_contains(play("use b a"), "throws off a curse");
    assert_false(find_item("club")->cursed || find_item("club")->marks);
    play("use c a");
    assert_true(find_item("club")->cursed);
}

RUN_TESTS(CASE(walking_into_a_neutral_opens_its_talk_and_takes_no_time),
          CASE(a_price_is_paid_just_if_it_can_be),
          CASE(an_item_is_handed_over_and_flags_steer_later_talks),
          CASE(a_condition_offers_an_answer_and_an_effect_follows_it),
          CASE(a_conversation_ends_with_any_other_action), CASE(a_neutral_lets_the_hero_past),
          CASE(the_forecast_counts_an_answer_that_hurts),
          CASE(an_answer_can_want_an_item_and_costs_nothing_if_it_does_nothing),
          CASE(a_mark_scales_an_items_power_and_shows_in_its_name),
          CASE(a_mark_is_lost_in_place_of_a_curse))
