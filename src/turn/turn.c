#include "tsubomori/turn/turn.h"

#include "phases.h"

#include "tsubomori/dungeon/dungeon.h"
#include "tsubomori/rules/belongings.h"
#include "tsubomori/rules/goals.h"
#include "tsubomori/rules/movement.h"
#include "tsubomori/rules/party.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/shop.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/speed.h"
#include "tsubomori/rules/threats.h"
#include "tsubomori/rules/upkeep.h"
#include "tsubomori/rules/way_out.h"

// Bounded, since to move someone can set off another change.
static void settle_everyone(Game *game)
{
    enum { MOST_ROUNDS = 8 };
    World *world = &game->world;
    for (int round = 0; round < MOST_ROUNDS && world->needs_settling; round++) {
        world->needs_settling = false;
        for (int i = 0; i < world->creature_count; i++)
            settle(game, &world->creatures[i]);
    }
    world->needs_settling = false;
}

static void tidy_up(Game *game)
{
    World *world = &game->world;
    if (world->needs_settling)
        settle_everyone(game);
    if (world->prizes_claimed)
        remove_other_prizes(game);
    if (world->threat_count > 0)
        threats_review(game);
    world_sweep(world);
    sight_refresh(game);
    shop_appraise_pack(game);
    goals_check(game);
}

static void arrive_on_floor(Game *game, bool starts_run)
{
    World *world = &game->world;
    world->deepest = max_int(world->deepest, world->depth);
    world->quickened = false;
    party_arrive(game);
    note_way_out(game);
    pack_restack(game);
    sight_refresh(game);
    report(game, (Report){EVENT_NEW_FLOOR, MSG_ENTERS_FLOOR, .n = world->depth});
    show_openings(game, starts_run);
    hero_look_around(game, false);
    game_trigger(game, TRIGGER_FLOOR_ENTERED,
                 &(EffectContext){.target = world_hero(world), .at = world_hero(world)->at});
    world->floors_to_fall = 0; // a script cannot chain floors without the hero ever acting
    tidy_up(game);
}

static void give_kit(Game *game)
{
    World *world = &game->world;
    const SpawnTable *kit = &world_dungeon(world, game->content)->tables[TABLE_KIT];
    for (int i = 0; i < kit->count; i++) {
        Item *item = item_create(world, game->content, kit->rows[i].kind);
        if (!item)
            return;
        item->amount = kit->rows[i].amount >= 0 ? kit->rows[i].amount : item->amount;
        item->plus = kit->rows[i].plus;
        item->appraised = world->lore[item->kind].known = true;
        if (!item_give(game, item, world_hero(world)))
            item_fall(game, item, world_hero(world)->at);
        else if (kit->rows[i].equipped && item->place.kind == PLACE_PACK)
            item_set_equipped(world, game->content, item, true);
    }
}

void game_start(Game *game, uint64_t seed, DungeonKind dungeon)
{
    event_log_clear(&game->events);
    world_begin(&game->world, game->content, seed, dungeon);
    game->world.depth = 1;
    dungeon_generate(&game->world, game->content);
    give_kit(game);
    arrive_on_floor(game, true);
}

void game_start_scenario(Game *game, uint64_t seed, const Plan *plan)
{
    event_log_clear(&game->events);
    world_begin(&game->world, game->content, seed, plan->dungeon);
    game->world.depth = plan->depth;
    dungeon_build_plan(&game->world, game->content, plan);
    arrive_on_floor(game, false);
}

// Only stairs win; a fall ends on the last floor.
static void change_floor(Game *game, bool by_stairs)
{
    World *world = &game->world;
    const int last = world_dungeon(world, game->content)->floors;
    if (by_stairs && goals_now(game).stairs_win) {
        world->floors_to_fall = 0;
        report(game, (Report){EVENT_GAIN, .message = MSG_WINS});
        end_run(game, OUTCOME_WON, (Cause){.type = CAUSE_NONE});
        return;
    }
    party_depart(game, by_stairs);
    if (world->floors_to_fall != 1 || !dungeon_build_waystation(world, game->content)) {
        world->depth = clamp_int(world->depth + world->floors_to_fall, 1, last);
        dungeon_generate(world, game->content);
    }
    arrive_on_floor(game, false);
}

static bool time_runs_on(const Game *game)
{
    return !game_is_over(game) && game->world.floors_to_fall == 0;
}

static void pass_turn(Game *game)
{
    monsters_take_turn(game);
    if (time_runs_on(game))
        upkeep(game);
    tidy_up(game);
}

// Bounded, in case a script keeps the hero helpless for ever.
static void wait_until_hero_can_act(Game *game)
{
    enum { TURNS_WORTH_REHEARSING = 30 };
    const int most = game->rehearsal ? TURNS_WORTH_REHEARSING : MAX_STATUS_TURNS;
    for (int turn = 0;
         turn < most && time_runs_on(game) && creature_is_helpless(world_hero(&game->world));
         turn++) {
        rehearsal_note_unknowable(game);
        threats_fall_due(&game->world);
        pass_turn(game);
    }
}

void play_on_this_floor(Game *game, const Command *command)
{
    const int turns = turns_after_action(game);
    const bool takes_time = command_takes_time(game, command);
    if (takes_time)
        threats_fall_due(&game->world);
    command_perform(game, command);
    tidy_up(game);
    if (takes_time)
        game->world.quickened = turns == 0;
    for (int turn = 0; takes_time && turn < turns && time_runs_on(game); turn++)
        pass_turn(game);
    wait_until_hero_can_act(game);
}

Message game_step(Game *game, const Command *command)
{
    const Message refusal = command_refusal(game, command);
    if (refusal != MSG_NONE)
        return refusal;
    event_log_clear(&game->events);
    const bool by_stairs =
        command->kind == COMMAND_DESCEND && !creature_is_helpless(world_hero(&game->world));
    play_on_this_floor(game, command);
    // A sleeper sleeps on where they land, and may be pushed down another pit.
    for (int falls = 0; falls < MAX_DEPTH && game->world.floors_to_fall != 0 && !game_is_over(game);
         falls++) {
        game->world.turn++;
        change_floor(game, by_stairs && falls == 0);
        wait_until_hero_can_act(game);
    }
    game->world.floors_to_fall = 0;
    return MSG_NONE;
}
