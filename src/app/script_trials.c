#include "tsubomori/app/script_trials.h"

#include "twins.h"

#include "tsubomori/pilot/bot.h"
#include "tsubomori/rules/game.h"
#include "tsubomori/rules/skills.h"
#include "tsubomori/rules/status.h"
#include "tsubomori/rules/talk.h"
#include "tsubomori/turn/turn.h"
#include "tsubomori/world/item.h"
#include "tsubomori/world/world.h"

#include <time.h>

enum { STAGE_WIDTH = 9, STAGE_HEIGHT = 5 };

// A variable that counts may only tell on a later use.
enum { REPEATS_FOR_A_MOD = 5, TRIALS_BEFORE_A_RELOAD = 16 };

// A script that runs away takes its whole budget each time.
enum { SECONDS_FOR_FAILURES = 3 };

typedef struct {
    Twins twins;
    const Content *content;
    Plan plan;
    PlanTile tiles[STAGE_WIDTH * STAGE_HEIGHT];
    Thing things[4];
    int trials;
    clock_t spent_failing;
} Stage;

typedef void Trial(Stage *stage, int kind, int variant);

static const Point hero_mark = {2, 2};
static const Point front_mark = {3, 2};

static void start_scenario(Game *game, const void *plan)
{
    game_start_scenario(game, 1, plan);
}

static void take_step(Game *game, const void *command)
{
    game_step(game, command);
}

static void perform(Stage *stage, Command command)
{
    twins_do(&stage->twins, take_step, &command);
}

static Thing *add_thing(Stage *stage, ThingType type, int kind, ThingPlace place)
{
    Thing *thing = &stage->things[stage->plan.thing_count++];
    *thing = (Thing){.type = type,
                     .kind = kind,
                     .chance = 100,
                     .place = place,
                     .at = front_mark,
                     .level = 1,
                     .facing = DIR_W,
                     .amount = -1};
    return thing;
}

static Thing *add_bystander(Stage *stage)
{
    return content_count(stage->content, CATALOG_MONSTERS) > 0
               ? add_thing(stage, THING_MONSTER, 0, PUT_ON_FLOOR)
               : NULL;
}

static void raise_curtain(Stage *stage)
{
    twins_do(&stage->twins, start_scenario, &stage->plan);
}

static ItemId item_in_slot(const Game *game, int slot)
{
    const ItemList pack = items_in(&game->world, place_in_pack(HERO_ID));
    return slot < pack.count ? pack.at[slot]->id : NO_ID;
}

typedef enum { PICK_IT_UP, USE_IT, THROW_IT, ITEM_TRIALS } ItemTrial;

static void try_item(Stage *stage, ItemKind kind, int how)
{
    add_thing(stage, THING_ITEM, kind, how == PICK_IT_UP ? PUT_ON_FLOOR : PUT_IN_PACK);
    add_thing(stage, THING_ITEM, 0, PUT_IN_PACK);
    if (how != PICK_IT_UP)
        add_bystander(stage);
    raise_curtain(stage);
    const ItemId item = item_in_slot(stage->twins.constant.game, 0);
    const ItemId other = item_in_slot(stage->twins.constant.game, 1);
    const ItemDef *def = &stage->content->items[kind];
    if (how == USE_IT && def->class == CLASS_POT && !item_pours(def))
        perform(stage, (Command){COMMAND_PUT, .item = other, .other = item});
    else if (how != PICK_IT_UP)
        perform(stage, (Command){how == USE_IT ? COMMAND_USE : COMMAND_THROW, .item = item,
                                 .other = other});
    perform(stage, (Command){how == PICK_IT_UP ? COMMAND_MOVE : COMMAND_ATTACK, DIR_E});
}

static void try_trap(Stage *stage, TrapKind kind, int variant)
{
    (void)variant;
    add_thing(stage, THING_TRAP, kind, PUT_ON_FLOOR);
    raise_curtain(stage);
    perform(stage, (Command){COMMAND_MOVE, DIR_E});
}

static void try_terrain(Stage *stage, TerrainKind kind, int variant)
{
    (void)variant;
    plan_tile(&stage->plan, front_mark)->terrain = (uint8_t)max_int(kind, TERRAIN_WALL);
    raise_curtain(stage);
    perform(stage, (Command){COMMAND_MOVE, DIR_E});
    perform(stage, (Command){COMMAND_WAIT});
    plan_tile(&stage->plan, front_mark)->terrain = TERRAIN_ROOM;
}

static void inflict_on_all(Game *game, const void *status)
{
    for (int i = 0; i < game->world.creature_count; i++)
        status_inflict(game, &game->world.creatures[i], *(const Status *)status, 2);
}

static void try_status(Stage *stage, Status status, int variant)
{
    (void)variant;
    add_bystander(stage);
    raise_curtain(stage);
    twins_do(&stage->twins, inflict_on_all, &status);
    perform(stage, (Command){COMMAND_WAIT});
    perform(stage, (Command){COMMAND_WAIT});
}

// Whatever its conditions, price and needs.
static void give_answer(Game *game, const void *kind)
{
    const TalkKind talk = *(const TalkKind *)kind;
    if (game->world.creature_count < 2 || game->world.creatures[1].dead)
        return;
    game->world.conversation =
        (Conversation){game->world.creatures[1].id, NO_KIND, {{ANSWER_TALK, talk}}, 1};
    Item *item = item_find(&game->world, item_in_slot(game, 0));
    if (item)
        answer_give(game, 1, item);
}

static void try_talk(Stage *stage, TalkKind kind, int variant)
{
    (void)variant;
    Thing *speaker = add_bystander(stage);
    if (!speaker || content_count(stage->content, CATALOG_ITEMS) == 0)
        return;
    speaker->has_team = speaker->has_talk = true;
    speaker->team = TEAM_NEUTRAL;
    speaker->talk = kind;
    add_thing(stage, THING_ITEM, 0, PUT_IN_PACK);
    raise_curtain(stage);
    perform(stage, (Command){COMMAND_TALK, DIR_E});
    twins_do(&stage->twins, give_answer, &kind);
}

static void use_skill(Game *game, const void *context)
{
    (void)context;
    Creature *monster = &game->world.creatures[1];
    Creature *target = game->world.creature_count > 1 ? skill_target(game, monster) : NULL;
    if (target)
        skill_use(game, monster, target);
}

static void strike_with(Game *game, const void *attack)
{
    world_hero(&game->world)->attack = *(const int *)attack;
    game_step(game, &(Command){.kind = COMMAND_ATTACK});
}

static void try_monster(Stage *stage, MonsterKind kind, int level_index)
{
    enum { BLOWS = 4 };
    if (level_index >= stage->content->monsters[kind].level_count)
        return;
    Thing *monster = add_thing(stage, THING_MONSTER, kind, PUT_ON_FLOOR);
    monster->level = level_index + 1;
    monster->has_team = true; // a foe
    raise_curtain(stage);
    twins_do(&stage->twins, use_skill, NULL);
    // The last blows are sure to kill.
    for (int blow = 0; blow < BLOWS; blow++) {
        const int attack = blow < BLOWS / 2 ? 1 : MAX_STAT;
        twins_do(&stage->twins, strike_with, &attack);
    }
}

static bool has_patience(const Stage *stage)
{
    return stage->spent_failing < SECONDS_FOR_FAILURES * CLOCKS_PER_SEC;
}

// Ever more seldom, since each reload reads every script.
static bool is_time_to_reload(int trials)
{
    return trials >= TRIALS_BEFORE_A_RELOAD && (trials & (trials - 1)) == 0;
}

static void hold_trial(Stage *stage, Trial *trial, int kind, int variant)
{
    Twins *twins = &stage->twins;
    const int failures_before = twins->failures;
    const clock_t start = clock();
    for (int left = REPEATS_FOR_A_MOD; left > 0; left--) {
        stage->plan.thing_count = 0;
        trial(stage, kind, variant);
        // A listener runs in every trial, so it needs neither a reload nor repeats for each.
        const bool ran_a_mod = twins->reloaded.ran_a_mods_effect;
        if (ran_a_mod || is_time_to_reload(++stage->trials))
            twins_reload(twins);
        if (!ran_a_mod || twins->failures > failures_before)
            break;
    }
    stage->spent_failing += twins->failures > failures_before ? clock() - start : 0;
}

static void try_each(Stage *stage, Catalog catalog, Trial *trial, int variants)
{
    stage->trials = 0;
    for (int kind = 0; kind < content_count(stage->content, catalog); kind++)
        for (int variant = 0; variant < variants && has_patience(stage); variant++)
            hold_trial(stage, trial, kind, variant);
}

static void start_sturdy_run(Game *game, const void *dungeon)
{
    game_start(game, 1, *(const DungeonKind *)dungeon);
    world_hero(&game->world)->hp = world_hero(&game->world)->max_hp = MAX_STAT;
}

// Some listeners wait for what no stage brings, such as a second floor.
static void try_a_run(Stage *stage, DungeonKind dungeon)
{
    enum { COMMANDS = 400, COMMANDS_BETWEEN_RELOADS = 25 };
    Twins *twins = &stage->twins;
    const Game *game = twins->constant.game;
    Bot *bot = bot_create(BOT_RECKLESS);
    twins_do(twins, start_sturdy_run, &dungeon);
    const int failures_before = twins->failures;
    for (int i = 1; i <= COMMANDS && !game_is_over(game) && twins->failures == failures_before;
         i++) {
        perform(stage, bot_decide(bot, game));
        if (i % COMMANDS_BETWEEN_RELOADS == 0 && twins->reloaded.ran_a_mod)
            twins_reload(twins);
    }
    bot_destroy(bot);
}

static void build_stage(Stage *stage)
{
    Plan *plan = &stage->plan;
    *plan = (Plan){.width = STAGE_WIDTH,
                   .height = STAGE_HEIGHT,
                   .tiles = stage->tiles,
                   .things = stage->things,
                   .hero_at = hero_mark,
                   .hero_facing = DIR_E,
                   .hero_hp = MAX_STAT / 2,
                   .hero_max_hp = MAX_STAT,
                   .hero_belly = -1,
                   .hero_gold = 100,
                   .depth = 1,
                   .look = NO_KIND,
                   .dungeon = content_main_dungeon(stage->content),
                   .objective = NO_OBJECTIVE};
    const Rect all = plan_bounds(plan);
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p))
        plan_tile(plan, p)->terrain =
            rect_holds(rect_grow(all, -1), p) ? TERRAIN_ROOM : TERRAIN_WALL;
}

void try_scripts(Game *game, Problems *problems)
{
    Stage stage = {.content = game->content};
    twins_open(&stage.twins, game, problems);
    build_stage(&stage);
    try_each(&stage, CATALOG_ITEMS, try_item, ITEM_TRIALS);
    try_each(&stage, CATALOG_TRAPS, try_trap, 1);
    try_each(&stage, CATALOG_TERRAINS, try_terrain, 1);
    try_each(&stage, CATALOG_STATUSES, try_status, 1);
    try_each(&stage, CATALOG_TALKS, try_talk, 1);
    try_each(&stage, CATALOG_MONSTERS, try_monster, MAX_MONSTER_LEVELS);
    if (game->hooks.listened && has_patience(&stage))
        try_a_run(&stage, stage.plan.dungeon);
    if (!has_patience(&stage))
        problem_as_written(
            problems, "check: the scripts above are slow to fail, so not all others were tried");
    twins_close(&stage.twins);
}
