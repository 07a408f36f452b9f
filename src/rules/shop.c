#include "tsubomori/rules/shop.h"

#include "tsubomori/dungeon/dungeon.h"
#include "tsubomori/rules/belongings.h"
#include "tsubomori/rules/landing.h"
#include "tsubomori/rules/prices.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/temper.h"

static bool is_or_is_inside(const Item *item, const Item *outer)
{
    return item == outer || item_is_in(item, place_in_pot(outer->id));
}

int item_sale_price(const Game *game, const Item *item)
{
    const World *world = &game->world;
    int total = 0;
    for (const Item *part = world->items; part < world->items + world->item_count; part++)
        if (is_or_is_inside(part, item) && !part->for_sale)
            total += item_price(game, part) * game->content->rules.sell_percent / 100;
    return total;
}

static bool is_on_display(const World *world, const Item *item)
{
    const Place place = item_outer_place(world, item);
    return place.kind == PLACE_FLOOR && tile_at(&world->floor, place.at)->marks & MARK_SHOP;
}

static int value_on_display(const Game *game)
{
    const World *world = &game->world;
    int value = 0;
    for (const Item *item = world->items; item < world->items + world->item_count; item++)
        if (item->for_sale && is_on_display(world, item))
            value += item_price(game, item);
    return value;
}

int shop_bill(const Game *game)
{
    const Shop *shop = &game->world.shop;
    return shop->open && shop->hero_inside ? max_int(0, shop->stock_value - value_on_display(game))
                                           : 0;
}

void shop_set_bill(Game *game, int bill)
{
    if (game->world.shop.hero_inside)
        game->world.shop.stock_value = value_on_display(game) + bill;
}

static Creature *find_keeper(const World *world)
{
    for (int i = 1; i < world->creature_count; i++)
        if (world->creatures[i].job == JOB_KEEPER && !world->creatures[i].dead)
            return creature_find(world, world->creatures[i].id);
    return NULL;
}

static void close_account(Game *game)
{
    World *world = &game->world;
    for (Item *item = world->items; item < world->items + world->item_count; item++)
        item->for_sale &= world->shop.open && is_on_display(world, item);
    world->shop.stock_value = value_on_display(game);
    pack_restack(game);
}

bool shop_is_serving(const Game *game)
{
    return game->world.shop.open && game->world.shop.hero_inside && find_keeper(&game->world);
}

void shop_appraise_pack(Game *game)
{
    World *world = &game->world;
    if (!shop_is_serving(game))
        return;
    for (const Item *item = world->items; item < world->items + world->item_count; item++)
        if (item_within_reach(game, item->id))
            world->lore[item->kind].priced = true;
}

void shop_reprice(Game *game, const Item *item, int price_before)
{
    if (item->for_sale)
        game->world.shop.stock_value += max_int(0, item_price(game, item) - price_before);
}

Message pay_refusal(const Game *game)
{
    const int bill = shop_bill(game);
    if (bill == 0 || !find_keeper(&game->world))
        return MSG_NOTHING_OWED;
    return bill > game->world.gold ? MSG_TOO_POOR : MSG_NONE;
}

void hero_pay(Game *game)
{
    const int bill = shop_bill(game);
    game->world.gold -= bill;
    report(game, (Report){EVENT_GAIN, MSG_PAYS, .n = bill});
    close_account(game);
}

void shop_buy_from_hero(Game *game, Item *item)
{
    World *world = &game->world;
    if (!shop_is_serving(game) || !is_on_display(world, item))
        return;
    const int paid = item_sale_price(game, item);
    if (!item->for_sale)
        report(game, (Report){EVENT_GAIN, MSG_SELLS, .item = item, .n = paid});
    world->gold = min_int(world->gold + paid, MAX_GOLD);
    for (Item *part = world->items; part < world->items + world->item_count; part++) {
        if (!is_or_is_inside(part, item) || part->for_sale)
            continue;
        part->for_sale = world->lore[part->kind].priced = true;
        world->shop.stock_value += item_price(game, part);
    }
}

void shop_charge_for_use(Game *game, const Item *item)
{
    if (item->for_sale)
        game->world.shop.stock_value += game->content->rules.charge_price;
}

void send_guard(Game *game)
{
    World *world = &game->world;
    const MonsterKind kind = game->content->rules.guard;
    Point at;
    if (kind != NO_KIND && (random_free_tile(game, true, NO_ROOM, &at) ||
                            find_standing_room(world, world->shop.door, GAIT_WALK, &at)))
        dungeon_spawn(world, game->content, kind, 1, at, &world->rng);
}

static void raise_alarm(Game *game)
{
    Shop *shop = &game->world.shop;
    shop->open = false;
    shop->robbed = true;
    flag_set(&game->world, "robbed_a_shop", true); // for talks
    close_account(game);
    report(game, (Report){EVENT_ALARM, .message = MSG_THEFT});
    anger(game, find_keeper(&game->world));
    for (int i = 0; i < game->content->rules.guard_count; i++)
        send_guard(game);
}

void shop_follow_hero(Game *game)
{
    World *world = &game->world;
    const bool inside = tile_at(&world->floor, world_hero(world)->at)->marks & MARK_SHOP;
    if (!world->shop.open || inside == world->shop.hero_inside)
        return;
    if (shop_bill(game) > 0)
        raise_alarm(game);
    else
        close_account(game);
    world->shop.hero_inside = inside;
    if (inside && find_keeper(world))
        report(game, (Report){EVENT_NOTE, .message = MSG_SHOP_WELCOME});
}
