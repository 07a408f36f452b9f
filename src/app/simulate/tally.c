#include "tally.h"

#include <string.h>

static bool same_cause(Cause a, Cause b)
{
    return a.type == b.type && (cause_catalog(a.type) == CATALOG_COUNT || a.kind == b.kind) &&
           (a.type != CAUSE_MONSTER || a.level == b.level);
}

static void add_death(Tally *tally, Arena *arena, const Trial *trial)
{
    int i = 0;
    while (i < tally->cause_count && !same_cause(tally->causes[i].cause, trial->cause))
        i++;
    if (i == tally->cause_count)
        *ARENA_APPEND(arena, tally->causes, tally->cause_count) =
            (CauseTally){trial->cause, .first_seed = trial->seed};
    tally->causes[i].deaths++;
    tally->causes[i].floors += trial->floor;
    tally->floors[trial->floor].deaths++;
    tally->deaths_by_type[trial->cause.type]++;
}

void tally_add(Tally *tally, Arena *arena, const Trial *trial)
{
    if (trial->result == TRIAL_STUCK && tally->results[TRIAL_STUCK] < STUCK_SEEDS_KEPT)
        tally->stuck_seeds[tally->results[TRIAL_STUCK]] = trial->seed;
    if (trial->result == TRIAL_DIED)
        add_death(tally, arena, trial);
    tally->games++;
    tally->results[trial->result]++;
    tally->turns += trial->turns;
    tally->script_errors += trial->script_errors;
    tally->seconds += trial->seconds;
    for (int kind = 0; kind < MAX_KINDS; kind++) {
        tally->items[kind].whole += trial->usage.found[kind];
        tally->items[kind].part += trial->usage.used[kind];
        tally->families[kind].whole += trial->usage.fights[kind];
        tally->families[kind].part += trial->usage.tricks[kind];
    }
    for (int floor = 1; floor <= MAX_DEPTH; floor++) {
        tally->floors[floor].arrivals += trial->arrivals[floor].reached;
        for (Gauge gauge = 0; gauge < GAUGE_COUNT; gauge++)
            tally->floors[floor].gauges[gauge] += trial->arrivals[floor].gauges[gauge];
    }
}

static void pair_up(Paired *paired, int first, int second)
{
    paired->sums[0] += first;
    paired->sums[1] += second;
    paired->ups += second > first;
    paired->downs += second < first;
}

static int measure_of(const Trial *trial, Measure measure)
{
    const int values[MEASURE_COUNT] = {trial->result == TRIAL_WON ? 100 : 0, trial->floor,
                                       trial->level, trial->turns, trial->score};
    return values[measure];
}

static Paired *deaths_by(Comparison *comparison, Arena *arena, const char *id)
{
    for (int i = 0; i < comparison->cause_count; i++)
        if (strcmp(comparison->causes[i].name, id) == 0)
            return &comparison->causes[i];
    Paired *added = ARENA_APPEND(arena, comparison->causes, comparison->cause_count);
    added->name = id;
    return added;
}

void comparison_add(Comparison *comparison, Arena *arena, const Conditions *sides,
                    const Trial *trials)
{
    static const char *const names[MEASURE_COUNT] = {"Games won, %", "Last floor", "Last level",
                                                     "Turns", "Score"};
    bool unchanged = true;
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        const int first = measure_of(&trials[0], measure);
        const int second = measure_of(&trials[1], measure);
        comparison->measures[measure].name = names[measure];
        pair_up(&comparison->measures[measure], first, second);
        unchanged &= first == second;
    }
    comparison->games++;
    comparison->unchanged += unchanged;

    const char *ids[MAX_SIDES];
    for (int side = 0; side < MAX_SIDES; side++)
        ids[side] = trials[side].result == TRIAL_DIED
                        ? cause_id(sides[side].content, trials[side].cause)
                        : "";
    const bool alike = strcmp(ids[0], ids[1]) == 0;
    if (*ids[0])
        pair_up(deaths_by(comparison, arena, ids[0]), 1, alike);
    if (*ids[1] && !alike)
        pair_up(deaths_by(comparison, arena, ids[1]), 0, 1);
}
