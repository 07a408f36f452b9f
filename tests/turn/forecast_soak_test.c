// In any play, on any data, the forecast is never too low and never depends on what is hidden.
#include "support/forecast_check.h"

#include "tsubomori/base/buffer.h"
#include "tsubomori/dungeon/dungeon.h"
#include "tsubomori/pilot/bot.h"
#include "tsubomori/rules/status.h"

static void retune_at_random(Rng *rng)
{
    static const char *const speeds[] = {"half", "normal", "normal", "double", "double_attack"};
    use_data(NULL);
    Buffer monsters = {0};
    for (MonsterKind kind = 0; kind < content_count(game->content, CATALOG_MONSTERS); kind++) {
        const MonsterLevel *first = &game->content->monsters[kind].levels[0];
        buffer_printf(&monsters, "[%s]\n", content_id(game->content, CATALOG_MONSTERS, kind));
        buffer_printf(&monsters, "attack = %d\n", rng_below(rng, 2 * first->attack + 1));
        buffer_printf(&monsters, "skill_power = %d\n", rng_below(rng, 2 * first->skill.power + 2));
        buffer_printf(&monsters, "skill_range = %d\n", 1 + rng_below(rng, 6));
        buffer_printf(&monsters, "skill_chance = %d\n", rng_below(rng, 101));
        buffer_printf(&monsters, "on_hit_power = %d\n", rng_below(rng, 9));
        buffer_printf(&monsters, "on_hurt_power = %d\n", rng_below(rng, 20));
        buffer_printf(&monsters, "speed = %s\n", speeds[rng_below(rng, COUNT_OF(speeds))]);
    }
    Buffer rules = {0};
    buffer_printf(&rules, "[combat]\nspread = %d\n", rng_below(rng, 40));
    buffer_printf(&rules, "might_ratio = %d\n", 100 + rng_below(rng, 200));
    buffer_printf(&rules, "poison_damage = %d\n", rng_below(rng, 5));
    buffer_printf(&rules, "[hero]\nstarve_damage = %d\n", 1 + rng_below(rng, 4));
    use_data(FOLDER_WITH("monsters.ini", monsters.bytes, "rules.ini", rules.bytes));
    buffer_free(&monsters);
    buffer_free(&rules);
}

// The bot plays from the top, and then from the depths with a random command now and then.
static void play_a_game(Rng *rng, DungeonKind dungeon, bool wild)
{
    game_start(game, rng_next(rng), dungeon);
    if (wild)
        go_deep_with_anything(rng);
    Bot *bot = bot_create(rng_percent(rng, 50) ? BOT_CAREFUL : BOT_RECKLESS);
    for (int i = 0; i < (wild ? 600 : test_scale(600, 5000)) && !game_is_over(game); i++) {
        const Command command =
            wild && rng_percent(rng, 50) ? random_command(rng) : bot_decide(bot, game);
        play_against_forecast(&command, rng);
    }
    bot_destroy(bot);
}

TEST(whole_games_never_cost_more)
{
    Rng rng = rng_seeded(1, 0);
    for (int round = 0; forecasts_checked() < test_scale(30000, 1000000); round++) {
        if (round % 2)
            retune_at_random(&rng);
        else
            use_data(NULL);
        for (DungeonKind kind = 0; kind < content_count(game->content, CATALOG_DUNGEONS); kind++)
            for (int games = 0; games < 4; games++)
                play_a_game(&rng, kind, games > 0);
    }
    report_forecasts();
}

static void maybe_afflict(Creature *creature, Rng *rng)
{
    const Status status = (Status)rng_below(rng, BASIC_STATUSES);
    const int turns = 1 + rng_below(rng, 4);
    if (rng_percent(rng, 40) &&
        !(creature_is_hero(creature) && (status == STATUS_SLEEP || status == STATUS_PARALYSIS)))
        status_inflict(game, creature, status, turns);
}

static void stage_a_brawl(Rng *rng)
{
    stage_seeded(rng_next(rng),
                 "########### #.........# #..#...~~.# #....@.~~.# #.#.......# #......#..# "
                 "###########",
                 "[hero]\nhp = 9000\ngold = 900\n[things]\nitem = bronze_shield, equipped\n"
                 "item = bronze_sword, equipped\nitem = swap_staff, in pack, known\n"
                 "trap = spike_trap, at 3 3, known\n");
    hero()->defense = rng_below(rng, 30);
    hero()->attack = 5 + rng_below(rng, 30);
    for (int left = 1 + rng_below(rng, 7); left > 0; left--) {
        const MonsterKind kind = rng_below(rng, content_count(game->content, CATALOG_MONSTERS));
        const int level = 1 + rng_below(rng, 3);
        Point at = {.x = 1 + rng_below(rng, 9)};
        at.y = 1 + rng_below(rng, 5);
        assert_true(find_standing_room(&game->world, at, GAIT_WALK, &at));
        Creature *foe = dungeon_spawn(&game->world, game->content, kind, level, at, rng);
        foe->slumber = rng_percent(rng, 20) ? SLUMBER_NAP : SLUMBER_AWAKE;
        maybe_afflict(foe, rng);
    }
    maybe_afflict(hero(), rng);
    if (rng_percent(rng, 20))
        status_inflict(game, hero(), STATUS_SLOW, 9);
}

TEST(brawls_never_cost_more)
{
    Rng rng = rng_seeded(2, 0);
    for (int brawl = 0; brawl < test_scale(200, 20000); brawl++) {
        if (brawl % 100 == 0)
            use_data(NULL);
        if (brawl % 100 == 50)
            retune_at_random(&rng);
        stage_a_brawl(&rng);
        for (int action = 0; action < 8 && !game_is_over(game); action++) {
            const Command command = random_command(&rng);
            play_against_forecast(&command, &rng);
        }
    }
    report_forecasts();
}

RUN_TESTS(SHIPPED_CASE(whole_games_never_cost_more), SHIPPED_CASE(brawls_never_cost_more))
