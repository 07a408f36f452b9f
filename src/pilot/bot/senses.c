#include "appraisal.h"
#include "odds.h"

enum { TURNS_TO_BEWARE_OF_UNSEEN = 3 };

int *bot_wasted_on(Bot *bot, const Foe *foe)
{
    const int slot = foe->seen.id % MAX_ACQUAINTANCES;
    if (bot->floor.wasted[slot].id != foe->seen.id) {
        bot->floor.wasted[slot].id = foe->seen.id;
        bot->floor.wasted[slot].turns = 0;
    }
    return &bot->floor.wasted[slot].turns;
}

static void note_blow(Bot *bot, const Event *event)
{
    if (known_is_hero(&event->target) && event->actor.exists && !event->actor.seen)
        bot->floor.struck_until = bot->run.turn + TURNS_TO_BEWARE_OF_UNSEEN;
    if (known_is_hero(&event->actor) && !event->target.seen)
        bot->floor.groping = true;
}

// Taking stock is the dearest thing that a bot does, so it waits for news that may touch the pack.
static bool may_change_pack(const Event *event)
{
    return event->item.exists || event->kind == EVENT_GAIN || event->kind == EVENT_NEW_FLOOR ||
           event->kind == EVENT_TRAP || event->message >= MSG_BUILT_IN ||
           (event->kind == EVENT_STATUS && known_is_hero(&event->target));
}

static void read_log(Bot *bot)
{
    const EventLog *log = view_events(bot->game);
    bot->floor.groping = false;
    for (const Event *event = log->at; event < log->at + log->count; event++) {
        if (event->kind == EVENT_NEW_FLOOR)
            bot->floor = (FloorMemory){0};
        if (event->kind == EVENT_BLOW || event->kind == EVENT_MISS)
            note_blow(bot, event);
        if (event->message == MSG_IMMUNE)
            bot->floor.resister = event->actor.seen ? event->actor.id : event->target.id;
        if (event_harms_hero(event) && event->cause.type == CAUSE_MONSTER &&
            (!event->actor.seen || point_distance(event->actor.at, bot->hero.at) > 1))
            bot->floor.hurt_until = bot->run.turn + TURNS_TO_BEWARE_OF_UNSEEN;
        // The dead leave loot, and a warp lands the hero somewhere new.
        if (event->kind == EVENT_DEATH || event->kind == EVENT_WARP || event->kind == EVENT_FLIGHT)
            bot->floor.explored = false;
        bot->pack_is_stale |= may_change_pack(event);
    }
    if (log->count > 0)
        bot->route_goal = NULL;
}

void bot_observe(Bot *bot, const Game *game)
{
    bot->game = game;
    bot->content = view_content(game);
    bot->run = view_run(game);
    bot->hero = view_hero(game);
    read_log(bot);

    view_monsters(game, &bot->monsters);
    bot->foes.count = 0;
    for (int i = 0; i < bot->monsters.count && bot->foes.count < MAX_FOES; i++)
        if (!bot->monsters.at[i].peaceful)
            bot->foes.at[bot->foes.count++] = size_up(bot, &bot->monsters.at[i]);

    if (bot->pack_is_stale || command_parts(bot->command.kind).item) {
        take_stock(bot);
        bot->pack_is_stale = bot->pack_is_tidy = false;
    }
}
