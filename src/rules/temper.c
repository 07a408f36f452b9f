#include "tsubomori/rules/temper.h"

#include "tsubomori/rules/goals.h"
#include "tsubomori/rules/rehearsal.h"
#include "tsubomori/rules/report.h"

void unmask(Game *game, Creature *creature)
{
    if (creature->mimicking == NO_KIND)
        return;
    creature->mimicking = NO_KIND;
    creature->slumber = SLUMBER_AWAKE;
    game->world.sight_is_stale = true;
    report(game, (Report){EVENT_ALARM, MSG_MIMIC_REVEALED, .actor = creature});
}

static void join_team(World *world, Creature *creature, Team team)
{
    creature->job = JOB_NONE;
    creature->grudge = NO_ID;
    creature->mind.hunting = false;
    creature->mind.detour = 0;
    creature_set_team(world, creature, team);
}

static bool are_packmates(const Creature *a, const Creature *b)
{
    return a->pack != NO_ID && a->pack == b->pack && !b->dead;
}

void anger(Game *game, Creature *creature)
{
    World *world = &game->world;
    if (!creature || creature->team != TEAM_NEUTRAL)
        return;
    for (Creature *other = world->creatures + 1; other < world->creatures + world->creature_count;
         other++) {
        if (other->team == TEAM_NEUTRAL && (other == creature || are_packmates(creature, other))) {
            join_team(world, other, TEAM_FOE);
            report(game, (Report){EVENT_ALARM, MSG_KEEPER_ANGERED, .actor = other});
        }
    }
}

bool change_team(Game *game, Creature *creature, Team team)
{
    World *world = &game->world;
    if (creature_is_hero(creature) || creature->dead || creature->team == team ||
        creature_has(creature, TRAIT_GUARDS_STAIRS) || goals_want_slain(game, creature))
        return false;
    unmask(game, creature);
    const bool was_peaceful = team_is_peaceful(creature->team);
    const Creature stranger = *creature;
    join_team(world, creature, team);
    creature->pack = NO_ID;
    creature->slumber = SLUMBER_AWAKE;
    for (int i = 1; i < world->creature_count; i++)
        if (world->creatures[i].grudge == creature->id)
            world->creatures[i].grudge = NO_ID;
    rehearsal_note_tangle(game);
    if (team == TEAM_HERO)
        report(game, (Report){EVENT_GAIN, MSG_JOINS, .actor = &stranger});
    else if (was_peaceful && team != TEAM_NEUTRAL)
        report(game, (Report){EVENT_ALARM, MSG_KEEPER_ANGERED, .actor = creature});
    else
        report(game, (Report){EVENT_NOTE, team == TEAM_NEUTRAL ? MSG_CALMS : MSG_GOES_WILD,
                              .actor = creature});
    return true;
}

static void hunt(Creature *hunter, CreatureId target, Point at)
{
    hunter->mind.hunting = true;
    hunter->mind.target = target;
    hunter->mind.last_seen = at;
}

void alert_pack(Game *game, const Creature *member)
{
    World *world = &game->world;
    for (Creature *other = world->creatures + 1; other < world->creatures + world->creature_count;
         other++) {
        if (!are_packmates(member, other) || other->slumber == SLUMBER_DEEP ||
            other->mimicking != NO_KIND)
            continue;
        if (other->slumber == SLUMBER_NAP) {
            other->slumber = SLUMBER_AWAKE;
            report(game, (Report){EVENT_NOTE, MSG_WAKES, .actor = other});
        }
        if (!other->mind.hunting && other->team != TEAM_NEUTRAL)
            hunt(other, member->mind.target, member->mind.last_seen);
    }
}

// The hero's side and a pack take each other's blows for accidents.
static bool forgives(const Creature *victim, const Creature *by)
{
    return (victim->team == TEAM_HERO && by->team == TEAM_HERO) || are_packmates(by, victim);
}

void disturb(Game *game, Creature *creature, const Creature *by)
{
    unmask(game, creature);
    creature->slumber = SLUMBER_AWAKE;
    if (!by || creature == by || creature_is_hero(creature) || forgives(creature, by))
        return;
    if (creature_is_hero(by))
        anger(game, creature);
    creature->grudge = creature_is_hero(by) ? NO_ID : by->id;
    game->world.has_feuds |= creature->grudge != NO_ID;
    hunt(creature, by->id, by->at);
    if (creature->pack != NO_ID)
        alert_pack(game, creature);
}
