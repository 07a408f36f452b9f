#include "tsubomori/rules/skills.h"

#include "tsubomori/rules/combat.h"
#include "tsubomori/rules/effects.h"
#include "tsubomori/rules/rehearsal.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/teams.h"

bool monster_is_fleeing(const Game *game, const Creature *monster)
{
    return creature_is(monster, STATUS_FEAR) ||
           (creature_has(monster, TRAIT_THIEF) &&
            items_in(&game->world, place_in_pack(monster->id)).count > 0);
}

static Creature *ally_to_help(const Game *game, const Creature *monster, const Creature *enemy,
                              bool hurt_only)
{
    const World *world = &game->world;
    const Creature *best = NULL;
    for (const Creature *ally = world->creatures; ally < world->creatures + world->creature_count;
         ally++) {
        if (ally == monster || ally->dead || ally->team != monster->team ||
            hostile(ally, monster) || ally->mimicking != NO_KIND ||
            (hurt_only && ally->hp == ally->max_hp) ||
            point_distance(ally->at, monster->at) > creature_numbers(game, monster)->skill_range ||
            !floor_shows(&world->floor, monster->at, ally->at))
            continue;
        if (!best || point_distance(ally->at, enemy->at) < point_distance(best->at, enemy->at))
            best = ally;
    }
    return best ? creature_find(world, best->id) : NULL;
}

static bool line_is_open(const Game *game, Point from, Point to, const Creature *target,
                         bool minds_corners)
{
    const Floor *floor = &game->world.floor;
    const Direction direction = direction_toward(from, to);
    for (Point at = from; point_in_line(at, to);) {
        if (minds_corners && floor_corner_blocks(floor, at, direction))
            return false;
        at = point_step(at, direction);
        if (floor_flags(floor, at) &
            (minds_corners ? TILE_STOPS_FLYERS | TILE_BLOCKS_BOLTS : TILE_BLOCKS_BOLTS))
            return false;
        if (point_equal(at, to))
            return true;
        if (creature_at(&game->world, at) && creature_at(&game->world, at) != target)
            return false;
    }
    return false;
}

static bool has_skill(const Game *game, const Creature *monster)
{
    return creature_numbers(game, monster)->skill.kind != NO_KIND &&
           !creature_is(monster, STATUS_SEALED);
}

bool skill_reaches(const Game *game, const Creature *monster, const Creature *target, Point at)
{
    const Aim aim = monster_def(game->content, monster->kind)->aim;
    if (!has_skill(game, monster))
        return false;
    if (aim == AIM_ADJACENT)
        return can_strike_from(&game->world.floor, monster, monster->at, at);
    return point_distance(monster->at, at) <= creature_numbers(game, monster)->skill_range &&
           (aim == AIM_SIGHT ||
            ((aim == AIM_LINE || aim == AIM_OPEN_LINE) &&
             line_is_open(game, monster->at, at, target, aim == AIM_OPEN_LINE)));
}

Creature *skill_target(const Game *game, const Creature *monster)
{
    const Aim aim = monster_def(game->content, monster->kind)->aim;
    if (!has_skill(game, monster))
        return NULL;
    Creature *enemy = choose_enemy(game, monster);
    // Nobody at peace with the hero uses a skill for no reason, but an ally tends wounds.
    if (!enemy && aim == AIM_HURT_ALLY && creature_is_ally(monster))
        return ally_to_help(game, monster, monster, true);
    if (!enemy && (aim != AIM_ANY_TIME || team_is_peaceful(monster->team)))
        return NULL;
    if (aim == AIM_ALLY || aim == AIM_HURT_ALLY)
        return ally_to_help(game, monster, enemy, aim == AIM_HURT_ALLY);
    if (aim == AIM_SELF || aim == AIM_ANY_TIME)
        return creature_find(&game->world, monster->id);
    return skill_reaches(game, monster, enemy, enemy->at) ? enemy : NULL;
}

// What its data adds to the forecast.
static int declared_harm(const Game *game, const Creature *monster, const Creature *target)
{
    const MonsterLevel *numbers = creature_numbers(game, monster);
    if (!hostile(monster, world_hero(&game->world)))
        return 0;
    if (numbers->skill_blow == 0 || (target != monster && !creature_is_hero(target)))
        return numbers->skill_harm;
    const int ratio = numbers->skill_blow * blow_ratio(game, monster) / 100;
    return numbers->skill_harm +
           damage_range(game, creature_attack(game, monster), ratio, world_hero(&game->world)).high;
}

void skill_use(Game *game, Creature *monster, Creature *target)
{
    if (target != monster)
        monster->facing = direction_toward(monster->at, target->at);
    monster->has_tricked = true;
    report(game, (Report){EVENT_SKILL, MSG_NONE, .actor = monster, .target = target});
    const int harm_before = rehearsal_harm_so_far(game);
    const int declared = declared_harm(game, monster, target);
    const Effect skill = creature_numbers(game, monster)->skill;
    const Delivery delivery = monster_def(game->content, monster->kind)->skill_delivery;
    const EffectContext context = {monster, target,
                                   .at = delivery == DELIVER_BLAST ? target->at : monster->at,
                                   .direction = monster->facing, .cause = cause_of(monster)};
    if (delivery == DELIVER_SELF)
        effect_apply(game, skill, context);
    else
        effect_deliver(game, skill, delivery, context);
    rehearsal_raise_to(game, monster, harm_before, declared);
}
