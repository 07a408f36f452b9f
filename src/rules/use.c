#include "tsubomori/rules/use.h"

#include "tsubomori/rules/belly.h"
#include "tsubomori/rules/belongings.h"
#include "tsubomori/rules/effects.h"
#include "tsubomori/rules/lore.h"
#include "tsubomori/rules/pack.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/shop.h"
#include "tsubomori/rules/terrain.h"

static Message equip_refusal(const Game *game, const Item *item)
{
    const Item *worn =
        item_find(&game->world, world_hero(&game->world)->equipment[item_class(game, item)]);
    if (worn && worn->cursed)
        return MSG_CURSED;
    return pickup_refusal(game, item, NULL);
}

static Message read_refusal(const Game *game, const Item *scroll, const Item *chosen)
{
    if (creature_is(world_hero(&game->world), STATUS_BLINDNESS))
        return MSG_TOO_BLIND;
    const bool known_to_want_one = game->world.lore[scroll->kind].known &&
                                   item_def(game->content, scroll)->delivery == DELIVER_ITEM;
    return chosen == scroll || (known_to_want_one && !chosen) ? MSG_CHOOSE_ITEM : MSG_NONE;
}

Message use_refusal(const Game *game, const Item *item, const Item *chosen)
{
    const ItemClass class = item_class(game, item);
    if (release_refusal(game, item) != MSG_NONE)
        return release_refusal(game, item);
    const ItemDef *def = item_def(game->content, item);
    if (item_pours(def))
        return item->amount == 0 && def->fill.kind == NO_KIND ? MSG_POT_EMPTY : MSG_NONE;
    if (class == CLASS_POT || class == CLASS_GOLD || class == CLASS_KEY)
        return MSG_CANNOT_USE;
    if ((int)class < EQUIPMENT_SLOTS)
        return equip_refusal(game, item);
    if ((class == CLASS_SCROLL || class == CLASS_STAFF) &&
        creature_is(world_hero(&game->world), STATUS_SEALED))
        return MSG_SEALED;
    if (class == CLASS_STAFF && item->amount == 0 && game->world.lore[item->kind].known)
        return MSG_NO_CHARGES;
    return class == CLASS_SCROLL ? read_refusal(game, item, chosen) : MSG_NONE;
}

static void toggle_equipment(Game *game, Item *item)
{
    World *world = &game->world;
    const bool wearing = item_wearer(world, item) != NULL;
    if (item->place.kind != PLACE_PACK)
        item = item_move(world, game->content, item, place_in_pack(HERO_ID));
    item_set_equipped(world, game->content, item, !wearing);
    report(game, (Report){EVENT_NOTE, wearing ? MSG_UNEQUIPS : MSG_EQUIPS,
                          .actor = world_hero(world), .item = item});
    if (item->cursed)
        report(game, (Report){EVENT_ALARM, MSG_CURSE_GRIPS, .item = item});
    lore_after_use(game, item, (Result){0});
}

// Sends the item's effect on its way, and learns from how that went.
static void work(Game *game, Item *item, Item *chosen)
{
    Creature *hero = world_hero(&game->world);
    const ItemDef *def = item_def(game->content, item);
    const EffectContext context = {hero,
                                   hero,
                                   item,
                                   def->delivery == DELIVER_ITEM ? chosen : NULL,
                                   hero->at,
                                   hero->facing,
                                   .cause = cause_of_item(item)};
    Result result =
        effect_deliver(game, item_effect(game, item, def->effect), def->delivery, context);
    // Every scroll read in an empty room must look alike, whatever it aims at.
    result.reached &= def->class != CLASS_SCROLL;
    if (!result.noticed && !result.told && def->effect.kind != NO_KIND && def->class != CLASS_FOOD)
        report(game, (Report){EVENT_NOTE, .message = MSG_NOTHING_HAPPENS});
    lore_after_use(game, item, result);
}

static void wave(Game *game, Item *staff)
{
    report(game, (Report){EVENT_NOTE, MSG_WAVES, .actor = world_hero(&game->world), .item = staff});
    if (staff->amount == 0) {
        report(game, (Report){EVENT_NOTE, .message = MSG_NO_CHARGES});
        return;
    }
    staff->amount--;
    shop_charge_for_use(game, staff);
    work(game, staff, NULL);
}

// To aim a pot at its own source, with nobody in line, can only be meant to fill it.
static bool is_for_topping_up(const Game *game, const Item *pot)
{
    const ItemDef *def = item_def(game->content, pot);
    const Creature *hero = world_hero(&game->world);
    const Element ahead = terrain_at(game, point_step(hero->at, hero->facing))->element;
    return pot->amount < def->amount.high && def->delivery == DELIVER_BEAM &&
           def->fill.kind != NO_KIND && ahead == def->fill.element &&
           !trace_flight(game, hero->at, hero->facing, UNLIMITED_RANGE, TILE_BLOCKS_BOLTS).hit;
}

// An empty one is filled instead, from whatever is ahead.
static void pour(Game *game, Item *pot)
{
    Creature *hero = world_hero(&game->world);
    shop_charge_for_use(game, pot);
    if (pot->amount > 0 && !is_for_topping_up(game, pot)) {
        report(game, (Report){EVENT_NOTE, MSG_POURS, .actor = hero, .item = pot});
        pot->amount--;
        work(game, pot, NULL);
        return;
    }
    const EffectContext context = {hero,
                                   NULL,
                                   pot,
                                   .at = point_step(hero->at, hero->facing),
                                   .direction = hero->facing,
                                   .cause = cause_of_item(pot)};
    if (!effect_apply(game, item_effect(game, pot, item_def(game->content, pot)->fill), context)
             .told)
        report(game, (Report){EVENT_NOTE, .message = MSG_POT_EMPTY});
}

static void consume(Game *game, Item *item, Item *chosen)
{
    Creature *hero = world_hero(&game->world);
    const ItemDef *def = item_def(game->content, item);
    // An unknown scroll shows what it is before it asks for anything, and is not spent on that.
    if (def->delivery == DELIVER_ITEM && !chosen) {
        item_identify(game, item);
        report(game, (Report){EVENT_WANTS_ITEM, MSG_SCROLL_WAITS, .item = item});
        return;
    }
    report(game, (Report){EVENT_NOTE, def->class == CLASS_SCROLL ? MSG_READS : MSG_EATS,
                          .actor = hero, .item = item});
    item_move(&game->world, game->content, item, (Place){.kind = PLACE_AIR});
    feed(game, def->nourish);
    work(game, item, chosen);
}

void hero_use(Game *game, Item *item, Item *chosen)
{
    Creature *hero = world_hero(&game->world);
    const ItemClass class = item_class(game, item);
    if ((int)class < EQUIPMENT_SLOTS)
        toggle_equipment(game, item);
    else if (class == CLASS_STAFF)
        wave(game, item);
    else if (class == CLASS_POT)
        pour(game, item);
    else
        consume(game, item, chosen);
    game_trigger(
        game, TRIGGER_ITEM_USED,
        &(EffectContext){hero, hero, item, chosen, .at = hero->at, .direction = hero->facing});
    if (item->place.kind == PLACE_AIR)
        item_destroy(game, item, hero->at);
}
