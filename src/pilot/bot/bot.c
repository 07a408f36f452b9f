#include "habits.h"

const Names bot_style_names = NAMES("careful", "reckless", "brawler", "camper");

static Habit *const careful[] = {
    bot_settle_bill,
    bot_leave_bad_ground,
    bot_survive,
    bot_fend_off_unseen,
    bot_fight,
    bot_eat,
    bot_wait_out_status,
    bot_make_room,
    bot_tend_pack,
    bot_recover,
    bot_hunt,
    bot_talk,
    bot_refill,
    bot_keep_walking,
    bot_shop,
    bot_explore,
    bot_open_ways,
    bot_take_stairs,
    bot_wander,
    NULL,
};

static Habit *const reckless[] = {
    bot_eat,     bot_charge,    bot_fend_off_unseen, bot_equip,  bot_keep_walking,
    bot_explore, bot_open_ways, bot_take_stairs,     bot_wander, NULL,
};

Bot *bot_create(BotStyle style)
{
    Bot *bot = allocate(sizeof *bot);
    bot->style = style;
    bot->pack_is_stale = true;
    return bot;
}

void bot_learn_from(Bot *bot, const Game *studied)
{
    bot->studied = studied;
}

void bot_destroy(Bot *bot)
{
    free(bot);
}

bool bot_may(const Bot *bot, const Command *command)
{
    if (command_refusal(bot->game, command) != MSG_NONE)
        return false;
    if (command->kind == COMMAND_USE)
        return !bot_forswears(bot, view_item(bot->game, command->item).class);
    return bot->style != BOT_BRAWLER ||
           (command->kind != COMMAND_THROW && command->kind != COMMAND_PUT);
}

bool bot_try(Bot *bot, Command command)
{
    if (!bot_may(bot, &command))
        return false;
    bot->command = command;
    return true;
}

bool bot_try_aimed(Bot *bot, Direction direction, Command command)
{
    if (!bot_try(bot, command))
        return false;
    if (direction != bot->hero.facing) {
        bot->follow_up = command;
        bot->has_follow_up = true;
        bot->command = (Command){COMMAND_FACE, direction};
    }
    return true;
}

Command bot_decide(Bot *bot, const Game *game)
{
    if (bot->has_follow_up) {
        bot->has_follow_up = false;
        bot->command = bot->follow_up;
        return bot->command;
    }
    bot_observe(bot, game);
    for (Habit *const *habit = is_careful(bot) ? careful : reckless; *habit; habit++)
        if ((*habit)(bot))
            return bot->command;
    bot->command = (Command){COMMAND_WAIT};
    return bot->command;
}
