// What scripts can read of a creature and do to it. docs/modding.md describes each.
#include "host.h"

#include "tsubomori/dungeon/dungeon.h"
#include "tsubomori/rules/belongings.h"
#include "tsubomori/rules/combat.h"
#include "tsubomori/rules/death.h"
#include "tsubomori/rules/effects.h"
#include "tsubomori/rules/goals.h"
#include "tsubomori/rules/health.h"
#include "tsubomori/rules/levels.h"
#include "tsubomori/rules/movement.h"
#include "tsubomori/rules/status.h"
#include "tsubomori/rules/teams.h"
#include "tsubomori/rules/temper.h"
#include "tsubomori/rules/threats.h"
#include "tsubomori/rules/throw.h"
#include "tsubomori/rules/traps.h"

#include <string.h>

// Defines the function that reads one field of `self`.
#define FIELD(name, type, value) \
    static int get_##name(lua_State *lua) \
    { \
        const Creature *self = check_creature(lua, 1); \
        return return_##type(lua, value); \
    }

FIELD(id, string,
      creature_is_hero(self) ? "hero"
                             : content_id(host_of(lua)->content, CATALOG_MONSTERS, self->kind))
FIELD(uid, int, self->id)
FIELD(is_hero, boolean, creature_is_hero(self))
FIELD(peaceful, boolean, self->team == TEAM_NEUTRAL)
FIELD(team, string, team_names.at[self->team])
FIELD(stays, boolean, self->job == JOB_SENTRY)
FIELD(awake, boolean, creature_can_act(self))
FIELD(heeds_noise, boolean, self->slumber != SLUMBER_DEEP && self->mimicking == NO_KIND)
FIELD(level, int, self->level)
FIELD(x, int, self->at.x)
FIELD(y, int, self->at.y)
FIELD(dx, int, direction_offset(self->facing).x)
FIELD(dy, int, direction_offset(self->facing).y)
FIELD(hp, int, self->hp)
FIELD(max_hp, int, self->max_hp)
FIELD(attack, int, creature_attack(check_game(lua), self))
FIELD(defense, int, creature_defense(check_game(lua), self))

static int get_exists(lua_State *lua)
{
    return return_boolean(
        lua, creature_find(&check_game(lua)->world, check_handle(lua, 1, HANDLE_CREATURE)));
}

static int creature_damage(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    const int amount = check_amount(lua, 2);
    const EffectContext *blamed = &host_of(lua)->blamed;
    const int before = self->hp;
    hurt(check_game(lua), self, amount,
         plain_harm(blamed->user, blamed->cause, check_element(lua, 3)));
    return return_int(lua, max_int(0, before - self->hp));
}

static int creature_heal(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    return return_int(lua, heal(check_game(lua), self, check_amount(lua, 2)));
}

static int creature_strike(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    Creature *victim = check_creature(lua, 2);
    const int percent = lua_isnoneornil(lua, 3) ? 100 : check_int(lua, 3, 0, 1000);
    return return_boolean(lua, strike(check_game(lua), self, victim, percent));
}

static int creature_can_strike(lua_State *lua)
{
    const Creature *self = check_creature(lua, 1);
    const Point to = check_creature(lua, 2)->at;
    return return_boolean(lua, can_strike_from(&check_game(lua)->world.floor, self, self->at, to));
}

static Status check_status(lua_State *lua, int index)
{
    return check_kind(lua, index, CATALOG_STATUSES);
}

static int creature_inflict(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    const Status status = check_status(lua, 2);
    return return_boolean(lua, status_inflict(check_game(lua), self, status, check_amount(lua, 3)));
}

static int creature_cure(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    return return_boolean(lua, status_cure(check_game(lua), self, check_status(lua, 2)));
}

static int creature_cure_ailments(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    return return_boolean(lua, statuses_remedy(check_game(lua), self, (Remedy){.ailments = true}));
}

static int creature_status_turns(lua_State *lua)
{
    const Creature *self = check_creature(lua, 1);
    return return_int(lua, self->status_turns[check_status(lua, 2)]);
}

static int creature_has_status(lua_State *lua)
{
    const Creature *self = check_creature(lua, 1);
    return return_boolean(lua, creature_is(self, check_status(lua, 2)));
}

static int creature_has_trait(lua_State *lua)
{
    const Creature *self = check_creature(lua, 1);
    return return_boolean(lua,
                          creature_has(self, (Trait)check_name(lua, 2, "trait", &trait_names)));
}

static int creature_is_weak_to(lua_State *lua)
{
    const Creature *self = check_creature(lua, 1);
    return return_boolean(lua, has_bit(self->affinities.weak_to, check_element(lua, 2)));
}

static int creature_slumber(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    const Slumber slumber = (Slumber)check_name(lua, 2, "slumber", &slumber_names);
    const bool changes = !team_is_peaceful(self->team) && self->slumber != slumber;
    self->slumber = changes ? slumber : self->slumber;
    return return_boolean(lua, changes);
}

static int creature_alert(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    Game *game = check_game(lua);
    if (!team_is_peaceful(self->team) && !self->dead)
        disturb(game, self, world_hero(&game->world));
    return 0;
}

static int creature_boost(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    int *const stats[] = {&self->max_hp, &self->attack, &self->defense};
    int *stat = stats[check_name(lua, 2, "stat", &(Names)NAMES("max_hp", "attack", "defense"))];
    const int before = *stat;
    *stat = clamp_int(before + check_amount(lua, 3), stat == &self->max_hp ? 1 : 0, MAX_STAT);
    set_hp(check_game(lua), self, self->hp);
    return return_int(lua, *stat - before);
}

static int creature_set_hp(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    const int hp = max_int(check_amount(lua, 2), 1);
    if (!self->dead)
        set_hp(check_game(lua), self, hp);
    return 0;
}

static int creature_change_level(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    return return_boolean(lua, change_level(check_game(lua), self, check_amount(lua, 2)));
}

// A floor's guardian, or one on whom a goal hangs, cannot be got rid of cheaply.
static bool can_be_unmade(lua_State *lua, const Creature *creature)
{
    return !creature_is_hero(creature) && !creature->dead &&
           !creature_has(creature, TRAIT_GUARDS_STAIRS) &&
           !goals_hang_on(check_game(lua), creature);
}

static int creature_transform(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    const int level = lua_isnoneornil(lua, 3) ? self->level : check_amount(lua, 3);
    const MonsterKind kind = check_kind_or_draw(lua, 2, CATALOG_MONSTERS, TABLE_MONSTERS);
    Game *game = check_game(lua);
    if (kind == NO_KIND || !can_be_unmade(lua, self))
        return return_boolean(lua, false);
    unmask(game, self);
    monster_become(&game->world, game->content, self, kind, level);
    settle(game, self);
    return return_boolean(lua, true);
}

static int creature_dismiss(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    const bool goes = can_be_unmade(lua, self);
    if (goes)
        dismiss(check_game(lua), self);
    return return_boolean(lua, goes);
}

static int creature_join(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    const Team team = (Team)check_name(lua, 2, "team", &team_names);
    return return_boolean(lua, change_team(check_game(lua), self, team));
}

static int creature_is_hostile(lua_State *lua)
{
    const Creature *self = check_creature(lua, 1);
    return return_boolean(lua, hostile(self, check_creature(lua, 2)));
}

static int creature_enemy(lua_State *lua)
{
    const Creature *self = check_creature(lua, 1);
    charge(lua, WHOLE_FLOOR_COST / 10);
    return push_creature(lua, creature_is_hero(self) ? NULL : choose_enemy(check_game(lua), self));
}

static int creature_set_stays(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    luaL_checktype(lua, 2, LUA_TBOOLEAN);
    const Job before = self->job;
    if (!creature_is_hero(self) && self->job != JOB_KEEPER)
        self->job = lua_toboolean(lua, 2) ? JOB_SENTRY : JOB_NONE;
    return return_boolean(lua, self->job != before);
}

static int creature_set_talk(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    self->talk = lua_isnoneornil(lua, 2) || creature_is_hero(self)
                     ? NO_KIND
                     : check_kind(lua, 2, CATALOG_TALKS);
    return 0;
}

static int creature_threaten(lua_State *lua)
{
    const Creature *self = check_creature(lua, 1);
    const Point at = check_point(lua, 2);
    return return_boolean(lua, threat_add(check_game(lua), self, at));
}

static int creature_face(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    creature_head(self, check_direction(lua, 2));
    return 0;
}

static int creature_move_to(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    return return_boolean(lua, relocate(check_game(lua), self, check_point(lua, 2)));
}

static int creature_teleport(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    return return_boolean(lua, teleport(check_game(lua), self));
}

static int creature_swap(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    return return_boolean(lua, swap_places(check_game(lua), self, check_creature(lua, 2)));
}

static int creature_push(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    const Direction direction = check_direction(lua, 2);
    const Shove result = shove(check_game(lua), self, direction, check_int(lua, 4, 0, MAX_GOLD));
    return return_int(lua, result.tiles) + return_boolean(lua, result.blocked) +
           push_creature(lua, result.obstacle);
}

static int creature_spring_trap(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    Game *game = check_game(lua);
    const bool springs = !self->dead && floor_trap(&game->world.floor, self->at) != NO_KIND;
    if (springs)
        trap_spring(game, self);
    return return_boolean(lua, springs);
}

static int creature_cast(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    const Delivery delivery = check_delivery(lua, 3);
    const Effect effect = check_effect(lua, 2, 4);
    const EffectContext context = {self, .at = self->at, .direction = self->facing,
                                   .cause = host_of(lua)->blamed.cause};
    return return_boolean(lua, effect_deliver(check_game(lua), effect, delivery, context).noticed);
}

static int creature_pack(lua_State *lua)
{
    return push_items(lua, place_in_pack(check_creature(lua, 1)->id));
}

static int creature_equipped(lua_State *lua)
{
    const Creature *self = check_creature(lua, 1);
    const Names slots = {.at = class_names.at, .count = EQUIPMENT_SLOTS};
    return push_item(lua, item_find(&check_game(lua)->world,
                                    self->equipment[check_name(lua, 2, "slot", &slots)]));
}

static int creature_give(lua_State *lua)
{
    const Creature *self = check_creature(lua, 1);
    Game *game = check_game(lua);
    Item *item = check_item_or_create(lua, 2);
    const bool given = item && item_give(game, item, self);
    if (item && item->place.kind == PLACE_AIR)
        item_fall(game, item, self->at);
    return return_boolean(lua, given);
}

static int creature_throw(lua_State *lua)
{
    Creature *self = check_creature(lua, 1);
    const Direction direction = lua_isnoneornil(lua, 3) ? self->facing : check_direction(lua, 3);
    Game *game = check_game(lua);
    const bool conjured = !lua_isuserdata(lua, 2);
    Item *item = check_item_or_create(lua, 2);
    if (item && conjured && item_class(game, item) == CLASS_AMMO)
        item->amount = 1;
    if (item)
        throw_item(game, self, item, direction);
    return 0;
}

static const luaL_Reg fields[] = {
    {"id", get_id},
    {"uid", get_uid},
    {"exists", get_exists},
    {"is_hero", get_is_hero},
    {"peaceful", get_peaceful},
    {"team", get_team},
    {"stays", get_stays},
    {"awake", get_awake},
    {"heeds_noise", get_heeds_noise},
    {"level", get_level},
    {"x", get_x},
    {"y", get_y},
    {"dx", get_dx},
    {"dy", get_dy},
    {"hp", get_hp},
    {"max_hp", get_max_hp},
    {"attack", get_attack},
    {"defense", get_defense},
    {0},
};

static const luaL_Reg methods[] = {
    {"damage", creature_damage},
    {"heal", creature_heal},
    {"strike", creature_strike},
    {"can_strike", creature_can_strike},
    {"inflict", creature_inflict},
    {"cure", creature_cure},
    {"has", creature_has_status},
    {"has_trait", creature_has_trait},
    {"is_weak_to", creature_is_weak_to},
    {"slumber", creature_slumber},
    {"alert", creature_alert},
    {"boost", creature_boost},
    {"set_hp", creature_set_hp},
    {"change_level", creature_change_level},
    {"transform", creature_transform},
    {"dismiss", creature_dismiss},
    {"cure_ailments", creature_cure_ailments},
    {"status_turns", creature_status_turns},
    {"join", creature_join},
    {"is_hostile", creature_is_hostile},
    {"enemy", creature_enemy},
    {"set_stays", creature_set_stays},
    {"set_talk", creature_set_talk},
    {"threaten", creature_threaten},
    {"face", creature_face},
    {"move_to", creature_move_to},
    {"teleport", creature_teleport},
    {"swap", creature_swap},
    {"push", creature_push},
    {"spring_trap", creature_spring_trap},
    {"cast", creature_cast},
    {"pack", creature_pack},
    {"equipped", creature_equipped},
    {"give", creature_give},
    {"throw", creature_throw},
    {0},
};

const HandleClass creature_api = {fields, methods};
