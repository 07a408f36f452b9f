// Move, skill or attack.
#include "tsubomori/ai/ai.h"

#include "walker.h"

#include "tsubomori/rules/combat.h"
#include "tsubomori/rules/skills.h"

// A blunderer hits whoever is in its way, friend or foe.
static Intent blunder(const Game *game, const Creature *monster, Direction direction)
{
    const Point ahead = point_step(monster->at, direction);
    const bool bumps = creature_at(&game->world, ahead) &&
                       can_strike_from(&game->world.floor, monster, monster->at, ahead);
    return (Intent){bumps ? INTENT_ATTACK : INTENT_MOVE, direction, monster->mind};
}

// The confused go anywhere, and the blind mostly straight on.
static Direction blundering_direction(const Game *game, const Creature *monster, Dice dice)
{
    const World *world = &game->world;
    bool has_neighbour = false;
    for (Direction side = 0; side < DIR_COUNT; side++)
        has_neighbour |= creature_at(world, point_step(monster->at, side)) != NULL;
    const bool strays = creature_is(monster, STATUS_CONFUSION) ||
                        floor_is_wall(&world->floor, point_step(monster->at, monster->facing)) ||
                        dice_percent(dice, game->content->rules.wander_whim, BAD_LUCK);
    return strays ? dice_direction(dice, direction_toward(monster->at, world_hero(world)->at),
                                   has_neighbour ? CHOICE_WEIGHTY : CHOICE_SLIGHT)
                  : monster->facing;
}

static Intent choose_freely(const Game *game, const Creature *monster, Dice dice)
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
    if (monster_is_fleeing(game, monster))
        return intent;
    if (creature_has(monster, TRAIT_ERRATIC) &&
        dice_percent(dice, game->content->rules.erratic_chance, SLIGHT_GOOD_LUCK)) {
        intent.direction =
            dice_direction(dice, direction_toward(monster->at, hero->at), CHOICE_SLIGHT);
    } else if (skill_target(game, monster) &&
               dice_percent(dice, creature_numbers(game, monster)->skill.chance, A_TRICK)) {
        intent.kind = INTENT_SKILL;
    } else if (senses_hero && can_strike_from(&game->world.floor, monster, monster->at, hero->at)) {
        intent.kind = INTENT_ATTACK;
        intent.direction = direction_toward(monster->at, hero->at);
    }
    return intent;
}

Intent ai_choose_action(const Game *game, const Creature *monster, Dice dice)
{
    Intent intent = creature_blunders(monster)
                        ? blunder(game, monster, blundering_direction(game, monster, dice))
                        : choose_freely(game, monster, dice);
    if (intent.kind == INTENT_MOVE &&
        (creature_has(monster, TRAIT_STILL) || creature_is(monster, STATUS_ROOTED)))
        intent.kind = INTENT_STAY;
    return intent;
}
