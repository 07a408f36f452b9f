// The bots among the shipped pots, folk and doors, which they know only by tags and numbers.
#include "support/stage.h"

#include "tsubomori/pilot/bot.h"
#include "tsubomori/save/snapshot.h"
#include "tsubomori/script/script.h"

static const char hall[] = "########## #........# #@......># #........# ##########";

static int given[COMMAND_COUNT];

// Until it leaves the floor.
static void let_play(BotStyle style)
{
    Bot *bot = bot_create(style);
    memset(given, 0, sizeof given);
    for (const int depth = game->world.depth; game->world.depth == depth && !game_is_over(game);) {
        const Command command = bot_decide(bot, game);
        assert_int_equal(game_step(game, &command), MSG_NONE);
        assert_true(++given[command.kind] < 2000);
    }
    bot_destroy(bot);
}

TEST(careful_has_a_spare_melted_in_and_spends_the_rest_on_tempering)
{
    stage(hall, "[hero]\ngold = 460\n[things]\nmonster = smith, at 4 1\n"
                "item = iron_sword, equipped\nitem = keen_dagger, in pack, plus 1, known\n");
    let_play(BOT_CAREFUL);
    assert_null(find_item("keen_dagger"));
    assert_int_equal(find_item("iron_sword")->rune_count, 1);
    assert_int_equal(find_item("iron_sword")->plus, 3);
    assert_int_equal(game->world.gold, 0);
}

TEST(careful_catches_what_it_has_weakened_and_brawler_kills_it)
{
    const char *things = "[hero]\nhp = 30\n[things]\nitem = catching_pot, in pack\n"
                         "monster = dozing_boar, at 2 2, hp 3\n";
    stage(hall, things);
    let_play(BOT_CAREFUL);
    assert_int_equal(find_item("catching_pot")->captive.kind,
                     kind_of(CATALOG_MONSTERS, "dozing_boar"));
    stage(hall, things);
    let_play(BOT_BRAWLER);
    assert_int_equal(find_item("catching_pot")->captive.level, 0);
    assert_int_equal(game->world.kills, 1);
}

TEST(careful_refills_a_pot_and_unlocks_a_door)
{
    stage("########## #~..#...># #@..+....# ##########",
          "[legend]\n+ = locked_door\n[things]\nitem = water_pot, in pack, amount 0\n"
          "item = iron_key, in pack\n");
    let_play(BOT_CAREFUL);
    assert_int_equal(game->world.depth, 2);
    assert_int_equal(find_item("water_pot")->amount, 3);
}

TEST(only_camper_waits_on_the_stairs)
{
    const char *things = "[things]\nitem = big_rice_ball, in pack\nitem = big_rice_ball, in pack\n";
    stage(hall, things);
    let_play(BOT_CAREFUL);
    assert_int_equal(given[COMMAND_WAIT], 0);
    stage(hall, things);
    let_play(BOT_CAMPER);
    assert_in_range(given[COMMAND_WAIT], 450, 520);
}

static void assert_plain(const Command *command)
{
    assert_true(command->kind != COMMAND_THROW && command->kind != COMMAND_FIRE &&
                command->kind != COMMAND_PUT);
    const ItemClass class = view_item(game, command->item).class;
    assert_true(command->kind != COMMAND_USE || class < CLASS_AMMO || class == CLASS_FOOD);
}

TEST(brawler_only_eats_and_equips)
{
    for (int seed = 1; seed <= test_scale(4, 200); seed++) {
        game_start(game, (uint64_t)seed, kind_of(CATALOG_DUNGEONS, "well"));
        Bot *bot = bot_create(BOT_BRAWLER);
        while (!game_is_over(game)) {
            const Command command = bot_decide(bot, game);
            assert_plain(&command);
            game_step(game, &command);
        }
        bot_destroy(bot);
    }
}

static bool holds_a_captive(const World *world)
{
    for (int i = 0; i < world->item_count; i++)
        if (world->items[i].captive.level > 0)
            return true;
    return false;
}

// The twin is saved and loaded again before each of its commands that follows news.
TEST(a_whole_run_goes_the_same_way_through_saves)
{
    Game *twin = scripted_game_create(game->content, &(Problems){0});
    int captives = 0;
    int waystations = 0;
    for (int seed = 1; seed <= test_scale(2, 100); seed++) {
        game_start(game, (uint64_t)seed, kind_of(CATALOG_DUNGEONS, "well"));
        Bot *bot = bot_create(BOT_CAREFUL);
        while (!game_is_over(game)) {
            if (game->events.count > 0) {
                Buffer saved = {0};
                snapshot_write(game, (RunNotes){0}, &saved);
                assert_int_equal(snapshot_read(twin, saved.bytes, saved.size).result, LOAD_FINE);
                buffer_free(&saved);
            }
            const Command command = bot_decide(bot, game);
            game_step(game, &command);
            game_step(twin, &command);
            assert_int_equal(world_key(&twin->world, game->content),
                             world_key(&game->world, game->content));
            captives += holds_a_captive(&game->world);
            waystations += game->world.floor.hand_made;
        }
        bot_destroy(bot);
    }
    scripted_game_destroy(twin);
    assert_true(captives > 0 && waystations > 0);
}

RUN_TESTS(SHIPPED_CASE(careful_has_a_spare_melted_in_and_spends_the_rest_on_tempering),
          SHIPPED_CASE(careful_catches_what_it_has_weakened_and_brawler_kills_it),
          SHIPPED_CASE(careful_refills_a_pot_and_unlocks_a_door),
          SHIPPED_CASE(only_camper_waits_on_the_stairs), SHIPPED_CASE(brawler_only_eats_and_equips),
          SHIPPED_CASE(a_whole_run_goes_the_same_way_through_saves))
