// Derives a floor's rooms, exits and possible steps from its terrain.
#include "tsubomori/world/floor.h"

static void survey_steps(Floor *floor, Point from)
{
    const TileFlags lanes =
        TILE_STOPS_WALKERS | TILE_STOPS_SWIMMERS | TILE_STOPS_FLYERS | TILE_BLOCKS_CORNERS;
    TileFlags shut = 0; // a DirectionSet in each byte
#pragma GCC unroll 8
    for (Direction direction = 0; direction < DIR_COUNT; direction++)
        shut |= (floor_flags(floor, point_step(from, direction)) & lanes) << direction;
    const DirectionSet clear = steps_clear_of_corners(~shut / TILE_BLOCKS_CORNERS);
    Tile *tile = tile_to_change(floor, from);
#pragma GCC unroll 3
    for (Gait gait = GAIT_WALK; gait < GAIT_THROUGH_WALLS; gait++)
        tile->steps[gait] = (uint8_t)(clear & ~shut / flag_that_stops(gait));
}

static void add_exit(Floor *floor, Room *room, Point exit)
{
    if (floor->exit_count < MAX_EXITS) {
        floor->exits[floor->exit_count++] = exit;
        room->exit_count++;
    }
}

// A room is whatever joins up edge to edge, and is neither rock nor corridor.
static void survey_room(Floor *floor, Point start, Flood *flood)
{
    const uint8_t number = (uint8_t)++floor->room_count;
    Room *room = &floor->rooms[number];
    *room = (Room){.bounds = rect_around(start, 0), .first_exit = floor->exit_count};
    flood_add(flood, start);
    for (FloodTile reached; flood_next(flood, &reached);) {
        tile_to_change(floor, reached.at)->room = number;
        room->bounds = rect_including(room->bounds, reached.at);
        room->visited |= (tile_at(floor, reached.at)->marks & MARK_TRODDEN) != 0;
        room->has_screens |= (floor_flags(floor, reached.at) & TILE_IS_SCREEN) != 0;
        DirectionSet onwards = 0;
#pragma GCC unroll 4
        for (Direction direction = DIR_N; direction < DIR_COUNT; direction += 2) {
            const Point next = point_step(reached.at, direction);
            const Area area = floor_area(floor, next);
            onwards |= area == AREA_ROOM ? BIT(direction) : 0;
            if (area == AREA_CORRIDOR)
                add_exit(floor, room, next);
        }
        flood_spread(flood, &reached, onwards);
    }
}

void floor_survey(Floor *floor)
{
    floor->room_count = floor->exit_count = 0;
    floor->present = floor->terrain_flags[TERRAIN_WALL];
    Flood flood;
    flood_clear(&flood);
    for (Point p = {1, 1}; p.y < floor->height - 1; p.y++) {
        for (p.x = 1; p.x < floor->width - 1; p.x++) {
            if (floor_is_wall(floor, p))
                continue;
            floor->present |= floor_flags(floor, p);
            survey_steps(floor, p);
            if (flood_has_reached(&flood, p))
                continue;
            tile_to_change(floor, p)->room = NO_ROOM;
            if (floor_area(floor, p) == AREA_ROOM &&
                !(floor_flags(floor, p) & TILE_STOPS_WALKERS) && floor->room_count < MAX_ROOMS)
                survey_room(floor, p, &flood);
        }
    }
}
