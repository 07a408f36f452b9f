// A floor: a line for each row of tiles, then a line for each thing that few tiles have.
#include "world_archive.h"

#include <string.h>

// The basic terrains have the symbols of a map, with '?' for the unknown. Others have the bytes
// from '0' on that are left, which the `terrain` lines explain.
static const char basic_symbols[BASIC_TERRAINS + 1] = "?#.,~";
static const char hex_digits[] = "0123456789abcdef";

static int symbol_of(TerrainKind terrain)
{
    if (terrain < BASIC_TERRAINS)
        return basic_symbols[terrain];
    int symbol = '0' + terrain - BASIC_TERRAINS;
    symbol += symbol >= '?';
    return symbol + (symbol >= '~');
}
_Static_assert('0' + MAX_TERRAINS - BASIC_TERRAINS + 2 <= UINT8_MAX, "each terrain has a byte");

// What each symbol of a saved floor stands for today.
typedef struct {
    TerrainKind kinds[UINT8_MAX + 1]; // NO_KIND if it is gone
    const char *ids[UINT8_MAX + 1];   // NULL for a symbol that means nothing
    Arena arena;
} Legend;

static void write_legend(Archive *archive)
{
    for (TerrainKind kind = BASIC_TERRAINS;
         kind < content_count(archive->content, CATALOG_TERRAINS) &&
         archive_begin(archive, "terrain");
         kind++) {
        archive_int(archive, "symbol", &(int){symbol_of(kind)}, 0, UINT8_MAX);
        archive_id(archive, "id", &kind, CATALOG_TERRAINS, true);
        archive_end(archive);
    }
}

static void read_legend(Archive *archive, Legend *legend)
{
    *legend = (Legend){0};
    for (TerrainKind kind = 0; kind < BASIC_TERRAINS; kind++) {
        legend->kinds[symbol_of(kind)] = kind;
        legend->ids[symbol_of(kind)] = "";
    }
    while (archive_begin(archive, "terrain")) {
        int symbol = 0;
        archive_int(archive, "symbol", &symbol, '0', UINT8_MAX);
        const char *id = archive_field(archive, "id");
        if (id && !legend->ids[symbol]) {
            legend->ids[symbol] = arena_copy(&legend->arena, id);
            legend->kinds[symbol] = content_find(archive->content, CATALOG_TERRAINS, id);
        }
        archive_end(archive);
    }
}

// Where a terrain is gone, there is bare floor.
static uint8_t terrain_for(Archive *archive, const Legend *legend, char symbol, const Tile *tile)
{
    const unsigned char index = (unsigned char)symbol;
    if (!legend->ids[index])
        archive_fail(archive, "a row of its map is broken");
    if (legend->kinds[index] != NO_KIND)
        return (uint8_t)legend->kinds[index];
    if (archive->missing)
        note_missing(archive->missing, CATALOG_TERRAINS, legend->ids[index]);
    return tile->marks & MARK_PASSAGE ? TERRAIN_CORRIDOR : TERRAIN_ROOM;
}

// Half of one byte of each tile, as hex digits. A field that may be left out is, if all are 0.
static void archive_nibbles(Archive *archive, const char *key, Tile *row, int width, size_t offset,
                            int shift)
{
    char digits[MAX_MAP_WIDTH + 1] = {0};
    bool is_needed = offset == offsetof(Tile, marks) && shift == 0;
    for (int x = 0; x < width; x++) {
        digits[x] = hex_digits[((const uint8_t *)&row[x])[offset] >> shift & 15];
        is_needed |= digits[x] != '0';
    }
    if (archive_is_reading(archive) ? !is_needed && !archive_field(archive, key) : !is_needed)
        return;
    archive_text(archive, key, digits, sizeof digits);
    for (int x = 0; x < width && archive_is_reading(archive) && archive->fault.length == 0; x++) {
        const char *digit = digits[x] ? strchr(hex_digits, digits[x]) : NULL;
        if (digit)
            ((uint8_t *)&row[x])[offset] |= (uint8_t)((digit - hex_digits) << shift);
        else
            archive_fail(archive, "a row of its map is broken");
    }
}

static void archive_row(Archive *archive, Floor *floor, int y, const Legend *legend)
{
    char terrain[MAX_MAP_WIDTH + 1] = {0};
    char memory[MAX_MAP_WIDTH + 1] = {0};
    Tile *row = floor->tiles[y];
    for (int x = 0; x < floor->width; x++) {
        terrain[x] = (char)symbol_of(row[x].terrain);
        memory[x] = (char)symbol_of(row[x].known_terrain);
    }
    archive_require(archive, "row");
    archive_text(archive, "terrain", terrain, sizeof terrain);
    archive_text(archive, "memory", memory, sizeof memory);
    archive_nibbles(archive, "marks", row, floor->width, offsetof(Tile, marks), 0);
    archive_nibbles(archive, "more_marks", row, floor->width, offsetof(Tile, marks), 4);
    archive_nibbles(archive, "ages", row, floor->width, offsetof(Tile, age), 0);
    archive_nibbles(archive, "more_ages", row, floor->width, offsetof(Tile, age), 4);
    archive_end(archive);
    for (int x = 0; x < floor->width && archive_is_reading(archive); x++) {
        row[x].terrain = terrain_for(archive, legend, terrain[x], &row[x]);
        row[x].known_terrain = terrain_for(archive, legend, memory[x], &row[x]);
        if (row[x].terrain <= TERRAIN_CORRIDOR)
            row[x].marks &= (uint8_t)~MARK_PASSAGE;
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
    archive_bool(archive, "reshaped", &floor->reshaped);
    archive_bool(archive, "had_way", &floor->had_way);
    archive_int(archive, "shut_in_turns", &floor->shut_in_turns, 0,
                floor->has_stairs ? MAX_STAT : 0);
    if (floor->has_stairs)
        archive_point(archive, "stairs_", &floor->stairs, floor_interior(floor));
    archive_end(archive);
}

// A tile's saved bytes, without those that change whenever a creature moves.
enum { ROW_BYTES = offsetof(Tile, trap), SPOT_BYTES = offsetof(Tile, item) - ROW_BYTES };

void archive_floor(Archive *archive, Floor *floor)
{
    Legend legend;
    if (archive_is_reading(archive))
        read_legend(archive, &legend);
    else if (archive_part(archive, PART_TERRAINS, "", 0))
        write_legend(archive);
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
            archive_row(archive, floor, y, &legend);
    }
    if (archive_is_reading(archive))
        arena_free(&legend.arena);
    if (archive_part(archive, PART_SPOTS, spots, (size_t)floor->height * width * SPOT_BYTES))
        archive_spots(archive, floor);
    if (!archive_part(archive, PART_SIGNS, floor, offsetof(Floor, tiles)))
        return;
    for (int i = 0; archive_element(archive, "sign", i, &floor->sign_count, MAX_SIGNS); i++)
        archive_sign(archive, &floor->signs[i], floor_interior(floor));
}
