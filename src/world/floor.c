#include "tsubomori/world/floor.h"

void floor_reset(Floor *floor, int width, int height)
{
    floor->width = width;
    floor->height = height;
    floor->look = 0;
    floor->hand_made = floor->has_stairs = false;
    floor->stairs = (Point){0, 0};
    floor->mapped = (Rect){0};
    floor->sign_count = floor->room_count = floor->exit_count = 0;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            floor->tiles[y][x] = (Tile){.terrain = TERRAIN_WALL};
}

void floor_set_trap(Floor *floor, Point at, TrapKind kind)
{
    Tile *tile = tile_to_change(floor, at);
    tile->trap = (uint16_t)(kind + 1);
    tile->marks &= (uint8_t)~MARK_TRAP_KNOWN;
}

bool floor_supports(const Floor *floor, Point at, Gait gait)
{
    if (!rect_holds(floor_interior(floor), at))
        return false;
    const Terrain terrain = tile_at(floor, at)->terrain;
    return terrain_is_ground(terrain) || gait == GAIT_THROUGH_WALLS ||
           (gait == GAIT_FLY && terrain == TERRAIN_WATER);
}

bool floor_corner_blocks(const Floor *floor, Point from, Direction direction)
{
    return direction_is_diagonal(direction) &&
           (floor_is_wall(floor, point_step(from, direction_turn(direction, -1))) ||
            floor_is_wall(floor, point_step(from, direction_turn(direction, 1))));
}

DirectionSet floor_steps_through_walls(const Floor *floor, Point from)
{
    DirectionSet steps = 0;
    for (Direction direction = 0; direction < DIR_COUNT; direction++)
        if (rect_holds(floor_interior(floor), point_step(from, direction)))
            steps |= BIT(direction);
    return steps;
}

DirectionSet floor_leaks(const Floor *floor, Point from)
{
    return floor_steps(floor, from, floor_is_wall(floor, from) ? GAIT_THROUGH_WALLS : GAIT_FLY);
}

bool floor_is_beside_room(const Floor *floor, int room, Point at)
{
    const Rect around = rect_intersection(rect_around(at, 1), floor->rooms[room].bounds);
    for (Point p = rect_first(around); rect_holds(around, p); p = rect_next(around, p))
        if (tile_at(floor, p)->room == room)
            return true;
    return false;
}

static bool is_room_terrain(Terrain terrain)
{
    return terrain == TERRAIN_ROOM || terrain == TERRAIN_WATER;
}

static void set_bit(uint8_t *set, Direction direction, bool value)
{
    *set = (uint8_t)(value ? *set | BIT(direction) : *set & ~BIT(direction));
}

static void tell_neighbours(Floor *floor, Point at)
{
    const Terrain known = tile_at(floor, at)->known_terrain;
    if (known == TERRAIN_UNKNOWN)
        return;
    floor->mapped =
        floor->mapped.width > 0 ? rect_including(floor->mapped, at) : rect_around(at, 0);
    for (Direction direction = 0; direction < DIR_COUNT; direction++) {
        const Point neighbour = point_step(at, direction_opposite(direction));
        if (!rect_holds(floor_bounds(floor), neighbour))
            continue;
        Tile *tile = tile_to_change(floor, neighbour);
        set_bit(&tile->known_around, direction, true);
        set_bit(&tile->known_open, direction, known != TERRAIN_WALL);
        set_bit(&tile->known_ground, direction, terrain_is_ground(known));
        set_bit(&tile->known_room, direction, is_room_terrain(known));
    }
}

bool floor_remember(Floor *floor, Point at)
{
    Tile *tile = tile_to_change(floor, at);
    if (tile->known_terrain == tile->terrain)
        return false;
    tile->known_terrain = tile->terrain;
    tell_neighbours(floor, at);
    return true;
}

void floor_index_memory(Floor *floor)
{
    const Rect all = floor_bounds(floor);
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p))
        tell_neighbours(floor, p);
}

static void survey_steps(Floor *floor, Point from)
{
    DirectionSet open = 0;
    DirectionSet dry = 0;
#pragma GCC unroll 8
    for (Direction direction = 0; direction < DIR_COUNT; direction++) {
        const Terrain terrain = tile_at(floor, point_step(from, direction))->terrain;
        open |= terrain != TERRAIN_WALL ? BIT(direction) : 0;
        dry |= terrain != TERRAIN_WATER ? BIT(direction) : 0;
    }
    Tile *tile = tile_to_change(floor, from);
    tile->steps[GAIT_FLY] = (uint8_t)steps_clear_of_corners(open);
    tile->steps[GAIT_WALK] = (uint8_t)(tile->steps[GAIT_FLY] & dry);
}

static void add_exit(Floor *floor, Room *room, Point exit)
{
    if (floor->exit_count < MAX_EXITS) {
        floor->exits[floor->exit_count++] = exit;
        room->exit_count++;
    }
}

// A room is whatever room floor and water joins up edge to edge.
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
        DirectionSet onwards = 0;
#pragma GCC unroll 4
        for (Direction direction = DIR_N; direction < DIR_COUNT; direction += 2) {
            const Point next = point_step(reached.at, direction);
            const Terrain terrain = tile_at(floor, next)->terrain;
            onwards |= is_room_terrain(terrain) ? BIT(direction) : 0;
            if (terrain == TERRAIN_CORRIDOR)
                add_exit(floor, room, next);
        }
        flood_spread(flood, &reached, onwards);
    }
}

void floor_survey(Floor *floor)
{
    floor->room_count = floor->exit_count = 0;
    Flood flood;
    flood_clear(&flood);
    for (Point p = {1, 1}; p.y < floor->height - 1; p.y++) {
        for (p.x = 1; p.x < floor->width - 1; p.x++) {
            const Terrain terrain = tile_at(floor, p)->terrain;
            if (terrain == TERRAIN_WALL)
                continue;
            survey_steps(floor, p);
            if (flood_has_reached(&flood, p))
                continue;
            tile_to_change(floor, p)->room = NO_ROOM;
            if (terrain == TERRAIN_ROOM && floor->room_count < MAX_ROOMS)
                survey_room(floor, p, &flood);
        }
    }
}
