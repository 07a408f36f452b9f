#include "tsubomori/rules/rehearsal.h"

#include "tsubomori/rules/health.h"

int rehearsal_choose(Rehearsal *rehearsal, int options, ChoiceWeight weight)
{
    if (options < 2)
        return 0;
    const int fork = rehearsal->fork_count++;
    rehearsal->uncertain |= options > UINT8_MAX;
    if (fork >= MAX_FORKS)
        return 0;
    rehearsal->forks[fork] = (Fork){(uint8_t)min_int(options, UINT8_MAX), (uint8_t)weight};
    // A script that keeps state of its own may not offer the same options twice.
    return min_int(rehearsal->taken[fork], options - 1);
}

void rehearsal_wound_hero(Game *game, const Creature *attacker, Cause cause, int amount)
{
    Rehearsal *rehearsal = game->rehearsal;
    Creature *hero = world_hero(&game->world);
    const bool by_monster = attacker && attacker != hero && cause.type == CAUSE_MONSTER;
    wounds_add(&rehearsal->wounds, (Injury){by_monster ? attacker->id : NO_ID, cause, amount});
    rehearsal->lowest_hp = min_int(rehearsal->lowest_hp, hero->hp - amount);
    hero->hp = max_int(1, hero->hp - amount);
}

void rehearsal_raise_to(Game *game, const Creature *monster, int harm_before, int declared)
{
    const int shortfall = declared - (rehearsal_harm_so_far(game) - harm_before);
    if (game->rehearsal && shortfall > 0)
        rehearsal_wound_hero(game, monster, cause_of(monster), shortfall);
}
