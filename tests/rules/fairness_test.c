// Rules that would otherwise waste a turn, give something away, or give something for nothing.
#include "trial.h"

#include "tsubomori/rules/lore.h"
#include "tsubomori/rules/prices.h"
#include "tsubomori/rules/shop.h"
#include "tsubomori/rules/status.h"

static const char doorway[] = "######### #....#### #....@,,# #....#### #########";
static const char shop[] =
    "############### #..##......#### #..,,.@....#### #>.##......#### ###############";

static void enter_shop(const char *things)
{
    use_sure_rules();
    stage(shop, format("[hero]\nfacing = e\nhp = 100\nmax_hp = 500\ngold = 9000\n[things]\n%s\n",
                       things));
}

TEST(a_skill_that_ends_in_a_blow_is_not_tried_across_a_corner)
{
    static const char *const kinds[] = {"well_frog", "kappa"};
    use_sure_rules();
    for (int i = 0; i < 2 * 20; i++) {
        stage_seeded((uint64_t)i, doorway,
                     format("[things]\nmonster = %s, level 3, at 4 1\n", kinds[i % 2]));
        play("wait");
        assert_point(monster(0)->at, 4, 2);
    }
    stage(doorway, "[things]\nmonster = strangler_vine, at 4 1\n");
    for (int turn = 0; turn < 20; turn++)
        play("wait");
    assert_int_equal(hero()->hp, hero()->max_hp);
}

TEST(a_foe_in_the_rock_across_a_corner_is_refused_with_the_reason)
{
    use_sure_rules();
    stage(doorway, "[things]\nmonster = wall_wraith, at 6 1\n");
    assert_contains(play("move ne"), "refused: The corner");
}

TEST(a_sleeper_who_falls_sleeps_on_below)
{
    const char *script = "game.effect('drowsy_fall', function(e)\n"
                         "  e.target:inflict('sleep', 5)\n  return game.fall(1)\nend)\n";
    use_data(FOLDER_WITH("traps.ini", "[pitfall]\neffect = drowsy_fall\n", "init.lua", script));
    stage(doorway, "[things]\ntrap = pitfall, at 6 2\n");
    play("move e");
    assert_int_equal(game->world.depth, 2);
    assert_false(creature_is(hero(), STATUS_SLEEP));
    assert_int_equal(game->world.floor_turn, 5);
}

TEST(an_unpaid_pot_costs_a_fee_to_use)
{
    enter_shop("item = hot_spring_pot, at 7 2, for_sale, amount 3\nitem = rice_ball, in pack");
    play("move e\nput a floor");
    assert_true(hero()->hp > 110);
    assert_int_equal(shop_bill(game), rules()->charge_price);
}

TEST(improving_unpaid_goods_pays_for_nothing)
{
    static const char *const scrolls[] = {"lacquer_scroll", "whetstone_scroll"};
    for (int i = 0; i < COUNT_OF(scrolls); i++) {
        enter_shop(format("item = bronze_sword, at 7 2, for_sale\nitem = rice_ball, at 8 2, "
                          "for_sale\nitem = %s, in pack, known",
                          scrolls[i]));
        const int price = item_price(game, find_item("bronze_sword"));
        play("move e\npickup\nuse b\nuse a b\ndrop b\nmove e\npickup");
        assert_true(item_price(game, find_item("bronze_sword")) > price);
        assert_int_equal(shop_bill(game), item_data("rice_ball")->price);
    }
}

TEST(a_keepers_offer_goes_into_the_notebook)
{
    enter_shop("item = rice_ball, at 7 2, for_sale\nitem = life_herb, in pack");
    const ItemKind kind = kind_of(CATALOG_ITEMS, "life_herb");
    assert_int_equal(view_disguise(game, game->world.lore[kind].disguise).price,
                     item_data("life_herb")->price);
}

TEST(nothing_done_to_the_unseen_shows)
{
    static const struct {
        const char *id, *deed;
    } deeds[] = {{"lullaby_scroll", "use a"}, {"statue_staff", "use a"}};
    use_sure_rules();
    for (int i = 0; i < COUNT_OF(deeds); i++) {
        const char *item = format("[things]\nitem = %s, in pack\n", deeds[i].id);
        const char *room = "########## #@.......# #........# ##########";
        stage(room, item);
        const Text alone = text_of(play(format("%s\nnotebook", deeds[i].deed)));
        stage(room, format("%smonster = footstep_shade, at 7 1, asleep\n", item));
        assert_string_equal(play(format("%s\nnotebook", deeds[i].deed)), alone.bytes);
        assert_true(monster(0)->statuses != 0);
    }
}

TEST(like_things_stack_however_they_were_got)
{
    enter_shop("item = wooden_arrow, at 7 2, for_sale, amount 5\n"
               "item = wooden_arrow, in pack, amount 4\nitem = storage_pot, in pack, amount 1");
    assert_contains(play("move e\npickup\nuse c\npay\nwait\nshow"), "id=wooden_arrow count=9");
    assert_int_equal(count_items("wooden_arrow"), 1);
    assert_non_null(item_wearer(&game->world, find_item("wooden_arrow")));

    stage(doorway,
          "[things]\nitem = storage_pot, in pack, amount 1\n"
          "item = wooden_arrow, in pot, amount 2\nitem = wooden_arrow, in pack, amount 4\n");
    play("put b a");
    assert_int_equal(count_items("wooden_arrow"), 1);
    assert_int_equal(find_item("wooden_arrow")->amount, 6);
}

RUN_TESTS(CASE(a_skill_that_ends_in_a_blow_is_not_tried_across_a_corner),
          CASE(a_foe_in_the_rock_across_a_corner_is_refused_with_the_reason),
          CASE(an_unpaid_pot_costs_a_fee_to_use), CASE(improving_unpaid_goods_pays_for_nothing),
          CASE(a_keepers_offer_goes_into_the_notebook), CASE(nothing_done_to_the_unseen_shows),
          CASE(like_things_stack_however_they_were_got), CASE(a_sleeper_who_falls_sleeps_on_below))
