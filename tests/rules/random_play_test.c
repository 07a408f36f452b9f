// Invariants under seeded random play, in every dungeon, with a pack that is kept full.
#include "support/stage.h"

#include "tsubomori/dungeon/dungeon.h"
#include "tsubomori/rules/belongings.h"
#include "tsubomori/rules/lore.h"
#include "tsubomori/rules/pack.h"

enum { TURNS_PER_GAME = 400, TURNS_PER_REFILL = 20 };

static void fill_pack(Rng *rng)
{
    World *world = &game->world;
    for (bool fits = true; fits;) {
        const ItemKind kind = rng_below(rng, content_count(game->content, CATALOG_ITEMS));
        Item *item = item_roll(world, game->content, kind, rng);
        fits = item && item_give(game, item, hero());
        if (item && !fits)
            item_destroy(game, item, hero()->at);
    }
    world_sweep(world);
}

static void start_somewhere(Rng *rng)
{
    World *world = &game->world;
    const DungeonKind dungeon = rng_below(rng, content_count(game->content, CATALOG_DUNGEONS));
    game_start(game, rng_next(rng), dungeon);
    world->depth = 1 + rng_below(rng, world_dungeon(world, game->content)->floors);
    world->deepest = world->depth;
    dungeon_generate(world, game->content);
    hero()->hp = hero()->max_hp = 2000;
}

static Command command_on_the_pack(Rng *rng)
{
    Command command = random_command(rng);
    const ItemList pack = items_in(&game->world, place_in_pack(HERO_ID));
    if (command.item != NO_ID && pack.count > 0 && rng_percent(rng, 70))
        command.item = pack.at[rng_below(rng, pack.count)]->id;
    return command;
}

static void assert_sound(void)
{
    const World *world = &game->world;
    const char *fault = world_fault(world, game->content);
    if (fault)
        fail_msg("%s", fault);
    assert_true(view_pack_cost(game) <= game->content->rules.pack_limit);
    for (int i = 0; i < game->events.count; i++)
        if (game->events.at[i].message == MSG_SCRIPT_FAILED)
            fail_msg("%s", game->events.at[i].text);
}

// The notebook sets aside observations that rule out the truth, so they are checked one by one.
static void assert_notebook_holds_truth(void)
{
    const Content *content = game->content;
    for (ItemKind kind = 0; kind < content_count(content, CATALOG_ITEMS); kind++) {
        const Lore *lore = &game->world.lore[kind];
        const ItemDef *def = &content->items[kind];
        if (lore->known)
            continue;
        bool possible[MAX_KINDS];
        lore_candidates(game, kind, possible);
        assert_true(possible[kind]);
        assert_true((int)def->tell + (int)lore->silence <= TELL_ALWAYS);
        const SpawnTable *table = &world_dungeon(&game->world, content)->tables[TABLE_ITEMS];
        for (int depth = 1; depth <= game->world.deepest; depth++)
            if (lore->found_on[depth / 64] >> depth % 64 & 1)
                assert_true(table_offers(table, depth, kind));
    }
}

TEST(every_item_is_in_one_place_and_the_notebook_holds_the_truth)
{
    use_data(NULL);
    Rng rng = rng_seeded(1, 0);
    for (int turns_left = test_scale(8000, 1000000); turns_left > 0;) {
        start_somewhere(&rng);
        for (int step = 0; game->world.turn < TURNS_PER_GAME && !game_is_over(game); step++) {
            if (step % TURNS_PER_REFILL == 0)
                fill_pack(&rng);
            const Command command = command_on_the_pack(&rng);
            if (game_step(game, &command) != MSG_NONE)
                continue;
            assert_sound();
            if (command_parts(command.kind).item || command.kind == COMMAND_DESCEND)
                assert_notebook_holds_truth();
        }
        assert_notebook_holds_truth();
        turns_left -= game->world.turn;
    }
}

TEST(a_refusal_changes_nothing)
{
    static World copy;
    use_data(NULL);
    Rng rng = rng_seeded(2, 0);
    bool seen[MSG_BUILT_IN] = {0};
    int reasons = 0;
    for (int step = 0; step < test_scale(6000, 100000); step++) {
        if (step % TURNS_PER_GAME == 0)
            start_somewhere(&rng);
        if (step % TURNS_PER_REFILL == 0)
            fill_pack(&rng);
        const Command command = command_on_the_pack(&rng);
        memcpy(&copy, &game->world, sizeof copy);
        const Message refusal = game_step(game, &command);
        if (refusal == MSG_NONE)
            continue;
        // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the padding was copied too
        assert_int_equal(memcmp(&copy, &game->world, sizeof copy), 0);
        reasons += !seen[refusal];
        seen[refusal] = true;
    }
    assert_true(reasons >= 15);
}

RUN_TESTS(SHIPPED_CASE(every_item_is_in_one_place_and_the_notebook_holds_the_truth),
          SHIPPED_CASE(a_refusal_changes_nothing))
