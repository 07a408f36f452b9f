// The danger test, explore, travel, rest and facing a monster.
#include "support/dummies.h"

#include "tsubomori/pilot/errand.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/status.h"

static const char corridor[] = "################ #@,,,,,,,,,,,,,# ################";
static const char hall[] = "################ #@.............# #..............# ################";

static Message take_step(void *owner, const Command *command)
{
    return game_step(owner, command);
}

static StopReason run(ErrandKind kind)
{
    const Errand errand = {kind, DIR_E, {14, 1}};
    return errand_run(&errand, game, &(Watch){0}, (Stepper){take_step, game}).stop.reason;
}

// Every way of walking east along a corridor must stop for the same reason on the same tile.
static void assert_all_stop(const char *rest, StopReason reason, int x)
{
    for (ErrandKind kind = ERRAND_DASH; kind <= ERRAND_TRAVEL; kind++) {
        stage(corridor, rest);
        if (kind == ERRAND_TRAVEL)
            reveal_terrain(game);
        assert_int_equal(run(kind), reason);
        assert_point(hero()->at, x, 1);
    }
}

static void on_fifth_turn(const char *statement)
{
    use_dummies(format(
        "game.on('turn_ended', function(e) if game.state().turn == 5 then %s end end)", statement));
}

TEST(a_monster_that_comes_into_sight_stops_the_hero_then)
{
    use_dummies("");
    assert_all_stop("[things]\nmonster = dummy, at 8 1, asleep", STOP_MONSTER_SEEN, 7);
    on_fifth_turn("game.spawn('dummy', 14, 2)");
    stage(hall, "");
    assert_int_equal(run(ERRAND_DASH), STOP_MONSTER_SEEN);
    assert_point(hero()->at, 6, 1);
}

TEST(a_monster_that_wakes_or_becomes_adjacent_stops_the_hero)
{
    on_fifth_turn("game.monsters()[1]:slumber('awake')");
    stage(hall, "[things]\nmonster = dummy, at 14 2, asleep");
    assert_int_equal(run(ERRAND_DASH), STOP_MONSTER_SEEN);
    assert_point(hero()->at, 6, 1);
    stage(hall, "[things]\nmonster = dummy, at 5 2, asleep");
    assert_int_equal(run(ERRAND_DASH), STOP_MONSTER_NEAR);
    assert_point(hero()->at, 4, 1);
}

TEST(a_dash_never_gives_a_monster_in_sight_the_first_blow)
{
    use_dummies("");
    for (int x = 7; x <= 14; x++) {
        stage(hall, format("[things]\nmonster = %s, at %d 1", x % 3 ? "dummy" : "hare", x));
        assert_int_equal(run(ERRAND_DASH), STOP_MONSTER_NEAR);
        assert_int_equal(hero()->hp, 500);
    }
}

TEST(damage_a_status_and_an_alarm_stop_every_errand)
{
    static const struct {
        const char *statement;
        StopReason reason;
    } cases[] = {{"e.target:damage(1)", STOP_DAMAGE},
                 {"e.target:inflict('might', 50)", STOP_STATUS},
                 {"game.say('monster_house', {alarm = true})", STOP_ALARM}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        on_fifth_turn(cases[i].statement);
        assert_all_stop("", cases[i].reason, 6);
        stage(corridor, "[hero]\nhp = 1000\nmax_hp = 2000");
        assert_int_equal(run(ERRAND_REST), cases[i].reason);
        assert_int_equal(game->world.turn, 5);
    }
}

TEST(a_status_that_ends_stops_a_dash_and_confusion_forbids_one)
{
    use_dummies("");
    stage(corridor, "");
    status_inflict(game, hero(), STATUS_MIGHT, 3);
    assert_int_equal(run(ERRAND_DASH), STOP_STATUS);
    assert_point(hero()->at, 4, 1);
    status_inflict(game, hero(), STATUS_CONFUSION, 9);
    assert_int_equal(run(ERRAND_DASH), STOP_CONFUSED);
    assert_int_equal(game->world.turn, 3);
}

TEST(a_hidden_trap_and_hunger_stop_every_errand)
{
    use_dummies("");
    assert_all_stop("[things]\ntrap = dud, at 5 1", STOP_TRAP, 5);
    assert_all_stop("[hero]\nbelly = 21", STOP_HUNGER, 11);
}

TEST(nobody_explores_or_rests_under_the_blows_of_something_unseen)
{
    use_dummies("");
    stage("########## #,@,,,,,,# ##########", "[things]\nmonster = ghost, at 1 1");
    play("wait");
    assert_int_equal(run(ERRAND_EXPLORE), STOP_UNSEEN);
    assert_int_equal(run(ERRAND_REST), STOP_UNSEEN);
    assert_int_equal(game->world.turn, 1);
    run(ERRAND_DASH);
    assert_true(game->world.turn > 1);
}

TEST(bumping_into_something_unseen_stops_every_errand)
{
    on_fifth_turn("game.spawn('ghost', 7, 1):inflict('sleep', 99)");
    assert_all_stop("", STOP_ALARM, 6);
    assert_int_equal(game->world.turn, 6);
}

TEST(travel_goes_round_known_traps_and_only_over_mapped_ground)
{
    use_dummies("");
    stage(hall, "[things]\ntrap = spike_trap, at 5 1, known\ntrap = spike_trap, at 8 2, known");
    assert_int_equal(run(ERRAND_TRAVEL), STOP_ARRIVED);
    assert_point(hero()->at, 14, 1);
    assert_int_equal(hero()->hp, 500);
    assert_int_equal(game->world.turn, 13);

    stage(hall, "[things]\ntrap = dud, at 5 1, known\ntrap = dud, at 5 2, known");
    assert_int_equal(run(ERRAND_TRAVEL), STOP_NO_WAY);
    stage(corridor, "[things]\nstairs = at 14 1");
    assert_contains(play("travel"), "refused:");
    assert_contains(play("travel 14 1"), "refused:");
    assert_contains(play("travel -5 900"), "refused:");
    assert_int_equal(game->world.turn, 0);
    reveal_terrain(game);
    play("travel");
    assert_point(hero()->at, 14, 1);
}

TEST(explore_maps_whole_floors_and_gathers_items)
{
    use_dummies("");
    DungeonDef *range = &game->content->dungeons[kind_of(CATALOG_DUNGEONS, "range")];
    range->monsters = (Range){0, 0};
    range->arrival_turns = 0;
    for (int seed = 0; seed < test_scale(20, 1000); seed++) {
        game_start(game, seed, kind_of(CATALOG_DUNGEONS, "range"));
        game->world.belly = game->world.max_belly = MAX_BELLY;
        StopReason reason = STOP_ARRIVED;
        for (int presses = 0; presses < 20 && reason == STOP_ARRIVED; presses++)
            reason = run(ERRAND_EXPLORE);
        assert_int_equal(reason, STOP_EXPLORED);
        const Rect map = view_run(game).map;
        for (Point p = rect_first(map); rect_holds(map, p); p = rect_next(map, p))
            if (floor_supports(&game->world.floor, p, GAIT_WALK))
                assert_int_not_equal(view_terrain(game, p), TERRAIN_UNKNOWN);
    }
    stage(hall, "[things]\nitem = rice_ball, at 9 2");
    run(ERRAND_EXPLORE);
    assert_int_equal(find_item("rice_ball")->place.kind, PLACE_PACK);
}

TEST(explore_never_goes_to_and_fro_among_guards)
{
    use_data(FOLDER_WITH(
        "spawns.ini", "[well.monsters]\nkeep = no\npuffcap = rate 9\nstrangler_vine = rate 9\n",
        "dungeons.ini", "[well]\nmonsters = 4\nitems = 12\narrival_turns = 0\ntraps = 0\n"));
    int left_loot = 0;
    for (int seed = 0; seed < test_scale(60, 2000); seed++) {
        game_start(game, seed, kind_of(CATALOG_DUNGEONS, "well"));
        Watch watch = {0};
        ErrandResult result = {.steps = 1};
        while (result.steps > 0 && !game_is_over(game)) {
            result =
                errand_run(&(Errand){ERRAND_EXPLORE}, game, &watch, (Stepper){take_step, game});
            assert_in_range(game->world.turn, 0, 799);
        }
        left_loot += result.stop.reason == STOP_LOOT_LEFT;
    }
    assert_true(left_loot > 0);
}

TEST(explore_does_not_call_a_barred_floor_explored)
{
    use_dummies("");
    stage(corridor, "[things]\ntrap = dud, at 5 1, known");
    assert_int_equal(run(ERRAND_EXPLORE), STOP_NO_WAY);
    assert_point(hero()->at, 4, 1);
}

TEST(what_is_out_of_sight_does_not_steer_explore)
{
    static const char fork[] = "############### #..,,,,@,,,,..# ###############";
    use_dummies("");
    int ends[2];
    for (int side = 0; side < 2; side++) {
        stage(fork, format("[things]\nitem = rice_ball, at %d 1", side ? 13 : 1));
        const Errand errand = {.kind = ERRAND_EXPLORE};
        errand_run(&errand, game, &(Watch){0}, (Stepper){take_step, game});
        ends[side] = game->world.steps;
    }
    // It sets off the same way both times, so once it finds the item only after turning back.
    assert_int_equal(min_int(ends[0], ends[1]), 6);
    assert_true(max_int(ends[0], ends[1]) > 12);
}

TEST(rest_ends_at_full_health_and_never_starts_before_a_foe_or_starving)
{
    use_dummies("");
    stage(hall, "[hero]\nhp = 29997\nmax_hp = 30000");
    assert_int_equal(run(ERRAND_REST), STOP_RESTED);
    assert_int_equal(game->world.turn, 10);
    stage(hall, "[hero]\nhp = 5\nmax_hp = 50\n[things]\nmonster = dummy, at 14 1");
    assert_int_equal(run(ERRAND_REST), STOP_MONSTER_SEEN);
    assert_int_equal(game->world.turn, 0);
    stage(hall, "[hero]\nhp = 5\nmax_hp = 50\nbelly = 0");
    assert_int_equal(run(ERRAND_REST), STOP_HUNGER);
    assert_int_equal(game->world.turn, 0);
}

TEST(face_monster_cycles_through_those_in_line_for_free)
{
    use_dummies("");
    stage("################ #@.............# #..............# #..............# ################",
          "[things]\nmonster = dummy, at 14 1\nmonster = dummy, at 3 3\nmonster = dummy, at 5 2\n"
          "monster = ghost, at 1 3\n");
    play("face_monster");
    assert_int_equal(hero()->facing, DIR_SE);
    play("face_monster");
    assert_int_equal(hero()->facing, DIR_E);
    assert_int_equal(game->world.turn, 0);
    stage(corridor, "[things]\nmonster = dummy, at 5 1");
    assert_contains(play("face_monster"), "refused:");
}

RUN_TESTS(CASE(explore_never_goes_to_and_fro_among_guards),
          CASE(a_monster_that_comes_into_sight_stops_the_hero_then),
          CASE(a_monster_that_wakes_or_becomes_adjacent_stops_the_hero),
          CASE(a_dash_never_gives_a_monster_in_sight_the_first_blow),
          CASE(damage_a_status_and_an_alarm_stop_every_errand),
          CASE(a_status_that_ends_stops_a_dash_and_confusion_forbids_one),
          CASE(a_hidden_trap_and_hunger_stop_every_errand),
          CASE(nobody_explores_or_rests_under_the_blows_of_something_unseen),
          CASE(bumping_into_something_unseen_stops_every_errand),
          CASE(travel_goes_round_known_traps_and_only_over_mapped_ground),
          CASE(explore_maps_whole_floors_and_gathers_items),
          CASE(explore_does_not_call_a_barred_floor_explored),
          CASE(what_is_out_of_sight_does_not_steer_explore),
          CASE(rest_ends_at_full_health_and_never_starts_before_a_foe_or_starving),
          CASE(face_monster_cycles_through_those_in_line_for_free))
