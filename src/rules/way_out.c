#include "tsubomori/rules/way_out.h"

#include "tsubomori/rules/report.h"
#include "tsubomori/rules/terrain.h"

// Looking costs a search of the floor, and a few turns more or less do not matter.
enum { TURNS_BETWEEN_LOOKS = 4 };

typedef struct {
    Flood flood;
    Point barriers[MAX_MAP_WIDTH * MAX_MAP_HEIGHT];
    Direction came_by[MAX_MAP_HEIGHT][MAX_MAP_WIDTH];
    int taken, found;
} Search;

static bool is_barrier(const Game *game, Point at)
{
    const Floor *floor = &game->world.floor;
    const TileFlags flags = floor_flags(floor, at) |
                            floor->terrain_flags[floor_apparent_terrain(floor, game->content, at)];
    return flags & TILE_STOPS_WALKERS && !(flags & TILE_OPENS_FREELY);
}

// Goes as far as it can over open ground before it crosses each next barrier, so that the way which
// it finds has the fewest.
static void search_for_stairs(const Game *game, Search *search)
{
    const Floor *floor = &game->world.floor;
    Flood *flood = &search->flood;
    flood_start(flood, world_hero(&game->world)->at);
    while (!flood_has_reached(flood, floor->stairs)) {
        FloodTile tile = {0};
        if (!flood_next(flood, &tile))
            tile.at = search->barriers[search->taken++];
        for (Direction side = DIR_N; side < DIR_COUNT; side += 2) {
            const Point next = point_step(tile.at, side);
            if (!rect_holds(floor_interior(floor), next) || flood_has_reached(flood, next))
                continue;
            search->came_by[next.y][next.x] = side;
            if (is_barrier(game, next)) {
                flood_exclude(flood, next);
                search->barriers[search->found++] = next;
            } else {
                flood_add(flood, next);
            }
        }
    }
}

static void open_way(Game *game)
{
    Floor *floor = &game->world.floor;
    const Point hero = world_hero(&game->world)->at;
    Search *search = allocate(sizeof *search);
    search_for_stairs(game, search);
    for (Point at = floor->stairs; !point_equal(at, hero);
         at = point_step(at, direction_opposite(search->came_by[at.y][at.x]))) {
        if (is_barrier(game, at)) {
            terrain_change(game, at, TERRAIN_ROOM);
            floor_remember(floor, game->content, at);
        }
    }
    free(search);
    report(game, (Report){EVENT_ALARM, .message = MSG_WAY_OPENS});
}

// A hand-made floor may be meant to have no way, until the hero makes one.
static bool is_in_doubt(const World *world)
{
    const Floor *floor = &world->floor;
    if (floor->shut_in_turns > 0)
        return true;
    const bool may_be_stranded = floor->hand_made
                                     ? floor->had_way
                                     : tile_at(floor, world_hero(world)->at)->marks & MARK_VAULT;
    return floor->has_stairs && world->floor_turn % TURNS_BETWEEN_LOOKS == 0 &&
           (floor->reshaped || may_be_stranded);
}

void note_way_out(Game *game)
{
    Flood flood;
    Floor *floor = &game->world.floor;
    floor->had_way = floor->hand_made && hero_can_reach_stairs(game, &flood);
}

void watch_way_out(Game *game)
{
    Floor *floor = &game->world.floor;
    if (game->rehearsal || !is_in_doubt(&game->world))
        return;
    const int patience = game->content->rules.shut_in_turns;
    Flood flood;
    if (hero_can_reach_stairs(game, &flood)) {
        floor->had_way = true;
        floor->shut_in_turns = 0;
    } else if (floor->shut_in_turns >= patience) {
        floor->shut_in_turns = 0;
        open_way(game);
    } else if ((floor->had_way || !floor->hand_made) && floor->shut_in_turns++ == 0) {
        report(game, (Report){EVENT_ALARM, MSG_SHUT_IN, .n = patience});
    }
}
