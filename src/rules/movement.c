#include "tsubomori/rules/movement.h"

#include "tsubomori/rules/dice.h"
#include "tsubomori/rules/footing.h"
#include "tsubomori/rules/goals.h"
#include "tsubomori/rules/landing.h"
#include "tsubomori/rules/pack.h"
#include "tsubomori/rules/reach.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/shop.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/traps.h"

static void wake_monster_house(Game *game)
{
    World *world = &game->world;
    const Rect bounds =
        world->floor.rooms[tile_at(&world->floor, world_hero(world)->at)->room].bounds;
    const char *opening = "";
    bool has_foe = false;
    for (Point p = rect_first(bounds); rect_holds(bounds, p); p = rect_next(bounds, p)) {
        Creature *sleeper =
            tile_at(&world->floor, p)->marks & MARK_HOUSE ? creature_at(world, p) : NULL;
        if (sleeper && sleeper->slumber == SLUMBER_NAP)
            sleeper->slumber = SLUMBER_AWAKE;
        has_foe |= sleeper && !team_is_peaceful(sleeper->team);
        if (sleeper && !*opening && !creature_is_hero(sleeper))
            opening = monster_def(game->content, sleeper->kind)->opening;
    }
    for (Point p = rect_first(bounds); rect_holds(bounds, p); p = rect_next(bounds, p)) {
        Tile *tile = tile_to_change(&world->floor, p);
        tile->marks |= tile->marks & MARK_HOUSE && has_foe && !*opening ? MARK_WOKEN : 0;
        tile->marks &= (uint8_t)~MARK_HOUSE;
    }
    if (has_foe)
        report(game, (Report){EVENT_ALARM, .message = *opening ? MSG_LAIR : MSG_MONSTER_HOUSE});
    show_scene(game, opening);
}

static void stir_nappers(Game *game, Point from)
{
    World *world = &game->world;
    const Creature *hero = world_hero(world);
    const int left = tile_at(&world->floor, from)->room;
    const int entered = tile_at(&world->floor, hero->at)->room;
    for (int i = 1; i < world->creature_count && !creature_has(hero, TRAIT_QUIET); i++) {
        Creature *monster = &world->creatures[i];
        if (monster->slumber != SLUMBER_NAP || monster->dead)
            continue;
        const int room = tile_at(&world->floor, monster->at)->room;
        const bool crossed =
            left != entered && room != NO_ROOM && (room == left || room == entered);
        if ((crossed || point_distance(monster->at, hero->at) == 1) &&
            dice_percent(dice_of(game), game->content->rules.wake_chance, SLIGHT_BAD_LUCK)) {
            monster->slumber = SLUMBER_AWAKE;
            report(game, (Report){EVENT_NOTE, MSG_WAKES, .actor = monster});
        }
    }
}

void hero_look_around(Game *game, bool pick_up)
{
    World *world = &game->world;
    const Point at = world_hero(world)->at;
    tile_to_change(&world->floor, at)->marks |= MARK_TRODDEN;
    world->floor.rooms[tile_at(&world->floor, at)->room].visited = true;
    if (tile_at(&world->floor, at)->marks & MARK_HOUSE)
        wake_monster_house(game);
    shop_follow_hero(game);
    for (int i = 0; i < world->floor.sign_count; i++)
        if (point_equal(world->floor.signs[i].at, at))
            report(game, (Report){EVENT_SIGN, .message = world->floor.signs[i].message});
    if (floor_is_stairs(&world->floor, at))
        report(game, (Report){EVENT_NOTE, .message = MSG_ON_STAIRS});
    if (item_at(world, at))
        hero_finds_item(game, item_at(world, at), pick_up);
}

void arrive(Game *game, Creature *creature, Point from, bool pick_up)
{
    World *world = &game->world;
    const Point at = creature->at;
    if (creature_is_hero(creature)) {
        const int room = tile_at(&world->floor, at)->room;
        world->sight_is_stale |= room == NO_ROOM || room != tile_at(&world->floor, from)->room ||
                                 creature_is(creature, STATUS_BLINDNESS) ||
                                 world->floor.rooms[room].has_screens;
        sight_refresh(game);
        stir_nappers(game, from);
        hero_look_around(game, pick_up);
    }
    game_trigger(
        game, TRIGGER_MOVED,
        &(EffectContext){.target = creature, .at = at, .direction = direction_toward(from, at)});
    if (!creature->dead && point_equal(creature->at, at))
        trap_spring(game, creature);
    if (point_equal(creature->at, at))
        footing_enter(game, creature, direction_toward(from, at));
}

static void warp(Game *game, Creature *creature, Point to)
{
    const Point from = creature->at;
    report(game, (Report){EVENT_WARP, .target = creature, .from = from, .to = from});
    creature_put(&game->world, creature, to);
    creature->mind.detour = 0;
    if (creature_is_hero(creature))
        rehearsal_note_tangle(game);
}

bool relocate(Game *game, Creature *creature, Point to)
{
    World *world = &game->world;
    const Point from = creature->at;
    if (creature->dead || !rect_holds(floor_interior(&world->floor), to))
        return false;
    // Its own tile may well be the nearest.
    tile_to_change(&world->floor, from)->occupant = 0;
    const bool moves =
        find_standing_room(world, to, creature_gait(creature), &to) && !point_equal(to, from);
    creature_put(world, creature, from);
    if (moves) {
        warp(game, creature, to);
        arrive(game, creature, from, false);
    }
    return moves;
}

// The nearest, through whatever lies between.
static bool find_any_standing_room(const World *world, const Creature *creature, Point *found)
{
    const Rect all = floor_interior(&world->floor);
    int nearest = INT_MAX;
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p)) {
        if (floor_supports(&world->floor, p, creature_gait(creature)) && !creature_at(world, p) &&
            point_distance_squared(p, creature->at) < nearest) {
            nearest = point_distance_squared(p, creature->at);
            *found = p;
        }
    }
    return nearest != INT_MAX;
}

void settle(Game *game, Creature *creature)
{
    Point to;
    if (!creature->dead &&
        !floor_supports(&game->world.floor, creature->at, creature_gait(creature)) &&
        !relocate(game, creature, creature->at) &&
        find_any_standing_room(&game->world, creature, &to))
        relocate(game, creature, to);
}

// Of all the places where it could land, only "beside the other side" and "far away" differ.
static bool rehearse_teleport(Game *game, Creature *creature)
{
    World *world = &game->world;
    const int room = tile_at(&world->floor, creature->at)->room;
    const bool shut_in = room != NO_ROOM && world->floor.rooms[room].exit_count == 0;
    const bool is_hero = creature_is_hero(creature);
    Point landings[UINT8_MAX];
    int count = 0;
    for (int i = is_hero; i < (is_hero ? world->creature_count : 1); i++) {
        for (Direction side = 0; side < DIR_COUNT && count < UINT8_MAX - 1; side++) {
            landings[count] = point_step(world->creatures[i].at, side);
            count += can_arrive_on(&world->floor, landings[count], shut_in ? NO_ROOM : room);
        }
    }
    game->rehearsal->uncertain |= is_hero;
    const int option = rehearsal_choose(game->rehearsal, count + 1, CHOICE_WEIGHTY);
    if (option < count)
        return relocate(game, creature, landings[option]);
    for (int i = 1; i < world->creature_count; i++)
        if (is_hero || &world->creatures[i] == creature)
            creature_remove(world, &world->creatures[i]);
    return true;
}

bool teleport(Game *game, Creature *creature)
{
    world_remove_threats(&game->world, creature->id);
    if (game->rehearsal)
        return rehearse_teleport(game, creature);
    Point to;
    if (!random_free_tile(game, false, tile_at(&game->world.floor, creature->at)->room, &to) &&
        !random_free_tile(game, false, NO_ROOM, &to))
        return false;
    creature->mind.hunting = false;
    return relocate(game, creature, to);
}

bool swap_places(Game *game, Creature *a, Creature *b)
{
    if (a == b || a->dead || b->dead)
        return false;
    const Point a_was = a->at;
    const Point b_was = b->at;
    warp(game, a, b_was);
    warp(game, b, a_was);
    settle(game, a);
    settle(game, b);
    if (!a->dead && point_equal(a->at, b_was))
        arrive(game, a, a_was, false);
    if (!b->dead && point_equal(b->at, a_was))
        arrive(game, b, b_was, false);
    return true;
}

Shove shove(Game *game, Creature *creature, Direction direction, int distance)
{
    const Flight flight = trace_flight(game, creature->at, direction, distance, TILE_STOPS_FLYERS);
    const Shove result = {point_distance(creature->at, flight.last_open), flight.blocked,
                          flight.hit};
    // Someone out of sight could stop it sooner.
    if (!creature_is_hero(creature) && !hero_sees_tile(&game->world, flight.last_open))
        rehearsal_note_unknowable(game);
    relocate(game, creature, flight.last_open);
    return result;
}
