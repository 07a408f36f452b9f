// The ground that a monster keeps off.
#include "walker.h"

#include "tsubomori/rules/footing.h"
#include "tsubomori/rules/terrain.h"
#include "tsubomori/rules/threats.h"

static bool is_avoided(const Game *game, const Creature *monster, Point at)
{
    return floor_flags(&game->world.floor, at) & TILE_AVOIDED &&
           terrain_is_avoided_by(terrain_at(game, at), monster);
}

bool is_bad_ground(const Game *game, const Creature *monster, Point at)
{
    const World *world = &game->world;
    return is_avoided(game, monster, at) || (world->threat_count > 0 && creature_is_ally(monster) &&
                                             is_threatened(world, monster, at));
}

// One that is on bad ground already will cross more of it to get out.
DirectionSet steps_onto_good_ground(const Walker *walker, Point from, DirectionSet steps)
{
    const Creature *monster = walker->monster;
    const Game *game = walker->game;
    const bool is_getting_out =
        is_bad_ground(game, monster, monster->at) && is_bad_ground(game, monster, from);
    for (DirectionSet rest = steps; rest;) {
        const Direction step = directions_take(&rest);
        const Point to = point_step(from, step);
        // Marks will be gone by its second step.
        const bool is_bad = point_equal(from, monster->at) ? is_bad_ground(game, monster, to)
                                                           : is_avoided(game, monster, to);
        if ((is_bad && !is_getting_out) ||
            (walker->wants_sure_ground &&
             !is_sure_step(monster, terrain_at(game, from), terrain_at(game, to), step)))
            steps &= ~BIT(step);
    }
    return steps;
}

Direction step_to_safety(const Game *game, const Creature *monster, const Creature *enemy)
{
    const World *world = &game->world;
    const Point goal = (enemy ? enemy : world_hero(world))->at;
    Direction best = NO_DIRECTION;
    for (DirectionSet steps = floor_steps(&world->floor, monster->at, creature_gait(monster));
         steps;) {
        const Direction step = directions_take(&steps);
        const Point to = point_step(monster->at, step);
        if (!creature_at(world, to) && !is_bad_ground(game, monster, to) &&
            (best == NO_DIRECTION ||
             point_distance_squared(to, goal) <
                 point_distance_squared(point_step(monster->at, best), goal)))
            best = step;
    }
    return best;
}

Direction step_out_of_doorway(const Game *game, const Creature *monster)
{
    const Floor *floor = &game->world.floor;
    if (!floor_is_by_corridor(floor, monster->at))
        return NO_DIRECTION;
    for (DirectionSet steps = floor_steps(floor, monster->at, GAIT_WALK); steps;) {
        const Direction step = directions_take(&steps);
        const Point to = point_step(monster->at, step);
        if (floor_is_plain_room(floor, to) && !floor_is_by_corridor(floor, to) &&
            !creature_at(&game->world, to))
            return step;
    }
    return NO_DIRECTION;
}
