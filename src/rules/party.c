#include "tsubomori/rules/party.h"

#include "tsubomori/rules/death.h"
#include "tsubomori/rules/report.h"

// A file of allies in a corridor stretches back, so each counts from the nearest that is coming.
static void find_followers(const Game *game, bool *follows)
{
    const World *world = &game->world;
    follows[0] = true;
    for (bool grew = true; grew;) {
        grew = false;
        for (int i = 1; i < world->creature_count; i++) {
            const Creature *ally = &world->creatures[i];
            if (follows[i] || !creature_is_ally(ally) || ally->job == JOB_SENTRY ||
                !creature_can_act(ally))
                continue;
            for (int leader = 0; leader < world->creature_count && !follows[i]; leader++)
                follows[i] = follows[leader] &&
                             point_distance(ally->at, world->creatures[leader].at) <=
                                 (leader == 0 ? game->content->rules.ally_stairs_distance : 1);
            grew |= follows[i];
        }
    }
}

bool ally_would_follow(const Game *game, const Creature *ally)
{
    bool follows[MAX_CREATURES] = {0};
    find_followers(game, follows);
    return follows[ally - game->world.creatures];
}

void party_depart(Game *game, bool by_stairs)
{
    World *world = &game->world;
    bool follows[MAX_CREATURES] = {0};
    find_followers(game, follows);
    for (int i = 1; i < world->creature_count; i++) {
        Creature *ally = &world->creatures[i];
        ally->travelling = follows[i] && by_stairs;
        if (creature_is_ally(ally) && !ally->dead && !ally->travelling)
            report(game, (Report){EVENT_NOTE, MSG_LEFT_BEHIND, .cause = cause_of(ally)});
    }
}

void party_arrive(Game *game)
{
    World *world = &game->world;
    for (Creature *ally = world->creatures + 1; ally < world->creatures + world->creature_count;
         ally++) {
        if (!ally->travelling)
            continue;
        Point at = world_hero(world)->at;
        ally->at = at;
        ally->travelling = false;
        ally->grudge = NO_ID;
        ally->mind = (Mind){.target = HERO_ID};
        creature_head(ally, ally->facing);
        creature_set_team(world, ally, TEAM_HERO);
        if (find_standing_room(world, at, GAIT_WALK, &at))
            creature_put(world, ally, at);
        else
            dismiss(game, ally);
    }
}
