// The tutorial, played as its signs say.
#include "trial.h"

static void obey(const char *lines)
{
    const char *log = play(lines);
    assert_lacks(log, "refused");
    assert_lacks(log, "{"); // a sign that names no real action
}

static const char *slot_of(const char *id)
{
    assert_int_equal(find_item(id)->place.kind, PLACE_PACK);
    return format("%c", 'a' + find_item(id)->place.slot);
}

// By the shortest way, through whatever stands in it.
static void walk_to(int x, int y)
{
    for (int steps = 0; !point_equal(hero()->at, (Point){x, y}); steps++) {
        assert_true(steps < 200);
        Flood flood;
        FloodTile tile;
        flood_start(&flood, hero()->at);
        while (flood_next(&flood, &tile) && !point_equal(tile.at, (Point){x, y}))
            flood_spread(&flood, &tile, floor_steps(&game->world.floor, tile.at, GAIT_WALK));
        obey(format("move %s", direction_names.at[tile.first_step]));
    }
}

static void take_the_stairs(void)
{
    walk_to(game->world.floor.stairs.x, game->world.floor.stairs.y);
    for (int i = 0; i < game->world.floor.sign_count; i++)
        if (!view_tile(game, game->world.floor.signs[i].at).trodden)
            fail_msg("sign %d of floor %d was missed", i + 1, game->world.depth);
    obey("descend");
}

static void start(uint64_t seed)
{
    const DungeonKind tutorial = kind_of(CATALOG_DUNGEONS, "tutorial");
    game_start(game, seed, tutorial);
}

static void learn_to_walk_and_fight(void)
{
    obey("move e\nmove e\nmove e\nmove se");
    take_the_stairs();
    obey("move e");
    walk_to(17, 2);
    obey(format("use %s\nuse %s", slot_of("bronze_sword"), slot_of("bronze_shield")));
    take_the_stairs();
}

static void learn_the_pack(void)
{
    obey("move e\nmove e\nmove e\nmove e");
    walk_to(13, 2);
    obey(format("use %s", slot_of("rice_ball")));
    while (monster(0)->kind == kind_of(CATALOG_MONSTERS, "puffcap") && find_item("wooden_arrow") &&
           find_item("wooden_arrow")->place.kind == PLACE_PACK)
        obey("fire");
    walk_to(23, 2);
    obey(format("throw %s", slot_of("sleep_herb")));
    take_the_stairs();
}

static void learn_staves(void)
{
    obey("move e\nmove e");
    obey(format("use %s", slot_of("pounce_staff")));
    assert_true(hero()->at.x > 9);
    walk_to(19, 3);
    obey(format("face e\nuse %s", slot_of("swap_staff")));
    assert_true(hero()->at.x > 25);
    take_the_stairs();
}

static void learn_pots(void)
{
    walk_to(4, 2);
    walk_to(6, 2);
    walk_to(12, 2);
    obey(format("put %s %s", slot_of("healing_herb"), slot_of("storage_pot")));
    const char *pot = slot_of("synthesis_pot");
    obey(format("put %s %s\nput %s %s\nface n\nthrow %s", slot_of("bronze_sword"), pot,
                slot_of("keen_dagger"), pot, pot));
    assert_int_equal(find_item("bronze_sword")->rune_count, 1);
    walk_to(21, 2);
    assert_contains(play("wait"), "You find the spike trap");
    take_the_stairs();
}

static void learn_the_unknown(void)
{
    obey("move e\nmove e\nmove e\nmove e\nmove e");
    obey(format("use %s", slot_of("life_herb")));
    walk_to(12, 2);
    obey(format("use %s %s", slot_of("identify_scroll"), slot_of("reeling_herb")));
    take_the_stairs();
}

static void learn_the_ground(void)
{
    walk_to(16, 2);
    obey("face e\nattack\nmove w\nmove w");
    for (int turn = 0; turn < 16; turn++)
        obey("wait");
    assert_int_equal(monster_count(), 1);
    hero()->hp = hero()->max_hp;
    take_the_stairs();
}

static void learn_to_make_friends(void)
{
    walk_to(6, 2);
    obey(format("face e\nuse %s", slot_of("catching_pot")));
    walk_to(13, 2);
    assert_contains(play(format("use %s", slot_of("catching_pot"))), "joins you");
    walk_to(22, 2);
    take_the_stairs();
}

static void learn_to_shop(void)
{
    walk_to(13, 1);
    obey("pickup\npay");
    walk_to(17, 3);
    take_the_stairs();
}

TEST(the_lessons_lead_to_a_win)
{
    for (uint64_t seed = 1; seed <= 10; seed++) {
        start(seed);
        learn_to_walk_and_fight();
        learn_the_pack();
        learn_staves();
        learn_pots();
        learn_the_unknown();
        learn_the_ground();
        learn_to_make_friends();
        learn_to_shop();
        assert_int_equal(game->world.outcome, OUTCOME_WON);
    }
}

TEST(every_floor_can_be_finished_on_foot_and_with_a_bill_unpaid)
{
    start(1);
    while (!game_is_over(game)) {
        hero()->hp = hero()->max_hp;
        if (game->world.shop.open) {
            walk_to(13, 1);
            game->world.gold = 0;
            assert_contains(play("use floor\npay"), "refused: You cannot afford");
        }
        walk_to(game->world.floor.stairs.x, game->world.floor.stairs.y);
        obey("descend");
    }
    assert_int_equal(game->world.outcome, OUTCOME_WON);
}

RUN_TESTS(SHIPPED_CASE(the_lessons_lead_to_a_win),
          SHIPPED_CASE(every_floor_can_be_finished_on_foot_and_with_a_bill_unpaid))
