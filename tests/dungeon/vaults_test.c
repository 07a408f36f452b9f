// Floors with vaults and patches of every terrain, judged by the terrains' definitions alone.
#include "support/wilds.h"

#include "tsubomori/app/truth.h"
#include "tsubomori/dungeon/dungeon.h"

#include <limits.h>

#define REQUIRE(condition) require(condition, #condition)

static const Floor *floor;

static void require(bool holds, const char *rule)
{
    if (holds)
        return;
    print_floor(game, stderr);
    fail_msg("seed %d: %s", (int)game->world.seed, rule);
}

static void generate(int seed)
{
    world_begin(&game->world, game->content, (uint64_t)seed, kind_of(CATALOG_DUNGEONS, "wilds"));
    game->world.depth = 1 + seed % 30;
    dungeon_generate(&game->world, game->content);
    floor = &game->world.floor;
}

static const TerrainDef *def_at(Point at)
{
    return &game->content->terrains[tile_at(floor, at)->terrain];
}

// A walker with no key can use it, now and later, and come to no harm.
static bool is_safe_ground(Point at)
{
    const TerrainDef *def = def_at(at);
    const bool opens = def->opens_to != NO_KIND && def->key == NO_KIND;
    return (def->crossed_by == GAIT_WALK || opens) && !def->avoided && def->lasts == 0 &&
           def->looks_like == NO_KIND;
}

// Edge to edge, which no corner can block.
static void mark_reachable(Point at, bool reached[][MAX_MAP_WIDTH])
{
    if (reached[at.y][at.x] || !is_safe_ground(at))
        return;
    reached[at.y][at.x] = true;
    for (Direction side = DIR_N; side < DIR_COUNT; side += 2)
        mark_reachable(point_step(at, side), reached);
}

static bool is_in_vault(Point at)
{
    return tile_at(floor, at)->marks & MARK_VAULT;
}

// Gives whether it has a vault.
static bool check_floor(void)
{
    bool reached[MAX_MAP_HEIGHT][MAX_MAP_WIDTH] = {0};
    mark_reachable(hero()->at, reached);
    REQUIRE(floor->has_stairs && reached[floor->stairs.y][floor->stairs.x]);
    REQUIRE(!is_in_vault(hero()->at) || floor->room_count == 1);
    int gates = 0;
    bool has_vault = false;
    const Rect all = floor_interior(floor);
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p)) {
        REQUIRE(reached[p.y][p.x] || !is_safe_ground(p) || is_in_vault(p));
        gates += def_at(p)->key != NO_KIND;
        has_vault |= is_in_vault(p);
    }
    const World *world = &game->world;
    const ItemKind key = kind_of(CATALOG_ITEMS, "gate_key");
    for (const Item *item = world->items; item < world->items + world->item_count; item++)
        gates -= item->kind == key && reached[item->place.at.y][item->place.at.x];
    REQUIRE(gates == 0);
    REQUIRE(world_fault(world, game->content) == NULL);
    return has_vault;
}

TEST(the_stairs_keys_and_all_outside_the_vaults_can_be_reached)
{
    use_data(WILDS);
    int seed = 0;
    for (int with_vaults = 0; with_vaults < test_scale(1500, 100000); seed++) {
        generate(seed);
        with_vaults += check_floor();
        assert_true(seed < 2 * with_vaults + 50);
    }
    print_message("%d floors\n", seed);
}

// How the vault's club and salve lie from its dart tells how it was turned.
static int count_orientations(const char *options)
{
    USE_SURE_WILDS_WITH("vaults/ell.ini",
                        format("[map]\nrow = ##,##\nrow = #dc.#\nrow = ,s..,\nrow = #...#\n"
                               "row = ##,##\n[legend]\nd = item dart\nc = item club\n"
                               "s = item salve\n[vault]\n%s\n",
                               options),
                        "dungeons.ini",
                        "[wilds]\nitems = 0\nshop_chance = 0\nhouse_chance = 0\nvaults = 1\n",
                        "spawns.ini", "[wilds.vaults]\nkeep = no\nell = rate 1\n");
    bool found[DIR_COUNT][DIR_COUNT] = {0};
    int count = 0;
    for (int seed = 0; seed < 200; seed++) {
        generate(seed);
        if (!check_floor())
            continue;
        const Point dart = find_item("dart")->place.at;
        bool *way = &found[direction_toward(dart, find_item("club")->place.at)]
                          [direction_toward(dart, find_item("salve")->place.at)];
        count += !*way;
        *way = true;
    }
    return count;
}

TEST(a_vault_is_turned_and_mirrored_all_eight_ways_unless_it_says_no)
{
    assert_int_equal(count_orientations(""), 8);
    assert_int_equal(count_orientations("turns = no"), 1);
}

// Over ten floors of each of twenty runs.
static Range times_a_vault_is_met(const char *repeat)
{
    USE_SURE_WILDS_WITH("vaults/ell.ini",
                        "[map]\nrow = ##,##\nrow = ,.c.,\nrow = ##,##\n[legend]\nc = item club\n",
                        "dungeons.ini",
                        format("[wilds]\nitems = 0\nshop_chance = 0\nhouse_chance = 0\n"
                               "vaults = 1\nvaults_repeat = %s\n",
                               repeat),
                        "spawns.ini", "[wilds.vaults]\nkeep = no\nell = floors 1-10, rate 1\n");
    Range times = {INT_MAX, 0};
    for (uint64_t seed = 0; seed < 20; seed++) {
        int met = 0;
        for (int depth = 1; depth <= 10; depth++) {
            world_begin(&game->world, game->content, seed, kind_of(CATALOG_DUNGEONS, "wilds"));
            game->world.depth = depth;
            dungeon_generate(&game->world, game->content);
            met += game->world.item_count > 0;
        }
        times = (Range){min_int(times.low, met), max_int(times.high, met)};
    }
    return times;
}

TEST(a_run_meets_a_vault_once_if_the_dungeon_says_so)
{
    assert_true(times_a_vault_is_met("yes").low > 1);
    assert_int_equal(times_a_vault_is_met("no").high, 1);
}

RUN_TESTS(CASE(a_run_meets_a_vault_once_if_the_dungeon_says_so),
          CASE(the_stairs_keys_and_all_outside_the_vaults_can_be_reached),
          CASE(a_vault_is_turned_and_mirrored_all_eight_ways_unless_it_says_no))
