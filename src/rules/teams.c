#include "tsubomori/rules/teams.h"

bool shares_lair(const Floor *floor, const Creature *guardian, const Creature *other)
{
    const int room = tile_at(floor, guardian->at)->room;
    return point_distance(guardian->at, other->at) <= 1 ||
           (room != NO_ROOM && room == tile_at(floor, other->at)->room);
}

bool senses(const Game *game, const Creature *monster, const Creature *other)
{
    const Floor *floor = &game->world.floor;
    if (creature_is(monster, STATUS_BLINDNESS) || other->mimicking != NO_KIND ||
        (creature_has(other, TRAIT_UNSEEN) && !creature_has(monster, TRAIT_SEES_UNSEEN)))
        return false;
    // It would strike at a hero in the doorway, who could not see it.
    if (creature_has(monster, TRAIT_KEEPS_LAIR))
        return shares_lair(floor, monster, other);
    return point_distance(monster->at, other->at) <= game->content->rules.notice_distance ||
           creature_has(monster, TRAIT_SENSES_MONSTERS) ||
           floor_shows(floor, monster->at, other->at) || floor_shows(floor, other->at, monster->at);
}

// An ally lets sleepers lie, and does not stray from the hero.
static bool is_worth_fighting(const Game *game, const Creature *monster, const Creature *other)
{
    if (!creature_is_ally(monster))
        return true;
    const int from_hero = point_distance(other->at, world_hero(&game->world)->at);
    return other->slumber == SLUMBER_AWAKE &&
           (point_distance(monster->at, other->at) == 1 || monster->job == JOB_SENTRY ||
            from_hero <= game->content->rules.ally_leash);
}

// Lower comes first: one that it can strike now, then whoever hurt it, then the nearest.
static int precedence(const Game *game, const Creature *monster, const Creature *other)
{
    const bool in_reach = can_strike_from(&game->world.floor, monster, monster->at, other->at);
    return (2 * !in_reach + (monster->grudge != other->id)) * MAX_MAP_WIDTH +
           point_distance(monster->at, other->at);
}

Creature *choose_enemy(const Game *game, const Creature *monster)
{
    const World *world = &game->world;
    Creature *best = NULL;
    for (Creature *other = world_hero(world),
                  *end = other + (world->has_feuds ? world->creature_count : 1);
         other < end; other++)
        if (!other->dead && hostile(monster, other) && is_worth_fighting(game, monster, other) &&
            (!best || precedence(game, monster, other) < precedence(game, monster, best)) &&
            senses(game, monster, other))
            best = other;
    return best;
}
