#include "tsubomori/rules/elements.h"

#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/terrain.h"

static bool conducts(const Game *game, Point at, Element element)
{
    return has_bit(terrain_at(game, at)->conducts, element);
}

static void add_direct_tiles(Flood *flood, const Floor *floor, Reach reach, Point end)
{
    if (reach.delivery >= DELIVER_BOLT && reach.delivery <= DELIVER_BEAM) {
        for (Point p = reach.from; !point_equal(p, end);) {
            p = point_step(p, reach.direction);
            flood_add(flood, p);
        }
        return;
    }
    const Rect near = reach.delivery == DELIVER_ROOM ? floor_sight_bounds(floor, reach.from)
                                                     : rect_around(reach.from, 1);
    for (Point p = rect_first(near); rect_holds(near, p) && reach.delivery != DELIVER_FLOOR;
         p = rect_next(near, p))
        if (rect_holds(floor_bounds(floor), p) && reach_covers(floor, reach, p))
            flood_add(flood, p);
}

void splash_find(Splash *splash, const Game *game, Reach reach, Point end, Element element)
{
    const Floor *floor = &game->world.floor;
    Flood *flood = &splash->touched;
    flood_clear(flood);
    add_direct_tiles(flood, floor, reach, end);
    for (FloodTile tile; flood_next(flood, &tile);) {
        if (!conducts(game, tile.at, element) || !rect_holds(floor_interior(floor), tile.at))
            continue;
        for (Direction side = DIR_N; side < DIR_COUNT; side += 2)
            if (conducts(game, point_step(tile.at, side), element))
                flood_spread(flood, &tile, BIT(side));
    }
}

bool splash_reaches(const Splash *splash, const Game *game, const Creature *creature,
                    Element element)
{
    return flood_has_reached(&splash->touched, creature->at) &&
           conducts(game, creature->at, element) &&
           terrain_touches(terrain_at(game, creature->at), creature);
}

bool splash_strike(const Splash *splash, Game *game, Element element)
{
    bool seen = false;
    for (int i = 0; i < splash->touched.added; i++) {
        const Point at = {splash->touched.queue[i].x, splash->touched.queue[i].y};
        const bool in_sight = hero_sees_tile(&game->world, at);
        seen |= terrain_strike(game, at, element) && in_sight;
    }
    return seen;
}
