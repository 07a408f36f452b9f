#include "tsubomori/rules/effects.h"

#include "tsubomori/rules/rehearsal.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/temper.h"

// The hero cannot know whether it is rock or open ground that lies past the edge of their map.
static Flight end_at_edge_of_map(const Game *game, Flight flight, Point from, Direction direction)
{
    for (Point at = from; !point_equal(at, flight.end); at = point_step(at, direction)) {
        const Point next = point_step(at, direction);
        if (tile_at(&game->world.floor, next)->known_terrain != TERRAIN_UNKNOWN)
            continue;
        const bool rock = rehearsal_choose(game->rehearsal, 2, CHOICE_WEIGHTY) == 0;
        return (Flight){at, rock ? next : at, rock};
    }
    return flight;
}

Flight trace_flight(const Game *game, Point from, Direction direction, int range)
{
    const World *world = &game->world;
    const bool is_rehearsed = game->rehearsal != NULL;
    Flight flight = {.last_open = from, .end = from};
    for (int i = 0; i < range && !flight.blocked; i++) {
        flight.end = point_step(flight.last_open, direction);
        const bool wall = floor_is_wall(&world->floor, flight.end);
        flight.hit = wall ? NULL : creature_at(world, flight.end);
        flight.blocked = wall || flight.hit;
        if (!flight.blocked)
            flight.last_open = flight.end;
    }
    return is_rehearsed && !flight.hit ? end_at_edge_of_map(game, flight, from, direction) : flight;
}

Result effect_apply(Game *game, Effect effect, EffectContext context)
{
    if (effect.kind == NO_KIND || game_is_over(game) || (context.target && context.target->dead))
        return (Result){0};
    context.amount = effect.power;
    if (context.target) {
        context.at = context.target->at;
        unmask(game, context.target);
        if (creature_is_hero(context.user))
            anger_keeper(game, context.target);
    }
    // What is done to someone unseen must not show, or it would betray them.
    const bool was_seen = !context.target || hero_sees_creature(&game->world, context.target);
    const unsigned reports_before = game->reports;
    const Injury outer_doer = rehearsal_begin_effect(game, &context);
    const bool worked = game->hooks.call_effect(game->hooks.host, game, effect.kind, &context);
    rehearsal_end_effect(game, outer_doer);
    const bool told = game->reports != reports_before;
    return (Result){was_seen, worked && (was_seen || told), told};
}

static void reach(Game *game, Effect effect, EffectContext context, Creature *target,
                  Result *result)
{
    if (!target || target->dead)
        return;
    context.target = target;
    result->told |= target->mimicking != NO_KIND;
    unmask(game, target);
    result->reached |= hero_sees_creature(&game->world, target);
    const Result one = effect_apply(game, effect, context);
    result->noticed |= one.noticed;
    result->told |= one.told;
}

static void report_bolt(Game *game, const EffectContext *context, const Creature *hit, Point end)
{
    report(game, (Report){EVENT_FLIGHT, .actor = context->user, .target = hit, .from = context->at,
                          .to = end});
}

static Result deliver_bolt(Game *game, Effect effect, EffectContext context, bool works_on_walls)
{
    Result result = {0};
    const Flight flight = trace_flight(game, context.at, context.direction, UNLIMITED_RANGE);
    report_bolt(game, &context, flight.hit, flight.hit ? flight.end : flight.last_open);
    Creature *target = flight.hit;
    if (target && context.user && creature_has(target, TRAIT_REFLECTS_BOLTS)) {
        report(game, (Report){EVENT_ALARM, MSG_REFLECTS, .actor = target});
        result.told = true;
        target = context.user;
        context.user = flight.hit;
        context.direction = direction_opposite(context.direction);
    }
    reach(game, effect, context, target, &result);
    if (!target && works_on_walls) {
        context.at = flight.end;
        result = effect_apply(game, effect, context);
        result.reached = false;
    }
    return result;
}

static Point beam_end(const World *world, const EffectContext *context)
{
    Point end = context->at;
    while (!floor_is_wall(&world->floor, point_step(end, context->direction)))
        end = point_step(end, context->direction);
    return end;
}

static bool area_holds(const World *world, Delivery delivery, const EffectContext *context,
                       Point at)
{
    const int distance = point_distance(context->at, at);
    switch (delivery) {
    case DELIVER_SELF:
        return distance == 0;
    case DELIVER_FRONT:
        return point_equal(at, point_step(context->at, context->direction));
    case DELIVER_BEAM:
        return point_in_line(context->at, at) &&
               direction_toward(context->at, at) == context->direction &&
               distance <= point_distance(context->at, beam_end(world, context));
    case DELIVER_AROUND:
        return distance == 1;
    case DELIVER_BLAST:
        return distance <= 1;
    case DELIVER_ROOM:
        return distance > 0 && floor_shows(&world->floor, context->at, at);
    default:
        return distance > 0;
    }
}

// The targets are settled first, so that one that is moved or created is not reached again.
static Result deliver_to_area(Game *game, Effect effect, Delivery delivery, EffectContext context)
{
    World *world = &game->world;
    Creature *targets[MAX_CREATURES];
    int count = 0;
    for (Creature *creature = world->creatures; creature < world->creatures + world->creature_count;
         creature++) {
        // What sweeps a whole room or floor spares the keeper, who would take it badly.
        const bool spared = creature->role == ROLE_KEEPER &&
                            (delivery == DELIVER_ROOM || delivery == DELIVER_FLOOR);
        if (!creature->dead && !spared && area_holds(world, delivery, &context, creature->at))
            targets[count++] = creature;
    }
    if (delivery == DELIVER_BEAM)
        report_bolt(game, &context, NULL, beam_end(world, &context));
    Result result = {0};
    for (int i = 0; i < count; i++) {
        EffectContext each = context;
        if (!point_equal(context.at, targets[i]->at))
            each.direction = direction_toward(context.at, targets[i]->at);
        reach(game, effect, each, targets[i], &result);
    }
    return result;
}

Result effect_deliver(Game *game, Effect effect, Delivery delivery, EffectContext context)
{
    context.target = NULL;
    if (delivery == DELIVER_ITEM)
        return effect_apply(game, effect, context);
    if (delivery == DELIVER_BOLT || delivery == DELIVER_BOLT_ANY)
        return deliver_bolt(game, effect, context, delivery == DELIVER_BOLT_ANY);
    return deliver_to_area(game, effect, delivery, context);
}
