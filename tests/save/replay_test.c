// Recording, seeking in, printing and verifying replays.
#include "support/command_line.h"
#include "support/keeping.h"

#include "tsubomori/base/hash.h"
#include "tsubomori/dungeon/dungeon.h"
#include "tsubomori/session/words.h"
#include "tsubomori/turn/forecast.h"

enum { COMMANDS = 2200 };

// A game, with a hash of its world and messages at every position.
typedef struct {
    const char *text;
    uint64_t hashes[COMMANDS + 1];
    int length, second_floor;
} Recorded;

static Recorded recorded;

static uint64_t hash_of(const Game *shown)
{
    Buffer text = {0};
    snapshot_write(shown, (RunNotes){0}, &text);
    const char *world = strstr(text.bytes, "\nworld ");
    uint64_t hash = hash_bytes(HASH_START, world, strstr(world, CHECK_LINE_START) - world);
    const Words words = {shown->content, &shown->content->keymap, shown};
    for (int i = 0; i < shown->events.count; i++) {
        const Event *event = &shown->events.at[i];
        const int drawn[] = {event->kind,         event->n,           event->to.x,
                             event->from.y,       event->target.at.x, (int)event->target.statuses,
                             event->actor.facing, event->item.class};
        hash = hash_string(hash_bytes(hash, drawn, sizeof drawn), words_event(&words, event).bytes);
    }
    const int shown_numbers[] = {view_combat_stats(shown).attack, view_pack_cost(shown),
                                 view_bill(shown), view_run(shown).score};
    buffer_free(&text);
    return hash_bytes(hash, shown_numbers, sizeof shown_numbers);
}

// From where the game stands: by the careful bot, or with `rng` at random.
static void record_game(int commands, Rng *rng)
{
    Buffer bytes = {0};
    Recorder *recorder = recorder_create(0);
    RunNotes notes = {.practice = rng != NULL};
    record_opening(recorder, game, &notes, &bytes);
    Bot *bot = bot_create(BOT_CAREFUL);
    recorded = (Recorded){.hashes = {hash_of(game)}};
    while (notes.commands < commands && !game_is_over(game)) {
        const Command command = rng ? random_command(rng) : bot_decide(bot, game);
        if (game_step(game, &command) != MSG_NONE)
            continue;
        recorded.hashes[recorded.length = ++notes.commands] = hash_of(game);
        record_command(recorder, game, &notes, &command, &bytes);
        if (!recorded.second_floor && game->world.depth > 1)
            recorded.second_floor = notes.commands;
    }
    recorded.text = format("%s", bytes.bytes);
    bot_destroy(bot);
    recorder_destroy(recorder);
    buffer_free(&bytes);
}

static void record_long_game(void)
{
    use_data(FOLDER_WITH("rules.ini", "[hero]\nhp = 9000\nbelly = 999\n"));
    game_start(game, 3, kind_of(CATALOG_DUNGEONS, "abyss"));
    record_game(COMMANDS, NULL);
    assert_int_equal(recorded.length, COMMANDS);
}

static const char *short_replay(void)
{
    use_data(NULL);
    game_start(game, 3, kind_of(CATALOG_DUNGEONS, "abyss"));
    record_game(10, NULL);
    return recorded.text;
}

static const char *waiting_in(const char *things, int turns)
{
    const char *folder = scratch_folder();
    stage(QUIET_ROOM, things);
    Run *run = run_begin(home_in(folder), (RunNotes){.practice = true});
    for (int i = 0; i < turns; i++)
        run_step(run, &(Command){.kind = COMMAND_WAIT});
    assert_int_equal(run_close(run), 0);
    return read_file(only_path(folder, "replays/*"));
}

static Output run_on(const char *home, const char *text, const char *options)
{
    return run_game(
        home, format("replay %s %s", write_file(scratch_folder(), "a.replay", text), options), "");
}

static Output verify(const char *text)
{
    return run_on(scratch_folder(), text, "--verify");
}

static void assert_shows_every_turn(void)
{
    Replay *replay = open_replay(recorded.text);
    assert_int_equal(replay_facts(replay)->length, recorded.length);
    for (int position = 0; position <= recorded.length; position++) {
        replay_seek(replay, position);
        if (hash_of(replay_game(replay)) != recorded.hashes[position])
            fail_msg("position %d is not as it was played", position);
    }
    assert_int_equal(replay_facts(replay)->damaged_line, 0);
    replay_close(replay);
}

TEST(any_jump_lands_on_the_game_as_it_was)
{
    record_long_game();
    Replay *replay = open_replay(recorded.text);
    assert_false(replay_facts(replay)->other_data);
    static const int stops[] = {0, 1, 2001, 2000, 1999, 999, 1000, 1001, COMMANDS, 7, 1500};
    for (int i = 0; i < COUNT_OF(stops); i++) {
        replay_seek(replay, stops[i]);
        assert_int_equal(hash_of(replay_game(replay)), recorded.hashes[stops[i]]);
    }
    replay_seek(replay, 0);
    assert_int_equal(replay_next_floor(replay), recorded.second_floor);
    replay_seek(replay, recorded.second_floor + 1);
    assert_int_equal(replay_previous_floor(replay), recorded.second_floor);
    replay_seek(replay, recorded.second_floor);
    assert_int_equal(replay_previous_floor(replay), 0);
    replay_close(replay);
}

// The samples' mod changes its store on every turn.
TEST(every_turn_of_random_play_is_shown_as_it_was_and_verifies)
{
    use_data(SAMPLES);
    for (int seed = 0; seed < test_scale(8, 400); seed++) {
        Rng rng = rng_seeded(seed, 0);
        game_start(game, seed, seed % content_count(game->content, CATALOG_DUNGEONS));
        go_deep_with_anything(&rng);
        record_game(150, &rng);
        assert_shows_every_turn();
        assert_replays_as(write_file(scratch_folder(), "a.replay", recorded.text), world_text());
    }
}

TEST(talk_allies_and_changing_terrain_are_replayed_with_or_without_their_mod)
{
    int answers = 0;
    for (int seed = 0; seed < test_scale(6, 400); seed++) {
        Rng rng = rng_seeded(seed, 0);
        use_data(WILDS);
        game_start(game, seed, kind_of(CATALOG_DUNGEONS, "wilds"));
        hero()->hp = hero()->max_hp = game->world.gold = 1000;
        Point at;
        assert_true(find_standing_room(&game->world, hero()->at, GAIT_WALK, &at));
        dungeon_spawn(&game->world, game->content, kind_of(CATALOG_MONSTERS, "trader"), 1, at,
                      &rng);
        record_game(250, &rng);
        answers += count_of(recorded.text, "\ne");
        assert_shows_every_turn();
        assert_replays_as(write_file(scratch_folder(), "a.replay", recorded.text), world_text());
        use_data(NULL);
        assert_shows_every_turn();
    }
    assert_true(answers > 0);
}

TEST(every_turn_is_shown_as_it_was_when_nothing_in_it_is_left_in_the_data)
{
    const char *spawns = "[pond.monsters]\nnewt = level 1\nnewt = level 2\n"
                         "[pond.items]\nreed = rate 1\n[pond.traps]\nmud = rate 1\n";
    use_data(FOLDER_WITH(
        "mods/pond/monsters.ini",
        "[newt]\nname = Newt, Eft\nhp = 7, 9\nskill = spit\nskill_harm = 2\n",
        "mods/pond/items.ini", "[reed]\nname = Reed\nclass = staff\ncost = 3\neffect = spit\n",
        "mods/pond/traps.ini", "[mud]\nname = Mud\n", "mods/pond/messages.ini",
        "[messages]\nspits = {Actor} spits.\n", "mods/pond/dungeons.ini",
        "[pond]\nname = Pond\nunknown = staff\ntraps = 30\n", "mods/pond/spawns.ini", spawns,
        "mods/pond/init.lua",
        "game.effect('spit', function(e) game.say('spits', {actor = e.user}) return true end)",
        "rules.ini", "[hero]\nhp = 900\n[floors]\nfloor_score = 7\n[combat]\nspread = 50\n"));
    game_start(game, 1, kind_of(CATALOG_DUNGEONS, "pond"));
    record_game(400, NULL);
    use_data(NULL);
    assert_shows_every_turn();
    const Output log = run_on(scratch_folder(), recorded.text, "--log");
    assert_contains(log.out, "The newt spits.\n");
    assert_string_equal(log.err, "");
    assert_contains(run_on(scratch_folder(), recorded.text, "--log --lang ja").out, "Newt");
}

TEST(the_log_is_what_script_printed_and_is_told_in_any_language)
{
    use_data(NULL);
    const char *things = "[things]\nmonster = moss_slime, at 2 2\n";
    const char *text = waiting_in(things, 5);
    const char *path = write_file(scratch_folder(), "room.ini", scenario_text(QUIET_ROOM, things));
    for (const char *const *language = (const char *[]){"en", "ja", NULL}; *language; language++) {
        const char *played =
            run_game(scratch_folder(), format("script --scenario %s --lang %s", path, *language),
                     "wait\nwait\nwait\nwait\nwait\n")
                .out;
        assert_true(count_lines(played) >= 5);
        assert_contains(run_on(scratch_folder(), text, format("--log --lang %s", *language)).out,
                        format("%send turns=5 floor=1 result=playing\n", played));
    }
}

TEST(each_stretch_of_a_run_is_shown_with_the_data_of_its_time)
{
    const char *folder = scratch_folder();
    use_data(FOLDER_WITH("monsters.ini", "[newt]\nname = Newt\nhp = 99\n"));
    stage(QUIET_ROOM, "[things]\nmonster = newt, at 2 2\n");
    Run *run = run_begin(home_in(folder), (RunNotes){.practice = true});
    run_step(run, &(Command){.kind = COMMAND_WAIT});
    run_close(run);
    use_data(FOLDER_WITH("monsters.ini", "[newt]\nname = Eft\n"));
    run = resume_run(folder, &(Text){0});
    run_step(run, &(Command){.kind = COMMAND_WAIT});
    run_close(run);
    const char *log =
        run_on(scratch_folder(), read_file(only_path(folder, "replays/*")), "--log").out;
    assert_contains(log, "The newt ");
    assert_contains(strstr(log, "The newt "), "The eft ");
}

TEST(a_replay_has_a_forecast_only_under_the_rules_that_it_was_played_by)
{
    use_data(NULL);
    const char *text = waiting_in("[things]\nmonster = moss_slime, at 2 2\n", 1);
    const int cost = forecast_wait(game).wounds.total;
    assert_true(cost > 0);
    Replay *replay = open_replay(text);
    replay_seek(replay, 1);
    assert_int_equal(forecast_wait(replay_game(replay)).wounds.total, cost);
    replay_close(replay);

    use_data(FOLDER_WITH("monsters.ini", "[moss_slime]\nattack = 50\n"));
    replay = open_replay(text);
    assert_false(forecast_is_possible(replay_game(replay)));
    replay_close(replay);
}

TEST(line_ends_marks_and_blanks_make_no_difference)
{
    const char *text = short_replay();
    const char *ok = format("ok turns=%d floor=1 result=playing\n", game->world.turn);
    const char *const forms[] = {text, as_windows_saves(text),
                                 format("%.*s", (int)strlen(text) - 1, text),
                                 format("\n%s\n\n", all_replaced(text, "\n", " \n\n\t"))};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        const Output output = verify(forms[i]);
        assert_string_equal(output.err, "");
        assert_string_equal(output.out, ok);
    }
    assert_string_equal(run_game(scratch_folder(), "replay /dev/stdin --verify", text).out, ok);
}

TEST(verify_says_in_what_the_rules_and_the_game_differ)
{
    use_data(FOLDER_WITH("rules.ini", "[hero]\nbelly_turns = 3\n", "mods/pond/monsters.ini",
                         "[newt]\nhp = 7\n"));
    const char *text = waiting_in("", 6);
    const char *home = HOME_WITH(
        "rules.ini", "[hero]\nbelly_turns = 4\n", "spawns.ini", "[well.traps]\n", "monsters.ini",
        "[moss_slime]\nname = Blob\nnap_chance = 1\n", "init.lua", "local x");
    const Output output = run_on(home, text, "--verify");
    assert_int_equal(output.status, 1);
    static const char *const changes[] = {"This replay was made with other data or rules.\n",
                                          "  hero.rules: belly_turns was 3, and is now 4\n",
                                          "  monsters.moss_slime: nap_chance was ",
                                          "  monsters.newt: gone\n",
                                          "  mods.pond: gone\n",
                                          "  spawns.well.traps: gone\n",
                                          "  game.scripts: changed\n"};
    for (int i = 0; i < COUNT_OF(changes); i++)
        assert_contains(output.out, changes[i]);
    assert_int_equal(count_lines(output.out), COUNT_OF(changes));
    assert_contains(output.err, format("a.replay:%d: the game differs from the replay at turn 3: "
                                       "world has belly=100, not 99\n",
                                       count_lines(text) - 3));
}

// Under the very same data, as a script that hides state would cause.
TEST(verify_finds_a_game_that_is_not_deterministic)
{
    use_data(NULL);
    const char *folder = scratch_folder();
    Run *run = begin_run(folder, 1);
    play_run(run, 3);
    game->world.gold++;
    play_run(run, 3);
    run_close(run);
    const Output output = verify(read_file(only_path(folder, "replays/*")));
    assert_string_equal(output.out, "");
    assert_contains(output.err, "at turn 4: world has gold=");

    game_start(game, 1, kind_of(CATALOG_DUNGEONS, "well"));
    monster(0)->hp--;
    record_game(1, NULL);
    assert_contains(verify(recorded.text).err, "at turn 0: creature ");
}

TEST(a_bad_file_is_explained)
{
    const char *text = short_replay();
    const char *const cases[][2] = {
        {"", "a.replay:1: This is not a Tsubomori replay"},
        {"\x1b[2J\n", "a.replay:1: This is not a Tsubomori replay"},
        {replaced(text, "format=2", "format=3"),
         "a.replay:1: This replay is from a newer Tsubomori"},
        {replaced(text, "dungeon=abyss", "dungeon=moon"), "its start is missing"},
        {replaced(text, "#chapter", "#chaptre"), "its start is missing"},
        {format("%s???\n", text),
         format("a.replay:%d: this line is damaged", count_lines(text) + 1)},
        {format("%sm", text), "it is cut short"},
        {format("%.*s", (int)strlen(text) - 2, text), "it is cut short"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Output output = verify(cases[i][0]);
        assert_int_equal(output.status, 1);
        assert_contains(output.err, cases[i][1]);
        assert_string_equal(output.out, "");
    }
}

TEST(a_lost_line_costs_only_the_rest_of_its_chapter)
{
    record_long_game();
    const char *second = strstr(recorded.text, "\n#chapter commands=1000 ");
    const char *line = second;
    for (int i = 0; i < 10; i++)
        line = memrchr(recorded.text, '\n', line - recorded.text);
    const char *before = format("%.*s", (int)(line - recorded.text), recorded.text);
    Replay *replay = open_replay(format("%s%s", before, strchr(line + 1, '\n')));
    assert_int_equal(replay_facts(replay)->damaged_line, count_lines(before) + 2);
    assert_int_equal(replay_facts(replay)->length, COMMANDS - 9);
    replay_seek(replay, 990);
    assert_int_equal(hash_of(replay_game(replay)), recorded.hashes[990]);
    replay_seek(replay, 992);
    assert_int_equal(hash_of(replay_game(replay)), recorded.hashes[1001]);
    replay_close(replay);
}

// The log of a fight with a newt, after an edit to the replay's definitions.
static Output log_with_forged(const char *old, const char *new)
{
    use_data(FOLDER_WITH("monsters.ini", "[newt]\nname = Newt\n"));
    const char *text = waiting_in("[things]\nmonster = newt, at 2 2\n", 1);
    const char *rules = strstr(text, "#rules");
    const char *sealed = resealed(replaced(rules, old, new));
    const char *chapter = format("%s", strstr(text, "#chapter"));
    const uint64_t check = strtoull(strrchr(sealed, '=') + 1, NULL, 16);
    const char *forged = format("%.*s rules=%ju%s", (int)(strstr(chapter, " rules=") - chapter),
                                chapter, (uintmax_t)check, strchr(chapter, '\n'));
    const char *commands = strchr(strstr(chapter, CHECK_LINE_START), '\n') + 1;
    return run_on(scratch_folder(),
                  format("tsubomori-replay format=2\n%s%s%s", sealed, resealed(forged), commands),
                  "--log");
}

TEST(text_in_a_replay_stays_text)
{
    assert_contains(log_with_forged("name=Newt", "name=%1b[2J%25n").out, "The ?[2J%n ");
}

TEST(definitions_that_make_no_sense_are_passed_over)
{
    const Output log =
        log_with_forged("\nmonsters.newt ", "\nmonsters.\nmonsters.,,,,,,\nmoons.x a=b\n"
                                            "monsters.newt speed=warp hp=-1 wings=2 ");
    assert_string_equal(log.err, "");
    assert_contains(log.out, "The newt ");
}

TEST(an_oversized_replay_is_refused_without_being_read_through)
{
    const char *path = write_file(scratch_folder(), "huge.replay", "");
    assert_int_equal(truncate(path, (off_t)1 << 36), 0);
    const Output output = run_game(scratch_folder(), format("replay %s --verify", path), "");
    assert_int_equal(output.status, 1);
    assert_contains(output.err, "huge.replay:1: This replay cannot be read (File too large)");
}

// It starts afresh from a state, and takes too few turns for any shipped number to matter.
TEST(a_replay_of_format_1_is_shown_as_far_as_todays_rules_follow_it)
{
    use_data(SAMPLES);
    const char *sample = read_file(SAMPLES "/format-1.replay");
    const char *const forms[] = {sample, as_windows_saves(sample),
                                 format("%.*s", (int)strlen(sample) - 1, sample)};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        Replay *replay = open_replay(forms[i]);
        const ReplayFacts facts = *replay_facts(replay);
        assert_true(facts.unconverted && facts.differs_at == NO_TURN && !facts.damaged_line &&
                    !facts.torn);
        assert_int_equal(facts.length, 6);
        replay_seek(replay, facts.length);
        assert_int_equal(replay_take_over(replay, game).result, LOAD_FINE);
        replay_close(replay);
        assert_int_equal(game->world.outcome, OUTCOME_GAVE_UP);
        assert_point(find_item("swap_staff")->place.at, 2, 2);
        assert_int_equal(find_item("rice_ball")->place.kind, PLACE_POT);
        assert_string_equal(game->world.lore[find_item("swap_staff")->kind].nickname, "my 杖");
    }
    const char *home =
        HOME_WITH("mods/diary/init.lua", "game.on('turn_ended', function() game.add_gold(1) end)");
    const Output log = run_on(home, sample, "--log");
    assert_int_equal(log.status, 1);
    assert_contains(log.err, "scripts/upgrade-replays");
    assert_contains(log.err, "the game differs from the replay at turn 1");
    assert_contains(log.out, "end turns=0 floor=1 result=playing\n");
}

TEST(the_sample_replay_of_format_2_reads_as_it_did)
{
    const Output log = run_game(scratch_folder(), "replay " SAMPLES "/format-2.replay --log", "");
    assert_string_equal(log.err, "");
    assert_string_equal(log.out, read_file(SAMPLES "/format-2.log"));
}

RUN_TESTS(CASE(any_jump_lands_on_the_game_as_it_was),
          CASE(every_turn_of_random_play_is_shown_as_it_was_and_verifies),
          CASE(talk_allies_and_changing_terrain_are_replayed_with_or_without_their_mod),
          CASE(every_turn_is_shown_as_it_was_when_nothing_in_it_is_left_in_the_data),
          CASE(the_log_is_what_script_printed_and_is_told_in_any_language),
          CASE(each_stretch_of_a_run_is_shown_with_the_data_of_its_time),
          CASE(a_replay_has_a_forecast_only_under_the_rules_that_it_was_played_by),
          CASE(line_ends_marks_and_blanks_make_no_difference),
          CASE(verify_says_in_what_the_rules_and_the_game_differ),
          CASE(verify_finds_a_game_that_is_not_deterministic), CASE(a_bad_file_is_explained),
          CASE(a_lost_line_costs_only_the_rest_of_its_chapter), CASE(text_in_a_replay_stays_text),
          CASE(definitions_that_make_no_sense_are_passed_over),
          CASE(an_oversized_replay_is_refused_without_being_read_through),
          CASE(a_replay_of_format_1_is_shown_as_far_as_todays_rules_follow_it),
          CASE(the_sample_replay_of_format_2_reads_as_it_did))
