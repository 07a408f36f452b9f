#include "tsubomori/rules/speed.h"

int turns_after_action(const Game *game)
{
    const Speed speed = creature_speed(game, world_hero(&game->world));
    if (speed == SPEED_HALF)
        return 2;
    return speed > SPEED_NORMAL && !game->world.quickened ? 0 : 1;
}
