// One floor's tiles and rooms. Its outer ring is always wall and nobody stands there, so the
// neighbours of any creature are on the map.
#pragma once

#include "tsubomori/world/flood.h"

#include <stdint.h>

// How a creature gets about.
typedef enum { GAIT_WALK, GAIT_FLY, GAIT_THROUGH_WALLS } Gait;

typedef enum {
    MARK_TRAP_KNOWN = 1,
    MARK_SHOP = 2,
    MARK_HOUSE = 4,   // a monster house that has yet to wake
    MARK_TRODDEN = 8, // by the hero
} TileMark;

enum { NO_ROOM = 0, MAX_ROOMS = 255, MAX_EXITS = 1024 };

// A zeroed field means "none", so kinds and indexes are stored plus one.
typedef struct {
    Terrain terrain;
    Terrain known_terrain;
    uint8_t marks;
    uint16_t trap;
    uint16_t known_item; // the kind that the hero last saw here

    // Derived by world_derive(); never saved.
    uint16_t item;
    uint8_t occupant;
    uint8_t room;
    uint8_t steps[GAIT_THROUGH_WALLS]; // a DirectionSet for walkers and one for flyers
    // DirectionSets of the neighbours that the hero has mapped: all, not wall, dry ground, and
    // room.
    uint8_t known_around, known_open, known_ground, known_room;
} Tile;

typedef struct {
    Rect bounds;
    int first_exit, exit_count;
    bool visited; // the hero has trodden some tile of it
} Room;

typedef struct {
    Point at;
    Message message;
} Sign;

typedef struct {
    int width, height;
    LookKind look;
    bool hand_made; // no monster arrives and no wind blows
    bool has_stairs;
    Point stairs;
    Sign signs[MAX_SIGNS];
    int sign_count;
    Tile tiles[MAX_MAP_HEIGHT][MAX_MAP_WIDTH];

    // Derived by floor_survey().
    Room rooms[MAX_ROOMS + 1]; // from index 1
    int room_count;
    Point exits[MAX_EXITS]; // the corridor tiles just outside each room
    int exit_count;

    Rect mapped; // holds every tile that the hero has mapped; derived too
} Floor;

// Makes the floor solid rock.
void floor_reset(Floor *floor, int width, int height);

// Finds rooms, exits and possible steps. Call it after changing terrain.
void floor_survey(Floor *floor);

// Maps a tile in the hero's memory, and gives whether that is news.
bool floor_remember(Floor *floor, Point at);
// Derives each tile's known neighbours afresh, as after loading.
void floor_index_memory(Floor *floor);

static inline Rect floor_bounds(const Floor *floor)
{
    return (Rect){0, 0, floor->width, floor->height};
}

// All but the outer ring.
static inline Rect floor_interior(const Floor *floor)
{
    return rect_grow(floor_bounds(floor), -1);
}

static inline const Tile *tile_at(const Floor *floor, Point at)
{
    return &floor->tiles[at.y][at.x];
}

static inline Tile *tile_to_change(Floor *floor, Point at)
{
    return &floor->tiles[at.y][at.x];
}

static inline bool floor_is_wall(const Floor *floor, Point at)
{
    return tile_at(floor, at)->terrain == TERRAIN_WALL;
}

static inline bool floor_is_stairs(const Floor *floor, Point at)
{
    return floor->has_stairs && point_equal(floor->stairs, at);
}

static inline TrapKind floor_trap(const Floor *floor, Point at)
{
    return tile_at(floor, at)->trap - 1;
}

static inline bool terrain_is_ground(Terrain terrain)
{
    return terrain == TERRAIN_ROOM || terrain == TERRAIN_CORRIDOR;
}

// Lays a hidden trap; NO_KIND removes one.
void floor_set_trap(Floor *floor, Point at, TrapKind kind);

// Whether a creature of that gait can be there. Takes any point, on the map or off it.
bool floor_supports(const Floor *floor, Point at, Gait gait);

// The movement rule: the steps that terrain allows. Wall corners block diagonals.
DirectionSet floor_steps_through_walls(const Floor *floor, Point from);
static inline DirectionSet floor_steps(const Floor *floor, Point from, Gait gait)
{
    return gait == GAIT_THROUGH_WALLS ? floor_steps_through_walls(floor, from)
                                      : tile_at(floor, from)->steps[gait];
}

// Where a thing that needs room looks next: over water and round corners, but never into a wall
// unless it starts in one.
DirectionSet floor_leaks(const Floor *floor, Point from);

bool floor_corner_blocks(const Floor *floor, Point from, Direction direction);

bool floor_is_beside_room(const Floor *floor, int room, Point at);

// Holds every tile that floor_shows() from there.
static inline Rect floor_sight_bounds(const Floor *floor, Point viewer)
{
    const int room = tile_at(floor, viewer)->room;
    return rect_grow(room == NO_ROOM ? rect_around(viewer, 0) : floor->rooms[room].bounds, 1);
}

// The sight rule: one tile around, and the whole room with its rim.
static inline bool floor_shows(const Floor *floor, Point viewer, Point at)
{
    const int room = tile_at(floor, viewer)->room;
    return rect_holds(floor_sight_bounds(floor, viewer), at) &&
           (tile_at(floor, at)->room == room || point_distance(viewer, at) <= 1 ||
            floor_is_beside_room(floor, room, at));
}
