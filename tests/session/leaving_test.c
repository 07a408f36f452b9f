// However the real game ends, its run is there to continue.
#include "support/keeping.h"
#include "support/tty.h"

#include <signal.h>
#include <sys/resource.h>

static void assert_terminal_restored(Tty *tty)
{
    struct termios modes;
    assert_int_equal(tcgetattr(tty->master, &modes), 0);
    assert_int_equal(modes.c_lflag, tty->first_modes.c_lflag);
    assert_int_equal(modes.c_iflag, tty->first_modes.c_iflag);
    assert_int_equal(modes.c_oflag, tty->first_modes.c_oflag);
    assert_lacks(tty_screen(tty), "HP 500");
}

static Tty *two_steps_in(const char *then)
{
    Tty *tty = tty_stage(QUIET_ROOM, "[things]\nitem = rice_ball, in pack\n", (TtySpec){0});
    tty_press(tty, format("l l%s", then));
    return tty;
}

static void assert_saved_two_steps_in(Tty *tty)
{
    assert_int_equal(tty_wait(tty), 0);
    const char *home = tty->home;
    tty_close(tty);
    assert_contains(run_game(home, "script --continue", "show\n").out, "hero x=3 y=2 ");
}

static void close_terminal(Tty *tty)
{
    close(tty->master);
    tty->master = -1;
}

TEST(quitting_saves_and_says_how_to_go_on)
{
    static const char *const ways[] = {" Q", " \x1b k k \r"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Tty *tty = two_steps_in(ways[i]);
        tty_expect(tty, "Your run is saved. 'tsubomori --continue'");
        assert_terminal_restored(tty);
        assert_saved_two_steps_in(tty);
    }
}

TEST(ctrl_c_sigterm_and_a_closed_terminal_save_from_any_screen)
{
    enum { BY_CTRL_C, BY_SIGTERM, BY_CLOSING, WAYS };
    // Play, an item's menu, the question of giving up; then help, looking and a pending direction.
    static const char *const screens[] = {"", " i a", " \x1b k \r", " ?", " x", " f"};
    for (int i = 0; i < WAYS * test_scale(3, COUNT_OF(screens)); i++) {
        Tty *tty = two_steps_in(screens[i / WAYS]);
        if (i % WAYS == BY_CTRL_C)
            tty_send(tty, "\x03");
        else if (i % WAYS == BY_SIGTERM)
            kill(tty->process, SIGTERM);
        else
            close_terminal(tty);
        if (i % WAYS != BY_CLOSING) {
            tty_expect(tty, "Your run is saved.");
            assert_terminal_restored(tty);
        }
        assert_saved_two_steps_in(tty);
    }
}

TEST(ctrl_z_hands_the_terminal_to_the_shell_and_fg_takes_it_back)
{
    const char *scenario = write_file(scratch_folder(), "room.ini", scenario_text(QUIET_ROOM, ""));
    Tty *tty = tty_open((TtySpec){
        .prefix = "sh -mc '\"$0\" \"$@\"; echo Back in the shell; read line; fg >/dev/null'",
        .arguments = format("--scenario %s", scenario)});
    tty_expect(tty, "HP 500");
    tty_send(tty, "l");
    tty_expect(tty, "Turn 1");
    tty_send(tty, "\x1a");
    tty_expect(tty, "Back in the shell");
    assert_terminal_restored(tty);
    tty_send(tty, "\n");
    tty_expect(tty, "HP 500");
    tty_send(tty, "l");
    tty_expect(tty, "Turn 2");
    assert_lacks(tty->output.bytes, "\x1b]104");
    tty_send(tty, "Q");
    assert_saved_two_steps_in(tty);
}

TEST(a_suspended_game_that_is_killed_saves_and_lets_go_of_its_run)
{
    const char *scenario = write_file(scratch_folder(), "room.ini", scenario_text(QUIET_ROOM, ""));
    Tty *tty =
        tty_open((TtySpec){.prefix = "bash -mc '\"$0\" \"$@\"; bg; sleep 0.2; kill %1; read line'",
                           .arguments = format("--scenario %s", scenario)});
    tty_expect(tty, "HP 500");
    tty_send(tty, "\x1a");
    tty_expect(tty, "is saved");
    Tty *again = tty_open((TtySpec){tty->home, "--continue"});
    tty_expect(again, "HP 500");
    tty_close(again);
    tty_send(tty, "\n");
    tty_wait(tty);
    tty_close(tty);
}

static int number_after(const char *text, const char *label)
{
    assert_contains(text, label);
    return (int)strtol(strstr(text, label) + strlen(label), NULL, 10);
}

static void retune(const char *home, Rng *rng)
{
    const int belly_turns = 2 + rng_below(rng, 20);
    write_file(
        home, ".config/tsubomori/rules.ini",
        format("[hero]\nhp = 9000\nbelly = 999\nbelly_turns = %d\n[monsters]\nwander_whim = %d\n",
               belly_turns, rng_below(rng, 100)));
}

// Real keys on real floors, with a hero who lasts. Each kill is followed by an edit to the
// data, and its run is continued by the next.
TEST(a_run_killed_at_any_moment_goes_on_at_most_one_turn_behind)
{
    enum { KILLS_PER_RUN = 10 };
    static const char keys[] = "hjklyubnHJKLoooo>>..a";
    Rng rng = rng_seeded(1, 0);
    const char *home = NULL;
    int turns = 0;
    for (int kills = 0; kills < test_scale(5, 200); kills++) {
        const bool is_new = kills % KILLS_PER_RUN == 0;
        if (is_new) {
            home = scratch_folder();
            retune(home, &rng);
            write_file(home, ".config/tsubomori/dungeons.ini", "[well]\nwind_turns = 0\n");
        }
        Tty *tty = tty_open((TtySpec){home, is_new ? format("--seed %d", kills) : "--continue",
                                      "repeat_window_ms = 0\nanimation = off"});
        tty_expect(tty, "Turn ");
        for (int left = 1 + rng_below(&rng, 40); left > 0; left--) {
            tty_send(tty, (char[]){keys[rng_below(&rng, (int)strlen(keys))], '\0'});
            usleep(rng_below(&rng, 4000));
        }
        kill(tty->process, SIGKILL);
        assert_int_equal(tty_wait(tty), 128 + SIGKILL);
        const int shown = number_after(tty_screen(tty), "Turn ");
        tty_close(tty);

        retune(home, &rng);
        const Output continued = run_game(home, "script --continue", "show\n");
        assert_string_equal(continued.err, "");
        turns = number_after(continued.out, " turn=");
        assert_in_range(turns, max_int(0, shown - 1), INT32_MAX);
    }
    assert_true(turns > 0);
}

static void limit_file_size(const Tty *tty, rlim_t size)
{
    assert_int_equal(
        prlimit(tty->process, RLIMIT_FSIZE, &(struct rlimit){size, RLIM_INFINITY}, NULL), 0);
}

TEST(at_a_size_limit_the_game_says_so_plays_on_and_saves_again)
{
    Tty *tty = tty_stage(QUIET_ROOM, "", (TtySpec){0});
    limit_file_size(tty, 1);
    tty_press(tty, "l");
    tty_expect(tty, "NOT SAVING");
    tty_expect(tty, "Cannot save in");
    tty_press(tty, "l Q");
    tty_expect(tty, "The run cannot be saved (File too large)");
    tty_press(tty, "\r");

    limit_file_size(tty, RLIM_INFINITY);
    tty_press(tty, ". .");
    tty_expect(tty, "Saving works again.");
    assert_lacks(tty_screen(tty), "NOT SAVING");
    tty_press(tty, "Q");
    assert_saved_two_steps_in(tty);
}

static Tty *beside_a_killer(const char *home)
{
    write_file(
        home, ".config/tsubomori/floors/den.ini",
        scenario_text(QUIET_ROOM, "[hero]\nhp = 1\n[things]\nmonster = moss_slime, at 2 2\n"));
    write_file(home, ".config/tsubomori/spawns.ini", "[well.plans]\nden = floors 1\n");
    write_file(home, ".config/tsubomori/rules.ini", "[combat]\nmonster_hit = 100\n");
    Tty *tty = tty_open((TtySpec){home, "--new"});
    tty_expect(tty, "Turn 0");
    tty_settle(tty);
    return tty;
}

TEST(a_death_is_stored_before_its_frame_is_shown)
{
    for (int i = 0; i < test_scale(3, 50); i++) {
        const char *home = scratch_folder();
        Tty *tty = beside_a_killer(home);
        tty_send(tty, ".");
        assert_int_equal(read(tty->master, &(char){0}, 1), 1);
        kill(tty->process, SIGKILL);
        assert_int_equal(tty_wait(tty), 128 + SIGKILL);
        tty_close(tty);
        assert_int_equal(count_scores(save_folder_of(home)), 1);
        assert_null(latest_run(save_folder_of(home)));
    }
}

TEST(an_ending_that_cannot_be_stored_asks_before_any_way_out_and_is_tried_again)
{
    const char *home = scratch_folder();
    Tty *tty = beside_a_killer(home);
    limit_file_size(tty, 1);
    tty_press(tty, ".");
    tty_expect(tty, "rewind to practise");
    assert_contains(tty_screen(tty), "NOT SAVING");
    usleep(450 * 1000);
    for (const char *const *key = (const char *[]){"Q", "\r", "t", "v", NULL}; *key; key++) {
        tty_press(tty, *key);
        tty_expect(tty, "This ending cannot be saved (File too large)");
        tty_press(tty, "\r");
        assert_lacks(tty_screen(tty), "cannot be saved (");
    }
    limit_file_size(tty, RLIM_INFINITY);
    tty_send(tty, "Q");
    assert_int_equal(tty_wait(tty), 0);
    tty_close(tty);
    assert_int_equal(count_scores(save_folder_of(home)), 1);
    assert_null(latest_run(save_folder_of(home)));
}

TEST(a_data_folder_that_is_deleted_during_play_is_there_again_on_leaving)
{
    Tty *tty = two_steps_in("");
    assert_int_equal(system(format("rm -r %s/.local", tty->home)), 0);
    tty_send(tty, "Q");
    tty_expect(tty, "Your run is saved.");
    assert_saved_two_steps_in(tty);

    tty = two_steps_in("");
    assert_int_equal(system(format("cd %s && rm -r .local && touch .local", tty->home)), 0);
    tty_press(tty, "Q");
    tty_expect(tty, "The run cannot be saved");
    tty_send(tty, "\x03");
    assert_int_equal(tty_wait(tty), 1);
    assert_lacks(tty->output.bytes, "is saved");
    tty_close(tty);
}

TEST(with_no_folder_to_save_in_the_game_plays_and_leaves_with_an_error)
{
    Tty *tty = tty_stage(QUIET_ROOM, "", (TtySpec){FOLDER_WITH(".local", "a file")});
    tty_press(tty, "l");
    tty_expect(tty, "NOT SAVING");
    tty_send(tty, "\x03");
    assert_int_equal(tty_wait(tty), 1);
    assert_contains(tty->output.bytes, "cannot save in");
    tty_close(tty);
}

TEST(a_second_copy_is_told_why_it_cannot_have_the_run)
{
    Tty *first = two_steps_in("");
    const Output refused = run_game(first->home, "--continue", "");
    assert_int_equal(refused.status, 1);
    assert_contains(refused.err, "being played in another copy of the game");

    Tty *second = tty_open((TtySpec){first->home});
    tty_expect(second, "Continue");
    tty_press(second, "\r");
    tty_expect(second, "another copy");
    tty_close(second);
    tty_press(first, "Q");
    assert_saved_two_steps_in(first);
}

RUN_TESTS(CASE(a_suspended_game_that_is_killed_saves_and_lets_go_of_its_run),
          CASE(quitting_saves_and_says_how_to_go_on),
          CASE(ctrl_c_sigterm_and_a_closed_terminal_save_from_any_screen),
          CASE(ctrl_z_hands_the_terminal_to_the_shell_and_fg_takes_it_back),
          CASE(a_run_killed_at_any_moment_goes_on_at_most_one_turn_behind),
          CASE(at_a_size_limit_the_game_says_so_plays_on_and_saves_again),
          CASE(a_death_is_stored_before_its_frame_is_shown),
          CASE(an_ending_that_cannot_be_stored_asks_before_any_way_out_and_is_tried_again),
          CASE(a_data_folder_that_is_deleted_during_play_is_there_again_on_leaving),
          CASE(with_no_folder_to_save_in_the_game_plays_and_leaves_with_an_error),
          CASE(a_second_copy_is_told_why_it_cannot_have_the_run))
