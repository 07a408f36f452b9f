// Saved runs on disk: opening them after a quit, a crash or damage.
#include "support/keeping.h"

#include <errno.h>

typedef struct {
    const char *folder, *world;
    const char *older, *newer, *replay;
} Kept;

// Two snapshots, ten commands apart.
static Kept keep_a_run(void)
{
    use_data(NULL);
    Kept kept = {scratch_folder()};
    Run *run = begin_run(kept.folder, 1);
    play_run(run, 10);
    assert_int_equal(run_save_now(run), 0);
    play_run(run, 10);
    assert_int_equal(run_close(run), 0);
    const Paths snapshots = paths_matching(kept.folder, "runs/*/*.save");
    assert_int_equal(snapshots.count, 2);
    return (Kept){kept.folder, world_text(), snapshots.at[0], snapshots.at[1],
                  only_path(kept.folder, "replays/*.replay")};
}

// As keep_a_run(), with five more commands that only the journal has.
static Kept crash_a_run(void)
{
    Kept kept = keep_a_run();
    Run *run = resume_run(kept.folder, &(Text){0});
    assert_int_equal(run_save_now(run), 0);
    play_run(run, 5);
    kept = (Kept){copy_of(kept.folder), world_text()};
    run_close(run);
    kept.replay = only_path(kept.folder, "replays/*");
    return kept;
}

static const char *refusal_to_look(const char *folder, const char *id)
{
    Resumed resumed = run_resume(home_in(folder), id, RESUME_TO_LOOK);
    arena_free(&resumed.journal.arena);
    assert_int_equal(resumed.result, RESUME_REFUSED);
    return format("%s", resumed.message.bytes);
}

static void assert_refused(const char *folder, const char *reason)
{
    const char *before = all_files(folder);
    Text message;
    assert_null(resume_run(folder, &message));
    assert_contains(message.bytes, reason);
    assert_contains(message.bytes, folder);
    assert_contains(refusal_to_look(folder, latest_run(folder)), reason);
    assert_string_equal(all_files(folder), before);
}

static void play_on_and_reopen(const char *folder)
{
    Run *run = resume_run(folder, &(Text){0});
    for (int i = 0; i < 3; i++) {
        play_run(run, 2);
        assert_int_equal(run_save_now(run), 0);
    }
    run_close(run);
    assert_resumes_as(folder, world_text());
}

TEST(a_run_goes_on_where_it_was_left_or_crashed)
{
    Kept kept = keep_a_run();
    assert_string_equal(assert_resumes_as(kept.folder, kept.world), "");
    kept = crash_a_run();
    assert_string_equal(assert_resumes_as(kept.folder, kept.world), "");
    play_on_and_reopen(kept.folder);
    assert_replays_as(kept.replay, world_text());
    assert_int_equal(paths_matching(kept.folder, "runs/*/*.save").count, 2);
}

TEST(a_damaged_snapshot_falls_back_and_is_never_overwritten)
{
    static const char *const edits[][2] = {
        {"hp=", "hp=1"}, {"format=2", "format=3"}, {"check fnv1a=", ""}};
    for (int i = 0; i < COUNT_OF(edits); i++) {
        const Kept kept = keep_a_run();
        const char *damaged = replaced(read_file(kept.newer), edits[i][0], edits[i][1]);
        overwrite(kept.newer, damaged);
        const char *warning = assert_resumes_as(kept.folder, kept.world);
        assert_contains(warning, kept.newer);
        assert_contains(warning, "damaged");
        assert_contains(warning, "restored");
        play_on_and_reopen(kept.folder);
        assert_string_equal(read_file(kept.newer), damaged);
    }
}

TEST(the_replay_alone_restores_a_run_with_its_notes_under_any_data)
{
    use_data(NULL);
    const char *folder = scratch_folder();
    game_start(game, 1, kind_of(CATALOG_DUNGEONS, "well"));
    Run *run = run_begin(home_in(folder), (RunNotes){.daily = true});
    for (int sitting = 1; sitting <= 2; sitting++) {
        run_notes(run)->seconds = 40 * sitting;
        play_run(run, 10);
        assert_int_equal(run_save_now(run), 0);
    }
    run_close(run);
    const char *world = world_text();
    const Paths snapshots = paths_matching(folder, "runs/*/*.save");
    overwrite(snapshots.at[1], "");
    assert_int_equal(truncate(snapshots.at[0], 100), 0);

    use_data_folder(data_folder(), FOLDER_WITH("rules.ini", "[combat]\nhero_hit = 1\n"), "ja");
    Text message;
    run = resume_run(folder, &message);
    assert_string_equal(world_text(), world);
    assert_true(run_notes(run)->daily);
    assert_int_equal(run_notes(run)->seconds, 80);
    assert_string_equal(
        message.bytes,
        format("%s が壊れています。ほかのファイルから冒険を復元しました。", snapshots.at[1]));
    run_close(run);
}

TEST(a_run_with_nothing_sound_left_is_refused_and_kept)
{
    const Kept kept = keep_a_run();
    overwrite(kept.newer, "junk");
    overwrite(kept.older, "junk");
    overwrite(kept.replay, replaced(read_file(kept.replay), "\nworld", "\n?"));
    assert_refused(kept.folder, "damaged");
    overwrite(kept.replay, "junk");
    assert_refused(kept.folder, "damaged");
}

TEST(an_oversized_snapshot_is_passed_over)
{
    const Kept kept = keep_a_run();
    assert_int_equal(truncate(kept.newer, (off_t)1 << 36), 0);
    assert_contains(assert_resumes_as(kept.folder, kept.world), "cannot be read (File too large)");
}

TEST(a_newer_save_is_refused_and_kept)
{
    const Kept kept = keep_a_run();
    overwrite(kept.newer, resealed(replaced(read_file(kept.newer), "format=2", "format=3")));
    assert_refused(kept.folder, "from a newer Tsubomori");
}

static int commands_in(const char *folder, const char **message)
{
    Text text;
    Run *run = resume_run(folder, &text);
    const int commands = run_notes(run)->commands;
    *message = format("%s", text.bytes);
    play_run(run, 2);
    run_close(run);
    return commands;
}

TEST(a_journal_cut_at_any_byte_loses_only_what_was_cut_and_says_so)
{
    const Kept kept = crash_a_run();
    const char *journal = read_file(kept.replay);
    int lost = 0;
    for (int size = (int)strlen(journal) - 1; lost < 2; size--) {
        const char *folder = copy_of(kept.folder);
        const char *replay = only_path(folder, "replays/*");
        assert_int_equal(truncate(replay, size), 0);
        lost = count_of(journal + size + 1, "\n");
        const char *message = NULL;
        assert_int_equal(commands_in(folder, &message), 25 - lost);
        assert_int_equal(strstr(message, "cut short") != NULL, lost > 0);
        assert_replays_as(replay, world_text());
    }
}

TEST(a_damaged_journal_goes_on_from_before_the_damage)
{
    const Kept kept = crash_a_run();
    const int turn = game->world.turn;
    char *journal = format("%s", read_file(kept.replay));
    journal[strlen(journal) - 1] = '\0';
    strrchr(journal, '\n')[1] = '?';
    overwrite(kept.replay, format("%s\n", journal));
    const char *message = NULL;
    assert_int_equal(commands_in(kept.folder, &message), 24);
    assert_contains(message, format("had reached turn %d, but", turn));
    assert_contains(message, format("goes on from turn %d.", turn - 1));
}

TEST(files_that_windows_has_saved_lose_nothing)
{
    const Kept kept = crash_a_run();
    const Paths files = paths_matching(kept.folder, "runs/*/*");
    for (int i = 0; i <= files.count; i++) {
        const char *path = i < files.count ? files.at[i] : kept.replay;
        overwrite(path, as_windows_saves(read_file(path)));
    }
    assert_string_equal(assert_resumes_as(kept.folder, kept.world), "");
    play_on_and_reopen(kept.folder);
    assert_replays_as(kept.replay, world_text());
}

TEST(a_run_that_lost_its_replay_says_so_and_is_journalled_again_at_once)
{
    const Kept kept = keep_a_run();
    assert_int_equal(unlink(kept.replay), 0);
    Text message;
    Run *run = resume_run(kept.folder, &message);
    assert_contains(message.bytes, "part of its replay is lost");
    assert_string_equal(world_text(), kept.world);
    assert_int_equal(run_step(run, &(Command){.kind = COMMAND_WAIT}), MSG_NONE);
    run_flush_journal(run);
    const char *crashed = copy_of(kept.folder);
    const char *world = world_text();
    run_close(run);
    assert_string_equal(assert_resumes_as(crashed, world), "");
    assert_replays_as(kept.replay, world);
}

TEST(whatever_is_deleted_during_play_is_written_again)
{
    static const char *const victims[] = {"", "/runs", "/replays", "/runs/*/*.save",
                                          "/runs/*/lock"};
    for (int i = 0; i < 2 * COUNT_OF(victims); i++) {
        const Kept kept = keep_a_run();
        Run *run = resume_run(kept.folder, &(Text){0});
        run_flush(run);
        assert_int_equal(system(format("rm -r %s%s", kept.folder, victims[i / 2])), 0);
        play_run(run, i % 2);
        const char *world = world_text();
        assert_int_equal(run_save_now(run), 0);
        assert_refused(kept.folder, "another copy");
        assert_true(paths_matching(kept.folder, "runs/*/*.save").count > 0);
        assert_replays_as(kept.replay, world);
        assert_int_equal(run_close(run), 0);
        assert_string_equal(assert_resumes_as(kept.folder, world), "");
    }
}

TEST(a_replay_that_is_changed_during_play_goes_on_from_its_new_end)
{
    const Kept kept = keep_a_run();
    Run *run = resume_run(kept.folder, &(Text){0});
    play_run(run, 2);
    overwrite(kept.replay, as_windows_saves(read_file(kept.replay)));
    play_run(run, 2);
    assert_string_equal(assert_resumes_as(copy_of(kept.folder), world_text()), "");
    assert_int_equal(run_close(run), 0);
}

TEST(a_copy_that_has_lost_its_lock_to_another_writes_nothing)
{
    const Kept kept = keep_a_run();
    Run *first = resume_run(kept.folder, &(Text){0});
    assert_int_equal(unlink(only_path(kept.folder, "runs/*/lock")), 0);
    Run *second = resume_run(kept.folder, &(Text){0});
    const char *files = all_files(kept.folder);
    play_run(first, 1);
    assert_int_equal(run_save_now(first), EWOULDBLOCK);
    assert_string_equal(all_files(kept.folder), files);
    run_close(second);
    assert_int_equal(run_close(first), 0);
}

static uint64_t false_time;

static uint64_t false_now(void)
{
    return false_time;
}

static void play_at(const char *folder, const char *id, uint64_t time)
{
    Clock clock = system_clock;
    clock.now = false_now;
    false_time = time;
    Resumed resumed = run_resume((RunHome){game, storage_in(folder), &clock}, id, RESUME_WHOLE);
    arena_free(&resumed.journal.arena);
    play_run(resumed.run, 1);
    assert_string_equal(latest_run(folder), id);
    run_close(resumed.run);
    assert_string_equal(latest_run(folder), id);
}

TEST(the_run_played_last_is_first_whatever_the_clock_says)
{
    const Kept kept = keep_a_run();
    const char *older = latest_run(kept.folder);
    run_close(begin_run(kept.folder, 2));
    const char *newer = latest_run(kept.folder);
    assert_string_not_equal(newer, older);
    play_at(kept.folder, newer, system_clock.now() + 1000000000);
    assert_int_equal(system(format("touch -d tomorrow %s/*/%s*", kept.folder, newer)), 0);
    play_at(kept.folder, older, 2000);
    play_at(kept.folder, newer, 1000);
}

// The sample's run, as a crash of the released game would have left it before its last command.
static const char *crashed_in_format_1(void)
{
    const char *replay = read_file(SAMPLES "/format-1.replay");
    return FOLDER_WITH("runs/1/00000001.save", resealed(strstr(replay, "tsubomori-save")),
                       "runs/1/lock", "", "replays/1.replay",
                       as_windows_saves(replaced(replay, "ql8\n", "")));
}

TEST(a_journal_of_format_1_is_followed_and_goes_on_in_todays_format)
{
    use_data(SAMPLES);
    const char *folder = crashed_in_format_1();
    const char *message = NULL;
    assert_int_equal(commands_in(folder, &message), 5);
    assert_string_equal(message, "");
    const char *world = world_text();
    assert_resumes_as(folder, world);
    assert_replays_as(only_path(folder, "replays/*"), world);
}

TEST(a_journal_of_format_1_that_cannot_be_followed_is_kept_for_the_upgrade)
{
    const char *folder = crashed_in_format_1();
    const char *replay = read_file(only_path(folder, "replays/*"));
    use_data(FOLDER_WITH("mods/diary/init.lua",
                         "game.on('turn_ended', function() game.add_gold(1) end)"));
    Text message;
    run_close(resume_run(folder, &message));
    assert_contains(message.bytes, "The last 3 moves");
    assert_contains(message.bytes, "scripts/upgrade-replays");
    assert_string_equal(read_file(only_path(folder, "replays/*")), replay);
}

// No digest of format 1 can tell that a run has ended by the wind.
TEST(a_shorter_wind_does_not_end_a_run_in_its_journal_of_format_1)
{
    const char *folder = crashed_in_format_1();
    const char *snapshot = only_path(folder, "runs/*/*.save");
    const char *text = replaced(read_file(snapshot), " hand_made=1", "");
    overwrite(snapshot, resealed(replaced(text, " next_id=", " floor_turn=500 next_id=")));
    use_data(FOLDER_WITH("mods/diary/init.lua", read_file(SAMPLES "/mods/diary/init.lua"),
                         "dungeons.ini", "[well]\nwind_turns = 100\n"));
    Text message;
    Run *run = resume_run(folder, &message);
    assert_contains(message.bytes, "scripts/upgrade-replays");
    play_run(run, 1);
    assert_int_equal(game->world.outcome, OUTCOME_PLAYING);
    run_close(run);
}

TEST(snapshots_that_a_crash_left_over_are_cleared)
{
    const Kept kept = keep_a_run();
    overwrite(format("%.*s9.save", (int)strlen(kept.newer) - 6, kept.newer), read_file(kept.newer));
    assert_resumes_as(kept.folder, kept.world);
    assert_int_equal(paths_matching(kept.folder, "runs/*/*.save").count, 2);
}

TEST(a_run_in_play_cannot_be_opened_again)
{
    const Kept kept = keep_a_run();
    Run *first = resume_run(kept.folder, &(Text){0});
    assert_int_equal(run_save_now(first), 0);
    assert_refused(kept.folder, "being played in another copy");
    run_close(first);
    assert_resumes_as(kept.folder, kept.world);
}

TEST(a_finished_run_leaves_a_score_a_summary_and_a_replay_but_no_save)
{
    const Kept kept = keep_a_run();
    const char *id = latest_run(kept.folder);
    Run *run = resume_run(kept.folder, &(Text){0});
    give_up(run);
    assert_int_equal(run_close(run), 0);
    assert_replays_as(kept.replay, world_text());
    assert_int_equal(count_scores(kept.folder), 1);
    assert_string_equal(read_file(only_path(kept.folder, "summaries/*")), "The summary.\n");
    assert_null(latest_run(kept.folder));
    assert_contains(refusal_to_look(kept.folder, id), "this run is over");
    assert_int_equal(rmdir(format("%s/runs", kept.folder)), 0);
}

TEST(a_crash_cannot_undo_an_ending)
{
    const Kept kept = keep_a_run();
    Run *run = resume_run(kept.folder, &(Text){0});
    assert_int_equal(run_save_now(run), 0);
    run_step(run, &(Command){.kind = COMMAND_GIVE_UP});
    run_flush(run);
    const char *crashed = copy_of(kept.folder);
    const char *cut = copy_of(kept.folder);
    run_close(run);
    Text message;
    assert_contains(refusal_to_look(crashed, latest_run(crashed)), "this run is over");
    run = resume_run(crashed, &message);
    assert_int_equal(run_step(run, &(Command){.kind = COMMAND_WAIT}), MSG_RUN_OVER);
    run_close(run);

    // Nor can losing the line that tells of it.
    const char *replay = only_path(cut, "replays/*");
    overwrite(replay, replaced(read_file(replay), "\nq ", "\n"));
    run = resume_run(cut, &message);
    assert_contains(message.bytes, "This run had ended");
    assert_true(run_notes(run)->practice);
    run_close(run);
}

RUN_TESTS(CASE(a_shorter_wind_does_not_end_a_run_in_its_journal_of_format_1),
          CASE(a_run_goes_on_where_it_was_left_or_crashed),
          CASE(a_damaged_snapshot_falls_back_and_is_never_overwritten),
          CASE(the_replay_alone_restores_a_run_with_its_notes_under_any_data),
          CASE(a_run_with_nothing_sound_left_is_refused_and_kept),
          CASE(an_oversized_snapshot_is_passed_over), CASE(a_newer_save_is_refused_and_kept),
          CASE(a_journal_cut_at_any_byte_loses_only_what_was_cut_and_says_so),
          CASE(a_damaged_journal_goes_on_from_before_the_damage),
          CASE(files_that_windows_has_saved_lose_nothing),
          CASE(a_run_that_lost_its_replay_says_so_and_is_journalled_again_at_once),
          CASE(whatever_is_deleted_during_play_is_written_again),
          CASE(a_replay_that_is_changed_during_play_goes_on_from_its_new_end),
          CASE(a_copy_that_has_lost_its_lock_to_another_writes_nothing),
          CASE(the_run_played_last_is_first_whatever_the_clock_says),
          CASE(a_journal_of_format_1_is_followed_and_goes_on_in_todays_format),
          CASE(a_journal_of_format_1_that_cannot_be_followed_is_kept_for_the_upgrade),
          CASE(snapshots_that_a_crash_left_over_are_cleared),
          CASE(a_run_in_play_cannot_be_opened_again),
          CASE(a_finished_run_leaves_a_score_a_summary_and_a_replay_but_no_save),
          CASE(a_crash_cannot_undo_an_ending))
