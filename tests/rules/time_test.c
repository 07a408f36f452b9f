// Chances, experience, the belly, healing, arrivals, the wind and monster houses.
#include "trial.h"

#include "tsubomori/rules/health.h"
#include "tsubomori/rules/levels.h"

static const char cell[] = "###### #@...# ######";

static void wait_turns(int turns)
{
    for (int turn = 0; turn < turns; turn++)
        assert_int_equal(game_step(game, &(Command){.kind = COMMAND_WAIT}), MSG_NONE);
}

// Of 4000 tries, 2.5 points either way is over four standard deviations.
static void assert_lands(Command command, bool by_hero, Message miss, int percent)
{
    enum { TRIES = 4000 };
    int landed = TRIES;
    for (int i = 0; i < TRIES; i++) {
        hero()->hp = hero()->max_hp;
        monster(0)->hp = monster(0)->max_hp;
        game->world.belly = game->world.max_belly;
        for (int item = 1; item < game->world.item_count; item++)
            item_move(&game->world, game->content, &game->world.items[item], (Place){0});
        game->world.items[0].amount = MAX_STACK;
        game_step(game, &command);
        for (int e = 0; e < game->events.count; e++)
            landed -= game->events.at[e].message == miss &&
                      known_is_hero(&game->events.at[e].target) != by_hero;
    }
    assert_in_range(landed * 1000 / TRIES, percent * 10 - 25, percent * 10 + 25);
}

TEST(blows_and_throws_land_at_their_rates)
{
    stage(cell, "[things]\nitem = wooden_arrow, in pack\nmonster = moss_slime, at 2 1, hp 900\n");
    assert_lands((Command){.kind = COMMAND_ATTACK}, true, MSG_MISSES, rules()->hero_hit);
    assert_lands((Command){.kind = COMMAND_WAIT}, false, MSG_MISSES, rules()->monster_hit);
    assert_lands((Command){.kind = COMMAND_FIRE}, true, MSG_ITEM_MISSES, rules()->throw_hit);
}

TEST(a_corner_stops_a_monster_but_not_a_bolt)
{
    stage("#### #@## ##.# ####",
          "[things]\nitem = snail_staff, in pack\nmonster = moss_slime, at 2 2\n");
    assert_lacks(play("wait\nwait\nwait"), " you");
    play("face se\nuse a");
    assert_true(creature_is(monster(0), STATUS_SLOW));
}

TEST(kills_give_experience_and_levels)
{
    stage(cell, "[things]\nitem = thunder_staff, in pack\nmonster = moss_slime, at 4 1, hp 1\n");
    const int worth = creature_numbers(game, monster(0))->exp;
    play("use a");
    assert_int_equal(game->world.exp, worth);
    remember();
    gain_exp(game, game->content->exp_for_level[6] - 1 - worth);
    assert_int_equal(hero()->level, 5);
    gain_exp(game, 1);
    assert_int_equal(hero()->level, 6);
    assert_int_equal(hero()->max_hp, world_hero(&before)->max_hp + 5 * rules()->hp_per_level);
    assert_int_equal(hero()->attack, rules()->attack + 5 * rules()->attack_per_level / 10);
}

TEST(the_belly_empties_and_then_hunger_kills)
{
    stage(cell, "[hero]\nbelly = 2\nhp = 10\nmax_hp = 10\n");
    wait_turns(rules()->belly_turns - 1);
    assert_int_equal(game->world.belly, 2);
    wait_turns(rules()->belly_turns + 1);
    assert_true(was_told("starving"));
    wait_turns(1);
    assert_int_equal(hero()->hp, 10 - rules()->starve_damage);
    wait_turns(9 / rules()->starve_damage);
    assert_int_equal(game->world.outcome, OUTCOME_DIED);
    assert_int_equal(game->world.cause.type, CAUSE_HUNGER);
}

TEST(wounds_heal_in_proportion)
{
    stage(cell, "[hero]\nhp = 1\nmax_hp = 77\n");
    wait_turns(40);
    assert_int_equal(hero()->hp, 1 + 40 * 77 / rules()->regeneration_turns);
}

static const DungeonDef *enter_the_well(uint64_t seed)
{
    const DungeonKind well = kind_of(CATALOG_DUNGEONS, "well");
    game_start(game, seed, well);
    hero()->hp = hero()->max_hp = hero()->defense = MAX_STAT;
    game->world.belly = game->world.max_belly = MAX_BELLY;
    return world_dungeon(&game->world, game->content);
}

TEST(monsters_arrive_on_time_and_out_of_sight)
{
    const int period = enter_the_well(1)->arrival_turns;
    const int count = monster_count();
    wait_turns(period - 1);
    assert_int_equal(monster_count(), count);
    wait_turns(1);
    assert_int_equal(monster_count(), count + 1);
    assert_false(hero_sees_creature(&game->world, monster(count)));
}

TEST(a_deep_sleeper_arrives_asleep)
{
    use_data(FOLDER_WITH("spawns.ini", "[well.monsters]\ndozing_boar = rate 1\n"));
    wait_turns(3 * enter_the_well(1)->arrival_turns);
    for (int i = 0; i < monster_count(); i++)
        assert_int_equal(monster(i)->slumber, SLUMBER_DEEP);
    use_data(NULL);
}

TEST(the_wind_warns_and_then_ends_the_run)
{
    const int limit = enter_the_well(1)->wind_turns;
    int warnings = 0;
    while (!game_is_over(game)) {
        wait_turns(1);
        warnings += was_told("wind_warns") || was_told("wind_last_warning");
    }
    assert_int_equal(warnings, rules()->wind_warnings);
    assert_int_equal(game->world.floor_turn, limit);
    assert_int_equal(game->world.cause.type, CAUSE_WIND);
}

TEST(a_monster_house_wakes_once_even_for_a_quiet_hero)
{
    stage("########## #@,......# ###......# ##########",
          "[things]\nitem = cat_ring, equipped\nmonster = moss_slime, at 8 1, napping\n"
          "monster = moss_slime, at 8 2, asleep\n");
    for (int i = 0; i < 12; i++)
        tile_to_change(&game->world.floor, (Point){3 + i % 6, 1 + i / 6})->marks |= MARK_HOUSE;
    assert_lacks(play("move e"), "monster house");
    assert_contains(play("move e"), "monster house");
    assert_int_equal(monster(0)->slumber, SLUMBER_AWAKE);
    assert_int_equal(monster(1)->slumber, SLUMBER_DEEP);
    assert_lacks(play("move w\nmove e"), "monster house");
}

TEST(a_trap_is_found_by_waiting_or_by_a_swing)
{
    static const char *const searches[] = {"wait", "attack"};
    for (int i = 0; i < COUNT_OF(searches); i++) {
        stage(cell, "[things]\ntrap = spike_trap, at 2 1\ntrap = spike_trap, at 3 1\n");
        play(searches[i]);
        assert_true(view_has_trap(game, (Point){2, 1}));
        assert_false(view_has_trap(game, (Point){3, 1}));
    }
}

static int lua_calls;

static bool count_effect(void *host, Game *played, EffectKind effect, EffectContext *occasion)
{
    (void)host, (void)played, (void)effect, (void)occasion;
    return ++lua_calls;
}

TEST(a_plain_step_runs_no_lua)
{
    stage(cell, "[things]\nitem = healing_herb, at 2 1\nmonster = moss_slime, at 4 1, hp 900\n");
    assert_int_equal(game->hooks.listened, 0);
    const Hooks hooks = game->hooks;
    game->hooks.call_effect = count_effect;
    assert_contains(play("move e\nmove e\nmove e\nmove w\nwait"), "You hit");
    const int before_eating = lua_calls;
    play("use a");
    game->hooks = hooks;
    assert_int_equal(before_eating, 0);
    assert_int_equal(lua_calls, 1);
}

RUN_TESTS(CASE(blows_and_throws_land_at_their_rates), CASE(a_corner_stops_a_monster_but_not_a_bolt),
          CASE(kills_give_experience_and_levels), CASE(the_belly_empties_and_then_hunger_kills),
          CASE(wounds_heal_in_proportion), CASE(monsters_arrive_on_time_and_out_of_sight),
          CASE(a_deep_sleeper_arrives_asleep), CASE(the_wind_warns_and_then_ends_the_run),
          CASE(a_monster_house_wakes_once_even_for_a_quiet_hero),
          CASE(a_trap_is_found_by_waiting_or_by_a_swing), CASE(a_plain_step_runs_no_lua))
