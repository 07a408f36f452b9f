#include "tsubomori/rules/skills.h"

#include "tsubomori/rules/combat.h"
#include "tsubomori/rules/effects.h"
#include "tsubomori/rules/health.h"
#include "tsubomori/rules/sight.h"

bool monster_senses_hero(const Game *game, const Creature *monster)
{
    const Creature *hero = world_hero(&game->world);
    const Floor *floor = &game->world.floor;
    if (creature_is(monster, STATUS_BLINDNESS) ||
        (creature_has(hero, TRAIT_UNSEEN) && !creature_has(monster, TRAIT_SEES_UNSEEN)))
        return false;
    return point_distance(monster->at, hero->at) <= game->content->rules.notice_distance ||
           creature_has(monster, TRAIT_SENSES_MONSTERS) ||
           floor_shows(floor, monster->at, hero->at) || floor_shows(floor, hero->at, monster->at);
}

static Creature *ally_to_help(const Game *game, const Creature *monster, bool hurt_only)
{
    const World *world = &game->world;
    const Creature *best = NULL;
    for (const Creature *ally = world->creatures + 1;
         ally < world->creatures + world->creature_count; ally++) {
        if (ally == monster || ally->dead || ally->role != ROLE_FOE || ally->mimicking != NO_KIND ||
            (hurt_only && ally->hp == ally->max_hp) ||
            point_distance(ally->at, monster->at) > creature_numbers(game, monster)->skill_range ||
            !floor_shows(&world->floor, monster->at, ally->at))
            continue;
        const Point hero = world_hero(world)->at;
        if (!best || point_distance(ally->at, hero) < point_distance(best->at, hero))
            best = ally;
    }
    return best ? creature_find(world, best->id) : NULL;
}

Creature *skill_target(const Game *game, const Creature *monster)
{
    const World *world = &game->world;
    const MonsterLevel *numbers = creature_numbers(game, monster);
    const Aim aim = monster_def(game->content, monster->kind)->aim;
    if (numbers->skill.kind == NO_KIND || creature_is(monster, STATUS_SEALED) ||
        (aim != AIM_ANY_TIME && !monster_senses_hero(game, monster)))
        return NULL;

    Creature *hero = world_hero(world);
    switch (aim) {
    case AIM_ADJACENT:
        return can_strike_from(&world->floor, monster, monster->at, hero->at) ? hero : NULL;
    case AIM_LINE:
        return point_in_line(monster->at, hero->at) &&
                       trace_flight(world, monster->at, direction_toward(monster->at, hero->at),
                                    numbers->skill_range)
                               .hit == hero
                   ? hero
                   : NULL;
    case AIM_SIGHT:
        return point_distance(monster->at, hero->at) <= numbers->skill_range ? hero : NULL;
    case AIM_ALLY:
    case AIM_HURT_ALLY:
        return ally_to_help(game, monster, aim == AIM_HURT_ALLY);
    default:
        return creature_find(world, monster->id);
    }
}

void skill_use(Game *game, Creature *monster, Creature *target)
{
    if (target != monster)
        monster->facing = direction_toward(monster->at, target->at);
    report(game, (Report){EVENT_SKILL, MSG_NONE, .actor = monster, .target = target});
    effect_apply(
        game, creature_numbers(game, monster)->skill,
        (Occasion){monster, target, .direction = monster->facing, .cause = cause_of(monster)});
}
