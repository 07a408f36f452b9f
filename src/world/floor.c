#include "tsubomori/world/floor.h"

void floor_reset(Floor *floor, int width, int height)
{
    floor->width = width;
    floor->height = height;
    floor->look = 0;
    floor->hand_made = floor->has_stairs = floor->reshaped = floor->had_way = false;
    floor->shut_in_turns = 0;
    floor->present = 0;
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
    return rect_holds(floor_interior(floor), at) &&
           !(floor_flags(floor, at) & flag_that_stops(gait));
}

bool floor_corner_blocks(const Floor *floor, Point from, Direction direction)
{
    return direction_is_diagonal(direction) &&
           (floor_flags(floor, point_step(from, direction_turn(direction, -1))) |
            floor_flags(floor, point_step(from, direction_turn(direction, 1)))) &
               TILE_BLOCKS_CORNERS;
}

DirectionSet floor_steps_through_walls(const Floor *floor, Point from)
{
    DirectionSet steps = 0;
    for (Direction direction = 0; direction < DIR_COUNT; direction++)
        if (floor_supports(floor, point_step(from, direction), GAIT_THROUGH_WALLS))
            steps |= BIT(direction);
    return steps;
}

DirectionSet floor_leaks(const Floor *floor, Point from)
{
    return floor_steps(
        floor, from, floor_flags(floor, from) & TILE_STOPS_FLYERS ? GAIT_THROUGH_WALLS : GAIT_FLY);
}

bool floor_is_beside_room(const Floor *floor, int room, Point at)
{
    const Rect around = rect_intersection(rect_around(at, 1), floor->rooms[room].bounds);
    for (Point p = rect_first(around); rect_holds(around, p); p = rect_next(around, p))
        if (tile_at(floor, p)->room == room)
            return true;
    return false;
}

// The line is the same from either end, so that whoever sees is seen.
bool floor_screen_between(const Floor *floor, Point a, Point b)
{
    const int steps = point_distance(a, b);
    for (int i = 1; i < steps; i++) {
        const Point at = {(2 * (a.x * (steps - i) + b.x * i) + steps) / (2 * steps),
                          (2 * (a.y * (steps - i) + b.y * i) + steps) / (2 * steps)};
        if (floor_flags(floor, at) & TILE_IS_SCREEN)
            return true;
    }
    return false;
}

TerrainKind floor_terrain_to_lay(const Floor *floor, Point at, TerrainKind terrain)
{
    const Tile *tile = tile_at(floor, at);
    if (terrain != TERRAIN_ROOM && terrain != TERRAIN_CORRIDOR)
        return terrain;
    return tile->terrain == TERRAIN_WALL || tile->terrain == TERRAIN_CORRIDOR ||
                   tile->marks & MARK_PASSAGE
               ? TERRAIN_CORRIDOR
               : TERRAIN_ROOM;
}

void floor_set_terrain(Floor *floor, Point at, TerrainKind terrain)
{
    Tile *tile = tile_to_change(floor, at);
    const TileFlags before = floor_flags(floor, at);
    const bool is_passage = floor_terrain_to_lay(floor, at, TERRAIN_ROOM) == TERRAIN_CORRIDOR;
    tile->terrain = (uint8_t)floor_terrain_to_lay(floor, at, terrain);
    tile->marks &= (uint8_t) ~(MARK_PASSAGE | MARK_FOUND);
    tile->marks |= is_passage && tile->terrain > TERRAIN_CORRIDOR ? MARK_PASSAGE : 0;
    tile->age = 0;
    floor->present |= floor_flags(floor, at);
    if (!((before ^ floor_flags(floor, at)) & TILE_SHAPE))
        return;
    tile->room = NO_ROOM;
    memset(tile->steps, 0, sizeof tile->steps);
    floor_survey(floor);
}

TerrainKind floor_apparent_terrain(const Floor *floor, const Content *content, Point at)
{
    const Tile *tile = tile_at(floor, at);
    return floor_flags(floor, at) & TILE_DISGUISED && !(tile->marks & MARK_FOUND)
               ? floor_terrain_to_lay(floor, at, content->terrains[tile->terrain].looks_like)
               : tile->terrain;
}

static void set_bit(uint8_t *set, Direction direction, bool value)
{
    *set = (uint8_t)(value ? *set | BIT(direction) : *set & ~BIT(direction));
}

static void tell_neighbours(Floor *floor, Point at)
{
    const TerrainKind known = tile_at(floor, at)->known_terrain;
    if (known == TERRAIN_UNKNOWN)
        return;
    const TileFlags flags = floor->terrain_flags[known];
    floor->mapped =
        floor->mapped.width > 0 ? rect_including(floor->mapped, at) : rect_around(at, 0);
    for (Direction direction = 0; direction < DIR_COUNT; direction++) {
        const Point neighbour = point_step(at, direction_opposite(direction));
        if (!rect_holds(floor_bounds(floor), neighbour))
            continue;
        Tile *tile = tile_to_change(floor, neighbour);
        set_bit(&tile->known_around, direction, true);
        set_bit(&tile->known_open, direction, !(flags & TILE_BLOCKS_CORNERS));
        set_bit(&tile->known_ground, direction,
                !(flags & TILE_STOPS_WALKERS) || flags & TILE_OPENS_FREELY);
    }
}

bool floor_remember(Floor *floor, const Content *content, Point at)
{
    Tile *tile = tile_to_change(floor, at);
    const TerrainKind seen = floor_apparent_terrain(floor, content, at);
    if (tile->known_terrain == seen)
        return false;
    tile->known_terrain = (uint8_t)seen;
    tell_neighbours(floor, at);
    return true;
}

void floor_index_memory(Floor *floor)
{
    const Rect all = floor_bounds(floor);
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p))
        tell_neighbours(floor, p);
}
