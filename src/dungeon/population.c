// Places the stairs, the hero, special rooms, items, traps and monsters, each on a tile of its own.
#include "layout.h"

// Tries at meeting a preference, such as "not beside the hero", before any tile will do.
enum { TRIES = 8 };

// Room tiles that nothing has been placed on.
typedef struct {
    Point at[MAX_MAP_WIDTH * MAX_MAP_HEIGHT];
    int count;
} Spots;

typedef struct {
    World *world;
    const Content *content;
    const DungeonDef *dungeon;
    Rng *rng;
    Spots spots;
} Population;

typedef bool SpotTest(const World *world, Point at);

static int hero_room(const World *world)
{
    return tile_at(&world->floor, world_hero(world)->at)->room;
}

static bool is_anywhere(const World *world, Point at)
{
    (void)world;
    (void)at;
    return true;
}

static bool is_outside_hero_room(const World *world, Point at)
{
    return tile_at(&world->floor, at)->room != hero_room(world);
}

static bool is_clear_of_hero(const World *world, Point at)
{
    return point_distance(at, world_hero(world)->at) > 2;
}

// A trap just inside an entrance could not be walked round.
static bool is_clear_of_entrances(const World *world, Point at)
{
    return !floor_is_by_corridor(&world->floor, at);
}

static bool is_taken(const World *world, Point at)
{
    const Tile *tile = tile_at(&world->floor, at);
    return tile->occupant || tile->item || tile->trap || floor_is_stairs(&world->floor, at);
}

// Lists the free tiles of one room, or with NO_ROOM of all but the shop.
static void gather_spots(Population *population, int only_room)
{
    const Floor *floor = &population->world->floor;
    population->spots.count = 0;
    for (int room = 1; room <= floor->room_count; room++) {
        const Rect bounds = floor->rooms[room].bounds;
        if (only_room != NO_ROOM && room != only_room)
            continue;
        for (Point p = rect_first(bounds); rect_holds(bounds, p); p = rect_next(bounds, p)) {
            const Tile *tile = tile_at(floor, p);
            if (tile->room == room && floor_is_plain_room(floor, p) &&
                !(tile->marks & MARK_VAULT) && !is_taken(population->world, p) &&
                (only_room != NO_ROOM || !(tile->marks & MARK_SHOP)))
                population->spots.at[population->spots.count++] = p;
        }
    }
}

// A pack may have come to stand on one since it was listed.
static bool take_spot(Population *population, SpotTest *preferred, Point *spot)
{
    Spots *spots = &population->spots;
    while (spots->count > 0) {
        int index = rng_below(population->rng, spots->count);
        for (int tries = 1; tries < TRIES && !preferred(population->world, spots->at[index]);
             tries++)
            index = rng_below(population->rng, spots->count);
        *spot = spots->at[index];
        spots->at[index] = spots->at[--spots->count];
        if (!creature_at(population->world, *spot))
            return true;
    }
    return false;
}

// With the pack that was created after it.
static void put_to_sleep(World *world, Creature *leader, Slumber slumber)
{
    for (Creature *member = leader; member < world->creatures + world->creature_count; member++)
        member->slumber = team_is_peaceful(member->team) ? SLUMBER_AWAKE : slumber;
}

static void place_items(Population *population, TableKind table, Range count, bool for_sale)
{
    Point at;
    for (int left = rng_in(population->rng, count);
         left > 0 && take_spot(population, is_clear_of_entrances, &at); left--) {
        Item *item =
            dungeon_draw_item(population->world, population->content, table, population->rng);
        if (!item)
            return;
        // A keeper does not sell money.
        item->for_sale = for_sale && item_def(population->content, item)->class != CLASS_GOLD;
        item_move(population->world, population->content, item, place_on_floor(at));
    }
}

static void place_traps(Population *population)
{
    World *world = population->world;
    Point at;
    for (int left = rng_in(population->rng, population->dungeon->traps);
         left > 0 && take_spot(population, is_clear_of_entrances, &at); left--)
        floor_set_trap(
            &world->floor, at,
            dungeon_draw_kind(world, population->content, TABLE_TRAPS, population->rng, NO_KIND));
}

static void place_monsters(Population *population, Range count, bool all_napping)
{
    World *world = population->world;
    Point at;
    for (int left = rng_in(population->rng, count);
         left > 0 && take_spot(population, is_clear_of_hero, &at); left--) {
        const SpawnRow *row =
            table_draw(&population->dungeon->tables[TABLE_MONSTERS], world->depth, population->rng);
        Creature *monster =
            row ? dungeon_spawn_row(world, population->content, row, at, population->rng) : NULL;
        if (!monster)
            return;
        const MonsterDef *def = monster_def(population->content, monster->kind);
        if (rng_percent(population->rng, def->deep_sleep_chance))
            put_to_sleep(world, monster, SLUMBER_DEEP);
        else if (all_napping || rng_percent(population->rng, def->nap_chance))
            put_to_sleep(world, monster, SLUMBER_NAP);
    }
}

static bool place_residents(Population *population)
{
    World *world = population->world;
    const int before = world->creature_count;
    const SpawnTable *table = &population->dungeon->tables[TABLE_RESIDENTS];
    for (const SpawnRow *row = table->rows; row && row < table->rows + table->count; row++) {
        Point at;
        if (!row_applies(row, world->depth) ||
            !find_standing_room(world, world->floor.stairs, GAIT_WALK, &at))
            continue;
        Creature *monster = dungeon_spawn_row(world, population->content, row, at, population->rng);
        if (monster)
            put_to_sleep(world, monster, SLUMBER_NAP);
    }
    return world->creature_count > before;
}

// A shop is a plain dead-end room, so that its keeper never bars the way to anywhere else.
static bool suits_shop(const World *world, int number)
{
    const Floor *floor = &world->floor;
    const Room *room = &floor->rooms[number];
    if (world->shop.open || room->exit_count != 1 || number == hero_room(world) ||
        number == tile_at(floor, floor->stairs)->room)
        return false;
    for (Point p = rect_first(room->bounds); rect_holds(room->bounds, p);
         p = rect_next(room->bounds, p))
        if (tile_at(floor, p)->terrain != TERRAIN_ROOM || tile_at(floor, p)->marks & MARK_VAULT ||
            is_taken(world, p))
            return false;
    return true;
}

static bool suits_house(const World *world, int number)
{
    const Floor *floor = &world->floor;
    return number != hero_room(world) &&
           !(tile_at(floor, rect_first(floor->rooms[number].bounds))->marks &
             (MARK_SHOP | MARK_VAULT));
}

static int choose_special_room(Population *population, Range floors, int chance,
                               bool (*suits)(const World *, int))
{
    if (!range_holds(floors, population->world->depth) || !rng_percent(population->rng, chance))
        return NO_ROOM;
    int chosen = NO_ROOM;
    int seen = 0;
    for (int room = 1; room <= population->world->floor.room_count; room++)
        if (suits(population->world, room) && rng_prefers_next(population->rng, &seen))
            chosen = room;
    return chosen;
}

static void place_shop(Population *population)
{
    const DungeonDef *dungeon = population->dungeon;
    const int room =
        choose_special_room(population, dungeon->shop_floors, dungeon->shop_chance, suits_shop);
    if (room == NO_ROOM)
        return;
    open_shop(population->world, population->content, room);
    gather_spots(population, room);
    const bool has_own_stock =
        table_offers(&dungeon->tables[TABLE_SHOP], population->world->depth, NO_KIND);
    place_items(population, has_own_stock ? TABLE_SHOP : TABLE_ITEMS, dungeon->shop_items, true);
}

static bool place_monster_house(Population *population)
{
    const DungeonDef *dungeon = population->dungeon;
    Floor *floor = &population->world->floor;
    const int room =
        choose_special_room(population, dungeon->house_floors, dungeon->house_chance, suits_house);
    if (room == NO_ROOM)
        return false;
    mark_monster_house(floor, room);
    gather_spots(population, room);
    place_items(population, TABLE_ITEMS, dungeon->house_items, false);
    place_monsters(population, dungeon->house_monsters, true);
    place_traps(population);
    return true;
}

// A key must be found, so it comes before anything else can take the last free tile.
static void place_outside(Population *population, const Plan *vault)
{
    for (int i = 0; i < vault->thing_count; i++) {
        Point at;
        if (vault->things[i].place != PUT_OUTSIDE ||
            !rng_percent(population->rng, vault->things[i].chance) ||
            !take_spot(population, is_clear_of_entrances, &at))
            continue;
        Item *item = create_thing_item(population->world, population->content, &vault->things[i],
                                       population->rng);
        if (item)
            item_move(population->world, population->content, item, place_on_floor(at));
    }
}

static void furnish_vaults(Population *population, const Site *site, Features *features)
{
    Floor *floor = site->floor;
    for (const Placement *vault = site->vaults; vault < site->vaults + site->vault_count; vault++) {
        features->vaults[features->vault_count++] = vault->kind;
        place_outside(population, vault->plan);
        place_things(population->world, population->content, vault, features->vault_count,
                     population->rng);
        for (int room = 1; room <= floor->room_count && vault->plan->is_house; room++)
            if (rect_holds(placement_bounds(vault), rect_first(floor->rooms[room].bounds)))
                mark_monster_house(floor, room);
    }
}

void populate(World *world, const Site *site, Features *features)
{
    const Content *content = site->content;
    Population population;
    population.world = world;
    population.content = content;
    population.dungeon = world_dungeon(world, content);
    population.rng = site->rng;

    // Even the smallest room has tiles for these two.
    Point start = {0};
    gather_spots(&population, NO_ROOM);
    take_spot(&population, is_anywhere, &start);
    creature_put(world, world_hero(world), start);
    if (!world->floor.has_stairs)
        world->floor.has_stairs =
            take_spot(&population, is_outside_hero_room, &world->floor.stairs);

    furnish_vaults(&population, site, features);
    features->has_resident = place_residents(&population);
    place_shop(&population);
    features->has_shop = world->shop.open;
    features->has_house = place_monster_house(&population);
    gather_spots(&population, NO_ROOM);
    place_monsters(&population, population.dungeon->monsters, false);
    place_items(&population, TABLE_ITEMS, population.dungeon->items, false);
    place_traps(&population);
    world_sweep(world);
}
