// Recording, seeking in and verifying replays.
#include "keeping.h"

#include "tsubomori/save/recording.h"

enum { COMMANDS = 2200 };

// A long game, with every world's checksum noted. The hero is too strong to die.
typedef struct {
    Buffer bytes;
    const char *checks[COMMANDS + 1];
    int second_floor;
} Recorded;

static const char *checksum_now(void)
{
    Buffer snapshot = {0};
    snapshot_write(game, (RunNotes){0}, &snapshot);
    const char *check = format("%s", strstr(snapshot.bytes, CHECK_LINE_START));
    buffer_free(&snapshot);
    return check;
}

static const char *const strong_hero[] = {"rules.ini", "[hero]\nhp = 9000\nbelly = 999\n", NULL};

static void record_game(Recorded *recorded, int commands)
{
    *recorded = (Recorded){0};
    game_start(game, 3, kind_of(CATALOG_DUNGEONS, "abyss"));
    record_beginning(&recorded->bytes, game);
    Bot *bot = bot_create(BOT_CAREFUL);
    recorded->checks[0] = checksum_now();
    for (int position = 1; position <= commands; position++) {
        const Command command = bot_decide(bot, game);
        assert_int_equal(game_step(game, &command), MSG_NONE);
        record_command(&recorded->bytes, game, &command);
        recorded->checks[position] = checksum_now();
        if (!recorded->second_floor && game->world.depth > 1)
            recorded->second_floor = position;
    }
    bot_destroy(bot);
}

static const char *short_replay(void)
{
    static Recorded recorded;
    use_data(NULL);
    record_game(&recorded, 10);
    const char *text = format("%s", recorded.bytes.bytes);
    buffer_free(&recorded.bytes);
    return text;
}

static Output verify(const char *text)
{
    const char *path = write_file(scratch_folder(), "a.replay", text);
    return run_game(scratch_folder(), format("replay %s --verify", path), "");
}

TEST(any_jump_lands_on_the_game_as_it_was)
{
    static Recorded recorded;
    use_data(folder_with(strong_hero));
    record_game(&recorded, COMMANDS);
    assert_true(recorded.bytes.size < 6 * (size_t)COMMANDS);
    Replay *replay = replay_open(game, "replay", recorded.bytes, &(Problems){0});
    assert_int_equal(replay_facts(replay)->length, COMMANDS);
    assert_false(replay_facts(replay)->other_data);
    static const int stops[] = {0, 1, 2001, 2000, 1999, 999, 1000, 1001, COMMANDS, 7, 1500};
    for (int i = 0; i < COUNT_OF(stops); i++) {
        replay_seek(replay, stops[i]);
        assert_string_equal(checksum_now(), recorded.checks[stops[i]]);
    }
    replay_seek(replay, 0);
    assert_int_equal(replay_next_floor(replay), recorded.second_floor);
    replay_seek(replay, recorded.second_floor + 1);
    assert_int_equal(replay_previous_floor(replay), recorded.second_floor);
    replay_seek(replay, recorded.second_floor);
    assert_int_equal(replay_previous_floor(replay), 0);
    replay_close(replay);
}

TEST(verify_accepts_a_replay_even_as_windows_saves_it)
{
    const char *text = short_replay();
    const char *ok = format("ok turns=%d floor=1 result=playing\n", game->world.turn);
    assert_string_equal(verify(text).out, ok);

    const char *windows = "\xef\xbb\xbf";
    for (char *rest = format("%s", text); *rest;)
        windows = format("%s%s\r\n", windows, strsep(&rest, "\n"));
    assert_string_equal(verify(windows).out, ok);
    assert_int_equal(verify(windows).status, 0);
}

TEST(verify_names_the_first_turn_that_differs_and_says_that_the_data_is_another)
{
    use_data(FOLDER_WITH("rules.ini", "[hero]\nbelly_turns = 3\n"));
    stage(QUIET_ROOM, "");
    Buffer bytes = {0};
    record_format(&bytes);
    record_state(&bytes, game, (RunNotes){0});
    for (int i = 0; i < 6; i++) {
        game_step(game, &(Command){.kind = COMMAND_WAIT});
        record_command(&bytes, game, &(Command){.kind = COMMAND_WAIT});
    }
    const Output output = verify(bytes.bytes);
    int lines = 0;
    for (size_t i = 0; i < bytes.size; i++)
        lines += bytes.bytes[i] == '\n';
    buffer_free(&bytes);
    assert_int_equal(output.status, 1);
    assert_string_equal(output.out, "This replay was made with other data or rules.\n");
    assert_contains(output.err,
                    format("a.replay:%d: the game differs from the replay at turn 3\n", lines - 3));
}

TEST(verify_explains_a_bad_file)
{
    const char *text = short_replay();
    const char *const cases[][2] = {
        {"", "a.replay:1: it is not a Tsubomori replay"},
        {"\x1b[2J\n", "a.replay:1: it is not a Tsubomori replay"},
        {replaced(text, "format=1", "format=2"), "a.replay:1: it is from a newer Tsubomori"},
        {replaced(text, "dungeon=abyss", "dungeon=moon"), "it needs the dungeon 'moon'"},
        {replaced(text, "#begin", "#begun"), "its start is missing"},
        {format("%s???\n", text), "a.replay:13: this line is damaged"},
        {format("%sm", text), "it is cut short"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Output output = verify(cases[i][0]);
        assert_int_equal(output.status, 1);
        assert_contains(output.err, cases[i][1]);
        assert_string_equal(output.out, "");
    }
}

TEST(an_oversized_replay_is_refused_without_being_read_through)
{
    const char *path = write_file(scratch_folder(), "huge.replay", "");
    assert_int_equal(truncate(path, (off_t)1 << 36), 0);
    const Output output = run_game(scratch_folder(), format("replay %s --verify", path), "");
    assert_int_equal(output.status, 1);
    assert_contains(output.err, "huge.replay:1: is larger than the limit of 32768 KiB");
}

// It starts afresh from a state, and takes too few turns for any shipped number to matter.
TEST(the_sample_replay_of_format_1_opens_whole)
{
    use_data(SAMPLES);
    const ReplayFacts facts = facts_of(SAMPLES "/format-1.replay");
    assert_int_equal(facts.commands, 6);
    assert_int_equal(facts.differs_at, NO_TURN);
    assert_int_equal(facts.damaged_line, 0);
    assert_int_equal(game->world.outcome, OUTCOME_GAVE_UP);
    assert_point(find_item("swap_staff")->place.at, 2, 2);
    assert_int_equal(find_item("rice_ball")->place.kind, PLACE_POT);
    assert_string_equal(game->world.lore[find_item("swap_staff")->kind].nickname, "my 杖");
}

RUN_TESTS(CASE(any_jump_lands_on_the_game_as_it_was),
          CASE(verify_accepts_a_replay_even_as_windows_saves_it),
          CASE(verify_names_the_first_turn_that_differs_and_says_that_the_data_is_another),
          CASE(verify_explains_a_bad_file),
          CASE(an_oversized_replay_is_refused_without_being_read_through),
          CASE(the_sample_replay_of_format_1_opens_whole))
