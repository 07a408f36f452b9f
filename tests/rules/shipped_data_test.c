// The shape of the shipped content, which editing its numbers must not spoil.
#include "support/stage.h"

#include "tsubomori/dungeon/dungeon.h"
#include "tsubomori/pilot/bot.h"
#include "tsubomori/rules/terrain.h"

static const Content *shipped(void)
{
    if (!game)
        use_data(NULL);
    return game->content;
}

TEST(there_is_enough_and_every_name_fits_the_sidebar)
{
    const Content *content = shipped();
    int families = 0;
    for (MonsterKind kind = 0; kind < content_count(content, CATALOG_MONSTERS); kind++) {
        const MonsterDef *def = &content->monsters[kind];
        families += def->level_count == 3;
        for (int level = 0; level < def->level_count; level++)
            assert_in_range(strlen(def->levels[level].name), 1, 16);
    }
    for (ItemKind kind = 0; kind < content_count(content, CATALOG_ITEMS); kind++)
        assert_in_range(strlen(content->items[kind].name), 1, 20);
    for (DisguiseKind kind = 0; kind < content_count(content, CATALOG_DISGUISES); kind++)
        assert_in_range(strlen(content->disguises[kind].name), 1, 20);
    assert_true(families >= 60);
    assert_true(content_count(content, CATALOG_ITEMS) >= 200);
    assert_true(content_count(content, CATALOG_TRAPS) >= 30);
    assert_true(content_count(content, CATALOG_VAULTS) >= 40);
}

static bool lives_on(const DungeonDef *dungeon, int depth, MonsterKind kind)
{
    const SpawnTable *table = &dungeon->tables[TABLE_MONSTERS];
    bool found = table_offers(&dungeon->tables[TABLE_RESIDENTS], depth, kind);
    for (const SpawnRow *row = table->rows; row && row < table->rows + table->count; row++)
        found |= row_applies(row, depth) && (row->kind == kind || row->companion == kind);
    return found;
}

TEST(no_two_foes_of_a_floor_share_a_letter)
{
    const Content *content = shipped();
    for (DungeonKind which = 0; which < content_count(content, CATALOG_DUNGEONS); which++) {
        const DungeonDef *dungeon = &content->dungeons[which];
        for (int depth = 1; depth <= dungeon->floors; depth++) {
            const char *owners[128] = {0};
            for (MonsterKind kind = 0; kind < content_count(content, CATALOG_MONSTERS); kind++) {
                const MonsterDef *def = &content->monsters[kind];
                if (!lives_on(dungeon, depth, kind))
                    continue;
                if (owners[def->glyph])
                    fail_msg("%s, floor %d: %s and %s", dungeon->name, depth, owners[def->glyph],
                             def->levels[0].name);
                owners[def->glyph] = def->levels[0].name;
            }
        }
    }
}

static bool first_offered_on(const SpawnTable *table, int depth, int kind)
{
    int first = 1;
    while (first <= depth && !table_offers(table, first, kind))
        first++;
    return first == depth;
}

TEST(every_floor_of_the_well_brings_a_new_family)
{
    const Content *content = shipped();
    const DungeonDef *well = &content->dungeons[kind_of(CATALOG_DUNGEONS, "well")];
    for (int depth = 1; depth <= well->floors; depth++) {
        bool news = false;
        for (MonsterKind kind = 0; kind < content_count(content, CATALOG_MONSTERS); kind++)
            news |= first_offered_on(&well->tables[TABLE_MONSTERS], depth, kind) ||
                    first_offered_on(&well->tables[TABLE_RESIDENTS], depth, kind);
        if (!news)
            fail_msg("floor %d brings nothing new", depth);
    }
}

TEST(each_level_of_a_family_is_clearly_stronger_and_worth_more)
{
    const Content *content = shipped();
    for (MonsterKind kind = 0; kind < content_count(content, CATALOG_MONSTERS); kind++) {
        const MonsterDef *def = &content->monsters[kind];
        for (const MonsterLevel *at = def->levels + 1; at < def->levels + def->level_count; at++)
            if (4 * at->hp < 5 * at[-1].hp || 4 * at->attack < 5 * at[-1].attack ||
                at->exp <= at[-1].exp)
                fail_msg("the %s is too like the level below", at->name);
    }
}

TEST(a_price_never_settles_what_an_unknown_item_is)
{
    const Content *content = shipped();
    const ClassSet unknown = content->dungeons[kind_of(CATALOG_DUNGEONS, "well")].unknown;
    const ItemDef *end = content->items + content_count(content, CATALOG_ITEMS);
    for (const ItemDef *def = content->items; def < end; def++) {
        int alike = 0;
        for (const ItemDef *other = content->items; other < end; other++)
            alike += !other->familiar && other->class == def->class && other->price == def->price &&
                     other->cost == def->cost;
        if (has_bit(unknown, def->class) && !def->familiar && alike < 2)
            fail_msg("the %s is alone at its price", def->name);
    }
}

static Features generate_well(uint64_t seed, int depth)
{
    world_begin(&game->world, shipped(), seed, kind_of(CATALOG_DUNGEONS, "well"));
    game->world.depth = depth;
    return dungeon_generate(&game->world, game->content);
}

TEST(every_guardian_is_in_its_lair_and_nearly_every_floor_has_a_feature)
{
    shipped();
    int floors = 0;
    int plain = 0;
    for (int seed = 1; seed <= test_scale(20, 2000); seed++) {
        for (int depth = 1; depth <= 20; depth++, floors++) {
            const Features features = generate_well((uint64_t)seed, depth);
            plain += features.vault_count == 0 && features.layout == LAYOUT_ROOMS;
            assert_int_equal(features.has_resident, depth == 6 || depth == 13 || depth == 20);
            Flood flood;
            assert_true(hero_can_reach_stairs(game, &flood));
        }
    }
    assert_true(plain * 20 < floors);
}

TEST(a_well_that_a_player_has_shrunk_does_without_the_vaults_that_do_not_fit)
{
    use_data(FOLDER_WITH("dungeons.ini", "[well]\nwidth = 15\nheight = 9\nregions = 1-2\n"));
    for (int depth = 1; depth <= 20; depth++)
        assert_int_equal(generate_well(1, depth).has_resident,
                         depth == 6 || depth == 13 || depth == 20);
    use_data(NULL);
}

// Of 100 duels, in which the hero steps off marked tiles but has no item.
static int duels_won(const char *guardian, int hp, int attack, int defense)
{
    int wins = 0;
    for (uint64_t seed = 1; seed <= 100; seed++) {
        stage_seeded(seed, "####### #.....# #.@..># #.....# #######",
                     format("[things]\nmonster = %s, at 3 2\n", guardian));
        hero()->hp = hero()->max_hp = hp;
        hero()->attack = attack;
        hero()->defense = defense;
        Bot *bot = bot_create(BOT_BRAWLER);
        while (!game_is_over(game) && monster_count() > 0) {
            const Command command = bot_decide(bot, game);
            game_step(game, &command);
        }
        bot_destroy(bot);
        wins += !game_is_over(game);
    }
    return wins;
}

// The numbers are the careful bot's medians on reaching each.
TEST(plain_blows_seldom_beat_a_guardian)
{
    use_data(NULL);
    assert_in_range(duels_won("old_centipede", 48, 19, 7), 0, 14);
    assert_in_range(duels_won("kiln_warden", 88, 32, 10), 0, 14);
    assert_in_range(duels_won("well_dragon", 130, 42, 15), 0, 14);
    assert_in_range(duels_won("old_centipede", 130, 41, 15), 90, 100);
}

TEST(check_finds_nothing_to_warn_of)
{
    const Output output = run_game(scratch_folder(), "check", "");
    assert_int_equal(output.status, 0);
    assert_lacks(output.err, "can never appear");
}

RUN_TESTS(SHIPPED_CASE(there_is_enough_and_every_name_fits_the_sidebar),
          SHIPPED_CASE(every_floor_of_the_well_brings_a_new_family),
          SHIPPED_CASE(each_level_of_a_family_is_clearly_stronger_and_worth_more),
          SHIPPED_CASE(a_price_never_settles_what_an_unknown_item_is),
          SHIPPED_CASE(no_two_foes_of_a_floor_share_a_letter),
          SHIPPED_CASE(every_guardian_is_in_its_lair_and_nearly_every_floor_has_a_feature),
          SHIPPED_CASE(a_well_that_a_player_has_shrunk_does_without_the_vaults_that_do_not_fit),
          SHIPPED_CASE(plain_blows_seldom_beat_a_guardian),
          SHIPPED_CASE(check_finds_nothing_to_warn_of))
