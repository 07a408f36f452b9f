// Buying, selling, and stealing by every means.
#include "trial.h"

#include "tsubomori/rules/shop.h"

// The hero is at 6 2, in a shop with a herb for sale to the east and the door to the west.
static void enter_shop(const char *things)
{
    use_sure_rules();
    stage("############### #..##......#### #..,,.@....#### #>.##......#### ###############",
          format("[hero]\nfacing = e\nhp = 5000\ngold = 3000\n[things]\n"
                 "item = life_herb, at 7 2, for_sale\n%s\n",
                 things));
}

static int guards(void)
{
    int count = 0;
    for (int i = 0; i < monster_count(); i++)
        count += monster(i)->kind == rules()->guard;
    return count;
}

static int price(void)
{
    return item_data("life_herb")->price;
}

TEST(the_keeper_bars_the_door_until_the_bill_is_paid)
{
    enter_shop("");
    assert_contains(play("move e"), "For sale");
    assert_int_equal(view_bill(game), 0);
    play("pickup\nmove w");
    assert_int_equal(view_bill(game), price());
    assert_contains(play("move w"), "refused: The keeper is in the way");
    play("pay");
    assert_int_equal(game->world.gold, 3000 - price());
    assert_lacks(play("wait\nmove w\nmove w"), "refused");
    assert_int_equal(guards(), 0);
}

TEST(goods_can_be_put_back_by_one_who_cannot_pay)
{
    enter_shop("");
    game->world.gold = price() - 1;
    assert_contains(play("move e\npickup\npay"), "refused: You cannot afford");
    play("drop a");
    assert_int_equal(view_bill(game), 0);
    assert_int_equal(game->world.gold, price() - 1);
}

TEST(dropping_sells_and_buying_back_costs_the_full_price)
{
    enter_shop("item = storage_pot, in pack\nitem = iron_sword, in pot, plus 2");
    const int pot = item_data("storage_pot")->price;
    const int sword = item_data("iron_sword")->price + 2 * rules()->plus_price;
    play("drop a");
    assert_int_equal(game->world.gold, 3000 + (pot + sword) * rules()->sell_percent / 100);
    assert_int_equal(view_bill(game), 0);
    play("pickup");
    assert_int_equal(view_bill(game), pot + sword);
}

TEST(goods_are_owed_for_however_they_go)
{
    static const char *const ways[] = {"use floor", "put floor a", "put floor b", "use c floor",
                                       "face w\nthrow floor"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        enter_shop("item = storage_pot, in pack\nitem = miser_pot, in pack\n"
                   "item = harvest_scroll, in pack");
        play(format("move e\n%s", ways[i]));
        assert_int_equal(view_bill(game), price());
    }
}

TEST(a_wave_of_an_unpaid_staff_is_charged)
{
    enter_shop("item = snail_staff, at 6 2, for_sale");
    play("use floor");
    assert_int_equal(view_bill(game), rules()->charge_price);
}

TEST(recall_leaves_goods_alone)
{
    enter_shop("");
    assert_contains(play("move e\nmove e\nrecall"), "refused:");
}

TEST(leaving_unpaid_by_any_means_brings_guards)
{
    static const char *const ways[][2] = {
        {"item = dandelion, in pack", "use a"},
        {"item = homing_scroll, in pack", "use a"},
        {"trap = warp_trap, at 8 2", "move e"},
        {"item = swap_staff, in pack", "face w\nuse a\nmove w"},
        {"item = tunnel_staff, in pack", "use a\nmove e\nmove e\nmove e\nmove e"},
        {"item = bottomless_pot, in pack", "face w\nthrow a\nmove w\nmove w\nmove w"},
    };
    for (int i = 0; i < COUNT_OF(ways); i++) {
        enter_shop(ways[i][0]);
        play("move e\npickup");
        assert_contains(play(ways[i][1]), "Thief!");
        assert_true(guards() >= rules()->guard_count);
        assert_false(find_item("life_herb")->for_sale);
        assert_int_equal(game->world.gold, 3000);
    }
}

TEST(guards_keep_coming_until_the_stairs)
{
    enter_shop("item = homing_scroll, in pack");
    play("move e\npickup\nuse a");
    hero()->defense = MAX_STAT;
    for (int turn = 0; turn < rules()->guard_turns; turn++)
        play("wait");
    assert_int_equal(guards(), rules()->guard_count + 1);
    play("descend");
    assert_int_equal(guards(), 0);
    assert_false(game->world.shop.robbed);
}

TEST(a_fall_is_a_clean_getaway)
{
    enter_shop("item = bucket_scroll, in pack");
    play("move e\npickup\nuse a");
    assert_int_equal(game->world.depth, 2);
    assert_false(find_item("life_herb")->for_sale);
    assert_int_equal(guards(), 0);
}

TEST(a_bolt_angers_the_keeper_but_a_scroll_spares_him)
{
    enter_shop("item = thunder_scroll, in pack\nitem = snail_staff, in pack");
    play("move e\npickup\nuse a");
    assert_int_equal(monster(0)->job, JOB_KEEPER);
    assert_contains(play("face w\nuse b"), "is furious");
}

TEST(a_wide_swing_spares_a_keeper_who_stands_to_the_side)
{
    enter_shop("item = war_fan, in pack, equipped");
    const Direction toward = direction_toward(hero()->at, monster(0)->at);
    assert_int_equal(point_distance(hero()->at, monster(0)->at), 1);
    hero()->facing = direction_turn(toward, 1);
    play("attack");
    assert_int_equal(monster(0)->job, JOB_KEEPER);
    hero()->facing = direction_toward(hero()->at, monster(0)->at);
    assert_contains(play("attack"), "is furious");
}

RUN_TESTS(CASE(a_wide_swing_spares_a_keeper_who_stands_to_the_side),
          CASE(the_keeper_bars_the_door_until_the_bill_is_paid),
          CASE(goods_can_be_put_back_by_one_who_cannot_pay),
          CASE(dropping_sells_and_buying_back_costs_the_full_price),
          CASE(goods_are_owed_for_however_they_go), CASE(a_wave_of_an_unpaid_staff_is_charged),
          CASE(recall_leaves_goods_alone), CASE(leaving_unpaid_by_any_means_brings_guards),
          CASE(guards_keep_coming_until_the_stairs), CASE(a_fall_is_a_clean_getaway),
          CASE(a_bolt_angers_the_keeper_but_a_scroll_spares_him))
