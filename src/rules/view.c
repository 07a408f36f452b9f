#include "tsubomori/rules/view.h"

#include "tsubomori/rules/combat.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/skills.h"
#include "tsubomori/rules/speed.h"

const Content *view_content(const Game *game)
{
    return game->content;
}

const EventLog *view_events(const Game *game)
{
    return &game->events;
}

KnownRun view_run(const Game *game)
{
    const World *world = &game->world;
    const Rules *rules = &game->content->rules;
    return (KnownRun){
        .seed = world->seed,
        .dungeon = world->dungeon,
        .depth = world->depth,
        .turn = world->turn,
        .floor_turn = world->floor_turn,
        .steps = world->steps,
        .score = world->exp + world->gold + (world->deepest - 1) * rules->floor_score +
                 (world->outcome == OUTCOME_WON ? rules->win_score : 0),
        .kills = world->kills,
        .outcome = world->outcome,
        .cause = world->cause,
        .hunted = world->shop.robbed,
        .look = world->floor.look,
        .map = floor_bounds(&world->floor),
    };
}

KnownHero view_hero(const Game *game)
{
    const World *world = &game->world;
    const Creature *hero = world_hero(world);
    return (KnownHero){
        .at = hero->at,
        .facing = hero->facing,
        .in_room = tile_at(&world->floor, hero->at)->room != NO_ROOM,
        .level = hero->level,
        .hp = hero->hp,
        .max_hp = hero->max_hp,
        .belly = world->belly,
        .max_belly = world->max_belly,
        .gold = world->gold,
        .exp = world->exp,
        .statuses = hero->statuses,
    };
}

int view_status_turns(const Game *game, CreatureId id, Status status)
{
    const Creature *creature = creature_record(&game->world, id);
    return creature && hero_sees_creature(&game->world, creature) ? creature->status_turns[status]
                                                                  : 0;
}

CombatStats view_combat_stats(const Game *game)
{
    const Creature *hero = world_hero(&game->world);
    return (CombatStats){creature_attack(game, hero), creature_defense(game, hero)};
}

static bool is_on_map(const Game *game, Point at)
{
    return rect_holds(floor_bounds(&game->world.floor), at);
}

Terrain view_terrain(const Game *game, Point at)
{
    return is_on_map(game, at) ? tile_at(&game->world.floor, at)->known_terrain : TERRAIN_UNKNOWN;
}

KnownTile view_tile(const Game *game, Point at)
{
    if (!is_on_map(game, at))
        return (KnownTile){.trap = NO_KIND};
    const Floor *floor = &game->world.floor;
    const Tile *tile = tile_at(floor, at);
    const bool mapped = tile->known_terrain != TERRAIN_UNKNOWN;
    KnownTile known = {
        .terrain = tile->known_terrain,
        .in_sight = mapped && hero_sees_tile(&game->world, at),
        .stairs = mapped && floor_is_stairs(floor, at),
        .shop = mapped && tile->marks & MARK_SHOP,
        .trodden = tile->marks & MARK_TRODDEN,
        .has_item = tile->known_item != 0,
        .trap = tile->marks & MARK_TRAP_KNOWN ? floor_trap(floor, at) : NO_KIND,
    };
    for (int i = 0; mapped && i < floor->sign_count; i++)
        if (point_equal(floor->signs[i].at, at))
            known.sign = floor->signs[i].message;
    return known;
}

KnownItem view_item_at(const Game *game, Point at)
{
    if (point_equal(at, world_hero(&game->world)->at))
        return know_item(game, item_at(&game->world, at));
    const int remembered = is_on_map(game, at) ? tile_at(&game->world.floor, at)->known_item : 0;
    return remembered ? know_item_kind(game, remembered - 1) : (KnownItem){0};
}

KnownCreature view_creature_at(const Game *game, Point at)
{
    const Creature *creature = is_on_map(game, at) ? creature_at(&game->world, at) : NULL;
    return know_creature(game,
                         creature && hero_sees_creature(&game->world, creature) ? creature : NULL);
}

DirectionSet view_steps(const Game *game, Point from)
{
    const Tile *tile = tile_at(&game->world.floor, from);
    return steps_clear_of_corners(tile->known_open) & tile->known_ground;
}

bool view_has_trap(const Game *game, Point at)
{
    return tile_at(&game->world.floor, at)->marks & MARK_TRAP_KNOWN;
}

bool view_has_new_item(const Game *game, Point at)
{
    const Tile *tile = tile_at(&game->world.floor, at);
    return tile->known_item && !(tile->marks & (MARK_SHOP | MARK_TRODDEN));
}

bool view_is_unvisited_room(const Game *game, Point at)
{
    const Floor *floor = &game->world.floor;
    const Tile *tile = tile_at(floor, at);
    return tile->known_terrain == TERRAIN_ROOM && tile->room != NO_ROOM &&
           !floor->rooms[tile->room].visited;
}

bool view_has_new_sign(const Game *game, Point at)
{
    const Floor *floor = &game->world.floor;
    return floor->sign_count > 0 && !(tile_at(floor, at)->marks & MARK_TRODDEN) &&
           view_tile(game, at).sign != MSG_NONE;
}

DirectionSet view_room_sides(const Game *game, Point at)
{
    return tile_at(&game->world.floor, at)->known_room;
}

bool view_borders_unknown(const Game *game, Point at)
{
    return tile_at(&game->world.floor, at)->known_around != ALL_DIRECTIONS;
}

Rect view_sight_bounds(const Game *game)
{
    return floor_sight_bounds(&game->world.floor, world_hero(&game->world)->at);
}

bool view_stairs(const Game *game, Point *stairs)
{
    const Floor *floor = &game->world.floor;
    if (!floor->has_stairs || view_terrain(game, floor->stairs) == TERRAIN_UNKNOWN)
        return false;
    *stairs = floor->stairs;
    return true;
}

void view_monsters(const Game *game, KnownMonsters *monsters)
{
    const World *world = &game->world;
    const Point hero = world_hero(world)->at;
    monsters->count = 0;
    for (const Creature *monster = world->creatures + 1;
         monster < world->creatures + world->creature_count; monster++) {
        if (monster->dead || !hero_sees_creature(world, monster))
            continue;
        int i = monsters->count++;
        for (; i > 0 &&
               point_distance(monsters->at[i - 1].at, hero) > point_distance(monster->at, hero);
             i--)
            monsters->at[i] = monsters->at[i - 1];
        monsters->at[i] = know_creature(game, monster);
    }
}

static const Creature *monster_in_sight(const Game *game, CreatureId id)
{
    const Creature *monster = creature_find(&game->world, id);
    return monster && hero_sees_creature(&game->world, monster) ? monster : NULL;
}

Duel view_duel(const Game *game, CreatureId monster_id)
{
    const Creature *hero = world_hero(&game->world);
    const Creature *monster = monster_in_sight(game, monster_id);
    if (!monster)
        return (Duel){0};
    Duel duel = {
        .dealt = damage_range(game, creature_attack(game, hero), blow_ratio(game, hero), monster),
        .taken =
            damage_range(game, creature_attack(game, monster), blow_ratio(game, monster), hero),
    };
    duel.blows_to_kill = (monster->hp + duel.dealt.low - 1) / duel.dealt.low;
    return duel;
}

bool view_can_reach(const Game *game, CreatureId monster_id, Point at)
{
    const Creature *monster = monster_in_sight(game, monster_id);
    return monster && (can_strike_from(&game->world.floor, monster, monster->at, at) ||
                       skill_reaches(game, monster, at));
}

int view_actions_ahead(const Game *game, CreatureId monster_id)
{
    const Creature *monster = monster_in_sight(game, monster_id);
    int actions = 0;
    for (int turn = 0; monster && turn < turns_after_action(game); turn++)
        actions += speed_rounds(creature_speed(game, monster), game->world.turn + turn);
    return actions;
}

bool view_keeps_away(const Game *game, CreatureId monster_id)
{
    const Creature *monster = monster_in_sight(game, monster_id);
    return monster && (monster_is_fleeing(game, monster) || creature_has(monster, TRAIT_SHY) ||
                       creature_has(monster, TRAIT_STILL));
}

bool view_is_cut_off(const Game *game, CreatureId monster_id)
{
    const Creature *monster = monster_in_sight(game, monster_id);
    if (!monster || creature_gait(monster) != GAIT_WALK)
        return false;
    const Point hero = world_hero(&game->world)->at;
    Flood flood;
    flood_start(&flood, monster->at);
    for (FloodTile tile; flood_next(&flood, &tile);) {
        if (point_distance(tile.at, hero) <= 1 || view_borders_unknown(game, tile.at))
            return false;
        flood_spread(&flood, &tile, view_steps(game, tile.at));
    }
    return true;
}

bool view_hero_could_strike(const Game *game, Point from, Point to)
{
    return can_strike_from(&game->world.floor, world_hero(&game->world), from, to);
}
