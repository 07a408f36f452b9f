// Where dash and i-dash stop when there is no danger.
#include "support/dummies.h"

#define assert_ends(rows, things, lines, x, y) \
    do { \
        stage(rows, format("[things]\n%s\n", things)); \
        play(lines); \
        assert_point(hero()->at, x, y); \
    } while (0)

static const char hall[] = "############ #..........# #@.........# #..........# ############";

TEST(a_dash_stops_at_a_wall_water_or_a_bend)
{
    use_dummies("");
    assert_ends(hall, "", "dash e", 10, 2);
    assert_int_equal(game->world.turn, 9);
    assert_contains(play("dash e"), "refused:");
    assert_int_equal(game->world.turn, 9);
    assert_ends("####### #@..~.# #######", "", "dash e", 3, 1);
    assert_ends("###### #@,,,# ####,# ######", "", "dash e", 4, 1);
    assert_ends("###### #@...# #....# #....# ######", "", "dash se", 3, 3);
}

TEST(a_dash_stops_at_each_side_opening)
{
    use_dummies("");
    assert_ends("########## ######,### #@,,,,,,,# ####,##### ##########", "", "dash e", 4, 2);
    play("dash e");
    assert_point(hero()->at, 6, 2);
}

TEST(a_dash_stops_at_a_rooms_exit_and_before_the_next_room)
{
    use_dummies("");
    assert_ends("############## #@...,,,,....# #....####....# ##############", "", "dash e", 4, 1);
    play("dash e");
    assert_point(hero()->at, 8, 1);
    play("dash e");
    assert_point(hero()->at, 12, 1);
    assert_ends("######## ####,### #@.....# #......# ########", "", "dash e", 4, 2);
}

TEST(a_dash_stands_on_an_item_without_picking_it_up)
{
    use_dummies("");
    assert_ends(hall, "item = rice_ball, at 5 2", "dash e", 5, 2);
    assert_int_equal(find_item("rice_ball")->place.kind, PLACE_FLOOR);
    play("dash e");
    assert_point(hero()->at, 10, 2);
    assert_ends(hall, "stairs = at 5 2", "dash e", 5, 2);
}

TEST(a_dash_stops_once_beside_an_item_stairs_or_a_known_trap)
{
    static const char *const things[] = {"item = rice_ball, at 6 1", "stairs = at 6 3",
                                         "trap = dud, at 6 1, known"};
    use_dummies("");
    for (int i = 0; i < COUNT_OF(things); i++) {
        assert_ends(hall, things[i], "dash e", 5, 2);
        play("dash e");
        assert_point(hero()->at, 10, 2);
    }
}

TEST(a_dash_never_steps_on_a_known_trap_and_knows_no_other)
{
    use_dummies("");
    assert_ends(hall, "trap = dud, at 5 2, known", "dash e", 4, 2);
    assert_contains(play("dash e"), "refused:");
    assert_point(hero()->at, 4, 2);
    assert_ends(hall, "trap = dud, at 5 1", "dash e", 10, 2);
}

TEST(an_idash_follows_bends_to_a_fork_a_room_an_item_or_the_end)
{
    use_dummies("");
    assert_ends("######## #@,,#,## ###,#,## ###,,,,# ########", "", "idash e", 5, 3);
    assert_ends("######### #@,,##..# ###,##..# ###,,,..# #########", "", "idash e", 5, 3);
    static const char winding[] = "####### #@,,#,# ###,#,# ###,,,# #######";
    assert_ends(winding, "", "idash e", 5, 1);
    assert_ends(winding, "item = rice_ball, at 4 3", "idash e", 4, 3);
    assert_ends(winding, "trap = dud, at 4 3, known", "idash e", 3, 3);
}

TEST(an_idash_in_a_room_goes_to_what_lies_that_way)
{
    static const char room[] = "########### #######,### #.........# #.........# #....@....# "
                               "#........># #.........# ###########";
    static const char item[] = "item = rice_ball, at 1 3";
    use_dummies("");
    assert_ends(room, item, "idash e", 9, 5);
    assert_ends(room, item, "idash n", 7, 1);
    assert_ends(room, item, "idash w", 1, 3);
    assert_ends(room, item, "idash s", 5, 6);
    assert_ends(room, "trap = dud, at 6 5, known\ntrap = dud, at 6 4, known", "idash e", 9, 5);
}

RUN_TESTS(CASE(a_dash_stops_at_a_wall_water_or_a_bend), CASE(a_dash_stops_at_each_side_opening),
          CASE(a_dash_stops_at_a_rooms_exit_and_before_the_next_room),
          CASE(a_dash_stands_on_an_item_without_picking_it_up),
          CASE(a_dash_stops_once_beside_an_item_stairs_or_a_known_trap),
          CASE(a_dash_never_steps_on_a_known_trap_and_knows_no_other),
          CASE(an_idash_follows_bends_to_a_fork_a_room_an_item_or_the_end),
          CASE(an_idash_in_a_room_goes_to_what_lies_that_way))
