#include "tsubomori/rules/threats.h"

#include "tsubomori/rules/combat.h"
#include "tsubomori/rules/effects.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/terrain.h"

bool threat_add(Game *game, const Creature *monster, Point at)
{
    World *world = &game->world;
    if (monster->dead || creature_is_hero(monster) || world->threat_count == MAX_THREATS ||
        !floor_supports(&world->floor, at, GAIT_FLY))
        return false;
    for (const Threat *threat = world->threats; threat < world->threats + world->threat_count;
         threat++)
        if (threat->by == monster->id && point_equal(threat->at, at) && !threat->due)
            return false;
    world->threats[world->threat_count++] = (Threat){at, monster->id};
    return true;
}

ThreatState threat_state(const World *world, const Creature *monster)
{
    ThreatState state = THREAT_NONE;
    for (int i = 0; i < world->threat_count && state != THREAT_DUE; i++)
        if (world->threats[i].by == monster->id)
            state = world->threats[i].due ? THREAT_DUE : THREAT_PENDING;
    return state;
}

bool is_threatened(const World *world, const Creature *creature, Point at)
{
    for (int i = 0; i < world->threat_count; i++)
        if (point_equal(world->threats[i].at, at) && world->threats[i].by != creature->id)
            return true;
    return false;
}

void threats_fall_due(World *world)
{
    for (int i = 0; i < world->threat_count; i++)
        world->threats[i].due = true;
}

void threats_strike(Game *game, Creature *monster)
{
    World *world = &game->world;
    Point tiles[MAX_THREATS];
    Creature *victims[MAX_THREATS];
    int count = 0;
    int kept = 0;
    for (const Threat *threat = world->threats; threat < world->threats + world->threat_count;
         threat++) {
        if (threat->by == monster->id && threat->due) {
            victims[count] = creature_at(world, threat->at);
            tiles[count++] = threat->at;
        } else {
            world->threats[kept++] = *threat;
        }
    }
    world->threat_count = kept;
    report(game, (Report){EVENT_SKILL, MSG_THREAT_LANDS, .actor = monster});
    const Effect effect = creature_numbers(game, monster)->threat;
    for (int i = 0; i < count; i++) {
        Creature *victim = victims[i] != monster ? victims[i] : NULL;
        if (victim && effect.kind == NO_KIND)
            strike(game, monster, victim, effect.power > 0 ? effect.power : 100);
        else if (victim)
            effect_apply(game, effect,
                         (EffectContext){monster, victim,
                                         .direction = direction_toward(monster->at, tiles[i]),
                                         .cause = cause_of(monster)});
        terrain_strike(game, tiles[i], effect.element);
    }
}

void threats_review(Game *game)
{
    World *world = &game->world;
    for (int i = 0; i < world->threat_count;) {
        const Creature *monster = creature_find(world, world->threats[i].by);
        if (monster && creature_can_act(monster) && !creature_is(monster, STATUS_SEALED))
            i++;
        else
            world_remove_threats(world, world->threats[i].by);
    }
}
