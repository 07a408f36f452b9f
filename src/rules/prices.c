#include "tsubomori/rules/prices.h"

int item_price(const Game *game, const Item *item)
{
    const ItemDef *def = item_def(game->content, item);
    if (def->class == CLASS_GOLD)
        return item->amount;
    int price = def->price * (def->class == CLASS_AMMO ? item->amount : 1);
    price += item->plus * game->content->rules.plus_price;
    for (int i = 0; i < item->rune_count; i++)
        price += game->content->runes[item->runes[i]].price;
    for (MarkSet marks = item->marks; marks;)
        price += game->content->marks[set_take(&marks)].price;
    return clamp_int(price, 1, MAX_GOLD / 10);
}
