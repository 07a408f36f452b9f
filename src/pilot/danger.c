#include "tsubomori/pilot/danger.h"

bool is_threat(const KnownCreature *monster)
{
    const StatusSet helpless = BIT(STATUS_SLEEP) | BIT(STATUS_PARALYSIS);
    return !monster->peaceful && monster->slumber == SLUMBER_AWAKE &&
           !(monster->statuses & helpless);
}

KnownCreature nearest_threat(const Game *game, int distance)
{
    KnownMonsters monsters;
    view_monsters(game, &monsters);
    const Point hero = view_hero(game).at;
    for (int i = 0; i < monsters.count && point_distance(monsters.at[i].at, hero) <= distance; i++)
        if (is_threat(&monsters.at[i]) && view_tile(game, monsters.at[i].at).in_sight)
            return monsters.at[i];
    return (KnownCreature){0};
}

// Monsters that are only sensed from afar count once they come into real sight.
static void list_foes(const Game *game, KnownMonsters *foes)
{
    view_monsters(game, foes);
    int count = 0;
    for (int i = 0; i < foes->count; i++)
        if (!foes->at[i].peaceful && view_tile(game, foes->at[i].at).in_sight)
            foes->at[count++] = foes->at[i];
    foes->count = count;
}

static void remember(Watch *watch, const KnownMonsters *foes, Point hero)
{
    watch->count = foes->count;
    for (int i = 0; i < foes->count; i++) {
        watch->seen[i].id = foes->at[i].id;
        watch->seen[i].awake = is_threat(&foes->at[i]);
        watch->seen[i].adjacent = point_distance(foes->at[i].at, hero) == 1;
    }
}

void watch_start(Watch *watch, const Game *game)
{
    KnownMonsters foes;
    list_foes(game, &foes);
    remember(watch, &foes, view_hero(game).at);
}

static StopReason judge_event(const Event *event)
{
    if (event_harms_hero(event))
        return STOP_DAMAGE;
    switch (event->kind) {
    case EVENT_TRAP:
        return STOP_TRAP;
    case EVENT_STATUS:
        return known_is_hero(&event->target) ? STOP_STATUS : STOP_NONE;
    case EVENT_HUNGER:
        return STOP_HUNGER;
    case EVENT_MISS:
    case EVENT_SKILL:
    case EVENT_FLIGHT:
    case EVENT_WARP:
        return known_is_hero(&event->target) ? STOP_ALARM : STOP_NONE;
    case EVENT_ALARM:
        return STOP_ALARM;
    case EVENT_NEW_FLOOR:
    case EVENT_SIGN:
        return STOP_ARRIVED;
    default:
        return STOP_NONE;
    }
}

static StopReason judge_monster(const Watch *watch, const KnownCreature *foe, Point hero)
{
    const bool adjacent = point_distance(foe->at, hero) == 1;
    for (int i = 0; i < watch->count; i++) {
        if (watch->seen[i].id != foe->id)
            continue;
        if (adjacent && (is_threat(foe) || !watch->seen[i].adjacent))
            return STOP_MONSTER_NEAR;
        return is_threat(foe) && !watch->seen[i].awake ? STOP_MONSTER_SEEN : STOP_NONE;
    }
    return STOP_MONSTER_SEEN;
}

Stop watch_judge(Watch *watch, const Game *game)
{
    Stop stop = {STOP_NONE};
    const EventLog *events = view_events(game);
    for (int i = 0; i < events->count && !stop_is_danger(stop.reason); i++) {
        const StopReason reason = judge_event(&events->at[i]);
        stop.reason = reason != STOP_NONE ? reason : stop.reason;
    }
    KnownMonsters foes;
    list_foes(game, &foes);
    const Point hero = view_hero(game).at;
    for (int i = 0; i < foes.count && !stop_is_danger(stop.reason); i++) {
        const StopReason reason = judge_monster(watch, &foes.at[i], hero);
        if (reason != STOP_NONE)
            stop = (Stop){reason, .monster = foes.at[i]};
    }
    remember(watch, &foes, hero);
    return stop;
}
