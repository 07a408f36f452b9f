// A maze dug depth first on a lattice of cells two tiles apart, with a few chambers in it.
#include "layout.h"

// In cells. A full-size maze seen one tile at a time is a chore, so it is kept small.
enum { MAZE_COLUMNS = 15, MAZE_ROWS = 9, CHAMBER_SIDE = 3, CHAMBERS = 3 };

typedef struct {
    Site *site;
    Rect area; // in tiles; its corners are cells
    Rect chambers[CHAMBERS];
    bool dug[MAX_MAP_HEIGHT][MAX_MAP_WIDTH];
} Maze;

static Point next_cell(Point cell, Direction direction)
{
    return point_step(point_step(cell, direction), direction);
}

static const Rect *chamber_at(const Maze *maze, Point cell)
{
    for (int i = 0; i < CHAMBERS; i++)
        if (rect_holds(maze->chambers[i], cell))
            return &maze->chambers[i];
    return NULL;
}

// A chamber opens only at the middle of a side, which keeps its entrances apart.
static bool may_open(const Maze *maze, Point cell)
{
    const Rect *chamber = chamber_at(maze, cell);
    return !chamber || cell.x == rect_centre(*chamber).x || cell.y == rect_centre(*chamber).y;
}

static bool can_dig(const Maze *maze, Point from, Direction direction)
{
    const Point to = next_cell(from, direction);
    return rect_holds(maze->area, to) && may_open(maze, from) && may_open(maze, to) &&
           floor_is_wall(maze->site->floor, point_step(from, direction));
}

static void dig_tile(Maze *maze, Point at)
{
    if (floor_is_wall(maze->site->floor, at))
        tile_to_change(maze->site->floor, at)->terrain = TERRAIN_CORRIDOR;
}

// A random way on from a cell, to a cell that is dug already or to one that is not.
static bool choose_way(Maze *maze, Point from, bool to_dug, Direction *way)
{
    int seen = 0;
    for (Direction direction = DIR_N; direction < DIR_COUNT; direction += 2) {
        const Point to = next_cell(from, direction);
        if (can_dig(maze, from, direction) && maze->dug[to.y][to.x] == to_dug &&
            rng_prefers_next(maze->site->rng, &seen))
            *way = direction;
    }
    return seen > 0;
}

static void dig_from(Maze *maze, Point cell)
{
    const Rect *chamber = chamber_at(maze, cell);
    const Rect reached = chamber ? *chamber : rect_around(cell, 0);
    for (Point p = rect_first(reached); rect_holds(reached, p); p = rect_next(reached, p))
        maze->dug[p.y][p.x] = true;
    dig_tile(maze, cell);

    Direction way = DIR_N;
    bool dead_end = true;
    while (choose_way(maze, cell, false, &way)) {
        dead_end = false;
        dig_tile(maze, point_step(cell, way));
        dig_from(maze, next_cell(cell, way));
    }
    if (dead_end && rng_percent(maze->site->rng, 2 * maze->site->dungeon->loops) &&
        choose_way(maze, cell, true, &way))
        dig_tile(maze, point_step(cell, way));
}

bool dig_maze(Site *site)
{
    const Rect space = floor_interior(site->floor);
    Maze maze = {.site = site, .area = {0, 0, 2 * MAZE_COLUMNS - 1, 2 * MAZE_ROWS - 1}};
    if (space.width < maze.area.width || space.height < maze.area.height)
        return false;
    maze.area.x = space.x + (space.width - maze.area.width) / 2;
    maze.area.y = space.y + (space.height - maze.area.height) / 2;

    // Each chamber has a band of columns to itself, with corridor cells all round it.
    for (int i = 0; i < CHAMBERS; i++) {
        const int column = i * (MAZE_COLUMNS / CHAMBERS) + 1;
        const int row = rng_in(site->rng, (Range){1, MAZE_ROWS - CHAMBER_SIDE - 1});
        maze.chambers[i] = (Rect){maze.area.x + 2 * column, maze.area.y + 2 * row,
                                  2 * CHAMBER_SIDE - 1, 2 * CHAMBER_SIDE - 1};
        carve(site->floor, maze.chambers[i], TERRAIN_ROOM);
    }
    dig_from(&maze, rect_first(maze.area));
    return true;
}
