#include "tsubomori/rules/goals.h"

#include "tsubomori/rules/rehearsal.h"

void end_run(Game *game, Outcome outcome, Cause cause)
{
    if (game_is_over(game))
        return;
    if (game->rehearsal && outcome == OUTCOME_DIED)
        rehearsal_wound_hero(game, NULL, cause, world_hero(&game->world)->hp);
    game->world.outcome = outcome;
    game->world.cause = cause;
}
