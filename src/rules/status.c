#include "tsubomori/rules/status.h"

#include "tsubomori/rules/report.h"

static void set_status(Game *game, Creature *creature, Status status, int turns)
{
    const Report news = {EVENT_STATUS, turns > 0 ? MSG_STATUS_STARTS : MSG_STATUS_ENDS,
                         .target = creature, .status = status, .n = turns};
    // Told while it can still be seen, in case it is turning invisible.
    if (turns > 0)
        report(game, news);
    creature->status_turns[status] = turns;
    creature_refresh(&game->world, game->content, creature);
    game->world.sight_is_stale |= creature_is_hero(creature);
    if (turns == 0)
        report(game, news);
}

bool status_cure(Game *game, Creature *creature, Status status)
{
    if (creature->dead || !creature_is(creature, status))
        return false;
    set_status(game, creature, status, 0);
    return true;
}

bool status_inflict(Game *game, Creature *creature, Status status, int turns)
{
    if (creature->dead || turns <= 0 || creature_is(creature, status))
        return false;
    if (has_bit(creature->immune, status)) {
        report(game, (Report){EVENT_NOTE, MSG_IMMUNE, .target = creature});
        return false;
    }
    if ((status == STATUS_SLOW && status_cure(game, creature, STATUS_FAST)) ||
        (status == STATUS_FAST && status_cure(game, creature, STATUS_SLOW)))
        return true;
    set_status(game, creature, status, min_int(turns, MAX_STATUS_TURNS));
    return true;
}
