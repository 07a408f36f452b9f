#include "tsubomori/rules/synthesis.h"

#include "tsubomori/rules/belongings.h"
#include "tsubomori/rules/prices.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/shop.h"

#include <string.h>

// It takes the place of any that it clashes with, but never of the one that the item is born with.
bool item_add_rune(Game *game, Item *item, RuneKind rune)
{
    const ItemDef *def = item_def(game->content, item);
    bool wanted =
        rune != NO_KIND && rune != def->rune && !runes_clash(game->content, rune, def->rune);
    RuneKind kept[MAX_RUNES];
    int count = 0;
    for (int i = 0; i < item->rune_count; i++) {
        wanted &= item->runes[i] != rune;
        if (!runes_clash(game->content, rune, item->runes[i]))
            kept[count++] = item->runes[i];
    }
    if (!wanted || count >= def->rune_slots)
        return false;
    if (count < item->rune_count)
        report(game, (Report){EVENT_NOTE, MSG_RUNE_DRIVEN_OUT, .item = item});
    const int price = item_price(game, item);
    kept[count++] = rune;
    memcpy(item->runes, kept, (size_t)count * sizeof *kept);
    item->rune_count = count;
    shop_reprice(game, item, price);
    if (item_wearer(&game->world, item))
        item_set_equipped(&game->world, game->content, item, true);
    return true;
}

bool item_add_plus(Game *game, Item *item, int plus)
{
    const int before = item->plus;
    const int price = item_price(game, item);
    item->plus = clamp_int(before + plus, -MAX_PLUS, MAX_PLUS);
    shop_reprice(game, item, price);
    return item->plus != before;
}

static bool takes_in(const Game *game, const Item *base, const Item *added)
{
    const ItemClass class = item_class(game, base);
    if (base == added || class != item_class(game, added))
        return false;
    return class < CLASS_AMMO || (class == CLASS_STAFF && base->kind == added->kind);
}

bool item_absorb(Game *game, Item *base, Item *added)
{
    if (!takes_in(game, base, added))
        return false;
    report(game, (Report){EVENT_GAIN, MSG_MERGES, .item = added, .other_item = base});
    if (item_class(game, base) == CLASS_STAFF)
        base->amount = min_int(base->amount + added->amount, MAX_STACK);
    item_add_plus(game, base, added->plus);
    base->marks |= added->marks;
    base->cursed |= added->cursed;
    base->appraised &= (added->appraised && game->world.lore[added->kind].known) ||
                       item_wearer(&game->world, base);
    item_add_rune(game, base, item_def(game->content, added)->rune);
    for (int i = 0; i < added->rune_count; i++)
        item_add_rune(game, base, added->runes[i]);
    item_destroy(game, added, world_hero(&game->world)->at);
    return true;
}

bool synthesise(Game *game, Item *pot, Item *added)
{
    const ItemList contents = items_in(&game->world, place_in_pot(pot->id));
    for (int i = 0; i < contents.count; i++) {
        if (item_absorb(game, item_find(&game->world, contents.at[i]->id), added)) {
            pot->amount--;
            return true;
        }
    }
    return false;
}
