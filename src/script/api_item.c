// What scripts can read of an item and do to it. docs/modding.md describes each.
#include "host.h"

#include "tsubomori/rules/belongings.h"
#include "tsubomori/rules/lore.h"
#include "tsubomori/rules/prices.h"
#include "tsubomori/rules/shop.h"
#include "tsubomori/rules/synthesis.h"

// Defines the function that reads one field of `self`.
#define FIELD(name, type, value) \
    static int get_##name(lua_State *lua) \
    { \
        const Item *self = check_item(lua, 1); \
        return return_##type(lua, value); \
    }

// Where it is on the map: its tile, its carrier's, or the scene of its use.
static Point whereabouts(lua_State *lua, const Item *item)
{
    const World *world = &check_game(lua)->world;
    const Place place = item_outer_place(world, item);
    const Creature *carrier =
        place.kind == PLACE_PACK ? creature_record(world, place.holder) : NULL;
    if (carrier)
        return carrier->at;
    return place.kind == PLACE_FLOOR ? place.at : host_of(lua)->blamed.at;
}

FIELD(id, string, content_id(host_of(lua)->content, CATALOG_ITEMS, self->kind))
FIELD(uid, int, self->id)
FIELD(class, string, class_names.at[item_class(check_game(lua), self)])
FIELD(amount, int, self->amount)
FIELD(plus, int, self->plus)
FIELD(price, int, item_price(check_game(lua), self))
FIELD(cursed, boolean, self->cursed)
FIELD(equipped, boolean, item_wearer(&check_game(lua)->world, self))
FIELD(for_sale, boolean, self->for_sale)
FIELD(captive, string,
      self->captive.level > 0
          ? content_id(host_of(lua)->content, CATALOG_MONSTERS, self->captive.kind)
          : NULL)
FIELD(captive_level, int, self->captive.level)
FIELD(broken_from, string,
      self->broken_from ? content_id(host_of(lua)->content, CATALOG_ITEMS, self->broken_from - 1)
                        : NULL)
FIELD(full_amount, int, item_def(host_of(lua)->content, self)->amount.high)
FIELD(rune_count, int, item_rune_total(host_of(lua)->content, self))
FIELD(x, int, whereabouts(lua, self).x)
FIELD(y, int, whereabouts(lua, self).y)

static int get_exists(lua_State *lua)
{
    return return_boolean(lua,
                          item_find(&check_game(lua)->world, check_handle(lua, 1, HANDLE_ITEM)));
}

Item *check_item_or_create(lua_State *lua, int index)
{
    if (lua_isuserdata(lua, index))
        return check_item(lua, index);
    Game *game = check_game(lua);
    const ItemKind kind = check_kind_or_draw(lua, index, CATALOG_ITEMS, TABLE_ITEMS);
    return kind == NO_KIND ? NULL : item_roll(&game->world, game->content, kind, &game->world.rng);
}

static bool is_gear(lua_State *lua, const Item *item)
{
    return item_class(check_game(lua), item) < CLASS_AMMO;
}

static int item_enchant(lua_State *lua)
{
    Item *self = check_item(lua, 1);
    const int plus = check_amount(lua, 2);
    Game *game = check_game(lua);
    return return_boolean(lua,
                          item_class(game, self) < CLASS_RING && item_add_plus(game, self, plus));
}

static int item_add_amount(lua_State *lua)
{
    Item *self = check_item(lua, 1);
    Game *game = check_game(lua);
    const int price = item_price(game, self);
    const Range allowed = item_amount_limits(item_def(game->content, self));
    const int held = items_in(&game->world, place_in_pot(self->id)).count;
    const int before = self->amount;
    self->amount =
        clamp_int(before + check_amount(lua, 2), max_int(allowed.low, held), allowed.high);
    shop_reprice(game, self, price);
    return return_boolean(lua, self->amount != before);
}

static int item_set_cursed(lua_State *lua)
{
    Item *self = check_item(lua, 1);
    luaL_checktype(lua, 2, LUA_TBOOLEAN);
    const bool before = self->cursed;
    if (lua_toboolean(lua, 2))
        item_curse(check_game(lua), self);
    else
        self->cursed = false;
    return return_boolean(lua, self->cursed != before);
}

static int item_has_mark(lua_State *lua)
{
    const Item *self = check_item(lua, 1);
    return return_boolean(lua, has_bit(self->marks, (unsigned)check_kind(lua, 2, CATALOG_MARKS)));
}

static int item_put_mark(lua_State *lua)
{
    Item *self = check_item(lua, 1);
    const MarkKind mark = check_kind(lua, 2, CATALOG_MARKS);
    luaL_checktype(lua, 3, LUA_TBOOLEAN);
    Game *game = check_game(lua);
    const int price = item_price(game, self);
    const bool changed = item_set_mark(game, self, mark, lua_toboolean(lua, 3));
    shop_reprice(game, self, price);
    return return_boolean(lua, changed);
}

static int item_give_rune(lua_State *lua)
{
    Item *self = check_item(lua, 1);
    const RuneKind rune = check_kind(lua, 2, CATALOG_RUNES);
    return return_boolean(lua, is_gear(lua, self) && item_add_rune(check_game(lua), self, rune));
}

static int item_reveal(lua_State *lua)
{
    Item *self = check_item(lua, 1);
    return return_boolean(lua, item_identify(check_game(lua), self));
}

static int item_contents(lua_State *lua)
{
    return push_items(lua, place_in_pot(check_item(lua, 1)->id));
}

static int item_unmake(lua_State *lua)
{
    Item *self = check_item(lua, 1);
    item_destroy(check_game(lua), self, whereabouts(lua, self));
    return 0;
}

static int item_break(lua_State *lua)
{
    Item *self = check_item(lua, 1);
    item_shatter(check_game(lua), self, whereabouts(lua, self));
    return 0;
}

static int item_merge(lua_State *lua)
{
    Item *self = check_item(lua, 1);
    Item *added = check_item(lua, 2);
    return return_boolean(lua, self->place.kind != PLACE_GONE && added->place.kind != PLACE_GONE &&
                                   item_absorb(check_game(lua), self, added));
}

static int item_set_captive(lua_State *lua)
{
    Item *self = check_item(lua, 1);
    Captive captive = {0};
    if (!lua_isnoneornil(lua, 2)) {
        captive.kind = check_kind(lua, 2, CATALOG_MONSTERS);
        captive.level = check_int(lua, 3, 1, MAX_MONSTER_LEVELS);
    }
    self->captive = captive;
    return 0;
}

static int item_drop(lua_State *lua)
{
    Item *self = check_item(lua, 1);
    const Point at = lua_isnoneornil(lua, 2) ? whereabouts(lua, self) : check_point(lua, 2);
    Game *game = check_game(lua);
    const bool was_heros = item_is_in(self, place_in_pack(HERO_ID));
    item_fall(game, self, at);
    // The hero knows where it went, and exploring fetches it.
    if (was_heros && self->place.kind == PLACE_FLOOR) {
        Tile *tile = tile_to_change(&game->world.floor, self->place.at);
        tile->known_item = (uint16_t)(self->kind + 1);
        tile->marks &= (uint8_t)~MARK_TRODDEN;
    }
    return 0;
}

// The new item takes the old one's place where it fits, and otherwise falls beside it.
static int item_transform(lua_State *lua)
{
    Item *self = check_item(lua, 1);
    Game *game = check_game(lua);
    const Point at = whereabouts(lua, self);
    const Place place = self->place;
    luaL_argcheck(lua, !lua_isuserdata(lua, 2), 2, "an item id is expected");
    Item *replacement = place.kind == PLACE_GONE ? NULL : check_item_or_create(lua, 2);
    if (!replacement)
        return 0;
    replacement->touched = self->touched;
    item_destroy(game, self, at);
    if (place.kind == PLACE_PACK)
        item_give(game, replacement, creature_record(&game->world, place.holder));
    else if (place.kind != PLACE_AIR)
        item_move(&game->world, game->content, replacement, place);
    if (replacement->place.kind == PLACE_AIR)
        item_fall(game, replacement, at);
    return push_item(lua, replacement);
}

static const luaL_Reg fields[] = {
    {"id", get_id},
    {"uid", get_uid},
    {"exists", get_exists},
    {"class", get_class},
    {"amount", get_amount},
    {"plus", get_plus},
    {"price", get_price},
    {"cursed", get_cursed},
    {"equipped", get_equipped},
    {"for_sale", get_for_sale},
    {"captive", get_captive},
    {"captive_level", get_captive_level},
    {"broken_from", get_broken_from},
    {"full_amount", get_full_amount},
    {"rune_count", get_rune_count},
    {"x", get_x},
    {"y", get_y},
    {0},
};

static const luaL_Reg methods[] = {
    {"add_plus", item_enchant},
    {"add_amount", item_add_amount},
    {"set_cursed", item_set_cursed},
    {"add_rune", item_give_rune},
    {"identify", item_reveal},
    {"contents", item_contents},
    {"destroy", item_unmake},
    {"drop", item_drop},
    {"transform", item_transform},
    {"has_mark", item_has_mark},
    {"set_mark", item_put_mark},
    {"shatter", item_break},
    {"absorb", item_merge},
    {"set_captive", item_set_captive},
    {0},
};

const HandleClass item_api = {fields, methods};
