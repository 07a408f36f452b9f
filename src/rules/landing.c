#include "tsubomori/rules/landing.h"

bool can_arrive_on(const Floor *floor, Point at, int avoided_room)
{
    const Tile *tile = tile_at(floor, at);
    return floor_is_plain_room(floor, at) && tile->room != avoided_room && !tile->occupant &&
           !tile->trap && !(tile->marks & (MARK_SHOP | MARK_VAULT));
}

bool random_free_tile(Game *game, bool unseen, int avoided_room, Point *found)
{
    enum { TRIES = 64 };
    World *world = &game->world;
    const Floor *floor = &world->floor;
    for (int tries = 0; tries < TRIES && floor->room_count > 0; tries++) {
        const Rect bounds = floor->rooms[1 + rng_below(&world->rng, floor->room_count)].bounds;
        found->x = bounds.x + rng_below(&world->rng, bounds.width);
        found->y = bounds.y + rng_below(&world->rng, bounds.height);
        if (can_arrive_on(floor, *found, avoided_room) &&
            !(unseen && floor_shows(floor, world_hero(world)->at, *found)))
            return true;
    }
    return false;
}
