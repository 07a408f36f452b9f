#include "tsubomori/rules/goals.h"

#include "tsubomori/rules/rehearsal.h"
#include "tsubomori/rules/report.h"

static const char *quest_text(const Game *game, StoryScene scene)
{
    if (!game->world.quest.exists)
        return "";
    const char *text = game->world.quest.scenes[scene];
    const int message = content_find(game->content, CATALOG_MESSAGES, text);
    return message != NO_KIND &&
                   strcmp(text, content_id(game->content, CATALOG_MESSAGES, message)) == 0
               ? game->content->messages[message].text
               : text;
}

const char *scene_text(const Game *game, StoryScene scene)
{
    const char *own = quest_text(game, scene);
    return *own ? own : world_dungeon(&game->world, game->content)->scenes[scene];
}

void show_scene(Game *game, const char *text)
{
    if (*text)
        report(game, (Report){EVENT_SCENE, MSG_SCENE, .text = text});
}

void show_openings(Game *game, bool of_run)
{
    show_scene(game,
               of_run ? world_dungeon(&game->world, game->content)->scenes[SCENE_OPENING] : "");
    show_scene(game, quest_text(game, SCENE_OPENING));
}

void end_run(Game *game, Outcome outcome, Cause cause)
{
    if (game_is_over(game))
        return;
    if (game->rehearsal && outcome == OUTCOME_DIED)
        rehearsal_wound_hero(game, NULL, cause, world_hero(&game->world)->hp);
    game->world.outcome = outcome;
    game->world.cause = cause;
    if (outcome != OUTCOME_GAVE_UP)
        show_scene(game, scene_text(game, outcome == OUTCOME_WON ? SCENE_ENDING : SCENE_DEFEAT));
}

// A win may hang on what the hero cannot see, so the forecast never counts on one.
void win_run(Game *game)
{
    if (game->rehearsal || game_is_over(game))
        return;
    report(game, (Report){EVENT_GAIN, .message = MSG_GOAL_MET});
    end_run(game, OUTCOME_WON, (Cause){.type = CAUSE_NONE});
}

void lose_run(Game *game, Message why)
{
    if (game_is_over(game))
        return;
    report(game, (Report){EVENT_ALARM, .message = why});
    end_run(game, OUTCOME_DIED, (Cause){.type = CAUSE_GOAL});
}

static int turns_left(int limit, int passed)
{
    return limit > 0 ? max_int(0, limit - passed) : NEVER;
}

static int first_of(int own, int otherwise)
{
    return own != NO_KIND ? own : otherwise;
}

Goals goals_now(const Game *game)
{
    const World *world = &game->world;
    const DungeonDef *dungeon = world_dungeon(world, game->content);
    const Objective *whole = &dungeon->objective;
    const Objective own = world->quest.exists ? world->quest.objective : NO_OBJECTIVE;
    const bool is_last = world->depth >= dungeon->floors;
    return (Goals){
        .stairs_win = own.by_stairs || (is_last && whole->by_stairs),
        .clear = own.by_clearing || (is_last && whole->by_clearing),
        .slay = first_of(own.slay, whole->slay),
        .protect = first_of(own.protect, whole->protect),
        .find = first_of(own.find, whole->find),
        .turns_to_win = min_int(turns_left(own.win_after, world->floor_turn),
                                turns_left(whole->win_after, world->turn)),
        .turns_to_lose = min_int(turns_left(own.lose_after, world->floor_turn),
                                 turns_left(whole->lose_after, world->turn)),
        .scored = own.scored && whole->scored && !dungeon->tutorial,
    };
}

// In any of its phases.
static bool is_of_kind(const Content *content, const Creature *creature, MonsterKind kind)
{
    while (kind != NO_KIND && kind != creature->kind)
        kind = content->monsters[kind].next_phase;
    return kind != NO_KIND;
}

bool goals_want_slain(const Game *game, const Creature *creature)
{
    return is_of_kind(game->content, creature, goals_now(game).slay);
}

bool goals_hang_on(const Game *game, const Creature *creature)
{
    return goals_want_slain(game, creature) ||
           is_of_kind(game->content, creature, goals_now(game).protect);
}

void goals_note_death(Game *game, const Creature *victim)
{
    const World *world = &game->world;
    const Goals goals = goals_now(game);
    if (is_of_kind(game->content, victim, goals.protect))
        lose_run(game, MSG_WARD_LOST);
    bool was_last = is_of_kind(game->content, victim, goals.slay);
    for (int i = 1; i < world->creature_count && was_last; i++)
        was_last = world->creatures[i].dead || creature_is_ally(&world->creatures[i]) ||
                   !is_of_kind(game->content, &world->creatures[i], goals.slay);
    if (was_last)
        win_run(game);
}

static bool floor_is_clear(const World *world)
{
    for (int i = 1; i < world->creature_count; i++)
        if (!world->creatures[i].dead && !team_is_peaceful(world->creatures[i].team))
            return false;
    return true;
}

static bool hero_holds(const World *world, ItemKind kind)
{
    for (const Item *item = world->items; item < world->items + world->item_count; item++) {
        const Place place =
            item->kind == kind && !item->for_sale ? item_outer_place(world, item) : (Place){0};
        if (place.kind == PLACE_PACK && place.holder == HERO_ID)
            return true;
    }
    return false;
}

void goals_check(Game *game)
{
    const World *world = &game->world;
    const Goals goals = goals_now(game);
    if ((goals.clear && floor_is_clear(world)) ||
        (goals.find != NO_KIND && hero_holds(world, goals.find)) || goals.turns_to_win == 0)
        win_run(game);
    if (goals.turns_to_lose == 0)
        lose_run(game, MSG_OUT_OF_TIME);
}
