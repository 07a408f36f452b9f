#include "tsubomori/rules/temper.h"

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

void anger_keeper(Game *game, Creature *creature)
{
    if (!creature || creature->role != ROLE_KEEPER)
        return;
    creature->role = ROLE_FOE;
    report(game, (Report){EVENT_ALARM, MSG_KEEPER_ANGERED, .actor = creature});
}

void disturb(Game *game, Creature *creature, const Creature *by)
{
    unmask(game, creature);
    creature->slumber = SLUMBER_AWAKE;
    if (creature == by || !creature_is_hero(by))
        return;
    anger_keeper(game, creature);
    creature->mind.hunting = true;
    creature->mind.last_seen = by->at;
}
