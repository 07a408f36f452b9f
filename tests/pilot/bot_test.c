// The monsters and items here come from a mod, so the bots can know them only by their data.
#include "support/stage.h"

#include "tsubomori/pilot/bot.h"

static const char monsters[] = "[sparring_dummy]\nname = Dummy\nglyph = d\nhp = 12\nattack = 5\n"
                               "defense = 0\nexp = 0\n"
                               "[huge_brute]\nname = Brute\nglyph = B\nhp = 200\nattack = 30\n"
                               "defense = 0\nexp = 0\n"
                               "[swift_brute]\nname = Hound\nglyph = H\nhp = 200\nattack = 60\n"
                               "speed = double\n"
                               "[plodding_ox]\nname = Ox\nglyph = o\nhp = 12\nattack = 20\n"
                               "defense = 0\nexp = 0\nspeed = half\n"
                               "[fixed_statue]\nname = Statue\nglyph = S\nhp = 900\nattack = 90\n"
                               "traits = still\n"
                               "[unseen_pest]\nname = Pest\nglyph = u\nhp = 12\nattack = 2\n"
                               "defense = 0\ntraits = unseen\n"
                               "[exit_keeper]\nname = Warden\nglyph = W\nhp = 20\nattack = 2\n"
                               "defense = 0\ntraits = guards_stairs, still\n";

static const char items[] =
    "[trial_tonic]\nname = Tonic\nclass = herb\neffect = trial_mend\npower = 100\ntags = heal\n"
    "[trial_wand]\nname = Wand\nclass = staff\namount = 3\neffect = trial_zap\npower = 500\n"
    "tags = harm\n"
    "[trial_venom]\nname = Venom\nclass = herb\neffect = trial_zap\npower = 500\n"
    "tags = harm, bad\n"
    "[trial_blade]\nname = Blade\nclass = weapon\nattack = 9\nprice = 300\nrune_slots = 2\n"
    "[trial_stick]\nname = Stick\nclass = weapon\nattack = 1\nprice = 100\n"
    "[trial_dart]\nname = Dart\nclass = ammo\nattack = 2\namount = 9\n"
    "[trial_bread]\nname = Bread\nclass = food\nnourish = 40\n"
    "[trial_hook]\nname = Hook\nclass = staff\namount = 3\neffect = swap\ntags = escape\n"
    "[trial_vault]\nname = Vault\nclass = staff\namount = 3\neffect = pounce\n"
    "delivery = bolt_any\ntags = escape\n"
    "[trial_spark]\nname = Spark\nclass = scroll\neffect = recharge\npower = 2\n"
    "delivery = item\ntags = boost\n"
    "[trial_stretch]\nname = Stretch\nclass = scroll\neffect = widen_pot\npower = 1\n"
    "delivery = item\ntags = growth\n"
    "[trial_grace]\nname = Grace\nclass = scroll\neffect = make_rice\ndelivery = item\n"
    "[trial_jar]\nname = Jar\nclass = pot\namount = 3\npot = gives_back\n"
    "[trial_crucible]\nname = Crucible\nclass = pot\namount = 3\npot = merges\n";

static const char script[] =
    "game.effect('trial_mend', function(e) return e.target:heal(e.power) end)\n"
    "game.effect('trial_zap', function(e) return e.target:damage(e.power) end)\n";

static const char hall[] = "########## #........# #@......># #........# ##########";
static const char cell[] = "##### #@..# #####";

static Bot *bot;
static int given[COMMAND_COUNT];

static void begin(BotStyle style, const char *rows, const char *hero_keys, const char *things)
{
    if (!game) {
        const char *config = scratch_folder();
        write_file(config, "mods/trial/monsters.ini", monsters);
        write_file(config, "mods/trial/items.ini", items);
        write_file(config, "mods/trial/init.lua", script);
        write_file(config, "mods/trial/traps.ini",
                   "[trial_tack]\nname = Tack\neffect = trial_zap\npower = 1\n");
        use_data(config);
    }
    stage(rows, format("[hero]\nfacing = n\n%s\n[things]\n%s\n", hero_keys, things));
    bot_destroy(bot);
    bot = bot_create(style);
    memset(given, 0, sizeof given);
}

static Command step(void)
{
    const Command command = bot_decide(bot, game);
    assert_int_equal(game_step(game, &command), MSG_NONE);
    assert_null(world_fault(&game->world, game->content));
    given[command.kind]++;
    return command;
}

// Stops early at the next floor.
static void run(int commands)
{
    while (commands-- > 0 && !game_is_over(game) && game->world.depth == 1)
        step();
}

TEST(both_bots_collect_equip_eat_and_descend)
{
    for (BotStyle style = BOT_CAREFUL; style <= BOT_RECKLESS; style++) {
        begin(style, hall, "belly = 3",
              "item = trial_stick, in pack, equipped\nitem = trial_blade, at 4 1\n"
              "item = trial_bread, in pack");
        run(30);
        assert_int_equal(game->world.depth, 2);
        assert_int_equal(hero()->equipment[CLASS_WEAPON], find_item("trial_blade")->id);
        assert_true(game->world.belly > 30);
    }
}

TEST(careful_lets_a_monster_take_the_last_step_and_reckless_does_not)
{
    begin(BOT_CAREFUL, hall, "hp = 100", "monster = sparring_dummy, at 3 2");
    assert_int_equal(step().kind, COMMAND_WAIT);
    begin(BOT_RECKLESS, hall, "hp = 100", "monster = sparring_dummy, at 3 2");
    assert_int_equal(step().kind, COMMAND_MOVE);
}

TEST(careful_meets_a_pack_in_a_corridor)
{
    begin(BOT_CAREFUL, "############ ####.......# #,,,.@.....# ####.......# ############",
          "hp = 100",
          "monster = sparring_dummy, at 8 1\nmonster = sparring_dummy, at 8 2\n"
          "monster = sparring_dummy, at 8 3");
    for (int i = 0; i < 40 && monster_count() > 0; i++) {
        const int before = hero()->hp;
        step();
        if (hero()->hp < before)
            assert_false(view_hero(game).in_room);
    }
    assert_int_equal(monster_count(), 0);
}

TEST(only_careful_waves_a_staff_at_what_it_cannot_beat)
{
    const char *things = "monster = huge_brute, at 3 1\nitem = trial_wand, in pack, known";
    begin(BOT_CAREFUL, cell, "hp = 50", things);
    run(4);
    assert_int_equal(monster_count(), 0);
    begin(BOT_RECKLESS, cell, "hp = 50", things);
    run(20);
    assert_int_equal(game->world.outcome, OUTCOME_DIED);
}

TEST(careful_saves_its_staff_in_an_easy_fight)
{
    begin(BOT_CAREFUL, cell, "hp = 200",
          "monster = sparring_dummy, at 3 1\nitem = trial_wand, in pack, known");
    run(10);
    assert_int_equal(monster_count(), 0);
    assert_int_equal(find_item("trial_wand")->amount, 3);
}

TEST(careful_throws_a_bad_herb_and_does_not_eat_it)
{
    begin(BOT_CAREFUL, cell, "hp = 50",
          "monster = huge_brute, at 3 1\nitem = trial_venom, in pack, known");
    run(2);
    assert_int_equal(given[COMMAND_THROW], 1);
    assert_int_equal(hero()->facing, DIR_E);
}

TEST(careful_heals_when_the_next_blow_could_kill)
{
    begin(BOT_CAREFUL, cell, "hp = 4\nmax_hp = 100",
          "monster = sparring_dummy, at 2 1\nitem = trial_tonic, in pack, known");
    step();
    assert_true(hero()->hp > 90);
}

TEST(careful_shoots_at_what_is_coming)
{
    begin(BOT_CAREFUL, hall, "hp = 40",
          "monster = sparring_dummy, at 7 2\nitem = trial_dart, in pack");
    run(2);
    assert_int_equal(find_item("trial_dart")->amount, 8);
}

TEST(careful_runs_for_the_stairs_from_what_it_cannot_beat)
{
    begin(BOT_CAREFUL, "########## #..@....># #........# ##########", "hp = 50",
          "monster = huge_brute, at 2 1\nitem = trial_bread, at 1 2");
    run(7);
    assert_int_equal(game->world.depth, 2);
    assert_int_equal(hero()->hp, 50);
}

TEST(careful_swaps_its_way_out_of_a_dead_end)
{
    begin(BOT_CAREFUL, "########## #@......># ##########", "hp = 100",
          "monster = huge_brute, at 6 1\nitem = trial_hook, in pack, known");
    run(20);
    assert_int_equal(game->world.depth, 2);
    assert_int_equal(find_item("trial_hook")->amount, 2);
}

TEST(careful_pounces_to_the_stairs_from_what_it_cannot_outrun)
{
    begin(BOT_CAREFUL, "########### #.@......># ###########", "hp = 100",
          "monster = swift_brute, at 1 1\nitem = trial_vault, in pack, known");
    run(3);
    assert_int_equal(game->world.depth, 2);
    assert_int_equal(hero()->hp, 100);
}

TEST(careful_reads_each_scroll_on_the_item_that_it_suits)
{
    begin(BOT_CAREFUL, hall, "",
          "item = trial_wand, in pack, known\nitem = trial_jar, in pack, known\n"
          "item = trial_blade, in pack, equipped, known\nitem = trial_stick, in pack, known\n"
          "item = trial_spark, in pack, known\nitem = trial_stretch, in pack, known\n"
          "item = trial_grace, in pack, known");
    run(3);
    assert_int_equal(find_item("trial_wand")->amount, 5);
    assert_int_equal(find_item("trial_jar")->amount, 4);
    assert_null(find_item("trial_stick"));
    assert_non_null(find_item("rice_ball"));
}

TEST(careful_rests_before_it_goes_on)
{
    begin(BOT_CAREFUL, hall, "hp = 10\nmax_hp = 100", "");
    run(300);
    assert_int_equal(game->world.depth, 2);
    assert_true(hero()->hp > 90);
}

TEST(careful_keeps_clear_of_a_strong_still_monster)
{
    begin(BOT_CAREFUL, "######### #@.....># #.......# #.......# #########", "hp = 50",
          "monster = fixed_statue, at 4 1");
    run(30);
    assert_int_equal(game->world.depth, 2);
    assert_int_equal(hero()->hp, 50);
}

TEST(a_known_trap_is_crossed_only_where_it_bars_the_way)
{
    begin(BOT_CAREFUL, hall, "hp = 50", "trap = trial_tack, at 4 2, known");
    run(30);
    assert_int_equal(hero()->hp, 50);
    begin(BOT_CAREFUL, "####### #@...># #######", "hp = 50", "trap = trial_tack, at 3 1, known");
    run(30);
    assert_int_equal(game->world.depth, 2);
}

TEST(both_bots_find_what_they_cannot_see_and_what_seals_the_stairs)
{
    for (BotStyle style = BOT_CAREFUL; style <= BOT_RECKLESS; style++) {
        begin(style, "### #@# #.# ###", "hp = 100", "monster = unseen_pest, at 1 2");
        run(20);
        assert_int_equal(monster_count(), 0);
        begin(style, hall, "hp = 100", "monster = exit_keeper, at 4 1, asleep");
        run(40);
        assert_int_equal(game->world.depth, 2);
    }
}

TEST(careful_pays_for_what_it_can_afford_and_leaves_the_rest)
{
    const char *rows = "############# #.....####..# #.....,,,@.># #.....####..# #############";
    for (int gold = 299; gold <= 300; gold++) {
        begin(BOT_CAREFUL, rows, format("gold = %d", gold), "item = trial_blade, at 2 2, for_sale");
        while (game->world.depth == 1 && game->world.turn < 100) {
            step();
            assert_false(game->world.shop.robbed);
        }
        assert_int_equal(game->world.depth, 2);
        assert_int_equal(game->world.gold, gold == 300 ? 0 : gold);
        assert_int_equal(find_item("trial_blade") != NULL, gold == 300);
    }
}

TEST(careful_gives_up_junk_for_something_better)
{
    const char *things = "item = trial_blade, in pack, equipped\nitem = trial_tonic, at 3 2, known";
    begin(BOT_CAREFUL, hall, "", "");
    const int cost = game->content->items[kind_of(CATALOG_ITEMS, "trial_stick")].cost;
    for (int total = 2 * cost; total <= game->content->rules.pack_limit; total += cost)
        things = format("%s\nitem = trial_stick, in pack", things);
    begin(BOT_CAREFUL, hall, "", things);
    run(30);
    assert_int_equal(given[COMMAND_SWAP], 1);
    assert_int_equal(find_item("trial_tonic")->place.kind, PLACE_PACK);
}

TEST(careful_merges_a_spare_into_its_weapon)
{
    begin(
        BOT_CAREFUL, hall, "",
        "item = trial_blade, in pack, equipped, known\nitem = trial_stick, in pack, plus 3, known\n"
        "item = trial_crucible, in pack, known");
    run(30);
    assert_int_equal(find_item("trial_blade")->plus, 3);
    assert_int_equal(hero()->equipment[CLASS_WEAPON], find_item("trial_blade")->id);
}

TEST(careful_strikes_a_slow_monster_only_when_it_cannot_strike_back)
{
    begin(BOT_CAREFUL,
          "########## #........# #........# #...@....# #........# #........# ##########",
          "hp = 100", "monster = plodding_ox, at 7 3");
    for (int i = 0; i < 30 && monster_count() > 0; i++) {
        step();
        assert_int_equal(hero()->hp, 100);
    }
    assert_int_equal(monster_count(), 0);
}

// The same view must give the same command, whatever the dice are about to show.
TEST(bots_give_only_allowed_commands_and_cannot_read_the_dice)
{
    use_data(NULL);
    const int dungeons = content_count(game->content, CATALOG_DUNGEONS);
    for (int seed = 0; seed < test_scale(2 * dungeons, 100 * dungeons); seed++) {
        Bot *twins[] = {bot_create(seed / dungeons % 2), bot_create(seed / dungeons % 2)};
        game_start(game, (uint64_t)seed, seed % dungeons);
        for (int i = 0; i < 2500 && !game_is_over(game); i++) {
            const Rng dice = game->world.rng;
            game->world.rng.state = ~dice.state;
            const Command other = bot_decide(twins[1], game);
            game->world.rng = dice;
            const Command command = bot_decide(twins[0], game);
            assert_true(command.kind == other.kind && command.direction == other.direction &&
                        command.item == other.item);
            assert_int_equal(game_step(game, &command), MSG_NONE);
            assert_false(game->world.shop.robbed);
        }
        bot_destroy(twins[0]);
        bot_destroy(twins[1]);
    }
}

RUN_TESTS(CASE(both_bots_collect_equip_eat_and_descend),
          CASE(careful_lets_a_monster_take_the_last_step_and_reckless_does_not),
          CASE(careful_meets_a_pack_in_a_corridor),
          CASE(only_careful_waves_a_staff_at_what_it_cannot_beat),
          CASE(careful_saves_its_staff_in_an_easy_fight),
          CASE(careful_throws_a_bad_herb_and_does_not_eat_it),
          CASE(careful_heals_when_the_next_blow_could_kill), CASE(careful_shoots_at_what_is_coming),
          CASE(careful_runs_for_the_stairs_from_what_it_cannot_beat),
          CASE(careful_swaps_its_way_out_of_a_dead_end),
          CASE(careful_pounces_to_the_stairs_from_what_it_cannot_outrun),
          CASE(careful_reads_each_scroll_on_the_item_that_it_suits),
          CASE(careful_rests_before_it_goes_on),
          CASE(careful_keeps_clear_of_a_strong_still_monster),
          CASE(a_known_trap_is_crossed_only_where_it_bars_the_way),
          CASE(both_bots_find_what_they_cannot_see_and_what_seals_the_stairs),
          CASE(careful_pays_for_what_it_can_afford_and_leaves_the_rest),
          CASE(careful_gives_up_junk_for_something_better),
          CASE(careful_merges_a_spare_into_its_weapon),
          CASE(careful_strikes_a_slow_monster_only_when_it_cannot_strike_back),
          SHIPPED_CASE(bots_give_only_allowed_commands_and_cannot_read_the_dice))
