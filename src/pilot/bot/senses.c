#include "appraisal.h"
#include "odds.h"

enum {
    TURNS_TO_EXPECT_PURSUER = 3,
    EARSHOT = 5,
    MOST_DITHERING = 3,
    TURNS_OF_BOLDNESS = 12,
};

int *bot_spent_on(Bot *bot, CreatureId id)
{
    const int slot = id % MAX_ACQUAINTANCES;
    if (bot->floor.wasted[slot].id != id) {
        bot->floor.wasted[slot].id = id;
        bot->floor.wasted[slot].turns = 0;
    }
    return &bot->floor.wasted[slot].turns;
}

static void forget(Bot *bot, CreatureId id)
{
    FloorMemory *floor = &bot->floor;
    for (int i = 0; i < floor->sighting_count; i++)
        if (floor->sightings[i].foe.seen.id == id)
            floor->sightings[i] = floor->sightings[--floor->sighting_count];
}

static void remember(Bot *bot, const Foe *foe)
{
    forget(bot, foe->seen.id);
    if (bot->floor.sighting_count < MAX_FOES)
        bot->floor.sightings[bot->floor.sighting_count++] = (Sighting){*foe, bot->run.turn};
}

static bool is_in_sight_now(const Bot *bot, CreatureId id)
{
    for (int i = 0; i < bot->monsters.count; i++)
        if (bot->monsters.at[i].id == id)
            return true;
    return false;
}

// In a corridor the hero sees one tile, so a foe two steps off has to be kept in mind. One that
// walks is expected to follow; one that does not is there until its tile is seen to be empty.
static void recall_foes(Bot *bot)
{
    FloorMemory *floor = &bot->floor;
    for (int i = floor->sighting_count - 1; i >= 0; i--) {
        const Sighting *sighting = &floor->sightings[i];
        const int age = bot->run.turn - sighting->turn;
        const int distance = point_distance(sighting->foe.seen.at, bot->hero.at);
        const bool stays =
            foe_has(&sighting->foe, TRAIT_STILL) || sighting->foe.seen.slumber != SLUMBER_AWAKE;
        if (is_in_sight_now(bot, sighting->foe.seen.id))
            continue;
        if (view_tile(bot->game, sighting->foe.seen.at).in_sight ||
            (!stays && age > TURNS_TO_EXPECT_PURSUER + sighting->foe.distance)) {
            floor->sightings[i] = floor->sightings[--floor->sighting_count];
        } else if (bot->foes.count < MAX_FOES) {
            Foe *foe = &bot->foes.at[bot->foes.count++];
            *foe = sighting->foe;
            foe->remembered = true;
            foe->in_reach = false;
            foe->distance = max_int(2, distance);
        }
    }
}

// `by_skill` tells a blow from afar from one by something unseen beside the hero.
static void note_blow(Bot *bot, const Event *event, bool by_skill)
{
    const int turn = bot->run.turn;
    if (known_is_hero(&event->actor))
        bot->floor.groping |= !event->target.seen;
    else if (!known_is_hero(&event->target) || by_skill)
        return;
    else if (!event->actor.seen)
        bot->floor.struck_until = turn + TURNS_TO_BEWARE_OF_UNSEEN;
    else if (!is_in_sight_now(bot, event->actor.id)) // it has knocked the hero out of sight
        bot->floor.hold_until = turn + TURNS_TO_EXPECT_PURSUER;
}

// Gives whether it was aimed at the hero from out of sight.
static bool note_skill(Bot *bot, const Event *event)
{
    FloorMemory *floor = &bot->floor;
    if (event->actor.seen || !known_is_hero(&event->target))
        return false;
    floor->snipes = bot->run.turn < floor->sniped_until ? floor->snipes + 1 : 1;
    floor->sniped_until = bot->run.turn + TURNS_TO_BEWARE_OF_UNSEEN;
    return true;
}

// Taking stock is the dearest thing that a bot does, so it waits for news that may touch the pack.
static bool may_change_pack(const Event *event)
{
    return event->item.exists || event->kind == EVENT_GAIN || event->kind == EVENT_NEW_FLOOR ||
           event->kind == EVENT_TRAP || event->message >= MSG_BUILT_IN ||
           (event->kind == EVENT_STATUS && known_is_hero(&event->target));
}

// Tags say that an item disables, and experience says how.
static void learn_from_use(Bot *bot, const EventLog *log)
{
    ItemKind kind = NO_KIND;
    StatusSet inflicted = 0;
    // What follows a monster's own action is not the item's doing.
    for (int i = 0; i < log->count; i++) {
        const Event *event = &log->at[i];
        if (event->kind == EVENT_SKILL || event->kind == EVENT_BLOW || event->kind == EVENT_TRAP)
            break;
        if (kind == NO_KIND && event->item.exists)
            kind = event->message == MSG_IDENTIFIED ? event->other_item.kind : event->item.kind;
        if (event->message == MSG_STATUS_STARTS && !known_is_hero(&event->target))
            inflicted |= BIT64(event->status);
    }
    if (kind != NO_KIND)
        bot->inflicts[kind] |= inflicted;
}

static void watch_for_dithering(Bot *bot)
{
    FloorMemory *floor = &bot->floor;
    if (point_equal(bot->hero.at, floor->trail[0]))
        return;
    floor->dithering = point_equal(bot->hero.at, floor->trail[1]) ? floor->dithering + 1 : 0;
    floor->trail[1] = floor->trail[0];
    floor->trail[0] = bot->hero.at;
    if (floor->dithering > MOST_DITHERING)
        floor->bold_until = bot->run.turn + TURNS_OF_BOLDNESS;
}

static void read_log(Bot *bot)
{
    const EventLog *log = view_events(bot->game);
    bool sniped = false;
    bot->floor.groping = false;
    for (int i = 0; i < log->count; i++) {
        const Event *event = &log->at[i];
        if (event->kind == EVENT_NEW_FLOOR)
            bot->floor = (FloorMemory){0};
        if (event->kind == EVENT_SKILL)
            sniped = note_skill(bot, event);
        if (event->kind == EVENT_BLOW || event->kind == EVENT_MISS)
            note_blow(bot, event, sniped);
        if (event_harms_hero(event) && !event->actor.seen)
            bot->floor.last_unseen_harm = event->n;
        if (event->message == MSG_NO_CHARGE)
            bot->floor.in_vain[bot->last_answer] = true;
        if (event->kind == EVENT_DEATH)
            forget(bot, event->target.id);
        if (event->kind == EVENT_WARP && known_is_hero(&event->target))
            bot->floor.explored = false;
        bot->notebook_is_stale |= event->item.exists && event->item.kind == NO_KIND;
        bot->pack_is_stale |= may_change_pack(event);
    }
    if (command_parts(bot->command.kind).item)
        learn_from_use(bot, log);
    if (log->count > 0) {
        bot->route_goal = NULL;
        bot->floor.scanned = false;
    }
}

// One that is only sensed, far off beyond the walls, has no part in any fight yet.
static bool is_a_concern(const Bot *bot, const KnownCreature *monster)
{
    return !monster->peaceful && (point_distance(monster->at, bot->hero.at) <= EARSHOT ||
                                  view_tile(bot->game, monster->at).in_sight);
}

void bot_observe(Bot *bot, const Game *game)
{
    const bool was_in_room = bot->hero.in_room;
    bot->game = game;
    bot->content = view_content(game);
    bot->run = view_run(game);
    bot->hero = view_hero(game);
    view_monsters(game, &bot->monsters);
    int strangers = 0;
    for (int i = 0; i < bot->monsters.count; i++)
        if (!known_is_ally(&bot->monsters.at[i]))
            bot->monsters.at[strangers++] = bot->monsters.at[i];
    bot->allies = bot->monsters.count - strangers;
    bot->monsters.count = strangers;
    read_log(bot);
    watch_for_dithering(bot);

    bot->foes.count = 0;
    for (int i = 0; i < bot->monsters.count && bot->foes.count < MAX_FOES; i++)
        if (is_a_concern(bot, &bot->monsters.at[i]))
            bot->foes.at[bot->foes.count++] = size_up(bot, &bot->monsters.at[i]);

    for (int i = 0; i < bot->foes.count && is_careful(bot); i++)
        remember(bot, &bot->foes.at[i]);
    recall_foes(bot);

    if (bot->hero.in_room && !was_in_room) {
        bot->floor.scanned = false;
        // A room with nobody in it is the place for chores that had to wait.
        bot->pack_is_tidy &= bot->monsters.count > 0;
    }
    if (bot->pack_is_stale || command_parts(bot->command.kind).item) {
        take_stock(bot);
        bot->pack_is_stale = bot->notebook_is_stale = bot->pack_is_tidy = false;
    }
}
