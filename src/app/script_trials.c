#include "tsubomori/app/script_trials.h"

#include "tsubomori/rules/game.h"
#include "tsubomori/rules/skills.h"
#include "tsubomori/turn/turn.h"

typedef struct {
    Game *game;
    Problems *problems;
    Plan plan;
    Thing things[4];
    bool failed;
} Stage;

static const Point hero_mark = {2, 2};
static const Point front_mark = {3, 2};

static void note_failures(Stage *stage)
{
    const EventLog *events = &stage->game->events;
    for (int i = 0; i < events->count && !stage->failed; i++) {
        if (events->at[i].message == MSG_SCRIPT_FAILED && events->at[i].text) {
            problem_as_written(stage->problems, events->at[i].text);
            stage->failed = true;
        }
    }
}

static void perform(Stage *stage, Command command)
{
    if (!stage->failed && game_step(stage->game, &command) == MSG_NONE)
        note_failures(stage);
}

static void clear_stage(Stage *stage)
{
    stage->plan.thing_count = 0;
}

static void add_thing(Stage *stage, ThingType type, int kind, ThingPlace place)
{
    stage->things[stage->plan.thing_count++] = (Thing){.type = type,
                                                       .kind = kind,
                                                       .place = place,
                                                       .at = front_mark,
                                                       .level = 1,
                                                       .facing = DIR_W,
                                                       .amount = -1};
}

static void raise_curtain(Stage *stage)
{
    if (stage->failed)
        return;
    game_start_scenario(stage->game, 1, &stage->plan);
    note_failures(stage);
}

static void try_item(Stage *stage, ItemKind kind, CommandKind verb)
{
    const Content *content = stage->game->content;
    clear_stage(stage);
    add_thing(stage, THING_ITEM, kind, PUT_IN_PACK);
    add_thing(stage, THING_ITEM, 0, PUT_IN_PACK);
    if (content_count(content, CATALOG_MONSTERS) > 0)
        add_thing(stage, THING_MONSTER, 0, PUT_ON_FLOOR);
    raise_curtain(stage);
    const ItemList pack = items_in(&stage->game->world, place_in_pack(HERO_ID));
    const ItemId item = pack.count > 0 ? pack.at[0]->id : NO_ID;
    const ItemId other = pack.count > 1 ? pack.at[1]->id : NO_ID;
    if (verb == COMMAND_USE && content->items[kind].class == CLASS_POT)
        perform(stage, (Command){COMMAND_PUT, .item = other, .other = item});
    else
        perform(stage, (Command){verb, .item = item, .other = other});
    perform(stage, (Command){.kind = COMMAND_ATTACK});
}

static void try_step_onto(Stage *stage, ThingType type, int kind)
{
    clear_stage(stage);
    add_thing(stage, type, kind, PUT_ON_FLOOR);
    raise_curtain(stage);
    perform(stage, (Command){COMMAND_MOVE, .direction = DIR_E});
}

static void try_monster(Stage *stage, MonsterKind kind, int level)
{
    enum { BLOWS = 4 };
    clear_stage(stage);
    add_thing(stage, THING_MONSTER, kind, PUT_ON_FLOOR);
    stage->things[0].level = level;
    raise_curtain(stage);
    World *world = &stage->game->world;
    Creature *target = stage->failed || world->creature_count < 2
                           ? NULL
                           : skill_target(stage->game, &world->creatures[1]);
    if (target) {
        skill_use(stage->game, &world->creatures[1], target);
        note_failures(stage);
    }
    for (int blow = 0; blow < BLOWS && !stage->failed; blow++) {
        // The last blows are sure to kill.
        world_hero(world)->attack = blow < BLOWS / 2 ? 1 : MAX_STAT;
        perform(stage, (Command){.kind = COMMAND_ATTACK});
    }
}

static void build_stage(Stage *stage)
{
    Plan *plan = &stage->plan;
    *plan = (Plan){.width = 9,
                   .height = 5,
                   .hero_at = hero_mark,
                   .hero_facing = DIR_E,
                   .hero_hp = MAX_STAT / 2,
                   .hero_max_hp = MAX_STAT,
                   .hero_belly = -1,
                   .hero_gold = 100,
                   .depth = 1,
                   .dungeon = content_main_dungeon(stage->game->content),
                   .things = stage->things};
    const Rect room = {1, 1, plan->width - 2, plan->height - 2};
    for (int y = 0; y < plan->height; y++)
        for (int x = 0; x < plan->width; x++)
            plan->terrain[y][x] = rect_holds(room, (Point){x, y}) ? TERRAIN_ROOM : TERRAIN_WALL;
}

void try_scripts(Game *game, Problems *problems)
{
    const Content *content = game->content;
    Stage stage = {.game = game, .problems = problems};
    build_stage(&stage);
    for (ItemKind kind = 0; kind < content_count(content, CATALOG_ITEMS); kind++) {
        try_step_onto(&stage, THING_ITEM, kind);
        try_item(&stage, kind, COMMAND_USE);
        try_item(&stage, kind, COMMAND_THROW);
    }
    for (TrapKind kind = 0; kind < content_count(content, CATALOG_TRAPS); kind++)
        try_step_onto(&stage, THING_TRAP, kind);
    for (MonsterKind kind = 0; kind < content_count(content, CATALOG_MONSTERS); kind++)
        for (int level = 1; level <= content->monsters[kind].level_count; level++)
            try_monster(&stage, kind, level);
}
