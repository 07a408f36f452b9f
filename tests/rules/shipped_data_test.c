// The shape of the shipped content, which editing its numbers must not spoil.
#include "support/stage.h"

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
        for (MonsterKind other = 0; other < kind; other++)
            assert_int_not_equal(def->glyph, content->monsters[other].glyph);
    }
    for (ItemKind kind = 0; kind < content_count(content, CATALOG_ITEMS); kind++)
        assert_in_range(strlen(content->items[kind].name), 1, 20);
    for (DisguiseKind kind = 0; kind < content_count(content, CATALOG_DISGUISES); kind++)
        assert_in_range(strlen(content->disguises[kind].name), 1, 20);
    assert_true(families >= 40);
    assert_true(content_count(content, CATALOG_ITEMS) >= 130);
    assert_true(content_count(content, CATALOG_TRAPS) >= 22);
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
            alike += other->class == def->class && other->price == def->price &&
                     other->cost == def->cost;
        if (has_bit(unknown, def->class) && alike < 2)
            fail_msg("the %s is alone at its price", def->name);
    }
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
          SHIPPED_CASE(check_finds_nothing_to_warn_of))
