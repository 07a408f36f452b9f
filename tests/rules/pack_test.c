// Carrying things: cost, stacks, the floor, pots, synthesis, curses and the notebook.
#include "trial.h"

#include "tsubomori/rules/lore.h"

// The hero is at 2 2.
static void scene(const char *things)
{
    use_sure_rules();
    stage("################ #..............# #.@............# #..............# ################",
          format("[things]\n%s\n", things));
}

static void scene_with_full_pack(const char *things, int cost_of_things)
{
    use_sure_rules();
    for (int cost = cost_of_things; cost < rules()->pack_limit; cost++)
        things = format("%s\nitem = sleep_herb, in pack", things);
    scene(things);
    assert_int_equal(view_pack_cost(game), rules()->pack_limit);
}

TEST(a_full_pack_still_takes_gold_and_more_of_a_stack)
{
    scene_with_full_pack("item = wooden_arrow, in pack, amount 5\nitem = rice_ball, at 3 2\n"
                         "item = wooden_arrow, at 4 2, amount 7\nitem = gold, at 5 2, amount 30",
                         item_data("wooden_arrow")->cost);
    assert_contains(play("move e"), "no room");
    assert_contains(play("pickup"), "refused: Your pack has no room");
    play("move e\nmove e");
    assert_int_equal(count_items("wooden_arrow"), 1);
    assert_int_equal(find_item("wooden_arrow")->amount, 12);
    assert_int_equal(game->world.gold, 30);
}

TEST(a_swap_with_the_floor_counts_the_room_that_it_makes)
{
    scene_with_full_pack("item = iron_sword, at 3 2\nitem = rice_ball, at 4 2", 0);
    assert_contains(play("move e\nswap a"), "refused: Your pack has no room");
    play("move e\nswap a");
    assert_int_equal(find_item("rice_ball")->place.kind, PLACE_PACK);
    assert_int_equal(item_at(&game->world, hero()->at)->kind, kind_of(CATALOG_ITEMS, "sleep_herb"));
}

TEST(an_item_is_used_from_the_floor_after_a_step_onto_it)
{
    scene("item = life_herb, at 3 2");
    play("step e");
    assert_int_equal(view_pack_cost(game), 0);
    play("use floor");
    assert_int_equal(hero()->max_hp, 500 + item_data("life_herb")->effect.power);
}

TEST(drops_scatter_and_throws_fall_at_their_range)
{
    scene("item = rice_ball, in pack\nitem = life_herb, in pack\nitem = iron_sword, in pack");
    play("drop a\ndrop b\nthrow c");
    assert_point(find_item("rice_ball")->place.at, 2, 2);
    assert_int_equal(point_distance(find_item("life_herb")->place.at, hero()->at), 1);
    assert_point(find_item("iron_sword")->place.at, 2 + rules()->throw_range, 2);
}

TEST(recall_gathers_only_what_was_stood_on)
{
    scene("item = rice_ball, at 3 2\nitem = life_herb, at 3 1");
    assert_contains(play("recall"), "refused:");
    play("step e\nmove e\nmove e\nmove e\nrecall");
    assert_point(find_item("rice_ball")->place.at, 6, 2);
    assert_point(find_item("life_herb")->place.at, 3, 1);
    assert_int_equal(game->world.turn, 5);
}

TEST(a_storage_pot_holds_things_for_free_up_to_its_capacity)
{
    scene("item = storage_pot, in pack, amount 1\nitem = iron_sword, in pack\n"
          "item = rice_ball, in pack\nitem = rice_pot, in pack");
    const int cost = view_pack_cost(game);
    assert_contains(play("put d a"), "refused: A pot does not fit");
    play("put b a");
    assert_int_equal(view_pack_cost(game), cost - item_data("iron_sword")->cost);
    assert_contains(play("put c a"), "refused: The pot is full");
    play("take a");
    assert_int_equal(view_pack_cost(game), cost);
}

TEST(other_pots_give_back_only_by_breaking)
{
    scene("item = salt_pot, in pack\nitem = rice_ball, in pot\nitem = life_herb, in pot");
    assert_contains(play("take a"), "refused: This pot gives nothing back");
    assert_contains(play("use a.a"), "refused:");
    assert_contains(play("face n\nthrow a"), "shatters");
    assert_int_equal(find_item("rice_ball")->place.kind, PLACE_FLOOR);
    assert_int_equal(find_item("life_herb")->place.kind, PLACE_FLOOR);
}

TEST(a_pot_that_hits_nothing_lands_whole)
{
    scene("item = salt_pot, in pack\nitem = rice_ball, in pot");
    play("throw a");
    assert_int_equal(find_item("rice_ball")->place.kind, PLACE_POT);
}

TEST(synthesis_merges_plus_runes_and_curses_within_the_slots)
{
    scene("item = synthesis_pot, in pack, amount 5\nitem = porcelain_blade, in pack, plus 1\n"
          "item = war_fan, in pack, plus 2, cursed\nitem = keen_dagger, in pack, plus 4\n"
          "item = pot_lid, in pack");
    play("put b a\nput c a\nput d a\nput e a");
    const Item *blade = find_item("porcelain_blade");
    assert_int_equal(blade->plus, 7);
    assert_true(blade->cursed);
    assert_int_equal(blade->rune_count, min_int(2, item_data("porcelain_blade")->rune_slots));
    assert_int_equal(blade->runes[0], item_data("war_fan")->rune);
    assert_null(find_item("keen_dagger"));
    assert_non_null(find_item("pot_lid"));
    assert_int_equal(find_item("synthesis_pot")->amount, 3);
}

TEST(synthesis_merges_only_like_staves)
{
    scene("item = synthesis_pot, in pack\nitem = swap_staff, in pack, amount 2\n"
          "item = gust_staff, in pack, amount 1\nitem = swap_staff, in pack, amount 5");
    play("put b a\nput c a\nput d a");
    assert_int_equal(find_item("swap_staff")->amount, 7);
    assert_int_equal(find_item("gust_staff")->amount, 1);
}

TEST(a_cursed_sword_stays_in_the_hand_until_it_is_cleansed)
{
    scene("item = iron_sword, in pack, cursed\nitem = bronze_sword, in pack\n"
          "item = storage_pot, in pack\nitem = cleansing_scroll, in pack\nitem = gold, at 2 2");
    assert_contains(play("use a"), "is cursed");
    static const char *const tries[] = {"use a", "use b", "drop a", "throw a", "put a c", "swap a"};
    for (int i = 0; i < COUNT_OF(tries); i++)
        assert_contains(play(tries[i]), "refused: What you have equipped is cursed");
    assert_int_equal(game->world.turn, 1);
    assert_lacks(play("use d\nuse b"), "refused");
}

TEST(an_unknown_scroll_that_wants_an_item_shows_itself_first)
{
    scene("item = identify_scroll, in pack\nitem = cat_ring, in pack");
    assert_contains(play("use a"), "waits for you");
    assert_contains(play("use a"), "refused: Choose");
    assert_contains(play("use a b"), "is the cat ring");
}

static bool could_be(const char *truth, const char *candidate)
{
    bool possible[MAX_KINDS];
    lore_candidates(game, kind_of(CATALOG_ITEMS, truth), possible);
    return possible[kind_of(CATALOG_ITEMS, candidate)];
}

TEST(the_notebook_learns_from_what_an_item_failed_to_do)
{
    scene("item = bonsai_staff, in pack\nmonster = moss_slime, at 9 2, asleep");
    play("face n\nuse a");
    assert_true(could_be("bonsai_staff", "sleep_staff"));
    play("face e\nuse a");
    assert_false(could_be("bonsai_staff", "sleep_staff"));
    assert_true(could_be("bonsai_staff", "kindly_staff"));
}

TEST(the_notebook_learns_from_a_price)
{
    scene("item = sleep_herb, at 3 2, for_sale");
    play("move e");
    for (ItemKind kind = 0; kind < content_count(game->content, CATALOG_ITEMS); kind++) {
        const ItemDef *def = &game->content->items[kind];
        assert_int_equal(could_be("sleep_herb", content_id(game->content, CATALOG_ITEMS, kind)),
                         def->class == CLASS_HERB && def->price == item_data("sleep_herb")->price);
    }
}

RUN_TESTS(CASE(a_full_pack_still_takes_gold_and_more_of_a_stack),
          CASE(a_swap_with_the_floor_counts_the_room_that_it_makes),
          CASE(an_item_is_used_from_the_floor_after_a_step_onto_it),
          CASE(drops_scatter_and_throws_fall_at_their_range),
          CASE(recall_gathers_only_what_was_stood_on),
          CASE(a_storage_pot_holds_things_for_free_up_to_its_capacity),
          CASE(other_pots_give_back_only_by_breaking), CASE(a_pot_that_hits_nothing_lands_whole),
          CASE(synthesis_merges_plus_runes_and_curses_within_the_slots),
          CASE(synthesis_merges_only_like_staves),
          CASE(a_cursed_sword_stays_in_the_hand_until_it_is_cleansed),
          CASE(an_unknown_scroll_that_wants_an_item_shows_itself_first),
          CASE(the_notebook_learns_from_what_an_item_failed_to_do),
          CASE(the_notebook_learns_from_a_price))
