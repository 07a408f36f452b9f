// The mapped floor as a whole.
#include "tsubomori/rules/view.h"

#include "tsubomori/rules/game.h"

void view_map(const Game *game, KnownMap *map)
{
    const Floor *floor = &game->world.floor;
    int count = view_stairs(game, &map->spots[0]);
    for (int y = 1; y < floor->height - 1; y++) {
        const Tile *row = floor->tiles[y];
        for (int x = 1, end = floor->width - 1; x < end; x++)
            if ((row[x].known_item | (row[x].marks & MARK_TRAP_KNOWN)) && count < MAX_KNOWN_SPOTS)
                map->spots[count++] = (Point){x, y};
    }
    for (int i = 0; i < floor->sign_count && count < MAX_KNOWN_SPOTS; i++)
        if (view_has_new_sign(game, floor->signs[i].at))
            map->spots[count++] = floor->signs[i].at;
    map->spot_count = count;
    map->mapped = floor->mapped;
}
