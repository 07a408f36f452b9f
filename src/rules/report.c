#include "tsubomori/rules/report.h"

#include "tsubomori/rules/prices.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/speed.h"

#include <string.h>

KnownCreature know_creature(const Game *game, const Creature *creature)
{
    if (!creature || !hero_sees_creature(&game->world, creature))
        return (KnownCreature){.exists = creature != NULL};
    return (KnownCreature){
        .exists = true,
        .seen = true,
        .id = creature->id,
        .kind = creature->kind,
        .level = creature->level,
        .at = creature->at,
        .facing = creature->facing,
        .hp = creature->hp,
        .max_hp = creature->max_hp,
        .statuses = creature->statuses,
        .slumber = creature->slumber,
        .speed = creature_speed(game, creature),
        .team = creature->team,
        .peaceful = team_is_peaceful(creature->team),
        .stays = creature->job != JOB_NONE,
        .yields = creature_yields(creature),
        .in_pack = creature->pack != NO_ID,
        .worth = creature_worth(game, creature),
    };
}

KnownItem know_item_kind(const Game *game, ItemKind kind)
{
    const Lore *lore = &game->world.lore[kind];
    return (KnownItem){
        .exists = true,
        .class = game->content->items[kind].class,
        .kind = lore->known ? kind : NO_KIND,
        .disguise = lore->known ? NO_KIND : lore->disguise,
        .cost = game->content->items[kind].cost,
        .amount = UNKNOWN_AMOUNT,
    };
}

KnownItem know_item(const Game *game, const Item *item)
{
    static const Whereabouts whereabouts[] = {
        [PLACE_FLOOR] = FOUND_ON_FLOOR, [PLACE_PACK] = FOUND_IN_PACK, [PLACE_POT] = FOUND_IN_POT};
    if (!item)
        return (KnownItem){0};
    KnownItem known = know_item_kind(game, item->kind);
    known.id = item->id;
    known.marks = item->marks;
    known.captive = item->captive;
    if (item->broken_from && game->world.lore[item->broken_from - 1].known)
        known.broken_from = item->broken_from;
    known.prize = item->prize != 0;
    known.where = whereabouts[item->place.kind];
    known.slot = item->place.slot;
    known.equipped = item_wearer(&game->world, item) != NULL;
    known.price = item->for_sale ? item_price(game, item) : 0;
    if (known.class != CLASS_STAFF || known.kind != NO_KIND)
        known.amount = item->amount;
    if (known.class == CLASS_POT)
        known.held = items_in(&game->world, place_in_pot(item->id)).count;
    known.appraised = item->appraised || known.class >= CLASS_AMMO;
    if (known.appraised) {
        known.plus = item->plus;
        known.cursed = item->cursed;
        known.rune_count = item->rune_count;
        memcpy(known.runes, item->runes, sizeof known.runes);
    }
    return known;
}

void report(Game *game, Report news)
{
    if (game->rehearsal)
        return;
    const KnownCreature actor = know_creature(game, news.actor);
    const KnownCreature target = know_creature(game, news.target);
    if ((actor.exists || target.exists) && !actor.seen && !target.seen)
        return;
    Event event = {
        .kind = news.kind,
        .message = news.message,
        .actor = actor,
        .target = target,
        .item = know_item(game, news.item),
        .other_item = know_item(game, news.other_item),
        .from = news.from,
        .to = news.to,
        .n = news.n,
        .status = news.status,
        .trap = news.trap,
        .cause = news.cause,
        .terrain = news.terrain,
        .text = news.text ? strdup(news.text) : NULL,
    };
    if (news.identifies) {
        event.item = event.other_item = know_item_kind(game, news.item->kind);
        event.item.kind = NO_KIND;
        event.item.disguise = game->world.lore[news.item->kind].disguise;
    }
    game->reports++;
    event_log_add(&game->events, &event);
}
