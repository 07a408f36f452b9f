#include "tsubomori/rules/view.h"

#include "tsubomori/rules/combat.h"
#include "tsubomori/rules/goals.h"
#include "tsubomori/rules/levels.h"
#include "tsubomori/rules/party.h"
#include "tsubomori/rules/reach.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/skills.h"
#include "tsubomori/rules/speed.h"
#include "tsubomori/rules/teams.h"

const Content *view_content(const Game *game)
{
    return game->content;
}

const EventLog *view_events(const Game *game)
{
    return &game->events;
}

KnownRun view_run(const Game *game)
{
    const World *world = &game->world;
    const Rules *rules = &game->content->rules;
    return (KnownRun){
        .seed = world->seed,
        .dungeon = world->dungeon,
        .depth = world->depth,
        .turn = world->turn,
        .floor_turn = world->floor_turn,
        .steps = world->steps,
        .score = world->exp + world->gold + (world->deepest - 1) * rules->floor_score +
                 (world->outcome == OUTCOME_WON ? rules->win_score : 0),
        .kills = world->kills,
        .outcome = world->outcome,
        .cause = world->cause,
        .hunted = world->shop.robbed,
        .look = world->floor.look,
        .map = floor_bounds(&world->floor),
    };
}

KnownHero view_hero(const Game *game)
{
    const World *world = &game->world;
    const Creature *hero = world_hero(world);
    return (KnownHero){
        .at = hero->at,
        .facing = hero->facing,
        .in_room = tile_at(&world->floor, hero->at)->room != NO_ROOM,
        .level = hero->level,
        .hp = hero->hp,
        .max_hp = hero->max_hp,
        .belly = world->belly,
        .max_belly = world->max_belly,
        .gold = world->gold,
        .exp = world->exp,
        .statuses = hero->statuses,
    };
}

int view_status_turns(const Game *game, CreatureId id, Status status)
{
    const Creature *creature = creature_record(&game->world, id);
    return creature && hero_sees_creature(&game->world, creature) ? creature->status_turns[status]
                                                                  : 0;
}

Goals view_goals(const Game *game)
{
    return goals_now(game);
}

const char *view_scene(const Game *game, StoryScene scene)
{
    return scene_text(game, scene);
}

Conversation view_conversation(const Game *game)
{
    return game->world.conversation;
}

int view_turns_until_way_opens(const Game *game)
{
    const int passed = game->world.floor.shut_in_turns;
    return passed > 0 ? max_int(1, game->content->rules.shut_in_turns + 1 - passed) : 0;
}

CombatStats view_combat_stats(const Game *game)
{
    const Creature *hero = world_hero(&game->world);
    return (CombatStats){creature_attack(game, hero), creature_defense(game, hero)};
}

void view_monsters(const Game *game, KnownMonsters *monsters)
{
    const World *world = &game->world;
    const Point hero = world_hero(world)->at;
    monsters->count = 0;
    for (const Creature *monster = world->creatures + 1;
         monster < world->creatures + world->creature_count; monster++) {
        if (monster->dead || !hero_sees_creature(world, monster))
            continue;
        int i = monsters->count++;
        for (; i > 0 &&
               point_distance(monsters->at[i - 1].at, hero) > point_distance(monster->at, hero);
             i--)
            monsters->at[i] = monsters->at[i - 1];
        monsters->at[i] = know_creature(game, monster);
    }
}

static const Creature *monster_in_sight(const Game *game, CreatureId id)
{
    const Creature *monster = creature_find(&game->world, id);
    return monster && hero_sees_creature(&game->world, monster) ? monster : NULL;
}

Cause view_straggler(const Game *game)
{
    const World *world = &game->world;
    for (int i = 1; i < world->creature_count; i++)
        if (creature_is_ally(&world->creatures[i]) &&
            !ally_would_follow(game, &world->creatures[i]))
            return cause_of(&world->creatures[i]);
    return (Cause){.type = CAUSE_NONE};
}

KnownAlly view_ally(const Game *game, CreatureId id)
{
    const Creature *ally = monster_in_sight(game, id);
    return creature_is_ally(ally) ? (KnownAlly){ally->exp, exp_for_ally_level(game, ally),
                                                ally_would_follow(game, ally)}
                                  : (KnownAlly){0};
}

KnownCreature view_enemy_of(const Game *game, CreatureId id)
{
    const Creature *monster = monster_in_sight(game, id);
    const Creature *enemy = monster && creature_can_act(monster) && !creature_is_hero(monster)
                                ? choose_enemy(game, monster)
                                : NULL;
    return know_creature(game, enemy && !creature_is_hero(enemy) ? monster_in_sight(game, enemy->id)
                                                                 : NULL);
}

bool view_delivery_covers(const Game *game, Delivery delivery, Direction direction, Point at)
{
    return reach_covers(&game->world.floor,
                        (Reach){delivery, world_hero(&game->world)->at, direction}, at);
}

Duel view_duel(const Game *game, CreatureId monster_id)
{
    const Creature *hero = world_hero(&game->world);
    const Creature *monster = monster_in_sight(game, monster_id);
    if (!monster)
        return (Duel){0};
    Duel duel = {
        .dealt = damage_range(game, creature_attack(game, hero), blow_ratio(game, hero), monster),
        .taken =
            damage_range(game, creature_attack(game, monster), blow_ratio(game, monster), hero),
    };
    duel.blows_to_kill = (monster->hp + duel.dealt.low - 1) / duel.dealt.low;
    return duel;
}

bool view_can_reach(const Game *game, CreatureId monster_id, Point at)
{
    const Creature *monster = monster_in_sight(game, monster_id);
    return monster && (can_strike_from(&game->world.floor, monster, monster->at, at) ||
                       skill_reaches(game, monster, world_hero(&game->world), at));
}

int view_actions_ahead(const Game *game, CreatureId monster_id)
{
    const Creature *monster = monster_in_sight(game, monster_id);
    int actions = 0;
    for (int turn = 0; monster && turn < turns_after_action(game); turn++)
        actions += speed_rounds(creature_speed(game, monster), game->world.turn + turn);
    return actions;
}

bool view_keeps_away(const Game *game, CreatureId monster_id)
{
    const Creature *monster = monster_in_sight(game, monster_id);
    return monster && (monster_is_fleeing(game, monster) || creature_has(monster, TRAIT_SHY) ||
                       creature_has(monster, TRAIT_STILL) || monster->job == JOB_SENTRY);
}

bool view_is_cut_off(const Game *game, CreatureId monster_id)
{
    const Creature *monster = monster_in_sight(game, monster_id);
    if (!monster || creature_gait(monster) != GAIT_WALK)
        return false;
    const Point hero = world_hero(&game->world)->at;
    Flood flood;
    flood_start(&flood, monster->at);
    for (FloodTile tile; flood_next(&flood, &tile);) {
        if (point_distance(tile.at, hero) <= 1 || view_borders_unknown(game, tile.at))
            return false;
        flood_spread(&flood, &tile, view_steps(game, tile.at));
    }
    return true;
}

bool view_hero_could_strike(const Game *game, Point from, Point to)
{
    return can_strike_from(&game->world.floor, world_hero(&game->world), from, to);
}
