#include "tsubomori/pilot/approach.h"

#include "tsubomori/pilot/route.h"
#include "tsubomori/turn/forecast.h"

// Lower is better: one that can be struck now, then the awake, the near and the weak.
// A blow would free one that is paralysed.
static long preference(const Game *game, const KnownCreature *foe)
{
    const Point hero = view_hero(game).at;
    const long rank = 2 * !view_hero_could_strike(game, hero, foe->at) + !is_threat(foe) +
                      4 * has_bit(foe->statuses, STATUS_PARALYSIS);
    return (rank * MAX_MAP_WIDTH + point_distance(hero, foe->at)) * (MAX_STAT + 1) + foe->hp;
}

static bool is_striking_place(const Game *game, Point at, const void *foe)
{
    return view_hero_could_strike(game, at, ((const KnownCreature *)foe)->at);
}

// What is stepped over unasked would never be fetched by exploring.
static Command step_or_fetch(const Game *game, Direction step)
{
    const Point to = point_step(view_hero(game).at, step);
    const bool fetches = view_has_new_item(game, to) && !view_creature_at(game, to).exists;
    return (Command){fetches ? COMMAND_MOVE : COMMAND_STEP, step};
}

Stop plan_approach(const Game *game, Command *command)
{
    KnownMonsters foes;
    list_foes(game, &foes);
    if (foes.count == 0)
        return (Stop){.reason = STOP_NO_FOE};
    const KnownCreature *foe = &foes.at[0];
    for (int i = 1; i < foes.count; i++)
        foe = preference(game, &foes.at[i]) < preference(game, foe) ? &foes.at[i] : foe;

    const KnownHero hero = view_hero(game);
    Route route;
    if (has_bit(hero.statuses, STATUS_CONFUSION))
        return (Stop){.reason = STOP_CONFUSED};
    if (view_hero_could_strike(game, hero.at, foe->at))
        *command = (Command){COMMAND_MOVE, direction_toward(hero.at, foe->at)};
    else if (route_to_nearest(&route, game, (RouteGoal){is_striking_place, foe}, NULL))
        *command = step_or_fetch(game, (Direction)route.steps[0]);
    else
        return (Stop){.reason = STOP_NO_WAY};
    const Message refusal = command_refusal(game, command);
    if (refusal != MSG_NONE)
        return (Stop){STOP_REFUSED, .refusal = refusal};
    return (Stop){forecast_command(game, command).deadly ? STOP_DEADLY : STOP_NONE, *foe};
}

DirectionSet talk_directions(const Game *game)
{
    DirectionSet directions = 0;
    for (Direction side = 0; side < DIR_COUNT; side++)
        directions |=
            command_refusal(game, &(Command){COMMAND_TALK, side}) == MSG_NONE ? BIT(side) : 0;
    return directions;
}
