#include "tsubomori/rules/belongings.h"

#include "tsubomori/rules/lore.h"
#include "tsubomori/rules/report.h"

bool item_give(Game *game, Item *item, const Creature *receiver)
{
    World *world = &game->world;
    if (receiver->dead || item->place.kind == PLACE_GONE)
        return false;
    if (creature_is_hero(receiver))
        lore_meet(game, item);
    item->touched |= creature_is_hero(receiver);
    if (!creature_is_hero(receiver) || item_class(game, item) != CLASS_GOLD)
        return item_move(world, game->content, item, place_in_pack(receiver->id)) != NULL;
    world->gold = min_int(world->gold + item->amount, MAX_GOLD);
    item_destroy(game, item, receiver->at);
    return true;
}

void item_fall(Game *game, Item *item, Point at)
{
    if (item->place.kind == PLACE_GONE || item_scatter(&game->world, game->content, item, at))
        return;
    report(game, (Report){EVENT_NOTE, MSG_ITEM_LOST, .item = item});
    item_destroy(game, item, at);
}

void spill(Game *game, Place container, Point at)
{
    const ItemList contents = items_in(&game->world, container);
    for (int i = 0; i < contents.count; i++)
        item_fall(game, item_find(&game->world, contents.at[i]->id), at);
}

void item_destroy(Game *game, Item *item, Point at)
{
    item_move(&game->world, game->content, item, (Place){.kind = PLACE_AIR});
    if (item_class(game, item) == CLASS_POT)
        spill(game, place_in_pot(item->id), at);
    item_move(&game->world, game->content, item, (Place){.kind = PLACE_GONE});
}

void item_shatter(Game *game, Item *pot, Point at)
{
    if (pot->place.kind == PLACE_GONE)
        return;
    item_destroy(game, pot, at);
    ItemKind kind = item_def(game->content, pot)->remains;
    for (MarkSet marks = pot->marks; marks;)
        kind = game->content->marks[set_take(&marks)].leaves_no_remains ? NO_KIND : kind;
    Item *remains = kind == NO_KIND ? NULL : item_create(&game->world, game->content, kind);
    if (remains) {
        remains->broken_from = pot->kind + 1;
        item_fall(game, remains, at);
    }
}

void pack_restack(Game *game)
{
    World *world = &game->world;
    const ItemList pack = items_in(world, place_in_pack(HERO_ID));
    // The later stack joins the earlier, which keeps its letter.
    for (int i = pack.count - 1; i > 0; i--)
        item_join_stack(world, game->content, item_find(world, pack.at[i]->id));
}

Item *item_within_reach(const Game *game, ItemId id)
{
    Item *item = item_find(&game->world, id);
    if (!item)
        return NULL;
    const Place place = item_outer_place(&game->world, item);
    const bool carried = place.kind == PLACE_PACK && place.holder == HERO_ID;
    const bool underfoot =
        place.kind == PLACE_FLOOR && point_equal(place.at, world_hero(&game->world)->at);
    return carried || underfoot ? item : NULL;
}

bool item_set_mark(Game *game, Item *item, MarkKind mark, bool marked)
{
    const MarkSet before = item->marks;
    item->marks = marked && item_class(game, item) != CLASS_GOLD ? before | BIT64(mark)
                                                                 : before & ~BIT64(mark);
    return item->marks != before;
}

bool item_curse(Game *game, Item *item)
{
    if (item->cursed || item_class(game, item) >= CLASS_AMMO)
        return false;
    for (MarkSet marks = item->marks; marks;) {
        const MarkKind mark = set_take(&marks);
        if (game->content->marks[mark].wards_off_curse) {
            report(game, (Report){EVENT_NOTE, MSG_CURSE_WARDED, .item = item});
            item_set_mark(game, item, mark, false);
            return false;
        }
    }
    item->cursed = true;
    return true;
}

Effect item_effect(const Game *game, const Item *item, Effect effect)
{
    for (MarkSet marks = item->marks; marks;)
        effect.power =
            clamp_int(effect.power * game->content->marks[set_take(&marks)].power_ratio / 100,
                      -MAX_STAT, MAX_STAT);
    return effect;
}

void remove_other_prizes(Game *game)
{
    World *world = &game->world;
    const unsigned claimed = world->prizes_claimed;
    bool is_news = false;
    for (Item *item = world->items; item < world->items + world->item_count; item++) {
        if (item->prize && has_bit(claimed, (unsigned)item->prize)) {
            is_news = true;
            tile_to_change(&world->floor, item->place.at)->known_item = 0;
            item_move(world, game->content, item, (Place){.kind = PLACE_GONE});
        }
    }
    world->prizes_claimed = 0;
    if (is_news)
        report(game, (Report){EVENT_NOTE, .message = MSG_PRIZES_VANISH});
}
