#include "tsubomori/rules/status.h"

#include "tsubomori/rules/health.h"
#include "tsubomori/rules/sight.h"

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

void status_tick(Game *game, Creature *creature)
{
    if (creature_is(creature, STATUS_POISON))
        hurt(game, creature, game->content->rules.poison_damage,
             (Harm){EVENT_HURT, MSG_NONE, .cause = {.type = CAUSE_POISON}});
    for (Status status = 0; creature->statuses >> status != 0 && !creature->dead; status++) {
        if (creature->status_turns[status] == 1)
            status_cure(game, creature, status);
        else if (creature->status_turns[status] > 1)
            creature->status_turns[status]--;
    }
}

int turns_after_action(const Game *game)
{
    const Speed speed = creature_speed(game, world_hero(&game->world));
    if (speed == SPEED_HALF)
        return 2;
    return speed > SPEED_NORMAL && !game->world.quickened ? 0 : 1;
}
