// The `game` table: the floor, the run and the log. docs/modding.md describes each function.
#include "host.h"

#include "tsubomori/dungeon/dungeon.h"
#include "tsubomori/rules/belly.h"
#include "tsubomori/rules/belongings.h"
#include "tsubomori/rules/effects.h"
#include "tsubomori/rules/levels.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/traps.h"

static int game_hero(lua_State *lua)
{
    return push_creature(lua, world_hero(&check_game(lua)->world));
}

static int game_monsters(lua_State *lua)
{
    const World *world = &check_game(lua)->world;
    lua_newtable(lua);
    for (int i = 1, count = 0; i < world->creature_count; i++) {
        if (!world->creatures[i].dead) {
            push_creature(lua, &world->creatures[i]);
            lua_rawseti(lua, -2, ++count);
        }
    }
    return 1;
}

static int game_items(lua_State *lua)
{
    const World *world = &check_game(lua)->world;
    lua_newtable(lua);
    for (int i = 0, count = 0; i < world->item_count; i++) {
        if (world->items[i].place.kind == PLACE_FLOOR) {
            push_item(lua, &world->items[i]);
            lua_rawseti(lua, -2, ++count);
        }
    }
    return 1;
}

static int game_traps(lua_State *lua)
{
    const Floor *floor = &check_game(lua)->world.floor;
    const Rect all = floor_interior(floor);
    charge(lua, WHOLE_FLOOR_COST);
    lua_newtable(lua);
    int count = 0;
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p)) {
        if (floor_trap(floor, p) != NO_KIND)
            append_point(lua, p, ++count);
    }
    return 1;
}

static int game_creature_at(lua_State *lua)
{
    const Point at = check_point(lua, 1);
    return push_creature(lua, creature_at(&check_game(lua)->world, at));
}

static int game_item_at(lua_State *lua)
{
    const Point at = check_point(lua, 1);
    return push_item(lua, item_at(&check_game(lua)->world, at));
}

static int game_trap_at(lua_State *lua)
{
    const Point at = check_point(lua, 1);
    const Game *game = check_game(lua);
    const TrapKind kind = floor_trap(&game->world.floor, at);
    return return_string(lua,
                         kind == NO_KIND ? NULL : content_id(game->content, CATALOG_TRAPS, kind));
}

static int game_in_sight(lua_State *lua)
{
    const Point viewer = check_creature(lua, 1)->at;
    const Point at = check_point(lua, 2);
    return return_boolean(lua, floor_shows(&check_game(lua)->world.floor, viewer, at));
}

static int game_stairs(lua_State *lua)
{
    const Floor *floor = &check_game(lua)->world.floor;
    return floor->has_stairs ? return_int(lua, floor->stairs.x) + return_int(lua, floor->stairs.y)
                             : 0;
}

static int game_state(lua_State *lua)
{
    const Game *game = check_game(lua);
    const World *world = &game->world;
    lua_newtable(lua);
    set_int(lua, "floor", world->depth);
    set_int(lua, "floors", world_dungeon(world, game->content)->floors);
    set_int(lua, "turn", world->turn);
    set_int(lua, "floor_turn", world->floor_turn);
    set_int(lua, "width", world->floor.width);
    set_int(lua, "height", world->floor.height);
    set_int(lua, "gold", world->gold);
    set_int(lua, "exp", world->exp);
    set_int(lua, "belly", world->belly);
    set_int(lua, "max_belly", world->max_belly);
    lua_pushstring(lua, content_id(game->content, CATALOG_DUNGEONS, world->dungeon));
    lua_setfield(lua, -2, "dungeon");
    return 1;
}

// This one works while scripts load too.
static int game_statuses(lua_State *lua)
{
    const Names *ids = &host_of(lua)->content->ids[CATALOG_STATUSES];
    charge(lua, ids->count);
    lua_createtable(lua, ids->count, 0);
    for (int i = 0; i < ids->count; i++) {
        lua_pushstring(lua, ids->at[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int game_chance(lua_State *lua)
{
    const int percent = check_amount(lua, 1);
    return return_boolean(lua, dice_percent(dice_of(check_game(lua)), percent, BAD_LUCK));
}

// Pushes a field of the table of arguments, and gives whether it is there.
static bool push_option(lua_State *lua, const char *name)
{
    return lua_istable(lua, 2) && lua_getfield(lua, 2, name) != LUA_TNIL;
}

static int game_say(lua_State *lua)
{
    if (!lua_isnoneornil(lua, 2))
        luaL_checktype(lua, 2, LUA_TTABLE);
    Report news = {EVENT_NOTE, .message = (Message)check_kind(lua, 1, CATALOG_MESSAGES)};
    news.actor = push_option(lua, "actor") ? check_creature(lua, -1) : NULL;
    news.target = push_option(lua, "target") ? check_creature(lua, -1) : NULL;
    news.item = push_option(lua, "item") ? check_item(lua, -1) : NULL;
    news.n = push_option(lua, "n") ? check_amount(lua, -1) : 0;
    const Text text = text_printable(push_option(lua, "text") ? luaL_checkstring(lua, -1) : "");
    news.text = text.length > 0 ? text.bytes : NULL;
    if (push_option(lua, "alarm") && lua_toboolean(lua, -1))
        news.kind = EVENT_ALARM;
    report(check_game(lua), news);
    return 0;
}

static int game_spawn(lua_State *lua)
{
    Game *game = check_game(lua);
    World *world = &game->world;
    Point at = check_point(lua, 2);
    SpawnRow wanted = {.kind = NO_KIND, .level = 1};
    if (lua_isnil(lua, 1)) {
        const SpawnRow *row = dice_row(game, TABLE_MONSTERS);
        wanted = row ? *row : wanted;
    } else {
        wanted.kind = check_kind(lua, 1, CATALOG_MONSTERS);
    }
    const int level = lua_isnoneornil(lua, 4) ? wanted.level : check_amount(lua, 4);
    charge(lua, WHOLE_FLOOR_COST);
    if (wanted.kind == NO_KIND ||
        !find_standing_room(world, at, gait_of(game->content->monsters[wanted.kind].traits), &at))
        return 0;
    Creature *monster = dungeon_spawn(world, game->content, wanted.kind, level, at, &world->rng);
    if (monster)
        monster->latecomer = true;
    // What a monster calls up is on its side.
    const Creature *caller = host_of(lua)->blamed.user;
    if (monster && monster->team == TEAM_FOE && caller && !creature_is_hero(caller) &&
        caller->team != TEAM_NEUTRAL) {
        creature_set_team(world, monster, caller->team);
        monster->mimicking = caller->team == TEAM_HERO ? NO_KIND : monster->mimicking;
    }
    return push_creature(lua, monster);
}

static int push_laid_item(lua_State *lua, Item *item, Point at)
{
    if (item)
        item_fall(check_game(lua), item, at);
    return push_item(lua, item && item->place.kind == PLACE_FLOOR ? item : NULL);
}

static int game_create_treasure(lua_State *lua)
{
    Game *game = check_game(lua);
    const Point at = check_point(lua, 1);
    charge(lua, WHOLE_FLOOR_COST);
    return push_laid_item(
        lua, dungeon_draw_item(&game->world, game->content, TABLE_TREASURE, &game->world.rng), at);
}

static int game_create_item(lua_State *lua)
{
    const Point at = check_point(lua, 2);
    luaL_argcheck(lua, !lua_isuserdata(lua, 1), 1, "an item id is expected");
    charge(lua, WHOLE_FLOOR_COST);
    return push_laid_item(lua, check_item_or_create(lua, 1), at);
}

static int game_lay_trap(lua_State *lua)
{
    const Point at = check_point(lua, 2);
    const TrapKind kind = check_kind_or_draw(lua, 1, CATALOG_TRAPS, TABLE_TRAPS);
    return return_boolean(lua, kind != NO_KIND && trap_lay(check_game(lua), at, kind));
}

static int game_remove_trap(lua_State *lua)
{
    const Point at = check_point(lua, 1);
    Floor *floor = &check_game(lua)->world.floor;
    const bool was_there = floor_trap(floor, at) != NO_KIND;
    floor_set_trap(floor, at, NO_KIND);
    return return_boolean(lua, was_there);
}

static int game_reveal(lua_State *lua)
{
    static bool (*const reveals[])(Game *) = {reveal_terrain, reveal_items, reveal_traps};
    const int what = check_name(lua, 1, "thing to reveal", &(Names)NAMES("map", "items", "traps"));
    charge(lua, 10L * WHOLE_FLOOR_COST);
    return return_boolean(lua, reveals[what](check_game(lua)));
}

static int game_burst(lua_State *lua)
{
    const Delivery delivery = check_delivery(lua, 2);
    const Effect effect = check_effect(lua, 1, 5);
    EffectContext context = host_of(lua)->blamed;
    context.at = check_point(lua, 3);
    Game *game = check_game(lua);
    luaL_argcheck(lua, rect_holds(floor_interior(&game->world.floor), context.at), 3,
                  "that is the map's outer wall");
    return return_boolean(lua, effect_deliver(game, effect, delivery, context).noticed);
}

static int game_feed(lua_State *lua)
{
    Game *game = check_game(lua);
    const int amount = check_amount(lua, 1);
    const int growth = lua_isnoneornil(lua, 2) ? 0 : check_amount(lua, 2);
    game->world.max_belly = clamp_int(game->world.max_belly + growth, 1, MAX_BELLY);
    feed(game, amount);
    return 0;
}

static int game_add_gold(lua_State *lua)
{
    World *world = &check_game(lua)->world;
    const int before = world->gold;
    world->gold = clamp_int(before + check_amount(lua, 1), 0, MAX_GOLD);
    return return_int(lua, world->gold - before);
}

static int game_add_exp(lua_State *lua)
{
    const int exp = check_int(lua, 1, 0, MAX_GOLD);
    gain_exp(check_game(lua), exp);
    return 0;
}

static int game_fall(lua_State *lua)
{
    Game *game = check_game(lua);
    World *world = &game->world;
    const int to = clamp_int(world->depth + check_amount(lua, 1), 1,
                             world_dungeon(world, game->content)->floors);
    if (to != world->depth)
        world->floors_to_fall = to - world->depth;
    return return_boolean(lua, to != world->depth);
}

const luaL_Reg game_functions[] = {
    {"effect", register_effect},
    {"on", register_listener},
    {"run", game_run},
    {"burst", game_burst},
    {"say", game_say},
    {"chance", game_chance},
    {"state", game_state},
    {"statuses", game_statuses},
    {"hero", game_hero},
    {"monsters", game_monsters},
    {"items", game_items},
    {"traps", game_traps},
    {"creature_at", game_creature_at},
    {"item_at", game_item_at},
    {"trap_at", game_trap_at},
    {"in_sight", game_in_sight},
    {"stairs", game_stairs},
    {"spawn", game_spawn},
    {"create_item", game_create_item},
    {"create_treasure", game_create_treasure},
    {"lay_trap", game_lay_trap},
    {"remove_trap", game_remove_trap},
    {"reveal", game_reveal},
    {"feed", game_feed},
    {"add_gold", game_add_gold},
    {"add_exp", game_add_exp},
    {"fall", game_fall},
    {0},
};
