// One floor's tiles and rooms. Its outer ring is always wall and nobody stands there, so the
// neighbours of any creature are on the map.
#pragma once

#include "tsubomori/content/content.h"
#include "tsubomori/world/flood.h"

#include <stdint.h>

typedef enum {
    MARK_TRAP_KNOWN = 1,
    MARK_SHOP = 2,
    MARK_HOUSE = 4,    // a monster house that has yet to wake
    MARK_TRODDEN = 8,  // by the hero
    MARK_PASSAGE = 16, // a corridor, under some other terrain
    MARK_FOUND = 32,   // its terrain's disguise has been seen through
    MARK_VAULT = 64,   // nothing is put here by chance
    MARK_WOKEN = 128,  // a monster house that the hero has woken
} TileMark;

enum { NO_ROOM = 0, MAX_ROOMS = 255, MAX_EXITS = 1024 };

// A zeroed field means "none", so kinds and indexes are stored plus one.
typedef struct {
    uint8_t terrain, known_terrain; // TerrainKinds
    uint8_t marks;
    uint8_t age; // of a terrain that does not last
    uint16_t trap;
    uint16_t known_item; // the kind that the hero last saw here

    // Derived by world_derive(); never saved.
    uint16_t item;
    uint8_t occupant;
    uint8_t room;
    uint8_t steps[GAIT_THROUGH_WALLS]; // a DirectionSet for each gait
    // DirectionSets of the neighbours that the hero has mapped: all, those that block no corner,
    // and those to walk on.
    uint8_t known_around, known_open, known_ground;
} Tile;

typedef struct {
    Rect bounds;
    int first_exit, exit_count;
    bool visited; // the hero has trodden some tile of it
    bool has_screens;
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
    bool reshaped;     // a change of terrain has closed some way
    bool had_way;      // the hero could walk to the stairs at some time
    int shut_in_turns; // since they last could
    Sign signs[MAX_SIGNS];
    int sign_count;
    Tile tiles[MAX_MAP_HEIGHT][MAX_MAP_WIDTH];

    TileFlags terrain_flags[MAX_TERRAINS]; // the content's, for the whole run

    // Derived by floor_survey().
    TileFlags present;         // at least those of every tile
    Room rooms[MAX_ROOMS + 1]; // from index 1
    int room_count;
    Point exits[MAX_EXITS]; // the corridor tiles just outside each room
    int exit_count;

    Rect mapped; // holds every tile that the hero has mapped; derived too
} Floor;

// Makes the floor solid rock.
void floor_reset(Floor *floor, int width, int height);

// Finds rooms, exits and possible steps, once the floor has been laid out.
void floor_survey(Floor *floor);

// The only way that a tile changes after that. Room and corridor both mean bare floor, of the sort
// that the tile is part of.
void floor_set_terrain(Floor *floor, Point at, TerrainKind terrain);
TerrainKind floor_terrain_to_lay(const Floor *floor, Point at, TerrainKind terrain);

// What it looks like, while its disguise holds.
TerrainKind floor_apparent_terrain(const Floor *floor, const Content *content, Point at);

// Maps a tile in the hero's memory, and gives whether that is news.
bool floor_remember(Floor *floor, const Content *content, Point at);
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

static inline TileFlags floor_flags(const Floor *floor, Point at)
{
    return floor->terrain_flags[tile_at(floor, at)->terrain];
}

// Plain wall, which is all that there is while a floor is being laid out.
static inline bool floor_is_wall(const Floor *floor, Point at)
{
    return tile_at(floor, at)->terrain == TERRAIN_WALL;
}

// What the tile would be part of with that terrain.
static inline Area floor_area_with(const Floor *floor, Point at, TerrainKind terrain)
{
    if (floor->terrain_flags[terrain] & TILE_IS_ROCK)
        return terrain == TERRAIN_UNKNOWN ? AREA_UNKNOWN : AREA_ROCK;
    return terrain == TERRAIN_CORRIDOR || tile_at(floor, at)->marks & MARK_PASSAGE ? AREA_CORRIDOR
                                                                                   : AREA_ROOM;
}

static inline Area floor_area(const Floor *floor, Point at)
{
    return floor_area_with(floor, at, tile_at(floor, at)->terrain);
}

// Where anyone can be put with no harm done.
static inline bool floor_is_plain_room(const Floor *floor, Point at)
{
    return tile_at(floor, at)->terrain == TERRAIN_ROOM ||
           (!(floor_flags(floor, at) & (TILE_UNSAFE | TILE_ACTS | TILE_STOPS_WALKERS)) &&
            floor_area(floor, at) == AREA_ROOM);
}

// In a room, that is just inside an entrance.
static inline bool floor_is_by_corridor(const Floor *floor, Point at)
{
    for (Direction side = DIR_N; side < DIR_COUNT; side += 2)
        if (floor_area(floor, point_step(at, side)) == AREA_CORRIDOR)
            return true;
    return false;
}

static inline bool floor_is_stairs(const Floor *floor, Point at)
{
    return floor->has_stairs && point_equal(floor->stairs, at);
}

static inline TrapKind floor_trap(const Floor *floor, Point at)
{
    return tile_at(floor, at)->trap - 1;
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

// Where a thing that needs room looks next: over water and round corners, but never into what
// stops flyers unless it starts there.
DirectionSet floor_leaks(const Floor *floor, Point from);

bool floor_corner_blocks(const Floor *floor, Point from, Direction direction);

bool floor_is_beside_room(const Floor *floor, int room, Point at);

// Whether something that blocks sight within a room lies between the two.
bool floor_screen_between(const Floor *floor, Point a, Point b);

// Holds every tile that floor_shows() from there.
static inline Rect floor_sight_bounds(const Floor *floor, Point viewer)
{
    const int room = tile_at(floor, viewer)->room;
    return rect_grow(room == NO_ROOM ? rect_around(viewer, 0) : floor->rooms[room].bounds, 1);
}

// The sight rule: one tile around, and the whole room with its rim, but for what a screen hides.
static inline bool floor_shows(const Floor *floor, Point viewer, Point at)
{
    const int room = tile_at(floor, viewer)->room;
    return rect_holds(floor_sight_bounds(floor, viewer), at) &&
           (tile_at(floor, at)->room == room || point_distance(viewer, at) <= 1 ||
            floor_is_beside_room(floor, room, at)) &&
           !(room != NO_ROOM && floor->rooms[room].has_screens &&
             floor_screen_between(floor, viewer, at));
}
