#include "tsubomori/rules/pack.h"

#include "tsubomori/rules/belongings.h"
#include "tsubomori/rules/effects.h"
#include "tsubomori/rules/lore.h"
#include "tsubomori/rules/prices.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/shop.h"
#include "tsubomori/rules/synthesis.h"

static const Place in_the_air = {.kind = PLACE_AIR};

Message release_refusal(const Game *game, const Item *item)
{
    if (item->place.kind == PLACE_POT) {
        const Item *pot = item_find(&game->world, item->place.holder);
        return item_def(game->content, pot)->pot == POT_GIVES_BACK ? MSG_NONE : MSG_POT_KEEPS;
    }
    return item->cursed && item_wearer(&game->world, item) ? MSG_CURSED : MSG_NONE;
}

Message pickup_refusal(const Game *game, const Item *item, const Item *leaving)
{
    if (item_class(game, item) == CLASS_GOLD)
        return MSG_NONE;
    return item_move_refusal(&game->world, game->content, item, place_in_pack(HERO_ID), leaving);
}

// Stows an item that is known to fit, and tells of it.
static void stow(Game *game, Item *item, Message message, const Item *other_item)
{
    Creature *hero = world_hero(&game->world);
    const bool gold = item_class(game, item) == CLASS_GOLD;
    report(game, (Report){EVENT_NOTE, gold ? MSG_FINDS_GOLD : message, .actor = hero, .item = item,
                          .other_item = other_item, .n = item->amount});
    item->touched = true;
    // Listeners are told while it is still itself: gold and arrows merge as they are stowed.
    item_move(&game->world, game->content, item, in_the_air);
    game_trigger(game, TRIGGER_ITEM_PICKED_UP, &(EffectContext){hero, hero, item, .at = hero->at});
    if (item->place.kind == PLACE_AIR && !item_give(game, item, hero))
        item_fall(game, item, hero->at);
}

void hero_pick_up(Game *game, Item *item)
{
    stow(game, item, MSG_PICKS_UP, NULL);
}

void hero_finds_item(Game *game, Item *item, bool pick_up)
{
    item->touched = true;
    lore_meet(game, item);
    if (item->for_sale)
        report(game, (Report){EVENT_NOTE, MSG_FOR_SALE, .item = item, .n = item_price(game, item)});
    else if (item->prize)
        report(game, (Report){EVENT_NOTE, MSG_ON_PRIZE, .item = item});
    else if (pick_up && pickup_refusal(game, item, NULL) == MSG_NONE)
        hero_pick_up(game, item);
    else
        report(game, (Report){EVENT_NOTE, pick_up ? MSG_NO_ROOM_FOR : MSG_STANDS_ON, .item = item});
}

// So that exploring does not fetch it back.
static void mark_as_put_down(Game *game, const Item *item)
{
    if (item->place.kind == PLACE_FLOOR)
        tile_to_change(&game->world.floor, item->place.at)->marks |= MARK_TRODDEN;
}

static void lay_down(Game *game, Item *item)
{
    item->touched = true;
    item_fall(game, item, world_hero(&game->world)->at);
    mark_as_put_down(game, item);
    shop_buy_from_hero(game, item);
}

void hero_drop(Game *game, Item *item)
{
    report(game, (Report){EVENT_NOTE, MSG_DROPS, .actor = world_hero(&game->world), .item = item});
    lay_down(game, item);
}

void hero_swap(Game *game, Item *item)
{
    Item *underfoot = item_at(&game->world, world_hero(&game->world)->at);
    item_move(&game->world, game->content, underfoot, in_the_air);
    lay_down(game, item);
    stow(game, underfoot, MSG_SWAPS, item);
}

void hero_put(Game *game, Item *item, Item *pot)
{
    Creature *hero = world_hero(&game->world);
    const ItemDef *def = item_def(game->content, pot);
    item->touched = true;
    item_move(&game->world, game->content, item, place_in_pot(pot->id));
    report(game, (Report){EVENT_NOTE, MSG_PUTS, .actor = hero, .item = item, .other_item = pot});
    if (def->pot == POT_MERGES || def->effect.kind != NO_KIND)
        shop_charge_for_use(game, pot);
    Result result = {.noticed = def->pot == POT_GIVES_BACK ||
                                (def->pot == POT_MERGES && synthesise(game, pot, item))};
    if (item->place.kind != PLACE_GONE)
        result.noticed |=
            effect_apply(game, item_effect(game, pot, def->effect),
                         (EffectContext){hero, hero, pot, item, .direction = hero->facing,
                                         .cause = cause_of_item(pot)})
                .noticed;
    lore_after_use(game, pot, result);
}

void hero_take(Game *game, Item *item)
{
    stow(game, item, MSG_TAKES, item_find(&game->world, item->place.holder));
}

// By what the hero sees, so that the order gives no unknown item away.
static bool sorts_before(const KnownItem *a, const KnownItem *b)
{
    if (a->class != b->class)
        return a->class < b->class;
    if (a->equipped != b->equipped)
        return a->equipped;
    if (a->disguise != b->disguise)
        return a->disguise < b->disguise;
    return a->kind != b->kind ? a->kind < b->kind : a->id < b->id;
}

void hero_sort(Game *game)
{
    const ItemList pack = items_in(&game->world, place_in_pack(HERO_ID));
    KnownItem known[MAX_PACK_SLOTS];
    for (int i = 0; i < pack.count; i++)
        known[i] = know_item(game, pack.at[i]);
    ItemId order[MAX_PACK_SLOTS];
    for (int i = 0; i < pack.count; i++) {
        int rank = 0;
        for (int other = 0; other < pack.count; other++)
            rank += sorts_before(&known[other], &known[i]);
        order[rank] = known[i].id;
    }
    items_reorder(&game->world, order, pack.count);
}

bool item_answers_recall(const Game *game, const Item *item)
{
    return item->place.kind == PLACE_FLOOR && item->touched && !item->for_sale && !item->prize &&
           !point_equal(item->place.at, world_hero(&game->world)->at);
}

void hero_recall(Game *game)
{
    World *world = &game->world;
    const Point centre = world_hero(world)->at;
    int count = 0;
    for (Item *item = world->items; item < world->items + world->item_count; item++) {
        if (!item_answers_recall(game, item))
            continue;
        const Point from = item->place.at;
        tile_to_change(&world->floor, from)->known_item = 0;
        item_move(world, game->content, item, in_the_air);
        if (item_scatter(world, game->content, item, centre))
            count++;
        else
            item_move(world, game->content, item, place_on_floor(from));
        tile_to_change(&world->floor, item->place.at)->known_item = (uint16_t)(item->kind + 1);
        mark_as_put_down(game, item);
    }
    report(game, (Report){EVENT_NOTE, MSG_RECALLS, .n = count});
}
