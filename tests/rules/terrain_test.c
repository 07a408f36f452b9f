// Terrain from data, and the elements that change it.
#include "support/wilds.h"

#include "tsubomori/rules/status.h"

static const char legend[] =
    "r = reeds\nt = tinder\nF = flames\ns = shallows\ni = ice\nc = current\n"
    "o = chasm\n| = bars\nB = bedrock\nI = ice_wall\n+ = door\nG = gate\n"
    "f = false_wall\nx = false_floor\nv = vent\n_ = crust";

static void stage_with(const char *rows, const char *things)
{
    use_sure_wilds();
    stage_wilds(rows, legend, things);
}

static void inflict(Creature *creature, const char *status, int turns)
{
    status_inflict(game, creature, kind_of(CATALOG_STATUSES, status), turns);
}

static bool has(const Creature *creature, const char *status)
{
    return creature_is(creature, kind_of(CATALOG_STATUSES, status));
}

TEST(each_gait_crosses_just_what_the_table_says)
{
    static const char *const monsters[] = {"brute", "eel", "moth", "digger"};
    static const char barriers[] = "~o|B";
    for (int gait = 0; gait < COUNT_OF(monsters); gait++) {
        for (int barrier = 0; barriers[barrier]; barrier++) {
            stage_with(format("####### #@.%c..# #######", barriers[barrier]),
                       format("monster = %s, at 5 1", monsters[gait]));
            wait_turns(30);
            assert_int_equal(monster(0)->at.x<4, gait> barrier);
        }
    }
}

TEST(bars_block_corners_but_not_bolts_and_a_chasm_neither)
{
    stage_with("###### #@|..# #....# ######",
               "item = spark_rod, in pack\nmonster = brute, at 4 1, asleep");
    assert_contains(play("move se"), "refused");
    assert_contains(play("move e"), "refused: You cannot get past");
    assert_contains(play("face e\nuse a"), "takes 10 damage");
    stage_with("###### #@o..# #....# ######", "");
    assert_lacks(play("move se"), "refused");
}

TEST(reeds_hide_and_shelter_until_they_are_cut)
{
    stage_with("######## #@r....# ########",
               "item = spark_rod, in pack\nmonster = brute, at 6 1, asleep");
    assert_false(view_creature_at(game, (Point){6, 1}).exists);
    play("use a");
    assert_int_equal(monster(0)->hp, 30);
    assert_contains(play("attack"), "You cut through");
    assert_true(view_creature_at(game, (Point){6, 1}).exists);
    assert_contains(play("use a"), "takes 10 damage");
}

TEST(fire_spreads_a_tile_a_turn_hurts_and_burns_out)
{
    stage_with("######### #Fttt.t.# #......@# #########", "monster = brute, at 4 1, asleep");
    wait_turns(2);
    assert_string_equal(terrain_id(3, 1), "flames");
    assert_string_equal(terrain_id(4, 1), "tinder");
    wait_turns(2);
    assert_int_equal(monster(0)->hp, 27);
    wait_turns(4);
    assert_string_equal(terrain_id(4, 1), "room");
    assert_string_equal(terrain_id(6, 1), "tinder");
}

TEST(cold_and_fire_turn_water_into_a_bridge_and_a_wall_into_floor)
{
    stage_with("######## #@~~.I.# ########", "item = cold_rod, in pack\nitem = fire_rod, in pack");
    play("use a");
    assert_string_equal(terrain_id(3, 1), "ice");
    play("use b");
    assert_string_equal(terrain_id(2, 1), "shallows");
    assert_string_equal(terrain_id(5, 1), "corridor");
}

TEST(shallows_carry_lightning_to_all_who_stand_in_them)
{
    stage_with("######## #@.sss.# #...s.s# ########",
               "item = spark_rod, in pack\nmonster = brute, at 3 1, asleep\n"
               "monster = brute, at 4 2, asleep\nmonster = brute, at 6 2, asleep\n"
               "monster = moth, at 5 1, asleep");
    play("use a");
    assert_int_equal(monster(0)->hp, 20);
    assert_int_equal(monster(1)->hp, 20);
    assert_int_equal(monster(2)->hp, 30);
    assert_int_equal(monster(3)->hp, 10);
    stage_with("##### #@ss# #####",
               "item = spark_rod, in pack, known\nmonster = brute, at 3 1, asleep");
    assert_contains(play("move e\nforecast use a"), "damage=14");
    assert_contains(play("use a"), "You take 10 damage");
}

TEST(damage_follows_what_the_victim_resists)
{
    stage_with("##### #@..# #####", "item = fire_rod, in pack\nitem = spark_rod, in pack\n"
                                    "monster = salamander, at 3 1, asleep");
    play("use a");
    assert_int_equal(monster(0)->hp, 20);
    assert_contains(play("use b"), "takes 5 damage");
    stage_with("##### #@..# #####", "item = spark_rod, in pack\nmonster = brute, at 3 1, asleep");
    inflict(monster(0), "sodden", 9);
    assert_contains(play("use a"), "takes 20 damage");
    assert_false(has(monster(0), "sodden"));
}

TEST(a_status_acts_each_turn_until_its_element_cures_it)
{
    stage_with("##### #@.s# #####", "");
    inflict(hero(), "alight", 9);
    assert_contains(play("forecast move e"), "damage=2");
    assert_contains(play("move e"), "You take 2 damage");
    assert_lacks(play("move e"), "You take");
    assert_false(has(hero(), "alight"));
}

TEST(a_monster_is_cured_by_the_ground_that_it_steps_on)
{
    stage_with("###### #@.s.# ######", "monster = brute, at 4 1");
    inflict(monster(0), "alight", 9);
    play("wait");
    assert_int_equal(monster(0)->hp, 30);
}

TEST(a_status_includes_and_cures_others_and_adds_numbers_and_traits)
{
    stage_with("##### #@.o# #####", "monster = brute, at 2 1\nitem = fire_rod, in pack");
    inflict(monster(0), "alight", 9);
    inflict(monster(0), "frozen", 9);
    assert_false(has(monster(0), "alight"));
    assert_lacks(play("wait"), "hits you");
    play("use a");
    assert_false(has(monster(0), "frozen"));

    stage_with("###### #.@o.# ######", "");
    const int attack = view_combat_stats(game).attack;
    inflict(hero(), "winged", 3);
    assert_int_equal(view_combat_stats(game).attack, attack + 3);
    play("move e");
    assert_point(hero()->at, 3, 1);
    wait_turns(4);
    assert_string_equal(terrain_id(hero()->at.x, 1), "room");
}

TEST(a_status_has_its_last_word_only_if_it_runs_its_course)
{
    stage_with("#### #@.# ####", "item = salve, in pack");
    inflict(hero(), "doomed", 3);
    assert_contains(wait_turns(4), "You take 9 damage");
    inflict(hero(), "doomed", 3);
    play("use a");
    assert_lacks(wait_turns(4), "You take");
}

TEST(ice_slides_and_a_current_carries_hero_and_monster_alike)
{
    stage_with("######### #@iii...# #ccc....# #########", "monster = brute, at 1 2, asleep");
    play("move e");
    assert_point(hero()->at, 5, 1);
    assert_point(monster(0)->at, 2, 2);
}

TEST(routes_go_round_moving_ground)
{
    stage_with("######### #>.ccc.@# #..iii..# #.......# #########", "");
    play("travel");
    assert_point(hero()->at, 1, 1);
    assert_int_equal(game->world.turn, 6);
}

TEST(a_monster_that_a_current_has_pushed_back_goes_round)
{
    stage_with("############ #@.ccccccc.# #..ccccccc.# #..........# ############",
               "monster = brute, at 10 1");
    assert_contains(wait_turns(14), "hits you");
}

TEST(monsters_and_errands_keep_off_what_is_avoided)
{
    USE_SURE_WILDS_WITH("terrains.ini", "[flames]\nlasts = 0\n");
    stage_wilds("######### #@..F...# #########", legend,
                "monster = brute, at 7 1\nmonster = salamander, at 6 1, asleep");
    play("dash e");
    assert_true(hero()->at.x < 4);
    stage_wilds("######### #@..F...# #########", legend, "monster = brute, at 6 1");
    wait_turns(20);
    assert_true(monster(0)->at.x > 4 && monster(0)->hp == 30);
    stage_wilds("######### #@..F...# #########", legend, "monster = moth, at 6 1");
    wait_turns(5);
    assert_true(monster(0)->at.x < 4 && monster(0)->hp == 10);
}

TEST(a_vent_fires_in_rhythm_and_the_forecast_knows_when)
{
    stage_with("##### #@v.# #####", "");
    play("move e");
    int burns = 0;
    for (int turn = 0; turn < 12; turn++) {
        const char *log = play("forecast\nwait");
        assert_int_equal(strstr(log, "damage=5") != NULL, strstr(log, "You take 5") != NULL);
        burns += strstr(log, "You take 5") != NULL;
    }
    assert_int_equal(burns, 3);
}

TEST(a_disguise_holds_until_it_is_found_out)
{
    stage_with("###### #@.x.# ######", "");
    play("move e");
    assert_int_equal(view_terrain(game, (Point){3, 1}), TERRAIN_ROOM);
    assert_contains(play("forecast move e"), "damage=0");
    assert_contains(play("move e"), "You take 4 damage from the false floor");
    stage_with("###### #@f..# ######", "");
    assert_contains(play("move e"), "refused");
    assert_contains(play("wait"), "You find");
    play("move e");
    assert_point(hero()->at, 2, 1);
}

TEST(a_door_opens_to_the_hero_alone_and_a_gate_uses_up_its_key)
{
    stage_with("######## #@+.G..# ########",
               "item = gate_key, at 1 1\nmonster = brute, at 3 1, hp 1");
    assert_lacks(wait_turns(5), "hits you");
    play("move e\nmove e\nmove e");
    assert_contains(play("move e"), "refused: It is locked");
    play("move w\nmove w\nmove e\nmove e");
    assert_contains(play("move e"), "You unlock");
    assert_null(find_item("gate_key"));
    assert_point(hero()->at, 4, 1);
}

TEST(taking_one_prize_removes_the_others)
{
    stage_with("###### #@...# ######", "item = club, at 2 1, prize\nitem = salve, at 3 1, prize\n"
                                       "item = dart, at 4 1");
    assert_contains(play("move e"), "the others will vanish");
    assert_non_null(find_item("salve"));
    assert_contains(play("pickup"), "The other prizes vanish");
    assert_null(find_item("salve"));
    assert_non_null(find_item("dart"));
}

TEST(ground_that_gives_way_moves_what_is_on_it_aside)
{
    stage_with("####### #@.__.# #.....# #######", "item = club, at 3 1\nmonster = trader, at 4 1");
    wait_turns(41);
    assert_string_equal(terrain_id(3, 1), "chasm");
    assert_string_equal(terrain_id(monster(0)->at.x, monster(0)->at.y), "room");
    assert_string_equal(terrain_id(find_item("club")->place.at.x, find_item("club")->place.at.y),
                        "room");
}

TEST(a_hero_who_is_sealed_in_is_told_and_let_out)
{
    stage_with("######### #.......# #..@...># #.......# #########", "item = wall_scroll, in pack");
    assert_contains(play("use a\nwait\nwait\nwait\nwait"), "cut off from the stairs");
    assert_contains(play("move e"), "refused");
    assert_contains(wait_turns(game->content->rules.shut_in_turns), "a path opens");
    play("travel");
    assert_point(hero()->at, 7, 2);
}

TEST(a_hand_made_floor_that_never_had_a_way_stays_shut)
{
    stage_with("######### #....o..# #.@..o.># #....o..# #########", "item = wall_scroll, in pack");
    play("use a");
    assert_lacks(wait_turns(40), "path opens");
}

TEST(errands_keep_off_ground_that_is_about_to_turn_bad)
{
    stage_with("######## #@.vv.># #......# ########", "");
    play("travel");
    assert_point(hero()->at, 6, 1);
    assert_false(tile_at(&game->world.floor, (Point){3, 1})->marks & MARK_TRODDEN);
    stage_with("######## #@.vv.># ########", "");
    assert_contains(play("travel"), "the ground is not safe");
    assert_point(hero()->at, 2, 1);
}

TEST(a_hero_who_floats_to_a_ledge_is_let_off_it)
{
    stage_with("######## #>@oo..# ########", "item = wing_herb, in pack");
    play("use a\nmove e\nmove e\nmove e");
    assert_contains(wait_turns(30), "a path opens");
}

TEST(a_thrown_thing_brings_its_element_to_where_it_lands)
{
    stage_with("###### #@..t# ######", "item = dart, in pack");
    play("fire");
    assert_string_equal(terrain_id(4, 1), "flames");
}

TEST(whoever_is_proof_against_an_element_is_immune_to_its_status)
{
    stage_with("##### #@..# #####", "item = dart, in pack\nmonster = salamander, at 3 1, asleep");
    play("fire");
    assert_false(has(monster(0), "alight"));
}

TEST(a_gate_that_leads_to_a_gate_does_not_lead_back_at_once)
{
    USE_SURE_WILDS_WITH(
        "mods/gates/terrains.ini", "[torii]\nname = Torii\ndescription = x\non_enter = cross\n",
        "mods/gates/init.lua",
        "game.effect('cross', function(e) return e.target:move_to(7 - e.x, 1) end)");
    stage_wilds("######## #@T##T.# ########", "T = torii", "");
    play("move e");
    assert_point(hero()->at, 5, 1);
    play("move e\nmove w");
    assert_point(hero()->at, 2, 1);
}

TEST(exploring_says_how_to_find_hidden_stairs)
{
    stage_with("###### #@f.># ######", "");
    assert_contains(play("explore"), "searches the walls");
}

RUN_TESTS(CASE(each_gait_crosses_just_what_the_table_says),
          CASE(bars_block_corners_but_not_bolts_and_a_chasm_neither),
          CASE(reeds_hide_and_shelter_until_they_are_cut),
          CASE(fire_spreads_a_tile_a_turn_hurts_and_burns_out),
          CASE(cold_and_fire_turn_water_into_a_bridge_and_a_wall_into_floor),
          CASE(shallows_carry_lightning_to_all_who_stand_in_them),
          CASE(damage_follows_what_the_victim_resists),
          CASE(a_status_acts_each_turn_until_its_element_cures_it),
          CASE(a_monster_is_cured_by_the_ground_that_it_steps_on),
          CASE(a_status_includes_and_cures_others_and_adds_numbers_and_traits),
          CASE(a_status_has_its_last_word_only_if_it_runs_its_course),
          CASE(ice_slides_and_a_current_carries_hero_and_monster_alike),
          CASE(routes_go_round_moving_ground),
          CASE(a_monster_that_a_current_has_pushed_back_goes_round),
          CASE(monsters_and_errands_keep_off_what_is_avoided),
          CASE(a_vent_fires_in_rhythm_and_the_forecast_knows_when),
          CASE(a_disguise_holds_until_it_is_found_out),
          CASE(a_door_opens_to_the_hero_alone_and_a_gate_uses_up_its_key),
          CASE(taking_one_prize_removes_the_others),
          CASE(ground_that_gives_way_moves_what_is_on_it_aside),
          CASE(a_hero_who_is_sealed_in_is_told_and_let_out),
          CASE(a_hand_made_floor_that_never_had_a_way_stays_shut),
          CASE(errands_keep_off_ground_that_is_about_to_turn_bad),
          CASE(a_hero_who_floats_to_a_ledge_is_let_off_it),
          CASE(a_thrown_thing_brings_its_element_to_where_it_lands),
          CASE(whoever_is_proof_against_an_element_is_immune_to_its_status),
          CASE(a_gate_that_leads_to_a_gate_does_not_lead_back_at_once),
          CASE(exploring_says_how_to_find_hidden_stairs))
