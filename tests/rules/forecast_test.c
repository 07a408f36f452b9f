// The forecast is never too low, and is exact in plain cases.
#include "trial.h"

#include "tsubomori/dungeon/dungeon.h"
#include "tsubomori/rules/status.h"

static const char room[] = "########### #.........# #..#...~~.# #....@.~~.# #.#.......# "
                           "#......#..# ###########";

static int forecast_with(const char *things)
{
    stage(room, format("[things]\n%s\n", things));
    return view_forecast(game, hero()->at);
}

static int best_blow(void)
{
    return view_duel(game, monster(0)->id).taken.high;
}

TEST(plain_cases_are_exact)
{
    int forecast = forecast_with("monster = shop_guard, at 6 3");
    assert_int_equal(forecast, best_blow());
    forecast = forecast_with("monster = shopkeeper, at 6 3");
    assert_int_equal(forecast, 2 * best_blow());
    forecast = forecast_with("monster = drum_imp, at 6 3");
    assert_int_equal(forecast, best_blow());
    forecast = forecast_with("monster = kiln_drake, at 9 3");
    assert_int_equal(forecast, creature_numbers(game, monster(0))->skill.power);
    assert_int_equal(view_forecast(game, (Point){5, 4}), 0);
    assert_int_equal(forecast_with("monster = shop_guard, at 3 3"), 0);
    assert_int_equal(forecast_with("monster = kiln_drake, at 9 3, asleep"), 0);
}

TEST(a_disabled_monster_counts_for_nothing)
{
    static const Status statuses[] = {STATUS_SLEEP, STATUS_FEAR, STATUS_SEALED, STATUS_BLINDNESS};
    for (int i = 0; i < COUNT_OF(statuses); i++) {
        forecast_with("monster = kiln_drake, at 9 3");
        status_inflict(game, monster(0), statuses[i], 5);
        assert_int_equal(view_forecast(game, hero()->at), 0);
    }
}

static void maybe_afflict(Creature *creature, Rng *rng)
{
    const Status status = (Status)rng_below(rng, STATUS_COUNT);
    const int turns = 1 + rng_below(rng, 4);
    const bool takes_the_choice =
        status == STATUS_SLEEP || status == STATUS_PARALYSIS || status == STATUS_CONFUSION;
    if (rng_percent(rng, 40) && !(creature_is_hero(creature) && takes_the_choice))
        status_inflict(game, creature, status, turns);
}

static void stage_a_fight(Rng *rng)
{
    World *world = &game->world;
    world->rng = rng_seeded(rng_next(rng), 0);
    hero()->defense = rng_below(rng, 30);
    hero()->attack = 5 + rng_below(rng, 30);
    for (int left = 1 + rng_below(rng, 4); left > 0; left--) {
        const MonsterKind kind = rng_below(rng, content_count(game->content, CATALOG_MONSTERS));
        const int level = 1 + rng_below(rng, 3);
        Point at = {.x = 1 + rng_below(rng, 9)};
        at.y = 1 + rng_below(rng, 5);
        assert_true(find_standing_room(world, at, GAIT_WALK, &at));
        Creature *foe = dungeon_spawn(world, game->content, kind, level, at, rng);
        foe->slumber = rng_percent(rng, 20) ? SLUMBER_NAP : SLUMBER_AWAKE;
        maybe_afflict(foe, rng);
    }
    maybe_afflict(hero(), rng);
    if (rng_percent(rng, 20))
        status_inflict(game, hero(), STATUS_SLOW, 9);
}

static bool dealt_by_one_of(const Event *event, const KnownMonsters *seen)
{
    for (int i = 0; i < seen->count; i++)
        if (event->kind == EVENT_BLOW
                ? event->actor.seen && event->actor.id == seen->at[i].id
                : event->cause.type == CAUSE_MONSTER && event->cause.kind == seen->at[i].kind)
            return true;
    return false;
}

// Gives whether the hero was hurt.
static bool check_one_action(Rng *rng)
{
    Command command = {rng_percent(rng, 25) ? COMMAND_WAIT : COMMAND_MOVE};
    command.direction = (Direction)rng_below(rng, DIR_COUNT);
    const Point ahead = point_step(hero()->at, command.direction);
    const bool stays = command.kind == COMMAND_WAIT || creature_at(&game->world, ahead);
    KnownMonsters seen;
    view_monsters(game, &seen);
    if (command_refusal(game, &command) != MSG_NONE || creature_is(hero(), STATUS_CONFUSION) ||
        seen.count != monster_count())
        return false;
    const int forecast = view_forecast(game, stays ? hero()->at : ahead);
    game_step(game, &command);
    // Growing and traps are beyond the forecast, and a trap can take any number of turns.
    if (was_told("level_up") || was_told("trap_sprung"))
        return false;
    int dealt = 0;
    for (int i = 0; i < game->events.count; i++)
        if (event_harms_hero(&game->events.at[i]) && dealt_by_one_of(&game->events.at[i], &seen))
            dealt += game->events.at[i].n;
    for (int i = 0; dealt > forecast && i < seen.count; i++)
        print_error("%s, level %d, statuses %x, at %d %d\n",
                    content_id(game->content, CATALOG_MONSTERS, seen.at[i].kind), seen.at[i].level,
                    seen.at[i].statuses, seen.at[i].at.x, seen.at[i].at.y);
    assert_in_range(dealt, 0, forecast);
    return dealt > 0;
}

TEST(monsters_in_sight_never_deal_more)
{
    stage(room, "[hero]\nhp = 9000\ngold = 900\n[things]\nitem = bronze_shield, equipped\n"
                "item = bronze_sword, equipped\nitem = swap_staff, in pack\n");
    remember();
    Rng rng = rng_seeded(1, 0);
    const int fights = test_scale(3000, 200000);
    int harmful = 0;
    for (int fight = 0; fight < fights; fight++) {
        game->world = before;
        stage_a_fight(&rng);
        for (int action = 0; action < 8 && game->world.depth == before.depth; action++)
            harmful += check_one_action(&rng);
    }
    assert_true(harmful > fights);
}

RUN_TESTS(CASE(plain_cases_are_exact), CASE(a_disabled_monster_counts_for_nothing),
          CASE(monsters_in_sight_never_deal_more))
