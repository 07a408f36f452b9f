// Move, skill or attack.
#include "tsubomori/ai/ai.h"

#include "walker.h"

#include "tsubomori/rules/skills.h"
#include "tsubomori/rules/teams.h"
#include "tsubomori/rules/threats.h"

// A blunderer hits whoever is in its way, friend or foe.
static void blunder(const Game *game, const Creature *monster, Direction direction, Intent *intent)
{
    const Point ahead = point_step(monster->at, direction);
    const bool bumps = creature_at(&game->world, ahead) &&
                       can_strike_from(&game->world.floor, monster, monster->at, ahead);
    intent->kind = bumps ? INTENT_ATTACK : INTENT_MOVE;
    intent->direction = direction;
}

// The confused go anywhere, and the blind mostly straight on.
static Direction blundering_direction(const Game *game, const Creature *monster, Dice dice)
{
    const World *world = &game->world;
    bool has_neighbour = false;
    for (Direction side = 0; side < DIR_COUNT; side++)
        has_neighbour |= creature_at(world, point_step(monster->at, side)) != NULL;
    const bool strays =
        creature_is(monster, STATUS_CONFUSION) ||
        floor_flags(&world->floor, point_step(monster->at, monster->facing)) & TILE_STOPS_FLYERS ||
        dice_percent(dice, game->content->rules.wander_whim, BAD_LUCK);
    return strays ? dice_direction(dice, direction_toward(monster->at, world_hero(world)->at),
                                   has_neighbour ? CHOICE_WEIGHTY : CHOICE_SLIGHT)
                  : monster->facing;
}

// Nobody stands in a fire to fight, and an ally knows to leave marked ground.
static bool must_get_clear(const Game *game, const Creature *monster)
{
    return has_bad_ground(&game->world) && is_bad_ground(game, monster, monster->at) &&
           !creature_has(monster, TRAIT_STILL) && !creature_is(monster, STATUS_ROOTED) &&
           step_to_safety(game, monster, NULL) != NO_DIRECTION;
}

static void choose_freely(const Game *game, const Creature *monster, Dice dice, Intent *intent)
{
    const Creature *enemy = choose_enemy(game, monster);
    intent->enemy = enemy;
    if (enemy) {
        intent->mind.hunting = true;
        intent->mind.target = enemy->id;
        intent->mind.last_seen = enemy->at;
    }
    if (must_get_clear(game, monster)) {
        intent->direction = step_to_safety(game, monster, enemy);
        return;
    }
    const bool in_peace = !enemy && team_is_peaceful(monster->team);
    if (monster_is_fleeing(game, monster) && !in_peace)
        return;
    if (creature_has(monster, TRAIT_ERRATIC) && !in_peace && monster->job == JOB_NONE &&
        dice_percent(dice, game->content->rules.erratic_chance, SLIGHT_GOOD_LUCK)) {
        intent->direction = dice_direction(
            dice, direction_toward(monster->at, world_hero(&game->world)->at), CHOICE_SLIGHT);
    } else if (skill_target(game, monster) &&
               dice_percent(dice,
                            trick_chance(game, monster, creature_numbers(game, monster)->skill),
                            A_TRICK)) {
        intent->kind = INTENT_SKILL;
    } else if (enemy && can_strike_from(&game->world.floor, monster, monster->at, enemy->at)) {
        intent->kind = INTENT_ATTACK;
        intent->direction = direction_toward(monster->at, enemy->at);
    } else if (monster->job == JOB_SENTRY ||
               (monster->job == JOB_KEEPER && point_equal(monster->at, keepers_place(game)))) {
        intent->kind = INTENT_STAY;
    } else if (in_peace && monster->team == TEAM_NEUTRAL && monster->job == JOB_NONE) {
        intent->direction = step_out_of_doorway(game, monster);
        intent->kind = intent->direction == NO_DIRECTION ? INTENT_STAY : INTENT_MOVE;
    }
}

void ai_choose_action(const Game *game, const Creature *monster, Dice dice, Intent *intent)
{
    *intent = (Intent){INTENT_MOVE, NO_DIRECTION, monster->mind, NULL};
    // One that has marked tiles does nothing else until it has struck them.
    const ThreatState threat =
        game->world.threat_count > 0 ? threat_state(&game->world, monster) : THREAT_NONE;
    if (threat != THREAT_NONE)
        intent->kind = threat == THREAT_DUE ? INTENT_SKILL : INTENT_STAY;
    else if (creature_blunders(monster))
        blunder(game, monster, blundering_direction(game, monster, dice), intent);
    else
        choose_freely(game, monster, dice, intent);
    if (intent->kind == INTENT_MOVE &&
        (creature_has(monster, TRAIT_STILL) || creature_is(monster, STATUS_ROOTED)))
        intent->kind = INTENT_STAY;
}
