#include "tsubomori/rules/effects.h"

#include "tsubomori/rules/elements.h"
#include "tsubomori/rules/rehearsal.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/status.h"
#include "tsubomori/rules/teams.h"
#include "tsubomori/rules/temper.h"

Result effect_apply(Game *game, Effect effect, EffectContext context)
{
    if (effect.kind == NO_KIND || game_is_over(game) || (context.target && context.target->dead))
        return (Result){0};
    context.amount = effect.power;
    context.element = effect.element;
    if (context.target) {
        context.at = context.target->at;
        unmask(game, context.target);
        if (creature_is_hero(context.user))
            anger(game, context.target);
        statuses_remedy(game, context.target, (Remedy){.element = effect.element});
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

static void apply_to(Game *game, Effect effect, EffectContext context, Creature *target,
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

// Whom a delivery reaches. They are settled first, so that one that is moved or created is not
// reached again.
typedef struct {
    Creature *at[MAX_CREATURES];
    int count;
    Point end; // of a bolt or a beam: the tile that stopped it
} Targets;

static void aim_bolt(Game *game, Targets *targets, const EffectContext *context)
{
    const Flight flight =
        trace_flight(game, context->at, context->direction, UNLIMITED_RANGE, TILE_BLOCKS_BOLTS);
    report_bolt(game, context, flight.hit, flight.hit ? flight.end : flight.last_open);
    targets->end = flight.end;
    if (flight.hit)
        targets->at[targets->count++] = flight.hit;
}

static void aim_at_area(Game *game, Targets *targets, Reach reach, const EffectContext *context)
{
    World *world = &game->world;
    const bool sweeps = reach.delivery == DELIVER_ROOM || reach.delivery == DELIVER_FLOOR;
    for (Creature *creature = world->creatures; creature < world->creatures + world->creature_count;
         creature++)
        if (!creature->dead && !(sweeps && is_spared_by(creature, context->user)) &&
            reach_covers(&world->floor, reach, creature->at))
            targets->at[targets->count++] = creature;
    if (reach.delivery == DELIVER_BEAM) {
        const Point last = beam_end(&world->floor, reach.from, reach.direction);
        report_bolt(game, context, NULL, last);
        targets->end = point_step(last, reach.direction);
    }
}

static void add_conducted(Game *game, Targets *targets, const Splash *splash, Element element)
{
    World *world = &game->world;
    for (Creature *creature = world->creatures; creature < world->creatures + world->creature_count;
         creature++) {
        bool is_new = !creature->dead && splash_reaches(splash, game, creature, element);
        for (int i = 0; i < targets->count; i++)
            is_new &= targets->at[i] != creature;
        if (is_new)
            targets->at[targets->count++] = creature;
    }
}

static Result apply_to_all(Game *game, Effect effect, Reach reach, EffectContext context,
                           const Targets *targets)
{
    const bool is_bolt = reach.delivery == DELIVER_BOLT || reach.delivery == DELIVER_BOLT_ANY;
    Result result = {0};
    for (int i = 0; i < targets->count; i++) {
        EffectContext each = context;
        Creature *target = targets->at[i];
        if (!point_equal(context.at, target->at))
            each.direction = direction_toward(context.at, target->at);
        if (is_bolt && context.user && point_equal(target->at, targets->end) &&
            creature_has(target, TRAIT_REFLECTS_BOLTS)) {
            report(game, (Report){EVENT_ALARM, MSG_REFLECTS, .actor = target});
            result.told = true;
            each.user = target;
            each.direction = direction_opposite(each.direction);
            target = context.user;
        }
        apply_to(game, effect, each, target, &result);
    }
    if (targets->count == 0 && reach.delivery == DELIVER_BOLT_ANY) {
        context.at = targets->end;
        result = effect_apply(game, effect, context);
        result.reached = false;
    }
    return result;
}

static Result apply_with_element(Game *game, Effect effect, Reach reach, EffectContext context,
                                 Targets *targets)
{
    Splash *splash = allocate(sizeof *splash); // too large for the stack, as effects nest
    splash_find(splash, game, reach, targets->end, effect.element);
    add_conducted(game, targets, splash, effect.element);
    Result result = apply_to_all(game, effect, reach, context, targets);
    result.noticed |= splash_strike(splash, game, effect.element);
    free(splash);
    return result;
}

Result effect_deliver(Game *game, Effect effect, Delivery delivery, EffectContext context)
{
    context.target = NULL;
    if (delivery == DELIVER_ITEM)
        return effect_apply(game, effect, context);
    const Reach reach = {delivery, context.at, context.direction};
    Targets targets;
    targets.count = 0;
    targets.end = context.at;
    if (delivery == DELIVER_BOLT || delivery == DELIVER_BOLT_ANY)
        aim_bolt(game, &targets, &context);
    else
        aim_at_area(game, &targets, reach, &context);
    return effect.element == ELEMENT_NONE
               ? apply_to_all(game, effect, reach, context, &targets)
               : apply_with_element(game, effect, reach, context, &targets);
}
