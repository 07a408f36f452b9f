// Stories that no single rule tells: each follows from two or more general ones.
#include "trial.h"

static const char hall[] = "############ #..........# #.@........# #..........# ############";
static const char lake[] = "############ #...~~~....# #.@.~~~....# #...~~~....# ############";

// The hero is at 2 2. Items in the pack come first, for slots a, b and so on.
static void scene(const char *map, const char *things)
{
    use_sure_rules();
    stage(map, format("[hero]\nfacing = e\nmax_hp = 500\nhp = 400\n[things]\n%s\n", things));
}

static const char *repeat_until(const char *line, const char *news)
{
    for (int turn = 0; turn < 200; turn++) {
        const char *log = play(line);
        if (strstr(log, news))
            return log;
    }
    fail_msg("never told '%s'", news);
    return "";
}

TEST(a_hasty_staff_off_a_mirror_crab_hastens_the_hero)
{
    scene(hall, "item = hasty_staff, in pack\nmonster = mirror_crab, at 8 2, asleep");
    play("use a");
    assert_true(creature_is(hero(), STATUS_FAST));
}

TEST(a_thrown_staff_gets_past_a_mirror)
{
    scene(hall, "item = sleep_staff, in pack, amount 0\nmonster = mirror_crab, at 8 2");
    play("throw a");
    assert_true(creature_is(monster(0), STATUS_SLEEP));
}

TEST(a_mirror_shield_blinds_the_squid_with_its_own_ink)
{
    scene(hall, "item = mirror_shield, equipped\nmonster = ink_squid, at 3 2");
    repeat_until("wait", "bounces");
    assert_true(creature_is(monster(0), STATUS_BLINDNESS) &&
                !creature_is(hero(), STATUS_BLINDNESS));
}

TEST(a_gust_drives_a_monster_down_a_pitfall)
{
    scene(hall,
          "item = gust_staff, in pack\nmonster = shop_guard, at 5 2\ntrap = pitfall, at 10 2");
    play("use a");
    assert_int_equal(monster_count(), 0);
}

TEST(a_swap_leaves_a_monster_on_the_trap_that_the_hero_floated_over)
{
    scene(hall, "item = thistledown, in pack\nitem = swap_staff, in pack\n"
                "trap = sleep_trap, at 3 2\nmonster = dozing_boar, at 8 2, asleep");
    play("use a\nmove e\nuse b");
    assert_true(creature_is(monster(0), STATUS_SLEEP));
}

TEST(a_pounce_crosses_water)
{
    scene(lake, "item = pounce_staff, in pack");
    play("use a");
    assert_point(hero()->at, 10, 2);
}

TEST(a_swap_with_a_swimmer_puts_the_hero_ashore)
{
    scene(lake, "item = swap_staff, in pack\nmonster = kappa, at 6 2, asleep");
    play("use a");
    assert_int_equal(hero()->at.x, 7);
}

TEST(a_gourd_takes_its_neighbours_with_it)
{
    scene(hall, "monster = powder_gourd, at 3 2, asleep\nmonster = moss_slime, at 4 2, asleep");
    monster(0)->hp = monster(0)->max_hp / 2;
    play("attack");
    assert_int_equal(monster_count(), 0);
}

TEST(a_sealed_gourd_cannot_blow_up)
{
    scene(hall, "item = sealing_staff, in pack\nmonster = powder_gourd, at 3 2, asleep");
    monster(0)->hp = monster(0)->max_hp / 2;
    assert_lacks(play("use a\nattack"), "blows up");
}

TEST(a_drake_grows_by_burning_what_stands_behind_the_hero)
{
    scene(hall, "monster = kiln_drake, at 3 2\nmonster = moss_slime, at 1 2, asleep");
    repeat_until("wait", "breathes fire");
    assert_int_equal(monster(0)->level, 2);
}

TEST(a_seal_shows_the_unseen)
{
    scene(hall, "item = silence_scroll, in pack\nmonster = footstep_shade, at 8 1, asleep");
    play("use a");
    assert_true(view_creature_at(game, monster(0)->at).seen);
}

TEST(a_pellet_unmasks_a_tanuki)
{
    scene(hall, "item = clay_pellet, in pack\nmonster = kettle_tanuki, at 8 2");
    assert_contains(play("fire"), "in disguise");
}

TEST(a_sleeping_umbrella_cannot_dodge)
{
    scene(hall, "item = wooden_arrow, in pack\nitem = sleep_staff, in pack\n"
                "monster = old_umbrella, at 10 2");
    assert_contains(play("fire"), "misses");
    const char *said = play("use b\nfire");
    assert_contains(said, "You fire");
    assert_contains(said, "arrow hits");
}

TEST(a_sedge_hat_harvests_arrows)
{
    scene(hall, "item = sedge_hat, equipped\nmonster = reed_archer, at 3 2");
    repeat_until("wait", "misses");
    assert_int_equal(find_item("wooden_arrow")->place.kind, PLACE_FLOOR);
}

TEST(a_cursed_weapon_cannot_be_knocked_away)
{
    scene(hall, "item = iron_sword, equipped, cursed\nmonster = crow_tengu, at 3 2");
    repeat_until("wait", "flicks");
    assert_int_not_equal(hero()->equipment[CLASS_WEAPON], NO_ID);
}

TEST(food_in_a_pot_does_not_spoil)
{
    scene(hall, "item = storage_pot, in pack\nitem = big_rice_ball, in pot\n"
                "item = rice_ball, in pack\ntrap = rot_trap, at 3 2");
    play("move e");
    assert_non_null(find_item("big_rice_ball"));
    assert_null(find_item("rice_ball"));
}

TEST(a_pecker_opens_a_pot_that_gives_nothing_back)
{
    scene(hall, "item = synthesis_pot, in pack\nitem = iron_sword, in pot\n"
                "monster = pot_pecker, at 3 2");
    repeat_until("wait", "to pieces");
    assert_int_equal(find_item("iron_sword")->place.kind, PLACE_FLOOR);
}

TEST(a_harvest_scroll_gets_rid_of_a_cursed_ring)
{
    scene(hall, "item = harvest_scroll, in pack\nitem = locust_ring, equipped, cursed");
    play("use a b");
    assert_false(creature_has(hero(), TRAIT_FAST_HUNGER));
    assert_non_null(find_item("rice_ball"));
}

TEST(recall_fetches_a_weapon_that_slid_away)
{
    scene(hall, "item = iron_sword, at 2 2\ntrap = oil_trap, at 3 2");
    play("pickup\nuse a\nmove e\nmove e\nmove e\nmove e\nrecall");
    assert_true(point_equal(find_item("iron_sword")->place.at, hero()->at));
}

TEST(a_thief_drops_its_loot_when_it_dies)
{
    scene(hall, "item = life_herb, in pack\nitem = thunder_scroll, at 2 2\n"
                "monster = sleeve_monkey, at 3 2, hp 1");
    repeat_until("wait", "grabs");
    play("use floor");
    assert_int_equal(find_item("life_herb")->place.kind, PLACE_FLOOR);
}

TEST(a_phoenix_herb_works_from_the_pack_but_not_from_a_pot)
{
    for (int in_pot = 0; in_pot < 2; in_pot++) {
        scene(hall, format("item = storage_pot, in pack\nitem = phoenix_herb, in %s\n"
                           "trap = spike_trap, at 3 2",
                           in_pot ? "pot" : "pack"));
        hero()->hp = 1;
        play("move e");
        assert_int_equal(hero()->hp, in_pot ? 0 : hero()->max_hp);
        assert_int_equal(count_items("phoenix_herb"), in_pot);
    }
}

TEST(a_slanting_tunnel_can_be_walked)
{
    scene("####### #@.#### #..#### ####### ####### ####### #######",
          "item = tunnel_staff, in pack");
    assert_lacks(play("face se\nuse a\nmove se\nmove s\nmove e\nmove s\nmove e"), "refused");
    assert_point(hero()->at, 4, 4);
}

TEST(the_guardian_cannot_be_swallowed_and_seals_the_stairs_until_it_dies)
{
    scene("####### #@>...# #######",
          "item = bottomless_pot, in pack\nitem = thunder_staff, in pack\n"
          "monster = well_dragon, at 5 1, hp 1, asleep");
    play("move e");
    act((Command){COMMAND_THROW, .item = find_item("bottomless_pot")->id});
    assert_contains(play("descend"), "refused: The stairs are sealed");
    assert_lacks(play("use b\ndescend"), "refused");
}

RUN_TESTS(CASE(a_hasty_staff_off_a_mirror_crab_hastens_the_hero),
          CASE(a_thrown_staff_gets_past_a_mirror),
          CASE(a_mirror_shield_blinds_the_squid_with_its_own_ink),
          CASE(a_gust_drives_a_monster_down_a_pitfall),
          CASE(a_swap_leaves_a_monster_on_the_trap_that_the_hero_floated_over),
          CASE(a_pounce_crosses_water), CASE(a_swap_with_a_swimmer_puts_the_hero_ashore),
          CASE(a_gourd_takes_its_neighbours_with_it), CASE(a_sealed_gourd_cannot_blow_up),
          CASE(a_drake_grows_by_burning_what_stands_behind_the_hero), CASE(a_seal_shows_the_unseen),
          CASE(a_pellet_unmasks_a_tanuki), CASE(a_sleeping_umbrella_cannot_dodge),
          CASE(a_sedge_hat_harvests_arrows), CASE(a_cursed_weapon_cannot_be_knocked_away),
          CASE(food_in_a_pot_does_not_spoil), CASE(a_pecker_opens_a_pot_that_gives_nothing_back),
          CASE(a_harvest_scroll_gets_rid_of_a_cursed_ring),
          CASE(recall_fetches_a_weapon_that_slid_away), CASE(a_thief_drops_its_loot_when_it_dies),
          CASE(a_phoenix_herb_works_from_the_pack_but_not_from_a_pot),
          CASE(a_slanting_tunnel_can_be_walked),
          CASE(the_guardian_cannot_be_swallowed_and_seals_the_stairs_until_it_dies))
