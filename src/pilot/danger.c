#include "tsubomori/pilot/danger.h"

bool is_threat(const KnownCreature *monster)
{
    const StatusSet helpless = BIT64(STATUS_SLEEP) | BIT64(STATUS_PARALYSIS);
    return !monster->peaceful && monster->slumber == SLUMBER_AWAKE &&
           !(monster->statuses & helpless);
}

void list_foes(const Game *game, KnownMonsters *foes)
{
    view_monsters(game, foes);
    int count = 0;
    for (int i = 0; i < foes->count; i++)
        if (!foes->at[i].peaceful && view_tile(game, foes->at[i].at).in_sight)
            foes->at[count++] = foes->at[i];
    foes->count = count;
}

KnownCreature nearest_pursuer(const Game *game)
{
    KnownMonsters foes;
    list_foes(game, &foes);
    for (int i = 0; i < foes.count; i++)
        if (is_threat(&foes.at[i]) && !view_keeps_away(game, foes.at[i].id) &&
            !view_is_cut_off(game, foes.at[i].id))
            return foes.at[i];
    return (KnownCreature){0};
}

static bool is_bystander(const Game *game, const KnownCreature *foe)
{
    return !is_threat(foe) || view_keeps_away(game, foe->id);
}

static bool has_met(const Watch *watch, CreatureId id)
{
    for (int i = 0; i < REMEMBERED_BYSTANDERS; i++)
        if (watch->bystanders[i] == id)
            return true;
    return false;
}

static void remember(Watch *watch, const Game *game, const KnownMonsters *foes)
{
    const Point hero = view_hero(game).at;
    guards_note(&watch->guards, game);
    watch->count = foes->count;
    for (int i = 0; i < foes->count; i++) {
        watch->seen[i].id = foes->at[i].id;
        watch->seen[i].awake = is_threat(&foes->at[i]);
        watch->seen[i].adjacent = point_distance(foes->at[i].at, hero) == 1;
        if (is_bystander(game, &foes->at[i]) && !has_met(watch, foes->at[i].id))
            watch->bystanders[watch->bystander_count++ % REMEMBERED_BYSTANDERS] = foes->at[i].id;
    }
}

void watch_start(Watch *watch, const Game *game)
{
    KnownMonsters foes;
    list_foes(game, &foes);
    remember(watch, game, &foes);
}

// Starving takes HP every turn, so it is news only as it passes a half and a quarter.
static bool passes_a_stage(const Event *event)
{
    const KnownCreature *hero = &event->target;
    for (int part = 2; part <= 4; part += 2)
        if (hero->hp * part <= hero->max_hp && (hero->hp + event->n) * part > hero->max_hp)
            return true;
    return false;
}

static StopReason judge_event(const Event *event)
{
    if (event_harms_hero(event) && event->cause.type == CAUSE_HUNGER)
        return passes_a_stage(event) ? STOP_HUNGER : STOP_NONE;
    if (event_harms_hero(event))
        return STOP_DAMAGE;
    if (known_is_ally(&event->actor) && event->kind != EVENT_ALARM)
        return STOP_NONE;
    switch (event->kind) {
    case EVENT_DEATH:
        return known_is_ally(&event->target) ? STOP_ALARM : STOP_NONE;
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
    case EVENT_SCENE:
        return STOP_ARRIVED;
    default:
        return STOP_NONE;
    }
}

static StopReason judge_monster(const Watch *watch, const Game *game, const KnownCreature *foe)
{
    const bool adjacent = point_distance(foe->at, view_hero(game).at) == 1;
    for (int i = 0; i < watch->count; i++) {
        if (watch->seen[i].id != foe->id)
            continue;
        if (adjacent && (is_threat(foe) || !watch->seen[i].adjacent))
            return STOP_MONSTER_NEAR;
        return is_threat(foe) && !watch->seen[i].awake ? STOP_MONSTER_SEEN : STOP_NONE;
    }
    return !adjacent && is_bystander(game, foe) && has_met(watch, foe->id) ? STOP_NONE
                                                                           : STOP_MONSTER_SEEN;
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
    for (int i = 0; i < foes.count && !stop_is_danger(stop.reason); i++) {
        const StopReason reason = judge_monster(watch, game, &foes.at[i]);
        if (reason != STOP_NONE)
            stop = (Stop){reason, .monster = foes.at[i]};
    }
    remember(watch, game, &foes);
    return stop;
}
