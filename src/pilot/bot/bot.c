#include "tsubomori/pilot/bot.h"

#include "tsubomori/pilot/danger.h"
#include "tsubomori/pilot/route.h"

const Names bot_style_names = NAMES("careful", "reckless");

struct Bot {
    BotStyle style;
};

Bot *bot_create(BotStyle style)
{
    Bot *bot = allocate(sizeof *bot);
    bot->style = style;
    return bot;
}

void bot_destroy(Bot *bot)
{
    free(bot);
}

Command bot_decide(Bot *bot, const Game *game)
{
    (void)bot;
    Command command = {COMMAND_DESCEND};
    const KnownCreature foe = nearest_threat(game, 1);
    Route route;
    Point stairs;
    if (foe.exists)
        command = (Command){COMMAND_MOVE, direction_toward(view_hero(game).at, foe.at)};
    else if (route_to_nearest(&route, game, is_worth_exploring, NULL) ||
             (view_stairs(game, &stairs) && route_to(&route, game, stairs)))
        command = (Command){COMMAND_MOVE, route.steps[0]};
    return command_refusal(game, &command) == MSG_NONE ? command : (Command){COMMAND_WAIT};
}
