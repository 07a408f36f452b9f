#include "tsubomori/rules/belly.h"

#include "tsubomori/rules/report.h"

void feed(Game *game, int amount)
{
    World *world = &game->world;
    const int before = world->belly;
    world->belly = clamp_int(before + amount, 0, world->max_belly);
    if (world->belly == 0 && before > 0)
        report(game, (Report){EVENT_HUNGER, .message = MSG_STARVING});
    else if (world->belly <= game->content->rules.hungry_at &&
             before > game->content->rules.hungry_at)
        report(game, (Report){EVENT_HUNGER, .message = MSG_HUNGRY});
    else if (world->belly == world->max_belly && before < world->max_belly)
        report(game, (Report){EVENT_NOTE, .message = MSG_BELLY_FULL});
}
