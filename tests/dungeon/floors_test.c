// Generated floors, judged by rules that are written here afresh from the terrain alone.
#include "support/stage.h"

#include "tsubomori/app/truth.h"
#include "tsubomori/dungeon/dungeon.h"

#include <stdlib.h>

#define EACH_TILE(p) \
    for (Point p = {1, 1}; (p).y < floor->height - 1; (p) = rect_next(floor_interior(floor), p))
#define REQUIRE(condition) require(condition, #condition)

static const Floor *floor;
static DungeonDef *dungeon;

static void require(bool holds, const char *rule)
{
    if (holds)
        return;
    print_floor(game, stderr);
    fail_msg("seed %d: %s", (int)game->world.seed, rule);
}

static void use_dungeon(const char *settings, const char *layout)
{
    use_data(FOLDER_WITH("dungeons.ini", format("[trial]\nname = Trial\n%s", settings),
                         "spawns.ini",
                         format("[trial.monsters]\nmoss_slime = rate 1\n"
                                "[trial.items]\nrice_ball = rate 1\n"
                                "[trial.traps]\nspike_trap = rate 1\n"
                                "[trial.layouts]\n%s = rate 1\n",
                                layout)));
    const DungeonKind kind = kind_of(CATALOG_DUNGEONS, "trial");
    dungeon = &game->content->dungeons[kind];
    world_begin(&game->world, game->content, 0, kind);
    game->world.depth = 1;
    floor = &game->world.floor;
}

static void generate(int seed)
{
    game->world.seed = (uint64_t)seed;
    dungeon_generate(&game->world, game->content);
}

static bool is(TerrainKind terrain, int x, int y)
{
    return floor->tiles[y][x].terrain == terrain;
}

static bool is_walkable(int x, int y)
{
    const Creature *creature = creature_at(&game->world, (Point){x, y});
    return (is(TERRAIN_ROOM, x, y) || is(TERRAIN_CORRIDOR, x, y)) &&
           !(creature && creature->job == JOB_KEEPER);
}

static int count_reachable(Point from, bool reached[][MAX_MAP_WIDTH])
{
    int count = 1;
    reached[from.y][from.x] = true;
    for (int y = from.y - 1; y <= from.y + 1; y++)
        for (int x = from.x - 1; x <= from.x + 1; x++)
            if (!reached[y][x] && is_walkable(x, y) && !is(TERRAIN_WALL, x, from.y) &&
                !is(TERRAIN_WALL, from.x, y))
                count += count_reachable((Point){x, y}, reached);
    return count;
}

static int sides_of(TerrainKind terrain, Point p)
{
    return is(terrain, p.x - 1, p.y) + is(terrain, p.x + 1, p.y) + is(terrain, p.x, p.y - 1) +
           is(terrain, p.x, p.y + 1);
}

static bool is_entrance(Point p)
{
    return is(TERRAIN_CORRIDOR, p.x, p.y) && sides_of(TERRAIN_ROOM, p) > 0;
}

static int room_entered_from(Point entrance)
{
    int room = NO_ROOM;
    for (Direction side = DIR_N; side < DIR_COUNT; side += 2)
        room = max_int(room, tile_at(floor, point_step(entrance, side))->room);
    return room;
}

static void check_corridor(Point p)
{
    const bool two_wide = is(TERRAIN_CORRIDOR, p.x + 1, p.y) &&
                          is(TERRAIN_CORRIDOR, p.x, p.y + 1) &&
                          is(TERRAIN_CORRIDOR, p.x + 1, p.y + 1);
    REQUIRE(!two_wide);
    if (!is_entrance(p))
        return;
    REQUIRE(sides_of(TERRAIN_ROOM, p) == 1);
    // A corridor along a room's side would be a row of entrances.
    for (Direction side = 0; side < DIR_COUNT; side++) {
        const Point next = point_step(p, side);
        REQUIRE(!is_entrance(next) || room_entered_from(next) != room_entered_from(p));
    }
}

static void check_floor(void)
{
    int walkable = 0;
    EACH_TILE(p)
    {
        walkable += is_walkable(p.x, p.y);
        if (is(TERRAIN_CORRIDOR, p.x, p.y))
            check_corridor(p);
    }
    for (int x = 0; x < floor->width; x++)
        REQUIRE(is(TERRAIN_WALL, x, 0) && is(TERRAIN_WALL, x, floor->height - 1));
    for (int y = 0; y < floor->height; y++)
        REQUIRE(is(TERRAIN_WALL, 0, y) && is(TERRAIN_WALL, floor->width - 1, y));
    bool reached[MAX_MAP_HEIGHT][MAX_MAP_WIDTH] = {0};
    REQUIRE(count_reachable(hero()->at, reached) == walkable);
    REQUIRE(floor->has_stairs && is(TERRAIN_ROOM, floor->stairs.x, floor->stairs.y));
    REQUIRE(!point_equal(floor->stairs, hero()->at));
    REQUIRE(world_fault(&game->world, game->content) == NULL);
}

// In the connected graph whose nodes are rooms and corridor tiles.
static int count_loops(void)
{
    int nodes = floor->room_count;
    int edges = 0;
    EACH_TILE(p)
    {
        if (!is(TERRAIN_CORRIDOR, p.x, p.y))
            continue;
        nodes++;
        edges += sides_of(TERRAIN_ROOM, p) + is(TERRAIN_CORRIDOR, p.x + 1, p.y) +
                 is(TERRAIN_CORRIDOR, p.x, p.y + 1);
    }
    return edges - nodes + 1;
}

static int count_terrain(TerrainKind terrain)
{
    int count = 0;
    EACH_TILE(p)
    count += is(terrain, p.x, p.y);
    return count;
}

TEST(every_floor_is_connected_and_tidy)
{
    use_dungeon("shop_chance = 20\nhouse_chance = 20\n", "rooms");
    for (int seed = 0; seed < test_scale(2000, 100000); seed++) {
        generate(seed);
        check_floor();
    }
}

TEST(every_layout_is_connected_with_the_keeper_at_his_post)
{
    for (int layout = 0; layout < layout_names.count; layout++) {
        use_dungeon("shop_chance = 100\nhouse_chance = 100\n", layout_names.at[layout]);
        int shops = 0;
        int water = 0;
        int houses = 0;
        for (int seed = 0; seed < test_scale(150, 10000); seed++) {
            generate(seed);
            check_floor();
            shops += game->world.shop.open;
            houses += monster_count() > dungeon->monsters.high + 1;
            water += count_terrain(TERRAIN_WATER);
            REQUIRE(!game->world.shop.open || point_equal(monster(0)->at, game->world.shop.post));
        }
        assert_int_equal(shops > 0, layout != LAYOUT_HALL);
        assert_int_equal(houses > 0, layout != LAYOUT_HALL);
        assert_int_equal(water > 0, layout == LAYOUT_LAKES);
        assert_int_equal(floor->room_count == 1, layout == LAYOUT_HALL);
    }
}

TEST(without_loops_the_floor_is_a_tree)
{
    static const char *const cases[][2] = {{"regions = 2-14", "rooms"},
                                           {"regions = 60-100\nwidth = 96\nheight = 64", "rooms"},
                                           {"", "maze"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        use_dungeon(format("loops = 0\n%s", cases[i][0]), cases[i][1]);
        for (int seed = 0; seed < test_scale(150, 10000); seed++) {
            generate(seed);
            REQUIRE(count_loops() == 0);
        }
    }
}

TEST(more_loops_are_added_as_the_share_grows)
{
    use_dungeon("", "rooms");
    int fewer = 0;
    for (dungeon->loops = 10; dungeon->loops <= 100; dungeon->loops += 45) {
        int loops = 0;
        for (int seed = 0; seed < 100; seed++) {
            generate(seed);
            loops += count_loops();
        }
        assert_true(loops > fewer);
        fewer = loops;
    }
}

static void note(Range *seen, int value)
{
    *seen = (Range){min_int(seen->low, value), max_int(seen->high, value)};
}

TEST(counts_and_sizes_cover_their_ranges_exactly)
{
    use_dungeon("regions = 3-8\nmonsters = 2-5\nitems = 0-3\ntraps = 6-7\n"
                "room_width = 4-10\nroom_height = 4-7\n",
                "rooms");
    const Range wanted[] = {{3, 8}, {2, 5}, {0, 3}, {6, 7}, {4, 10}, {4, 7}};
    Range seen[] = {{99, 0}, {99, 0}, {99, 0}, {99, 0}, {99, 0}, {99, 0}};
    for (int seed = 0; seed < 300; seed++) {
        generate(seed);
        int traps = 0;
        EACH_TILE(p)
        traps += floor_trap(floor, p) != NO_KIND;
        note(&seen[0], floor->room_count);
        note(&seen[1], monster_count());
        note(&seen[2], game->world.item_count);
        note(&seen[3], traps);
        for (int room = 1; room <= floor->room_count; room++) {
            note(&seen[4], floor->rooms[room].bounds.width);
            note(&seen[5], floor->rooms[room].bounds.height);
        }
    }
    assert_memory_equal(seen, wanted, sizeof wanted);
}

TEST(the_share_of_odd_rooms_is_a_setting)
{
    use_dungeon("", "rooms");
    for (dungeon->odd_rooms = 0; dungeon->odd_rooms <= 100; dungeon->odd_rooms += 100) {
        int filled_in = 0;
        for (int seed = 0; seed < 20; seed++) {
            generate(seed);
            for (int room = 1; room <= floor->room_count; room++)
                filled_in += floor->rooms[room].bounds.width * floor->rooms[room].bounds.height;
            filled_in -= count_terrain(TERRAIN_ROOM);
        }
        assert_int_equal(filled_in > 0, dungeon->odd_rooms > 0);
    }
}

static int extreme(Rng *rng, int low, int high)
{
    const int choice = rng_below(rng, 3);
    return choice == 2 ? rng_in(rng, (Range){low, high}) : low + choice * (high - low);
}

static Range extreme_range(Rng *rng, int low, int high)
{
    const int first = extreme(rng, low, high);
    return (Range){first, extreme(rng, first, high)};
}

static void choose_extreme_settings(Rng *rng)
{
    dungeon->width = extreme(rng, 8, MAX_MAP_WIDTH);
    dungeon->height = extreme(rng, 8, MAX_MAP_HEIGHT);
    dungeon->regions.low =
        extreme(rng, 1, min_int(100, region_capacity(dungeon->width, dungeon->height)));
    dungeon->regions.high = extreme(rng, dungeon->regions.low, 100);
    dungeon->room_width = extreme_range(rng, MIN_ROOM_SIDE, MAX_MAP_WIDTH);
    dungeon->room_height = extreme_range(rng, MIN_ROOM_SIDE, MAX_MAP_HEIGHT);
    int *const shares[] = {&dungeon->loops, &dungeon->odd_rooms, &dungeon->shop_chance,
                           &dungeon->house_chance};
    for (int i = 0; i < COUNT_OF(shares); i++)
        *shares[i] = extreme(rng, 0, 100);
    Range *const counts[] = {&dungeon->monsters,       &dungeon->items,       &dungeon->traps,
                             &dungeon->house_monsters, &dungeon->house_items, &dungeon->shop_items};
    for (int i = 0; i < COUNT_OF(counts); i++)
        *counts[i] = extreme_range(rng, 0, 100);
}

TEST(extreme_settings_still_give_sound_floors)
{
    Rng rng = rng_seeded(1, 0);
    for (int layout = 0; layout < layout_names.count; layout++) {
        use_dungeon("", layout_names.at[layout]);
        for (int seed = 0; seed < test_scale(150, 10000); seed++) {
            choose_extreme_settings(&rng);
            generate(seed);
            check_floor();
            REQUIRE(layout != LAYOUT_ROOMS || range_holds(dungeon->regions, floor->room_count));
            REQUIRE(dungeon->loops > 0 || count_loops() == 0);
        }
    }
}

TEST(a_floor_depends_on_seed_and_depth_but_not_on_play)
{
    use_dungeon("", "rooms");
    generate(7);
    Floor *first = memcpy(malloc(sizeof *first), floor, sizeof *first);
    rng_next(&game->world.rng);
    generate(7);
    assert_memory_equal(first->tiles, floor->tiles, sizeof floor->tiles);
    game->world.depth = 2;
    generate(7);
    assert_memory_not_equal(first->tiles, floor->tiles, sizeof floor->tiles);
    free(first);
}

TEST(rows_are_drawn_by_rate_on_their_floors)
{
    SpawnRow rows[] = {{.kind = 0, .floors = {1, 4}, .rate = 30},
                       {.kind = 1, .floors = {4, 9}, .rate = 10},
                       {.kind = 2, .floors = {5, 9}, .rate = 99},
                       {.kind = 3, .floors = {1, 9}, .rate = 0}};
    const SpawnTable table = {.rows = rows, .count = COUNT_OF(rows)};
    Rng rng = rng_seeded(1, 0);
    int drawn[COUNT_OF(rows)] = {0};
    for (int i = 0; i < 4000; i++)
        drawn[table_draw(&table, 4, &rng)->kind]++;
    assert_in_range(drawn[0], 2900, 3100);
    assert_int_equal(drawn[0] + drawn[1], 4000);
    assert_null(table_draw(&table, 10, &rng));
}

RUN_TESTS(CASE(every_floor_is_connected_and_tidy),
          CASE(every_layout_is_connected_with_the_keeper_at_his_post),
          CASE(without_loops_the_floor_is_a_tree), CASE(more_loops_are_added_as_the_share_grows),
          CASE(counts_and_sizes_cover_their_ranges_exactly),
          CASE(the_share_of_odd_rooms_is_a_setting), CASE(extreme_settings_still_give_sound_floors),
          CASE(a_floor_depends_on_seed_and_depth_but_not_on_play),
          CASE(rows_are_drawn_by_rate_on_their_floors))
