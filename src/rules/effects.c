#include "tsubomori/rules/effects.h"

#include "tsubomori/rules/dice.h"
#include "tsubomori/rules/health.h"
#include "tsubomori/rules/shop.h"
#include "tsubomori/rules/sight.h"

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

bool effect_apply(Game *game, Effect effect, Occasion occasion)
{
    if (effect.kind == NO_KIND || game_is_over(game) || (occasion.target && occasion.target->dead))
        return false;
    occasion.amount = effect.power;
    if (occasion.target) {
        occasion.at = occasion.target->at;
        unmask(game, occasion.target);
        if (creature_is_hero(occasion.user))
            anger_keeper(game, occasion.target);
    }
    // What is done to someone unseen must not show, or it would betray them.
    const bool was_seen = !occasion.target || hero_sees_creature(&game->world, occasion.target);
    const int events_before = game->events.count;
    const Injury outer_doer = rehearsal_begin_effect(game, &occasion);
    const bool worked = game->hooks.run_effect(game->hooks.host, game, effect.kind, &occasion);
    rehearsal_end_effect(game, outer_doer);
    return worked && (was_seen || game->events.count > events_before);
}

static void reach(Game *game, Effect effect, Occasion occasion, Creature *target, Result *result)
{
    if (!target || target->dead)
        return;
    occasion.target = target;
    unmask(game, target);
    result->reached |= hero_sees_creature(&game->world, target);
    result->noticed |= effect_apply(game, effect, occasion);
}

static void report_bolt(Game *game, const Occasion *occasion, const Creature *hit, Point end)
{
    report(game, (Report){EVENT_FLIGHT, .actor = occasion->user, .target = hit,
                          .from = occasion->at, .to = end});
}

static Result deliver_bolt(Game *game, Effect effect, Occasion occasion, bool works_on_walls)
{
    Result result = {0};
    const Flight flight = trace_flight(game, occasion.at, occasion.direction, UNLIMITED_RANGE);
    report_bolt(game, &occasion, flight.hit, flight.hit ? flight.end : flight.last_open);
    Creature *target = flight.hit;
    if (target && occasion.user && creature_has(target, TRAIT_REFLECTS_BOLTS)) {
        report(game, (Report){EVENT_ALARM, MSG_REFLECTS, .actor = target});
        target = occasion.user;
        occasion.user = flight.hit;
        occasion.direction = direction_opposite(occasion.direction);
    }
    reach(game, effect, occasion, target, &result);
    if (!target && works_on_walls) {
        occasion.at = flight.end;
        result.noticed = effect_apply(game, effect, occasion);
    }
    return result;
}

static Point beam_end(const World *world, const Occasion *occasion)
{
    Point end = occasion->at;
    while (!floor_is_wall(&world->floor, point_step(end, occasion->direction)))
        end = point_step(end, occasion->direction);
    return end;
}

static bool area_holds(const World *world, Delivery delivery, const Occasion *occasion, Point at)
{
    const int distance = point_distance(occasion->at, at);
    switch (delivery) {
    case DELIVER_SELF:
        return distance == 0;
    case DELIVER_FRONT:
        return point_equal(at, point_step(occasion->at, occasion->direction));
    case DELIVER_BEAM:
        return point_in_line(occasion->at, at) &&
               direction_toward(occasion->at, at) == occasion->direction &&
               distance <= point_distance(occasion->at, beam_end(world, occasion));
    case DELIVER_AROUND:
        return distance == 1;
    case DELIVER_BLAST:
        return distance <= 1;
    case DELIVER_ROOM:
        return distance > 0 && floor_shows(&world->floor, occasion->at, at);
    default:
        return distance > 0;
    }
}

// The targets are settled first, so that one that is moved or created is not reached again.
static Result deliver_to_area(Game *game, Effect effect, Delivery delivery, Occasion occasion)
{
    World *world = &game->world;
    Creature *targets[MAX_CREATURES];
    int count = 0;
    for (Creature *creature = world->creatures; creature < world->creatures + world->creature_count;
         creature++) {
        // What sweeps a whole room or floor spares the keeper, who would take it badly.
        const bool spared = creature->role == ROLE_KEEPER &&
                            (delivery == DELIVER_ROOM || delivery == DELIVER_FLOOR);
        if (!creature->dead && !spared && area_holds(world, delivery, &occasion, creature->at))
            targets[count++] = creature;
    }
    if (delivery == DELIVER_BEAM)
        report_bolt(game, &occasion, NULL, beam_end(world, &occasion));
    Result result = {0};
    for (int i = 0; i < count; i++) {
        Occasion each = occasion;
        if (!point_equal(occasion.at, targets[i]->at))
            each.direction = direction_toward(occasion.at, targets[i]->at);
        reach(game, effect, each, targets[i], &result);
    }
    return result;
}

Result effect_deliver(Game *game, Effect effect, Delivery delivery, Occasion occasion)
{
    occasion.target = NULL;
    if (delivery == DELIVER_ITEM)
        return (Result){true, effect_apply(game, effect, occasion)};
    if (delivery == DELIVER_BOLT || delivery == DELIVER_BOLT_ANY)
        return deliver_bolt(game, effect, occasion, delivery == DELIVER_BOLT_ANY);
    return deliver_to_area(game, effect, delivery, occasion);
}

static void run_reflex(Game *game, Effect effect, Creature *owner, Creature *other)
{
    if (effect.kind == NO_KIND || owner->dead || other->dead ||
        !dice_percent(dice_of(game), effect.chance, creature_is_hero(owner) ? GOOD_LUCK : A_TRICK))
        return;
    effect_apply(game, effect,
                 (Occasion){owner, other, .direction = direction_toward(owner->at, other->at),
                            .cause = cause_of(owner)});
}

bool has_reflex(const Game *game, const Creature *owner, Reflex reflex)
{
    bool found = creature_numbers(game, owner)->reflexes[reflex].kind != NO_KIND;
    const RuneList runes = creature_runes(&game->world, game->content, owner);
    for (int i = 0; i < runes.count; i++)
        found |= runes.at[i]->reflexes[reflex].kind != NO_KIND;
    return found && !creature_is(owner, STATUS_SEALED);
}

// What the owner's data adds to the forecast.
static int declared_harm(const Game *game, Reflex reflex, const Creature *owner,
                         const Creature *other)
{
    if (reflex == REFLEX_HIT)
        return creature_is_hero(other) ? creature_numbers(game, owner)->hit_harm : 0;
    const bool beside = point_distance(owner->at, world_hero(&game->world)->at) == 1;
    return beside ? creature_numbers(game, owner)->hurt_harm : 0;
}

void run_reflexes(Game *game, Reflex reflex, Creature *owner, Creature *other)
{
    if (owner->dead || creature_is(owner, STATUS_SEALED))
        return;
    const int harm_before = rehearsal_harm_so_far(game);
    const int declared = declared_harm(game, reflex, owner, other);
    run_reflex(game, creature_numbers(game, owner)->reflexes[reflex], owner, other);
    const RuneList runes = creature_runes(&game->world, game->content, owner);
    for (int i = 0; i < runes.count; i++)
        run_reflex(game, runes.at[i]->reflexes[reflex], owner, other);
    rehearsal_raise_to(game, owner, harm_before, declared);
}
