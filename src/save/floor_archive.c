// A floor: a line for each row of tiles, then a line for each thing that few tiles have.
#include "world_archive.h"

#include <string.h>

// What the hero remembers of a tile; here '?' is the unknown, as a blank would need escaping.
static const char memory_symbols[TERRAIN_COUNT + 1] = "?#.,~";
static const char mark_symbols[] = "0123456789abcdef";

static int symbol_index(Archive *archive, const char *symbols, char symbol)
{
    const char *found = symbol ? strchr(symbols, symbol) : NULL;
    if (!found)
        archive_fail(archive, "a row of its map is broken");
    return found ? (int)(found - symbols) : 0;
}

static void archive_row(Archive *archive, Floor *floor, int y)
{
    char terrain[MAX_MAP_WIDTH + 1] = {0};
    char memory[MAX_MAP_WIDTH + 1] = {0};
    char marks[MAX_MAP_WIDTH + 1] = {0};
    Tile *row = floor->tiles[y];
    for (int x = 0; x < floor->width; x++) {
        terrain[x] = memory_symbols[row[x].terrain];
        memory[x] = memory_symbols[row[x].known_terrain];
        marks[x] = mark_symbols[row[x].marks];
    }
    archive_require(archive, "row");
    archive_text(archive, "terrain", terrain, sizeof terrain);
    archive_text(archive, "memory", memory, sizeof memory);
    archive_text(archive, "marks", marks, sizeof marks);
    archive_end(archive);
    for (int x = 0; x < floor->width && archive_is_reading(archive); x++) {
        row[x].terrain = (Terrain)symbol_index(archive, memory_symbols, terrain[x]);
        row[x].known_terrain = (Terrain)symbol_index(archive, memory_symbols, memory[x]);
        row[x].marks = (uint8_t)symbol_index(archive, mark_symbols, marks[x]);
        const bool walled = row[x].terrain == TERRAIN_WALL && row[x].known_terrain <= TERRAIN_WALL;
        if (row[x].terrain == TERRAIN_UNKNOWN ||
            (!walled && !rect_holds(floor_interior(floor), (Point){x, y})))
            archive_fail(archive, "its map has an open edge");
    }
}

static void archive_spot(Archive *archive, Floor *floor, Point at)
{
    archive_point(archive, "", &at, floor_interior(floor));
    Tile *tile = tile_to_change(floor, at);
    TrapKind trap = tile->trap - 1;
    ItemKind item = tile->known_item - 1;
    bool has_trap = trap != NO_KIND;
    archive_bool(archive, "trapped", &has_trap);
    archive_id(archive, "trap", &trap, CATALOG_TRAPS, has_trap);
    archive_id(archive, "seen", &item, CATALOG_ITEMS, false);
    archive_end(archive);
    if (has_trap && trap == NO_KIND)
        floor_set_trap(floor, at, NO_KIND);
    tile->trap = (uint16_t)(trap + 1);
    tile->known_item = (uint16_t)(item + 1);
}

static void archive_spots(Archive *archive, Floor *floor)
{
    const Rect all = floor_interior(floor);
    if (archive_is_reading(archive)) {
        while (archive_begin(archive, "spot"))
            archive_spot(archive, floor, rect_first(all));
        return;
    }
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p))
        if ((tile_at(floor, p)->trap || tile_at(floor, p)->known_item) &&
            archive_begin(archive, "spot"))
            archive_spot(archive, floor, p);
}

static void archive_sign(Archive *archive, Sign *sign, Rect bounds)
{
    int message = (int)sign->message;
    archive_point(archive, "", &sign->at, bounds);
    archive_id(archive, "message", &message, CATALOG_MESSAGES, false);
    sign->message = message == NO_KIND ? MSG_NONE : (Message)message;
    archive_end(archive);
}

static void archive_outline(Archive *archive, Floor *floor)
{
    archive_require(archive, "floor");
    archive_int(archive, "width", &floor->width, 3, MAX_MAP_WIDTH);
    archive_int(archive, "height", &floor->height, 3, MAX_MAP_HEIGHT);
    if (archive_is_reading(archive))
        floor_reset(floor, floor->width, floor->height);
    archive_id(archive, "look", &floor->look, CATALOG_LOOKS, false);
    floor->look = max_int(floor->look, 0);
    archive_bool(archive, "hand_made", &floor->hand_made);
    archive_bool(archive, "has_stairs", &floor->has_stairs);
    if (floor->has_stairs)
        archive_point(archive, "stairs_", &floor->stairs, floor_interior(floor));
    archive_end(archive);
}

// A tile's saved bytes, without those that change whenever a creature moves.
enum { ROW_BYTES = offsetof(Tile, trap), SPOT_BYTES = offsetof(Tile, item) - ROW_BYTES };

void archive_floor(Archive *archive, Floor *floor)
{
    if (archive_part(archive, PART_FLOOR, floor, offsetof(Floor, tiles)))
        archive_outline(archive, floor);
    const size_t width = (size_t)floor->width;
    char spots[MAX_MAP_HEIGHT * MAX_MAP_WIDTH][SPOT_BYTES];
    for (int y = 0; y < floor->height; y++) {
        char row[MAX_MAP_WIDTH][ROW_BYTES];
        for (size_t x = 0; x < width; x++) {
            const char *tile = (const char *)&floor->tiles[y][x];
            memcpy(row[x], tile, ROW_BYTES);
            memcpy(spots[(size_t)y * width + x], tile + ROW_BYTES, SPOT_BYTES);
        }
        if (archive_part(archive, (Part)(PART_FIRST_ROW + y), row, width * ROW_BYTES))
            archive_row(archive, floor, y);
    }
    if (archive_part(archive, PART_SPOTS, spots, (size_t)floor->height * width * SPOT_BYTES))
        archive_spots(archive, floor);
    if (!archive_part(archive, PART_SIGNS, floor, offsetof(Floor, tiles)))
        return;
    for (int i = 0; archive_element(archive, "sign", i, &floor->sign_count, MAX_SIGNS); i++)
        archive_sign(archive, &floor->signs[i], floor_interior(floor));
}
