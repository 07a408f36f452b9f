// The pack and the notebook, as the hero knows them.
#include "tsubomori/rules/view.h"

#include "tsubomori/rules/belongings.h"
#include "tsubomori/rules/combat.h"
#include "tsubomori/rules/lore.h"
#include "tsubomori/rules/prices.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/shop.h"
#include "tsubomori/rules/throw.h"

KnownItem view_item(const Game *game, ItemId id)
{
    return know_item(game, item_within_reach(game, id));
}

static void view_contents(const Game *game, Place container, KnownItems *items)
{
    const ItemList list = items_in(&game->world, container);
    items->count = list.count;
    for (int i = 0; i < list.count; i++)
        items->at[i] = know_item(game, list.at[i]);
}

void view_pack(const Game *game, KnownItems *items)
{
    view_contents(game, place_in_pack(HERO_ID), items);
}

void view_pot(const Game *game, ItemId pot, KnownItems *items)
{
    view_contents(game, place_in_pot(item_within_reach(game, pot) ? pot : NO_ID), items);
}

bool view_has_idle_weapon(const Game *game)
{
    if (world_hero(&game->world)->equipment[CLASS_WEAPON] != NO_ID)
        return false;
    const ItemList pack = items_in(&game->world, place_in_pack(HERO_ID));
    for (int i = 0; i < pack.count; i++)
        if (item_class(game, pack.at[i]) == CLASS_WEAPON)
            return true;
    return false;
}

int view_pack_cost(const Game *game)
{
    return pack_cost(&game->world, game->content, HERO_ID);
}

int view_bill(const Game *game)
{
    return shop_bill(game);
}

int view_sale_price(const Game *game, ItemId id)
{
    const Item *item = item_within_reach(game, id);
    return item && shop_is_serving(game) ? item_sale_price(game, item) : 0;
}

int view_price_at(const Game *game, Point at)
{
    const World *world = &game->world;
    const KnownTile tile = view_tile(game, at);
    if (!tile.has_item || !tile.in_sight || !tile.shop || !shop_is_serving(game))
        return 0;
    // A mimic with no price on it would give itself away.
    const Creature *creature = creature_at(world, at);
    if (creature && creature->mimicking != NO_KIND) {
        const Item posed = {.kind = creature->mimicking,
                            .amount = game->content->items[creature->mimicking].amount.high};
        return item_price(game, &posed);
    }
    const Item *item = item_at(world, at);
    return item && item->for_sale ? item_price(game, item) : 0;
}

static Bonus known_bonus(const Game *game, const KnownItem *known)
{
    if (!known->exists || known->kind == NO_KIND || known->class >= CLASS_AMMO)
        return (Bonus){0};
    Item item = {.kind = known->kind,
                 .plus = known->plus,
                 .marks = known->marks,
                 .rune_count = known->rune_count};
    memcpy(item.runes, known->runes, sizeof item.runes);
    return item_bonus(game->content, &item, creature_is(world_hero(&game->world), STATUS_SEALED));
}

CombatStats view_combat_stats_with(const Game *game, const KnownItem *item)
{
    const CombatStats now = view_combat_stats(game);
    if (item->class >= CLASS_AMMO)
        return now;
    const KnownItem worn = view_item(game, world_hero(&game->world)->equipment[item->class]);
    const Bonus lost = known_bonus(game, &worn);
    const KnownItem nothing = {0};
    const Bonus gained = known_bonus(game, item->equipped ? &nothing : item);
    return (CombatStats){max_int(0, now.attack - lost.attack + gained.attack),
                         max_int(0, now.defense - lost.defense + gained.defense)};
}

int view_throw_range(const Game *game)
{
    return throw_range(game, world_hero(&game->world));
}

static ItemKind wearer_of(const Game *game, DisguiseKind disguise)
{
    for (ItemKind kind = 0; kind < content_count(game->content, CATALOG_ITEMS); kind++)
        if (game->world.lore[kind].disguise == disguise)
            return kind;
    return NO_KIND;
}

KnownDisguise view_disguise(const Game *game, DisguiseKind disguise)
{
    const ItemKind kind = wearer_of(game, disguise);
    if (kind == NO_KIND || !game->world.lore[kind].met)
        return (KnownDisguise){.known_as = NO_KIND, .nickname = ""};
    const Lore *lore = &game->world.lore[kind];
    return (KnownDisguise){
        .met = true,
        .known_as = lore->known ? kind : NO_KIND,
        .nickname = lore->nickname,
        .tried = lore->silence != SILENCE_UNTRIED,
        .price = lore->priced ? game->content->items[kind].price : 0,
    };
}

void view_candidates(const Game *game, DisguiseKind disguise, Candidates *candidates)
{
    const ItemKind truth = wearer_of(game, disguise);
    candidates->count = 0;
    if (truth == NO_KIND)
        return;
    bool possible[MAX_KINDS];
    lore_candidates(game, truth, possible);
    for (ItemKind kind = 0; kind < content_count(game->content, CATALOG_ITEMS); kind++)
        if (possible[kind])
            candidates->at[candidates->count++] = kind;
}

bool view_knows_kind(const Game *game, ItemKind kind)
{
    return game->world.lore[kind].known && game->world.lore[kind].met;
}

ItemKind view_truth(const Game *game, ItemId id)
{
    const Item *item = item_find(&game->world, id);
    return item && game_is_over(game) ? item->kind : NO_KIND;
}
