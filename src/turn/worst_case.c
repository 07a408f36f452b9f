// A trial is named by where it departs from first options, and those with the fewest departures go
// first. If they are all tried, the forecast is exact. In a crowd there are too many. Then the
// search is made again from the other end, with no tricks used, and each source of harm is counted
// at the most that it dealt in any trial, which errs on the high side.
#include "worst_case.h"

enum {
    MAX_TRIALS = 4096,
    MAX_EFFORT = 250000, // of one search: a millisecond or two
    EFFORT_OF_A_TRIAL = 500,
    EFFORT_OF_A_FORK = 40,
    NO_PARENT = -1,
};

// It goes as its parent did, up to one more departure.
typedef struct {
    int16_t parent;
    uint8_t fork, option;
    uint8_t rank;  // low ones are tried first
    bool is_vital; // its one departure is weighty, so that no other trial may show the same harm
} Trial;

typedef struct {
    Trial trials[MAX_TRIALS];
    int count, highest_rank;
    bool tricks_last, left_some_out;
    long effort;

    Forecast worst;
    int lowest_hp_in_worst;
    Wounds most_of_each;
    bool is_tangled; // what one monster can do depends on what the others did
} Search;

static void add_departures(Search *search, int parent, const Rehearsal *rehearsal)
{
    const Trial from = search->trials[parent];
    search->left_some_out |= rehearsal->fork_count > MAX_FORKS;
    for (int fork = from.parent == NO_PARENT ? 0 : from.fork + 1;
         fork < min_int(rehearsal->fork_count, MAX_FORKS); fork++) {
        const bool slight = rehearsal->forks[fork].weight == CHOICE_SLIGHT;
        if (slight && fork >= rehearsal->forks_that_place)
            continue;
        for (int option = 1; option < rehearsal->forks[fork].options; option++) {
            // The many options of one fork must not crowd out the other forks.
            const int rank = from.rank + 1 + slight + (option > 1);
            if (search->count == MAX_TRIALS || rank > UINT8_MAX) {
                search->left_some_out = true;
                return;
            }
            search->trials[search->count++] =
                (Trial){(int16_t)parent, (uint8_t)fork, (uint8_t)option, (uint8_t)rank,
                        !slight && parent == 0};
            search->highest_rank = max_int(search->highest_rank, rank);
        }
    }
}

static void take_in(Search *search, const Rehearsal *rehearsal, int hp)
{
    Forecast *worst = &search->worst;
    if (rehearsal->wounds.total > worst->wounds.total) {
        worst->wounds = rehearsal->wounds;
        search->lowest_hp_in_worst = min_int(rehearsal->lowest_hp, hp);
    }
    worst->deadly |= rehearsal->lowest_hp <= 0;
    worst->uncertain |= rehearsal->uncertain || rehearsal->script_failed;
    for (int i = 0; i < rehearsal->wounds.count; i++)
        wounds_raise(&search->most_of_each, rehearsal->wounds.at[i]);
    search->effort += rehearsal->effort + EFFORT_OF_A_TRIAL +
                      (long)EFFORT_OF_A_FORK * rehearsal->fork_count +
                      (rehearsal->script_failed ? MAX_EFFORT : 0);
}

static void rehearse(Search *search, int index, Understudy *understudy, Deed *deed,
                     const void *context)
{
    Rehearsal rehearsal = {.tricks_last = search->tricks_last,
                           .doer = {.cause = {.type = CAUSE_SCRIPT}},
                           .lowest_hp = MAX_STAT};
    for (const Trial *trial = &search->trials[index]; trial->parent != NO_PARENT;
         trial = &search->trials[trial->parent])
        rehearsal.taken[trial->fork] = trial->option;
    Game *stage = &understudy->game;
    stage->rehearsal = &rehearsal;
    known_world_enact(&understudy->known, stage);
    deed(stage, context);
    stage->rehearsal = NULL;
    search->is_tangled |= rehearsal.tangled || stage->world.turn > understudy->known.world.turn + 1;
    take_in(search, &rehearsal, world_hero(&stage->world)->hp);
    add_departures(search, index, &rehearsal);
}

// Of those not yet tried, when the search has come to that trial.
static bool leaves_vital_trial(const Search *search, int next)
{
    const int rank = search->trials[next].rank;
    for (int i = 0; i < search->count; i++)
        if (search->trials[i].is_vital && search->trials[i].rank >= rank + (i < next))
            return true;
    return false;
}

// Gives whether it tried every trial.
static bool try_trials(Search *search, Understudy *understudy, Deed *deed, const void *context)
{
    search->trials[0] = (Trial){.parent = NO_PARENT};
    search->count = 1;
    search->highest_rank = 0;
    search->left_some_out = false;
    search->effort = 0;
    for (int rank = 0; rank <= search->highest_rank; rank++) {
        for (int i = 0; i < search->count; i++) {
            if (search->trials[i].rank != rank)
                continue;
            if (search->effort >= MAX_EFFORT) {
                search->worst.uncertain |= leaves_vital_trial(search, i);
                return false;
            }
            rehearse(search, i, understudy, deed, context);
        }
    }
    return !search->left_some_out;
}

Forecast worst_case(Understudy *understudy, Deed *deed, const void *context)
{
    // The trials are left as they are: zeroing them would cost more than a plain forecast.
    Search search;
    search.worst = (Forecast){.uncertain = understudy->known.uncertain};
    search.lowest_hp_in_worst = MAX_STAT;
    search.most_of_each = (Wounds){0};
    search.is_tangled = search.tricks_last = false;
    if (try_trials(&search, understudy, deed, context))
        return search.worst;

    search.tricks_last = true;
    try_trials(&search, understudy, deed, context);
    const int more = search.most_of_each.total - search.worst.wounds.total;
    return (Forecast){search.most_of_each, search.worst.deadly || more >= search.lowest_hp_in_worst,
                      search.worst.uncertain || search.is_tangled};
}
