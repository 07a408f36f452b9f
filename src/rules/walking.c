#include "tsubomori/rules/walking.h"

#include "tsubomori/rules/combat.h"
#include "tsubomori/rules/dice.h"
#include "tsubomori/rules/footing.h"
#include "tsubomori/rules/movement.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/talk.h"
#include "tsubomori/rules/terrain.h"

// By how the tile looks, so that no refusal gives a disguise away.
static Message terrain_refusal(const Game *game, Direction direction)
{
    const Floor *floor = &game->world.floor;
    const Creature *hero = world_hero(&game->world);
    const Gait gait = creature_gait(hero);
    const Point to = point_step(hero->at, direction);
    const TerrainKind kind = floor_apparent_terrain(floor, game->content, to);
    const TerrainDef *terrain = &game->content->terrains[kind];
    const bool crosses = gait >= terrain->crossed_by && rect_holds(floor_interior(floor), to);
    if (creature_is(hero, STATUS_ROOTED))
        return MSG_ROOTED;
    if (!crosses && kind == TERRAIN_WALL)
        return MSG_BLOCKED;
    if (gait != GAIT_THROUGH_WALLS && floor_corner_blocks(floor, hero->at, direction))
        return MSG_CORNER;
    if (crosses)
        return MSG_NONE;
    if (terrain->opens_to != NO_KIND)
        return door_refusal(game, terrain);
    if (terrain->turned_by[ELEMENT_CUTTING] != NO_KIND)
        return MSG_NEEDS_CUTTING;
    return kind == TERRAIN_WATER ? MSG_WATER : MSG_CANNOT_CROSS;
}

Message hero_swap_refusal(const Game *game, const Creature *other)
{
    const Creature *hero = world_hero(&game->world);
    const Message refusal = terrain_refusal(game, direction_toward(hero->at, other->at));
    return refusal == MSG_NONE &&
                   !floor_supports(&game->world.floor, other->at, creature_gait(hero))
               ? MSG_OCCUPIED
               : refusal;
}

bool hero_move_is_talk(const Game *game, Direction direction)
{
    const Creature *hero = world_hero(&game->world);
    const Creature *other = creature_at(&game->world, point_step(hero->at, direction));
    return other && other->team == TEAM_NEUTRAL && !creature_is(hero, STATUS_CONFUSION) &&
           talk_refusal(game, direction) == MSG_NONE;
}

Message hero_move_refusal(const Game *game, Direction direction, bool may_attack)
{
    const Creature *hero = world_hero(&game->world);
    const Point to = point_step(hero->at, direction);
    const Creature *other = creature_at(&game->world, to);
    if (creature_is(hero, STATUS_CONFUSION) || (may_attack && hero_move_is_talk(game, direction)))
        return MSG_NONE;
    if (!other)
        return terrain_refusal(game, direction);
    const bool is_seen = hero_sees_creature(&game->world, other);
    if (!can_strike_from(&game->world.floor, hero, hero->at, to))
        return is_seen ? MSG_CORNER : terrain_refusal(game, direction);
    if (creature_yields(other))
        return hero_swap_refusal(game, other);
    if (other->team == TEAM_NEUTRAL)
        return other->job == JOB_KEEPER ? MSG_KEEPER_IN_WAY : MSG_OCCUPIED;
    return may_attack || !is_seen ? MSG_NONE : MSG_OCCUPIED;
}

void hero_trade_places(Game *game, Creature *other, bool pick_up)
{
    World *world = &game->world;
    Creature *hero = world_hero(world);
    const Point from = hero->at;
    const Point to = other->at;
    world->steps++;
    creature_put(world, other, from);
    creature_put(world, hero, to);
    other->facing = direction_toward(to, from);
    other->mind.detour = 0;
    world->needs_settling = true;
    arrive(game, hero, from, pick_up);
    if (point_equal(other->at, from))
        footing_enter(game, other, other->facing);
}

// Gives whether the way is open, once any door has been opened and any disguise found out.
static bool make_way(Game *game, Direction direction)
{
    const Floor *floor = &game->world.floor;
    const Creature *hero = world_hero(&game->world);
    const Point to = point_step(hero->at, direction);
    if (terrain_refusal(game, direction) != MSG_NONE)
        return false;
    if (floor_supports(floor, to, creature_gait(hero)))
        return true;
    terrain_uncover(game, to);
    if (terrain_refusal(game, direction) == MSG_NONE)
        door_open(game, to);
    return floor_supports(floor, to, creature_gait(hero)) && !creature_at(&game->world, to) &&
           point_distance(hero->at, to) == 1;
}

void hero_move(Game *game, Direction direction, bool pick_up)
{
    World *world = &game->world;
    Creature *hero = world_hero(world);
    if (creature_is(hero, STATUS_CONFUSION))
        direction = dice_direction(dice_of(game), direction, CHOICE_WEIGHTY);
    hero->facing = direction;
    const Point from = hero->at;
    const Point to = point_step(from, direction);
    Creature *other = creature_at(world, to);
    if (other && !team_is_peaceful(other->team) && can_strike_from(&world->floor, hero, from, to)) {
        swing(game, hero);
    } else if (other && creature_yields(other) && hero_swap_refusal(game, other) == MSG_NONE) {
        hero_trade_places(game, other, pick_up);
    } else if (other || !make_way(game, direction)) {
        report(game, (Report){EVENT_NOTE, MSG_STUMBLES, .actor = hero});
    } else {
        world->steps++;
        creature_put(world, hero, to);
        arrive(game, hero, from, pick_up);
    }
}
