#include "tsubomori/rules/status.h"

#include "tsubomori/rules/report.h"

static void set_status(Game *game, Creature *creature, Status status, int turns)
{
    const Report news = {EVENT_STATUS, turns > 0 ? MSG_STATUS_STARTS : MSG_STATUS_ENDS,
                         .target = creature, .status = status, .n = turns};
    // Told while it can still be seen, in case it is turning invisible.
    if (turns > 0)
        report(game, news);
    creature->status_turns[status] = (int16_t)turns;
    creature_refresh(&game->world, game->content, creature);
    game->world.sight_is_stale |= creature_is_hero(creature);
    if (turns == 0)
        report(game, news);
}

bool status_cure(Game *game, Creature *creature, Status status)
{
    if (creature->dead || creature->status_turns[status] == 0)
        return false;
    set_status(game, creature, status, 0);
    return true;
}

bool statuses_cure(Game *game, Creature *creature, StatusSet statuses)
{
    bool cured = false;
    for (statuses &= creature->statuses; statuses;)
        cured |= status_cure(game, creature, set_take(&statuses));
    return cured;
}

static bool is_cured_by(const StatusDef *def, Status status, Remedy remedy)
{
    return (remedy.harm && (def->ends_when_hurt || status == STATUS_PARALYSIS)) ||
           (remedy.healing && def->ends_when_healed) || (remedy.ailments && def->ailment) ||
           (remedy.element != ELEMENT_NONE && has_bit(def->cured_by, remedy.element));
}

StatusSet statuses_cured_by(const Game *game, const Creature *creature, Remedy remedy)
{
    StatusSet cured = 0;
    for (StatusSet rest = creature->statuses; rest;) {
        const Status status = set_take(&rest);
        cured |= is_cured_by(&game->content->statuses[status], status, remedy) ? BIT64(status) : 0;
    }
    return cured;
}

bool status_inflict(Game *game, Creature *creature, Status status, int turns)
{
    if (creature->dead || turns <= 0 || creature->status_turns[status] > 0)
        return false;
    const StatusDef *def = &game->content->statuses[status];
    if (creature->immune & (BIT64(status) | def->includes) ||
        (def->each_turn.element != ELEMENT_NONE &&
         has_bit(creature->affinities.proof_against, def->each_turn.element))) {
        report(game, (Report){EVENT_NOTE, MSG_RESISTS, .target = creature, .status = status});
        return false;
    }
    if ((status == STATUS_SLOW && status_cure(game, creature, STATUS_FAST)) ||
        (status == STATUS_FAST && status_cure(game, creature, STATUS_SLOW)))
        return true;
    statuses_cure(game, creature, def->cures);
    set_status(game, creature, status, min_int(turns, MAX_STATUS_TURNS));
    return true;
}
