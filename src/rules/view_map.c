// The mapped floor as a whole, found in one pass.
#include "tsubomori/rules/view.h"

#include "tsubomori/rules/game.h"

void view_map(const Game *game, KnownMap *map)
{
    const Floor *floor = &game->world.floor;
    map->mapped = rect_around(world_hero(&game->world)->at, 0);
    map->spot_count = view_stairs(game, &map->spots[0]);
    for (Point p = {0, 0}; p.y < floor->height; p.y++) {
        Range row = {floor->width, -1};
        for (p.x = 0; p.x < floor->width; p.x++) {
            const Tile *tile = tile_at(floor, p);
            if (tile->known_terrain != TERRAIN_UNKNOWN)
                row = (Range){min_int(row.low, p.x), p.x};
            if ((tile->known_item || tile->marks & MARK_TRAP_KNOWN) &&
                map->spot_count < MAX_KNOWN_SPOTS)
                map->spots[map->spot_count++] = p;
        }
        if (row.high >= 0)
            map->mapped = rect_including(rect_including(map->mapped, (Point){row.low, p.y}),
                                         (Point){row.high, p.y});
    }
}
