// The title's runs, the ending, the scores and the replay player, on the real screen.
#include "support/command_line.h"
#include "support/keeping.h"
#include "support/tty.h"

#include <time.h>

static void choose(Tty *tty, const char *entry)
{
    tty_expect(tty, entry);
    for (int tries = 0; tries < 20 && !strstr(tty_row(tty, tty_cursor(tty).y), entry); tries++)
        tty_press(tty, "j");
    tty_press(tty, "\r");
}

// The ending is deaf at first, so that the keys of the last fight do not dismiss it.
static void await_ending(Tty *tty)
{
    tty_expect(tty, "rewind to practise");
    usleep(450 * 1000);
}

static const char *keep_run_in(const char *home, const char *dungeon, int commands)
{
    const DungeonKind kind = kind_of(CATALOG_DUNGEONS, dungeon);
    game_start(game, 1, kind);
    Run *run = run_begin(home_in(save_folder_of(home)), (RunNotes){0});
    run_flush(run);
    play_run(run, commands);
    const char *replay = format("%s/replays/%s.replay", save_folder_of(home), run_id(run));
    assert_int_equal(run_close(run), 0);
    return replay;
}

TEST(the_title_lists_every_run_and_continue_takes_the_one_played_last)
{
    const char *home = scratch_folder();
    use_data(NULL);
    keep_run_in(home, "kiln", 3);
    const char *kiln = format("turn=%d", game->world.turn);
    for (int i = 0; i < 4; i++)
        keep_run_in(home, i < 3 ? "well" : "abyss", 0);

    Tty *tty = tty_open((TtySpec){home});
    tty_expect(tty, "The Nameless Deep 1F, Lv 1");
    assert_true(tty_find(tty, "The Nameless Deep").y < tty_find(tty, "The Well 1F").y);
    choose(tty, "2 more saved runs");
    choose(tty, "The Old Kiln 1F");
    tty_expect(tty, "Welcome back.");
    assert_contains(tty_close_and_show(tty), kiln);

    const char *before = all_files(save_folder_of(home));
    assert_int_equal(run_game(home, "script --continue", "wait\ngive_up\n").status, 0);
    assert_string_equal(all_files(save_folder_of(home)), before);
    tty = tty_open((TtySpec){home, "--continue"});
    tty_expect(tty, "The Old Kiln 1F");
    tty_close(tty);
}

// Any dungeon run of this player's starts beside an ogre that kills in eight blows.
static const char *home_with_an_ogre(void)
{
    return HOME_WITH(
        "monsters.ini", "[ogre]\nname = Ogre\nhp = 999\nattack = 10\n", "rules.ini",
        "[hero]\nhp = 80\nregeneration_turns = 9999\n[combat]\nmonster_hit = 100\nspread = 0\n",
        "dungeons.ini", "[den]\nname = The Den\nfloors = 1\nunknown = staff\n", "spawns.ini",
        "[den.plans]\nden = floors 1\n", "floors/den.ini",
        scenario_text(QUIET_ROOM, "[hero]\nfacing = e\n[things]\nmonster = ogre, at 2 2\n"
                                  "item = swap_staff, in pack\n"));
}

static void wait_for_death(Tty *tty)
{
    for (int turns = 0; turns < 20 && !strstr(tty_screen(tty), "Felled by"); turns++)
        tty_press(tty, turns % 2 ? "." : "5");
    await_ending(tty);
}

TEST(a_death_is_reviewed_scored_once_and_can_be_rewound_into_practice)
{
    const char *home = home_with_an_ogre();
    const char *folder = save_folder_of(home);
    Tty *tty = tty_open((TtySpec){home, "--new --dungeon den --seed 42", "animation = off"});
    tty_expect(tty, "HP 80/80");
    wait_for_death(tty);
    static const char *const review[] = {"Felled by the ogre: The Den, floor 1",
                                         "Score 0",
                                         "Seed 42",
                                         "Turn 7   Steps 0   Time 0:00",
                                         "80 from Ogre",
                                         "The ogre hits you for 10.",
                                         "staff was Swap staff"};
    for (int i = 0; i < COUNT_OF(review); i++)
        assert_contains(tty_screen(tty), review[i]);

    tty_press(tty, "t");
    tty_expect(tty, "This is a practice run.");
    assert_contains(tty_screen(tty), "PRACTICE");
    assert_contains(tty_screen(tty), "HP 80/80");
    const char *summary = read_file(only_path(folder, "summaries/*"));
    for (int i = 0; i < COUNT_OF(review); i++)
        assert_contains(summary, review[i]);

    wait_for_death(tty);
    tty_press(tty, "\r");
    tty_expect(tty, "New run");
    assert_lacks(tty_screen(tty), "Continue");
    choose(tty, "Scores");
    tty_expect(tty, "Runs 1  Wins 0");
    assert_contains(tty_screen(tty), "Felled by the ogre");
    tty_press(tty, "\r");
    tty_expect(tty, "Paused 100%");
    tty_close(tty);
    assert_int_equal(count_scores(folder), 1);
    assert_contains(run_game(home, "--continue", "").err, "there is no saved run");
}

TEST(the_daily_run_has_the_date_as_its_seed_and_giving_up_asks_first)
{
    char seed[16];
    const time_t now = time(NULL);
    strftime(seed, sizeof seed, "%Y%m%d", gmtime(&now));
    Tty *tty = tty_open((TtySpec){.prefix = "TZ=EAST-14"});
    choose(tty, format("Daily run (seed %s)", seed));
    tty_expect(tty, "Turn 0");
    tty_press(tty, "\x1b k \r");
    tty_expect(tty, "Give up this run?");
    tty_press(tty, "\r");
    assert_non_null(latest_run(save_folder_of(tty->home)));
    tty_press(tty, "\r j \r");
    await_ending(tty);
    const char *folder = save_folder_of(tty->home);
    tty_close(tty);
    assert_contains(read_file(only_path(folder, "scores.txt")), format("seed=%s daily=1", seed));
    assert_null(latest_run(folder));
}

TEST(the_book_notes_what_is_seen_and_carried_but_not_what_is_unknown)
{
    Tty *tty = tty_stage(QUIET_ROOM,
                         "[things]\nmonster = moss_slime, at 5 1, level 2\n"
                         "item = rice_ball, in pack\nitem = swap_staff, in pack\n",
                         (TtySpec){0});
    const char *folder = save_folder_of(tty->home);
    tty_close(tty);
    assert_string_equal(read_file(only_path(folder, "book.txt")),
                        "met item=rice_ball\nmet monster=moss_slime level=2\n");
}

// Six steps to the stairs, then a turn on the floor below.
static const char *replay_of_two_floors(void)
{
    const char *folder = scratch_folder();
    stage(QUIET_ROOM, "");
    Run *run = run_begin(home_in(folder), (RunNotes){.practice = true});
    for (int i = 0; i < 8; i++) {
        const CommandKind kind = i < 6 ? COMMAND_MOVE : i == 6 ? COMMAND_DESCEND : COMMAND_WAIT;
        assert_int_equal(run_step(run, &(Command){kind, DIR_E}), MSG_NONE);
    }
    assert_int_equal(run_close(run), 0);
    return only_path(folder, "replays/*");
}

static void press_for(Tty *tty, const char *keys, const char *text)
{
    tty_press(tty, keys);
    tty_expect(tty, text);
}

TEST(the_player_plays_pauses_steps_jumps_and_hands_over)
{
    use_data(NULL);
    const char *path = replay_of_two_floors();
    const char *recorded = read_file(path);
    Tty *tty = tty_open((TtySpec){.arguments = format("replay %s", path)});
    tty_expect(tty, "Paused 100%, 8/s");
    assert_lacks(tty->output.bytes, "other data");
    press_for(tty, "k", "Turn 7");
    press_for(tty, "k", "Turn 0");
    press_for(tty, "l l l", "Turn 3");
    press_for(tty, "h", "Turn 2");
    press_for(tty, "j", "2F");
    press_for(tty, "+", "16/s");
    press_for(tty, "k - - -", "Paused 0%, 2/s");
    tty_send(tty, " ");
    tty_expect(tty, "Replay ");
    tty_send(tty, " ");
    tty_expect(tty, "Paused ");
    assert_lacks(tty_screen(tty), "100%");

    press_for(tty, "k l l t", "This is a practice run.");
    press_for(tty, "k", "Turn 3");
    assert_contains(tty_close_and_show(tty), "hero x=3 y=1 ");
    assert_string_equal(read_file(path), recorded);
}

static const char *keep_a_fight(const char *home)
{
    use_data(FOLDER_WITH("mods/pond/monsters.ini", "[newt]\nname = Fire newt\nhp = 99\nglyph = N\n",
                         "mods/pond/rules.ini", "[combat]\nmonster_hit = 100\n"));
    stage(QUIET_ROOM, "[things]\nmonster = newt, at 2 2\n");
    Run *run = run_begin(home_in(save_folder_of(home)), (RunNotes){0});
    for (int i = 0; i < 3; i++)
        assert_int_equal(run_step(run, &(Command){.kind = COMMAND_WAIT}), MSG_NONE);
    assert_int_equal(run_close(run), 0);
    return only_path(save_folder_of(home), "replays/*");
}

TEST(a_replay_shows_a_monster_that_is_gone_and_is_taken_over_without_it)
{
    Tty *tty =
        tty_open((TtySpec){.arguments = format("replay %s", keep_a_fight(scratch_folder()))});
    tty_expect(tty, "Paused 100%");
    assert_contains(tty_screen(tty), "N  Fire newt");
    assert_contains(tty_screen(tty), "The fire newt hits you for 1.");
    press_for(tty, "t", "Left out: the monster 'newt'");
    assert_contains(tty_screen(tty), "goes on under today's");
    assert_lacks(tty_screen(tty), "Fire newt");
    press_for(tty, "l", "Turn 4");
    tty_close(tty);
}

TEST(continuing_shows_the_last_messages)
{
    const char *home = HOME_WITH("monsters.ini", "[newt]\nname = Eft\n");
    keep_a_fight(home);
    Tty *tty = tty_open((TtySpec){home, "--continue"});
    tty_expect(tty, "Welcome back.");
    assert_contains(tty_row(tty, tty_find(tty, "Welcome back.").y - 1), "The eft hits you for 1.");
    tty_close(tty);
}

TEST(a_run_that_lacks_something_is_offered_as_a_copy)
{
    const char *home = scratch_folder();
    keep_a_fight(home);
    const char *files = all_files(save_folder_of(home));
    assert_contains(run_game(home, "--continue", "").err, "the monster 'newt', the mod 'pond'");
    Tty *tty = tty_open((TtySpec){home, "--continue"});
    tty_expect(tty, "in a copy?");
    press_for(tty, "\r", "New run");
    assert_string_equal(all_files(save_folder_of(home)), files);
    press_for(tty, "\r", "in a copy?");
    press_for(tty, "j \r", "Left out: the monster 'newt'");
    assert_contains(tty_close_and_show(tty), " turn=3 ");
    assert_int_equal(paths_matching(save_folder_of(home), "runs/*").count, 2);
}

TEST(an_unconverted_replay_names_the_upgrade_before_it_plays)
{
    const char *home =
        HOME_WITH("mods/diary/init.lua", "game.on('turn_ended', function() game.add_gold(1) end)");
    Tty *tty = tty_open((TtySpec){home, "replay " SAMPLES "/format-1.replay"});
    tty_expect(tty, "scripts/upgrade-replays");
    assert_contains(tty_screen(tty), "Paused 0%");
    tty_press(tty, "q");
    assert_int_equal(tty_wait(tty), 0);
    tty_close(tty);
}

RUN_TESTS(CASE(the_title_lists_every_run_and_continue_takes_the_one_played_last),
          CASE(a_death_is_reviewed_scored_once_and_can_be_rewound_into_practice),
          CASE(the_daily_run_has_the_date_as_its_seed_and_giving_up_asks_first),
          CASE(the_book_notes_what_is_seen_and_carried_but_not_what_is_unknown),
          CASE(the_player_plays_pauses_steps_jumps_and_hands_over),
          CASE(a_replay_shows_a_monster_that_is_gone_and_is_taken_over_without_it),
          CASE(continuing_shows_the_last_messages),
          CASE(a_run_that_lacks_something_is_offered_as_a_copy),
          CASE(an_unconverted_replay_names_the_upgrade_before_it_plays))
