// What the rows of spawns.ini bring.
#include "support/command_line.h"

static const char dungeons[] = "[upper]\nname = Upper\nfloors = 9\nmonsters = 0\n[lower]\nname = "
                               "Lower\nfloors = 6\nmonsters = 0\n"
                               "[third]\nname = Third\nfloors = 6\nmonsters = 0\n";

static int rate_of(const SpawnTable *table, MonsterKind kind, int level, int depth)
{
    int rate = 0;
    for (const SpawnRow *row = table->rows; row < table->rows + table->count; row++)
        rate += row->kind == kind && row->level == level && row_applies(row, depth) ? row->rate : 0;
    return rate;
}

// The rates on each floor, such as "m5 m5M6 -": m is a moss slime, k a kappa, and a capital
// level 2.
static const char *offers_of(const char *dungeon)
{
    const Content *content = game->content;
    const DungeonDef *def = &content->dungeons[kind_of(CATALOG_DUNGEONS, dungeon)];
    const SpawnTable *table = &def->tables[TABLE_MONSTERS];
    const char *text = "";
    for (int depth = 1; depth <= def->floors; depth++) {
        const char *floor = "";
        for (const char *const *id = (const char *[]){"moss_slime", "kappa", NULL}; *id; id++) {
            for (int level = 1; level <= 2; level++) {
                const int rate = rate_of(table, kind_of(CATALOG_MONSTERS, *id), level, depth);
                const char letter = (char)(level == 1 ? **id : **id - 'a' + 'A');
                floor = rate > 0 ? format("%s%c%d", floor, letter, rate) : floor;
            }
        }
        text = format("%s%s%s", text, depth > 1 ? " " : "", *floor ? floor : "-");
    }
    return text;
}

TEST(a_table_inherits_rows_that_it_and_later_layers_can_change)
{
    static const char upper[] =
        "[upper.monsters]\nmoss_slime = floors 1-3, rate 5\n"
        "moss_slime = level 2, floors 3-4, rate 6\nkappa = floors 6-9, rate 7\n";
    // The heir's own rows, the player's file, and what the heir then offers.
    static const char *const cases[][3] = {
        {"", "", "m5 m5 m5M6 M6 - k7"},
        {"moss_slime = floors 2, rate 9", "", "m5 m9 m5M6 M6 - k7"},
        {"moss_slime = rate 9", "", "m9 m9 m9M6 m9M6 m9 m9k7"},
        {"kappa = floors 6, rate 1\nkappa = floors 6, rate 2", "", "m5 m5 m5M6 M6 - k3"},
        {"moss_slime = floors 2-3, rate 0", "", "m5 - - M6 - k7"},
        {"moss_slime = level 2, rate 0", "", "m5 m5 m5 - - k7"},
        {"", "[upper.monsters]\nkeep = edit\nkappa = rate 2", "m5 m5 m5M6 M6 - k2"},
        {"", "[upper.monsters]\nkappa = floors 2", "- k10 - - - -"},
        {"", "[lower.monsters]\nkeep = edit\nkappa = rate 2", "m5 m5 m5M6 M6 - k2"},
        {"", "[lower.monsters]\nkeep = edit\nmoss_slime = rate 2", "m2 m2 m2M2 M2 - k7"},
        {"", "[lower.monsters]\nkeep = yes\nkappa = floors 5-6, rate 2", "m5 m5 m5M6 M6 k2 k9"},
        {"kappa = floors 6, rate 1", "[lower.monsters]\nkeep = edit\nkappa = rate 0",
         "m5 m5 m5M6 M6 - -"},
        {"",
         "[upper.monsters]\nkeep = edit\nkappa = rate 2\n[lower.monsters]\nkeep = edit\nkappa = "
         "rate 3",
         "m5 m5 m5M6 M6 - k3"},
        {"", "[lower.monsters]\nkappa = floors 1\n[upper.monsters]\ninherit = lower",
         "k10 - - - - -"},
        {"kappa = floors 1", "[lower.monsters]\nkeep = yes\ninherit = none", "k10 - - - - -"},
        {"kappa = floors 1",
         "[lower.monsters]\nkeep = yes\ninherit = third\n[third.monsters]\nkappa = floors 1-2, "
         "rate 4",
         "k10 k4 - - - -"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        use_data(
            FOLDER_WITH("mods/a/dungeons.ini", dungeons, "mods/a/spawns.ini",
                        format("[lower.monsters]\n%s\ninherit = upper\n%s", cases[i][0], upper),
                        "spawns.ini", cases[i][1]));
        assert_string_equal(offers_of("lower"), cases[i][2]);
    }
}

TEST(an_heir_passes_its_rows_on_and_leaves_its_parent_alone)
{
    use_data(FOLDER_WITH("dungeons.ini", dungeons, "spawns.ini",
                         ("[lower.monsters]\ninherit = third\nkappa = floors 1, rate 1\n"
                          "[third.monsters]\ninherit = upper\nkappa = floors 2, rate 2\n"
                          "[upper.monsters]\nkappa = floors 1-3, rate 3\n")));
    assert_string_equal(offers_of("lower"), "k1 k2 k3 - - -");
    assert_string_equal(offers_of("third"), "k3 k2 k3 - - -");
    assert_string_equal(offers_of("upper"), "k3 k3 k3 - - - - - -");
}

static const char *pack_at_start(const char *home, const char *dungeon)
{
    const Output output = run_game(home, format("script --seed 1 --dungeon %s", dungeon), "show\n");
    assert_contains(output.out, "\npack ");
    const char *pack = "";
    for (const char *line = output.out; (line = strstr(line, "\npack ")); line++)
        pack = format("%s%.*s\n", pack, (int)strcspn(line + 1, "\n"), line + 1);
    return pack;
}

TEST(a_kit_comes_with_its_amounts_and_pluses_and_is_worn)
{
    const char *home =
        HOME_WITH("dungeons.ini", dungeons, "spawns.ini",
                  ("[upper.kit]\niron_sword = plus 3, equipped\niron_shield = plus -2\n"
                   "iron_arrow = amount 25, equipped\nswap_staff = amount 0\n"
                   "storage_pot = amount 2\n"));
    assert_string_equal(pack_at_start(home, "upper"),
                        "pack slot=a id=iron_sword count=1 plus=3 cursed=0 equipped=1 known=1\n"
                        "pack slot=b id=iron_shield count=1 plus=-2 cursed=0 known=1\n"
                        "pack slot=c id=iron_arrow count=25 equipped=1 known=1\n"
                        "pack slot=d id=swap_staff count=1 charges=0 known=1\n"
                        "pack slot=e id=storage_pot count=1 capacity=2 known=1\n");
}

TEST(a_rate_of_nothing_takes_an_item_out_of_a_kit)
{
    const char *home = HOME_WITH(
        "mods/a/dungeons.ini", dungeons, "mods/a/spawns.ini",
        "[upper.kit]\nginseng =\nrice_ball =\n[lower.kit]\ninherit = upper\nginseng = rate 0\n",
        "spawns.ini", "[lower.kit]\nkeep = edit\nwasabi = rate 0\n");
    assert_string_equal(pack_at_start(home, "lower"), "pack slot=a id=rice_ball count=1 known=1\n");
}

TEST(a_row_brings_as_many_companions_as_it_says)
{
    static const struct {
        const char *row;
        Range slimes, kappas;
    } cases[] = {{"rate 1", {1, 1}},
                 {"pack 2", {3, 3}},
                 {"pack 1-3", {2, 4}},
                 {"with kappa", {1, 1}, {1, 1}},
                 {"with kappa, pack 2-3", {1, 1}, {2, 3}}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        use_data(FOLDER_WITH("dungeons.ini",
                             ("[lair]\nname = Lair\nmonsters = 1\nregions = 4\nroom_width = 8-12\n"
                              "room_height = 8-9\nodd_rooms = 0\n"),
                             "spawns.ini",
                             format("[lair.monsters]\nmoss_slime = %s", cases[i].row)));
        Range seen[2] = {{99, 0}, {99, 0}};
        for (uint64_t seed = 1; seed <= 40; seed++) {
            game_start(game, seed, kind_of(CATALOG_DUNGEONS, "lair"));
            int counts[2] = {0};
            for (int m = 0; m < monster_count(); m++) {
                counts[monster(m)->kind == kind_of(CATALOG_MONSTERS, "kappa")]++;
                assert_int_equal(monster(m)->pack, monster_count() > 1 ? monster(0)->id : NO_ID);
                assert_int_equal(monster(m)->slumber, monster(0)->slumber);
            }
            for (int k = 0; k < 2; k++)
                seen[k] =
                    (Range){min_int(seen[k].low, counts[k]), max_int(seen[k].high, counts[k])};
        }
        assert_memory_equal(&seen[0], &cases[i].slimes, sizeof(Range));
        assert_memory_equal(&seen[1], &cases[i].kappas, sizeof(Range));
    }
}

static const char *home_with_pit(const char *keys, const char *spawns)
{
    return HOME_WITH("dungeons.ini", format("[pit]\nname = Pit\nmonsters = 0\n%s", keys),
                     "spawns.ini", spawns, "floors/cell.ini",
                     "[map]\nrow = ####\nrow = #@>#\nrow = ####\n", "vaults/den.ini",
                     "[map]\nrow = ##,##\nrow = #...#\nrow = #####\n");
}

static int floors_with(const char *home, int depth, const char *features)
{
    const char *out =
        run_game(home,
                 format("map --dungeon pit --seed 1 --count 400 --features --floor %d", depth), "")
            .out;
    assert_int_equal(count_lines(out), 400);
    const char *wanted = format(" features=%s\n", features);
    int count = 0;
    for (; (out = strstr(out, wanted)); out++)
        count++;
    return count;
}

TEST(a_generated_row_mixes_with_plans_by_rate)
{
    const char *home = home_with_pit(
        "", "[pit.plans]\ncell = floors 1-2, rate 10\ngenerated = floors 2, rate 30\n");
    assert_int_equal(floors_with(home, 1, "cell"), 400);
    assert_in_range(floors_with(home, 2, "cell"), 70, 130);
    assert_in_range(floors_with(home, 2, "none"), 270, 330);
    assert_int_equal(floors_with(home, 3, "none"), 400);
}

TEST(map_lists_the_features_of_each_floor_on_one_line)
{
    static const char *const cases[][3] = {
        {"", "", "none"},
        {"", "[pit.layouts]\nmaze =", "maze"},
        {"", "[pit.plans]\ncell =", "cell"},
        {"", "[pit.vaults]\nden =", "den"},
        {"vaults = 0", "[pit.vaults]\nden =", "none"},
        {"house_chance = 100", "[pit.monsters]\nkappa =", "monster_house"},
        {"shop_chance = 100\nloops = 0\nodd_rooms = 0", "[pit.items]\nginseng =", "shop"},
        {"", "[pit.residents]\nkappa =\n[pit.vaults]\nden =", "resident,den"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(
            run_game(home_with_pit(cases[i][0], cases[i][1]),
                     "map --dungeon pit --floor 2 --seed 7 --count 2 --features", "")
                .out,
            format("floor 2 seed 7 features=%1$s\nfloor 2 seed 8 features=%1$s\n", cases[i][2]));
}

RUN_TESTS(CASE(a_table_inherits_rows_that_it_and_later_layers_can_change),
          CASE(an_heir_passes_its_rows_on_and_leaves_its_parent_alone),
          CASE(a_kit_comes_with_its_amounts_and_pluses_and_is_worn),
          CASE(a_rate_of_nothing_takes_an_item_out_of_a_kit),
          CASE(a_row_brings_as_many_companions_as_it_says),
          CASE(a_generated_row_mixes_with_plans_by_rate),
          CASE(map_lists_the_features_of_each_floor_on_one_line))
