#include "tsubomori/rules/reach.h"

#include "tsubomori/rules/rehearsal.h"

// The hero cannot know whether it is rock or open ground that lies past the edge of their map.
static Flight end_at_edge_of_map(const Game *game, Flight flight, Point from, Direction direction)
{
    for (Point at = from; !point_equal(at, flight.end); at = point_step(at, direction)) {
        const Point next = point_step(at, direction);
        if (tile_at(&game->world.floor, next)->known_terrain != TERRAIN_UNKNOWN)
            continue;
        const bool rock = rehearsal_choose(game->rehearsal, 2, CHOICE_WEIGHTY) == 0;
        return (Flight){at, rock ? next : at, rock};
    }
    return flight;
}

Flight trace_flight(const Game *game, Point from, Direction direction, int range,
                    TileFlags stopped_by)
{
    const World *world = &game->world;
    const bool is_rehearsed = game->rehearsal != NULL;
    Flight flight = {.last_open = from, .end = from};
    for (int i = 0; i < range && !flight.blocked; i++) {
        flight.end = point_step(flight.last_open, direction);
        const bool wall = floor_flags(&world->floor, flight.end) & stopped_by;
        flight.hit = wall ? NULL : creature_at(world, flight.end);
        flight.blocked = wall || flight.hit;
        if (!flight.blocked)
            flight.last_open = flight.end;
    }
    return is_rehearsed && !flight.hit ? end_at_edge_of_map(game, flight, from, direction) : flight;
}

Point beam_end(const Floor *floor, Point from, Direction direction)
{
    while (!(floor_flags(floor, point_step(from, direction)) & TILE_BLOCKS_BOLTS))
        from = point_step(from, direction);
    return from;
}

bool reach_covers(const Floor *floor, Reach reach, Point at)
{
    const int distance = point_distance(reach.from, at);
    switch (reach.delivery) {
    case DELIVER_SELF:
        return distance == 0;
    case DELIVER_FRONT:
        return point_equal(at, point_step(reach.from, reach.direction));
    case DELIVER_BOLT:
    case DELIVER_BOLT_ANY:
    case DELIVER_BEAM:
        return point_in_line(reach.from, at) &&
               direction_toward(reach.from, at) == reach.direction &&
               distance <= point_distance(reach.from, beam_end(floor, reach.from, reach.direction));
    case DELIVER_AROUND:
        return distance == 1;
    case DELIVER_BLAST:
        return distance <= 1;
    case DELIVER_ROOM:
        return distance > 0 && floor_shows(floor, reach.from, at);
    default:
        return distance > 0 && reach.delivery == DELIVER_FLOOR;
    }
}
