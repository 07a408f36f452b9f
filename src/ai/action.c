// Move, skill or attack.
#include "tsubomori/ai/ai.h"

#include "walker.h"

#include "tsubomori/rules/combat.h"
#include "tsubomori/rules/skills.h"

bool is_fleeing(const Game *game, const Creature *monster)
{
    return creature_is(monster, STATUS_FEAR) ||
           (creature_has(monster, TRAIT_THIEF) &&
            items_in(&game->world, place_in_pack(monster->id)).count > 0);
}

// A blunderer hits whoever is in its way, friend or foe.
static Intent blunder(const Game *game, const Creature *monster, Direction direction)
{
    const Point ahead = point_step(monster->at, direction);
    const bool bumps = creature_at(&game->world, ahead) &&
                       can_strike_from(&game->world.floor, monster, monster->at, ahead);
    return (Intent){bumps ? INTENT_ATTACK : INTENT_MOVE, direction, monster->mind};
}

static Intent choose_freely(const Game *game, const Creature *monster, Rng *rng)
{
    const Creature *hero = world_hero(&game->world);
    Intent intent = {INTENT_MOVE, NO_DIRECTION, monster->mind};
    if (monster->role == ROLE_KEEPER)
        return intent;
    const bool senses_hero = monster_senses_hero(game, monster);
    if (senses_hero) {
        intent.mind.hunting = true;
        intent.mind.last_seen = hero->at;
    }
    if (is_fleeing(game, monster))
        return intent;
    if (creature_has(monster, TRAIT_ERRATIC) &&
        rng_percent(rng, game->content->rules.erratic_chance)) {
        intent.direction = (Direction)rng_below(rng, DIR_COUNT);
    } else if (skill_target(game, monster) &&
               rng_percent(rng, creature_numbers(game, monster)->skill.chance)) {
        intent.kind = INTENT_SKILL;
    } else if (senses_hero && can_strike_from(&game->world.floor, monster, monster->at, hero->at)) {
        intent.kind = INTENT_ATTACK;
        intent.direction = direction_toward(monster->at, hero->at);
    }
    return intent;
}

Intent ai_choose_action(const Game *game, const Creature *monster, Rng *rng)
{
    Intent intent;
    if (creature_is(monster, STATUS_CONFUSION))
        intent = blunder(game, monster, (Direction)rng_below(rng, DIR_COUNT));
    else if (creature_is(monster, STATUS_BLINDNESS))
        intent =
            blunder(game, monster,
                    floor_is_wall(&game->world.floor, point_step(monster->at, monster->facing)) ||
                            rng_percent(rng, game->content->rules.wander_whim)
                        ? (Direction)rng_below(rng, DIR_COUNT)
                        : monster->facing);
    else
        intent = choose_freely(game, monster, rng);
    if (intent.kind == INTENT_MOVE &&
        (creature_has(monster, TRAIT_STILL) || creature_is(monster, STATUS_ROOTED)))
        intent.kind = INTENT_STAY;
    return intent;
}
