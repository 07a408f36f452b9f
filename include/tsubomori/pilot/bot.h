// Bots that play as a player does: they read the view, and answer with commands.
#pragma once

#include "tsubomori/rules/command.h"

typedef enum {
    BOT_CAREFUL,  // picks its ground, retreats, rests, and uses all that it carries
    BOT_RECKLESS, // walks at everything, and only eats and equips
    BOT_BRAWLER,  // careful, but never uses a herb, scroll, staff, pot or missile
    BOT_CAMPER,   // careful, but waits on the stairs for newcomers while it has food to spare
} BotStyle;

extern const Names bot_style_names;

// What a bot remembers of one run.
typedef struct Bot Bot;

Bot *bot_create(BotStyle style);
void bot_destroy(Bot *bot);

// Has it look monsters up in a game that has been through forecast_study_kinds(), which many bots
// may share. The game that it plays then needs no understudy.
void bot_learn_from(Bot *bot, const Game *studied);

// The next command, which the rules will not refuse. The caller carries it out before asking again.
Command bot_decide(Bot *bot, const Game *game);
