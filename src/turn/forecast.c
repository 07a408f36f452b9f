#include "tsubomori/turn/forecast.h"

#include "phases.h"
#include "worst_case.h"

#include "tsubomori/rules/goals.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/upkeep.h"
#include "tsubomori/rules/view.h"

// Whether the hero knows of terrain that could act on them after one step.
static bool is_near_lively_ground(const World *world)
{
    const TileFlags lively = TILE_ACTS | TILE_CHANGES | TILE_OPENS_FREELY;
    const Floor *floor = &world->floor;
    const Rect near = rect_intersection(rect_around(world_hero(world)->at, 2), floor_bounds(floor));
    for (Point p = rect_first(near); rect_holds(near, p); p = rect_next(near, p))
        if (floor->terrain_flags[tile_at(floor, p)->known_terrain] & lively)
            return true;
    return false;
}

// Most turns are a step with nothing about, and a dash is dozens of them. Those need no rehearsal.
static bool is_plainly_safe(const Game *game, const Command *command)
{
    const World *world = &game->world;
    const Creature *hero = world_hero(world);
    const bool steps = command->kind == COMMAND_MOVE || command->kind == COMMAND_STEP;
    if ((!steps && command->kind != COMMAND_WAIT) || game->understudy->game.hooks.listened ||
        world->threat_count > 0 || goals_now(game).turns_to_lose <= 1 ||
        is_near_lively_ground(world) || hero->statuses || world->belly == 0 ||
        world->floor_turn >= last_turn_without_wind(game) ||
        (steps && view_has_trap(game, point_step(hero->at, command->direction))))
        return false;
    for (int i = 1; i < world->creature_count; i++)
        if (hero_sees_creature(world, &world->creatures[i]))
            return false;
    return true;
}

// Where the hero imagines an item wrongly, the rules may refuse what they really allow.
static void play_command(Game *stage, const void *context)
{
    Command command = *(const Command *)context;
    if (command_refusal(stage, &command) != MSG_NONE) {
        rehearsal_note_unknowable(stage);
        command = (Command){.kind = COMMAND_WAIT};
    }
    play_on_this_floor(stage, &command);
}

bool forecast_is_possible(const Game *game)
{
    return game->understudy != NULL;
}

Forecast forecast_command(const Game *game, const Command *command)
{
    if (!game->understudy || is_plainly_safe(game, command) ||
        command_refusal(game, command) != MSG_NONE)
        return (Forecast){0};
    known_world_build(game, command);
    return worst_case(game->understudy, play_command, command);
}

Forecast forecast_wait(const Game *game)
{
    return forecast_command(game, &(Command){.kind = COMMAND_WAIT});
}

static bool is_survivable(const Game *game, const Command *command)
{
    return command_refusal(game, command) == MSG_NONE && !forecast_command(game, command).deadly;
}

Escapes forecast_escapes(const Game *game)
{
    Escapes escapes = {.waiting = !forecast_wait(game).deadly};
    const Point at = world_hero(&game->world)->at;
    for (Direction direction = 0; direction < DIR_COUNT; direction++)
        if (view_area(game, point_step(at, direction)) > AREA_ROCK &&
            is_survivable(game, &(Command){COMMAND_STEP, .direction = direction}))
            escapes.steps |= BIT(direction);
    return escapes;
}

bool forecast_is_rash(const Game *game, const Command *command)
{
    if (!forecast_command(game, command).deadly)
        return false;
    const Escapes escapes = forecast_escapes(game);
    return escapes.waiting || escapes.steps;
}
