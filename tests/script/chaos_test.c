// No use of the API, however senseless, may crash the game or leave the world unsound.
#include "support/stage.h"

#include "../../src/script/host.h"
#include "tsubomori/app/truth.h"

static const char *list_of_names(const Names *names)
{
    const char *list = "";
    for (int i = 0; i < names->count; i++)
        list = format("%s'%s',", list, names->at[i]);
    return format("{%s}", list);
}

static const char *list_of_methods(const HandleClass *class)
{
    const char *list = "";
    for (const luaL_Reg *method = class->methods; method->name; method++)
        list = format("%s'%s',", list, method->name);
    return format("{%s}", list);
}

static void use_chaos(void)
{
    use_data(WILDS);
    const Names *ids = game->content->ids;
    const Names others = NAMES("max_hp", "attack", "defense", "map", "items", "traps", "hits");
    const Names *vocabulary[] = {&ids[CATALOG_MONSTERS], &ids[CATALOG_ITEMS],
                                 &ids[CATALOG_TRAPS],    &ids[CATALOG_RUNES],
                                 &ids[CATALOG_EFFECTS],  &ids[CATALOG_STATUSES],
                                 &ids[CATALOG_TERRAINS], &ids[CATALOG_MARKS],
                                 &ids[CATALOG_TALKS],    &team_names,
                                 &element_names,         &delivery_names,
                                 &slumber_names,         &trait_names,
                                 &class_names,           &others};
    const char *words = "";
    for (int i = 0; i < COUNT_OF(vocabulary); i++)
        words = format("%s%s,", words, list_of_names(vocabulary[i]));
    use_wilds_and(FOLDER_WITH("mods/chaos/init.lua",
                              format("CREATURE_METHODS, ITEM_METHODS, WORDS = %s, %s, {%s} %s",
                                     list_of_methods(&creature_api), list_of_methods(&item_api),
                                     words, read_file(PROJECT_FOLDER "/tests/script/chaos.lua"))));
}

static void assert_sound(int seed)
{
    const char *fault = world_fault(&game->world, game->content);
    if (!fault)
        return;
    print_world(game, stderr);
    fail_msg("seed %d, turn %d: %s", seed, game->world.turn, fault);
}

TEST(random_calls_from_every_event_keep_the_world_sound)
{
    use_chaos();
    int64_t calls = 0;
    for (int seed = 0; seed < test_scale(15, 600); seed++) {
        Rng rng = rng_seeded(seed, 0);
        game_start(game, seed, kind_of(CATALOG_DUNGEONS, seed % 2 ? "wilds" : "well"));
        assert_sound(seed);
        for (int step = 0; step < 300 && !game_is_over(game); step++) {
            const Command command = random_command(&rng);
            hero()->hp = hero()->max_hp = 2000;
            game_step(game, &command);
            assert_sound(seed);
        }
        for (int i = 0; i < game->world.store_count; i++)
            if (strcmp(game->world.store[i].key, "chaos/calls") == 0)
                calls = game->world.store[i].number;
    }
    assert_true(calls > 1000);
}

RUN_TESTS(CASE(random_calls_from_every_event_keep_the_world_sound))
