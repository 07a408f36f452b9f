#include "tsubomori/rules/sight.h"

bool hero_sees_creature(const World *world, const Creature *creature)
{
    const Creature *hero = world_hero(world);
    if (creature == hero)
        return true;
    if (creature_is_ally(creature) && hero_sees_tile(world, creature->at))
        return true;
    if (creature->mimicking != NO_KIND ||
        (creature_has(creature, TRAIT_UNSEEN) && !creature_has(hero, TRAIT_SEES_UNSEEN)))
        return false;
    return creature_has(hero, TRAIT_SENSES_MONSTERS) || hero_sees_tile(world, creature->at);
}

// What seems to lie on the tile, stored as Tile.known_item is.
static uint16_t apparent_item(const World *world, Point at)
{
    const Creature *creature = creature_at(world, at);
    if (creature && creature->mimicking != NO_KIND)
        return (uint16_t)(creature->mimicking + 1);
    const Item *item = item_at(world, at);
    return item ? (uint16_t)(item->kind + 1) : 0;
}

static void remember_tile(World *world, const Content *content, Point at)
{
    Tile *tile = tile_to_change(&world->floor, at);
    floor_remember(&world->floor, content, at);
    const uint16_t item = apparent_item(world, at);
    // A find on an old trail, such as a monster's loot, is worth another visit.
    if (item && !tile->known_item && !(tile->item && item_at(world, at)->touched))
        tile->marks &= (uint8_t)~MARK_TRODDEN;
    tile->known_item = item;
    if (tile->trap && creature_has(world_hero(world), TRAIT_SEES_TRAPS))
        tile->marks |= MARK_TRAP_KNOWN;
}

void sight_refresh(Game *game)
{
    World *world = &game->world;
    // A rehearsal must not map what the hero has yet to see.
    if (!world->sight_is_stale || game->rehearsal)
        return;
    world->sight_is_stale = false;
    const Creature *hero = world_hero(world);
    const Rect area = floor_sight_bounds(&world->floor, hero->at);
    for (Point p = rect_first(area); rect_holds(area, p); p = rect_next(area, p))
        if (hero_sees_tile(world, p))
            remember_tile(world, game->content, p);
    if (creature_has(hero, TRAIT_SENSES_ITEMS))
        reveal_items(game);
}

static bool borders_open_ground(const Floor *floor, Point at)
{
    const Rect around = rect_intersection(rect_around(at, 1), floor_bounds(floor));
    for (Point p = rect_first(around); rect_holds(around, p); p = rect_next(around, p))
        if (floor_area(floor, p) != AREA_ROCK)
            return true;
    return false;
}

bool reveal_terrain(Game *game)
{
    Floor *floor = &game->world.floor;
    const Rect all = floor_bounds(floor);
    bool news = false;
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p))
        news |= borders_open_ground(floor, p) && floor_remember(floor, game->content, p);
    return news;
}

bool reveal_items(Game *game)
{
    World *world = &game->world;
    const Rect all = floor_interior(&world->floor);
    bool news = false;
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p)) {
        Tile *tile = tile_to_change(&world->floor, p);
        if (tile->item || tile->occupant || tile->known_item) {
            const uint16_t item = apparent_item(world, p);
            news |= tile->known_item != item;
            tile->known_item = item;
        }
    }
    return news;
}

bool reveal_traps(Game *game)
{
    Floor *floor = &game->world.floor;
    const Rect all = floor_interior(floor);
    bool news = false;
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p)) {
        Tile *tile = tile_to_change(floor, p);
        news |= tile->trap && !(tile->marks & MARK_TRAP_KNOWN);
        tile->marks |= tile->trap ? MARK_TRAP_KNOWN : 0;
    }
    return news;
}
