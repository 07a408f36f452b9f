#include "tsubomori/pilot/errand.h"

#include "dash.h"

#include "tsubomori/turn/forecast.h"

// Even a floor that a mod keeps changing cannot hold the hero for ever.
enum { MAX_STEPS = 1000 };

typedef struct {
    Errand errand;
    const Game *game;
    const Guards *guards;
    Route route;
    Point expected; // where its last step led, unless the ground moved the hero
    bool picks_up;  // at the goal of travel
    bool was_in_room;
    int steps;
    int monsters_seen; // when the route was planned
} Progress;

// Each planner gives STOP_NONE and a command, or the reason that there is none.

static bool is_in_the_way(const Game *game, Point at)
{
    const KnownCreature creature = view_creature_at(game, at);
    return creature.exists && !known_is_ally(&creature);
}

static StopReason plan_dash(Progress *progress, Command *command)
{
    Errand *errand = &progress->errand;
    if (progress->steps > 0 &&
        (errand->kind == ERRAND_DASH ? dash_should_stop(progress->game, errand->direction)
                                     : !follow_corridor(progress->game, &errand->direction)))
        return STOP_ARRIVED;
    if (progress->steps > 0 &&
        is_in_the_way(progress->game, point_step(view_hero(progress->game).at, errand->direction)))
        return STOP_ARRIVED;
    *command = (Command){COMMAND_STEP, .direction = errand->direction};
    return STOP_NONE;
}

static int count_monsters(const Game *game)
{
    KnownMonsters monsters;
    view_monsters(game, &monsters);
    int count = 0;
    for (int i = 0; i < monsters.count; i++)
        count += !known_is_ally(&monsters.at[i]);
    return count;
}

static bool route_still_serves(const Progress *progress)
{
    const Route *route = &progress->route;
    if (route->taken >= route->length ||
        !point_equal(progress->expected, view_hero(progress->game).at))
        return false;
    const Point next = point_step(view_hero(progress->game).at, route->steps[route->taken]);
    return !is_in_the_way(progress->game, next) && !view_is_bad_ground(progress->game, next) &&
           has_bit(view_steps(progress->game, view_hero(progress->game).at),
                   route->steps[route->taken]) &&
           count_monsters(progress->game) <= progress->monsters_seen &&
           (progress->errand.kind != ERRAND_EXPLORE ||
            is_worth_exploring(progress->game, route->goal, NULL));
}

// Why no route is left. Mapped ground may still be worth exploring, as beyond a known trap.
static StopReason explain_end_of_exploring(const Game *game)
{
    StopReason reason = STOP_EXPLORED;
    const Rect map = view_run(game).map;
    for (Point p = rect_first(map); rect_holds(map, p); p = rect_next(map, p)) {
        if (!(view_flags(game, p) & TILE_STOPS_WALKERS) && view_borders_unknown(game, p))
            return STOP_NO_WAY;
        if (view_has_new_item(game, p))
            reason = STOP_LOOT_LEFT;
    }
    Point stairs;
    return reason == STOP_EXPLORED && !view_stairs(game, &stairs) ? STOP_NO_STAIRS : reason;
}

static bool is_loot_in_sight(const Game *game, Point at, const void *context)
{
    (void)context;
    return view_has_new_item(game, at) && view_tile(game, at).in_sight;
}

static bool sees_loot(const Game *game)
{
    const Rect sight = view_sight_bounds(game);
    for (Point p = rect_first(sight); rect_holds(sight, p); p = rect_next(sight, p))
        if (is_loot_in_sight(game, p, NULL))
            return true;
    return false;
}

static StopReason plan_route(Progress *progress)
{
    const Game *game = progress->game;
    Route *route = &progress->route;
    const Guards *guards = progress->guards;
    progress->monsters_seen = count_monsters(game);
    if (progress->errand.kind != ERRAND_EXPLORE)
        return route_to(route, game, progress->errand.goal, guards) ? STOP_NONE : STOP_NO_WAY;
    // Only the way on is worth going near a guard for.
    if ((sees_loot(game) && route_to_nearest(route, game, (RouteGoal){is_loot_in_sight}, guards)) ||
        route_to_nearest(route, game, (RouteGoal){is_worth_exploring}, guards) ||
        route_to_nearest(route, game, (RouteGoal){is_unexplored_ground}, NULL))
        return STOP_NONE;
    return explain_end_of_exploring(game);
}

static StopReason plan_walk(Progress *progress, Command *command)
{
    const Game *game = progress->game;
    Route *route = &progress->route;
    const bool exploring = progress->errand.kind == ERRAND_EXPLORE;
    if (!exploring && point_equal(view_hero(game).at, progress->errand.goal))
        return STOP_ARRIVED;
    // Coming into a room may bring loot into sight.
    const bool enters_room = exploring && view_hero(game).in_room && !progress->was_in_room;
    progress->was_in_room = view_hero(game).in_room;
    const StopReason reason =
        route_still_serves(progress) && !enters_room ? STOP_NONE : plan_route(progress);
    if (reason != STOP_NONE)
        return reason;
    const Direction step = route->steps[route->taken++];
    const Point next = point_step(view_hero(game).at, step);
    progress->expected = next;
    const bool picks_up = exploring ? view_has_new_item(game, next)
                                    : progress->picks_up && point_equal(next, route->goal);
    *command = (Command){picks_up && !is_in_the_way(game, next) ? COMMAND_MOVE : COMMAND_STEP,
                         .direction = step};
    return STOP_NONE;
}

static StopReason plan_rest(const Progress *progress, Command *command)
{
    const KnownHero hero = view_hero(progress->game);
    bool ails = false;
    for (StatusSet statuses = hero.statuses; statuses;)
        ails |= view_content(progress->game)->statuses[set_take(&statuses)].ailment;
    if (hero.belly == 0)
        return STOP_HUNGER;
    *command = (Command){.kind = COMMAND_WAIT};
    return hero.hp == hero.max_hp && !ails ? STOP_RESTED : STOP_NONE;
}

static Point destination(const Game *game, const Command *command)
{
    const Point at = view_hero(game).at;
    return command->kind == COMMAND_WAIT ? at : point_step(at, command->direction);
}

// The first monster in sight that has a share in the wounds; `exists` is false if none has.
static KnownCreature culprit(const Game *game, const Wounds *wounds)
{
    KnownMonsters monsters;
    view_monsters(game, &monsters);
    for (int i = 0; i < monsters.count; i++)
        for (int w = 0; w < wounds->count; w++)
            if (wounds->at[w].monster == monsters.at[i].id)
                return monsters.at[i];
    return (KnownCreature){0};
}

// What would end the run with no monster's help.
static StopReason fatal_ailment(const Game *game, const Wounds *wounds)
{
    for (int i = 0; i < wounds->count; i++)
        if (wounds->at[i].cause.type == CAUSE_TERRAIN)
            return STOP_BAD_GROUND;
    for (int i = 0; i < wounds->count; i++)
        if (wounds->at[i].cause.type == CAUSE_WIND || wounds->at[i].cause.type == CAUSE_GOAL)
            return wounds->at[i].cause.type == CAUSE_WIND ? STOP_WIND : STOP_LAST_TURN;
    return view_hero(game).belly == 0 ? STOP_HUNGER : STOP_DAMAGE;
}

// A dash or travel may be an escape, so its first step is as free as any other step.
// Exploring or resting within a foe's reach never is.
static Stop heed_forecast(const Progress *progress, const Command *command)
{
    const Game *game = progress->game;
    const Forecast forecast = forecast_command(game, command);
    KnownCreature monster = culprit(game, &forecast.wounds);
    if (!monster.exists && forecast.deadly)
        return (Stop){.reason = fatal_ailment(game, &forecast.wounds)};
    // Its trick may cost no HP, or none at once.
    if (!monster.exists)
        monster = fixed_threat_to(game, destination(game, command));
    if (!monster.exists)
        return (Stop){STOP_NONE};
    const ErrandKind kind = progress->errand.kind;
    if (progress->steps > 0 || kind == ERRAND_REST || kind == ERRAND_EXPLORE)
        return (Stop){STOP_MONSTER_NEAR, monster};
    return (Stop){forecast.deadly && forecast_is_rash(game, command) ? STOP_DEADLY : STOP_NONE};
}

// No forecast counts such a foe, so each press of the key would give it a free blow.
static bool is_beset_by_unseen(const Game *game)
{
    const EventLog *events = view_events(game);
    for (const Event *event = events->at; event && event < events->at + events->count; event++)
        if ((event->kind == EVENT_BLOW || event->kind == EVENT_MISS) &&
            known_is_hero(&event->target) && !event->actor.seen)
            return true;
    return false;
}

// Stops short of what the next step would plainly run into.
static Stop look_ahead(const Progress *progress, const Command *command)
{
    const Game *game = progress->game;
    const KnownHero hero = view_hero(game);
    const ErrandKind kind = progress->errand.kind;
    const Point next = destination(game, command);
    const Message refusal = command_refusal(game, command);
    if (refusal != MSG_NONE)
        return (Stop){progress->steps > 0 ? STOP_ARRIVED : STOP_REFUSED, .refusal = refusal};
    if (kind != ERRAND_REST && has_bit(hero.statuses, STATUS_CONFUSION))
        return (Stop){.reason = STOP_CONFUSED};
    if ((kind == ERRAND_REST || kind == ERRAND_EXPLORE) && is_beset_by_unseen(game))
        return (Stop){.reason = STOP_UNSEEN};
    if (kind != ERRAND_REST && view_has_trap(game, next))
        return (Stop){.reason = STOP_TRAP_AHEAD};
    if (view_is_bad_ground(game, next) || view_will_turn_bad(game, next))
        return (Stop){.reason = STOP_BAD_GROUND};
    const Stop stop = heed_forecast(progress, command);
    if (stop.reason != STOP_NONE || kind != ERRAND_REST)
        return stop;
    const KnownCreature pursuer = nearest_pursuer(game);
    return (Stop){pursuer.exists ? STOP_MONSTER_SEEN : STOP_NONE, pursuer};
}

// Names the nearest monster that stands in a corridor or at its mouth, if any does.
static Stop explain_no_way(const Progress *progress)
{
    KnownMonsters monsters;
    view_monsters(progress->game, &monsters);
    for (int i = 0; i < monsters.count; i++) {
        const Point at = monsters.at[i].at;
        for (Direction side = DIR_N; side < DIR_COUNT && !monsters.at[i].yields; side += 2)
            if (view_area(progress->game, point_step(at, side)) == AREA_CORRIDOR ||
                view_area(progress->game, at) == AREA_CORRIDOR)
                return (Stop){STOP_BLOCKED, .monster = monsters.at[i]};
    }
    return (Stop){.reason = STOP_NO_WAY};
}

static Stop plan(Progress *progress, Command *command)
{
    StopReason reason = STOP_NONE;
    if (progress->errand.kind == ERRAND_REST)
        reason = plan_rest(progress, command);
    else if (progress->errand.kind == ERRAND_DASH || progress->errand.kind == ERRAND_IDASH)
        reason = plan_dash(progress, command);
    else
        reason = plan_walk(progress, command);
    if (reason == STOP_NO_WAY)
        return explain_no_way(progress);
    if (reason != STOP_NONE)
        return (Stop){.reason = reason};
    return look_ahead(progress, command);
}

// In a room, an i-dash is travel to a landmark, or failing that a plain dash.
static void resolve_idash(Progress *progress)
{
    Errand *errand = &progress->errand;
    if (errand->kind != ERRAND_IDASH || !view_hero(progress->game).in_room)
        return;
    errand->kind = landmark_toward(progress->game, errand->direction, &errand->goal) ? ERRAND_TRAVEL
                                                                                     : ERRAND_DASH;
    progress->picks_up = true;
}

// Exploring pauses at each find, so that the player sees it.
static bool has_found_something(const Progress *progress, bool stairs_were_known)
{
    Point stairs;
    const EventLog *events = view_events(progress->game);
    bool news = view_stairs(progress->game, &stairs) != stairs_were_known;
    // What a monster does by itself, and the ache of hunger, are no finds.
    for (const Event *event = events->at; event && event < events->at + events->count; event++)
        news |=
            event->message != MSG_NONE && event->message != MSG_STANDS_ON &&
            (event->actor.exists ? known_is_hero(&event->actor) : !known_is_ally(&event->target));
    return news && progress->errand.kind == ERRAND_EXPLORE;
}

ErrandResult errand_run(const Errand *errand, const Game *game, Watch *watch, Stepper stepper)
{
    Progress progress = {*errand, game, &watch->guards};
    resolve_idash(&progress);
    Point stairs;
    const bool stairs_were_known = view_stairs(game, &stairs);
    watch_start(watch, game);
    Stop stop = {STOP_NONE};
    Command command = {0};
    while (stop.reason == STOP_NONE) {
        stop = plan(&progress, &command);
        if (stop.reason != STOP_NONE)
            break;
        const Point expected = destination(game, &command);
        stepper.step(stepper.owner, &command);
        progress.steps++;
        stop = watch_judge(watch, game);
        // The hero ran into something unseen, or was moved without a word.
        if (stop.reason == STOP_NONE && !point_equal(view_hero(game).at, expected))
            stop.reason = STOP_ALARM;
        if (stop.reason == STOP_NONE &&
            (progress.steps == MAX_STEPS || has_found_something(&progress, stairs_were_known)))
            stop.reason = STOP_ARRIVED;
    }
    return (ErrandResult){stop, progress.steps, command};
}
