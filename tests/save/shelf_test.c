// Saved runs on disk: opening them after a quit, a crash, damage or a change of data.
#include "keeping.h"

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

// What a crash at this moment would leave.
static const char *copy_of(const char *folder)
{
    const char *copy = scratch_folder();
    assert_int_equal(system(format("cp -a %s/. %s", folder, copy)), 0);
    return copy;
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

static void assert_refused(const char *folder, const char *reason)
{
    const char *before = all_files(folder);
    Text message;
    assert_null(resume_run(folder, &message));
    assert_contains(message.bytes, reason);
    assert_contains(message.bytes, folder);
    assert_false(shelf_peek(folder, latest_run(folder), game, &message));
    assert_contains(message.bytes, reason);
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
        {"hp=", "hp=1"}, {"format=1", "format=3"}, {"check fnv1a=", ""}};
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

TEST(the_replay_alone_restores_a_run)
{
    const Kept kept = keep_a_run();
    overwrite(kept.newer, "");
    assert_int_equal(truncate(kept.older, 100), 0);
    assert_contains(assert_resumes_as(kept.folder, kept.world), "cut short");
}

TEST(a_run_with_nothing_sound_left_is_refused_and_kept)
{
    const Kept kept = keep_a_run();
    overwrite(kept.newer, "junk");
    overwrite(kept.older, "junk");
    overwrite(kept.replay, replaced(read_file(kept.replay), "\nm", "\n?"));
    assert_refused(kept.folder, "damaged");
    overwrite(kept.replay, "junk");
    assert_refused(kept.folder, "damaged");
}

TEST(an_oversized_snapshot_is_passed_over)
{
    const Kept kept = keep_a_run();
    assert_int_equal(truncate(kept.newer, (off_t)1 << 36), 0);
    assert_contains(assert_resumes_as(kept.folder, kept.world), "larger than the limit");
}

TEST(a_newer_save_is_refused_and_kept)
{
    const Kept kept = keep_a_run();
    overwrite(kept.newer, resealed(replaced(read_file(kept.newer), "format=1", "format=2")));
    assert_refused(kept.folder, "from a newer Tsubomori (format 2");
}

TEST(a_removed_mod_or_id_is_named_and_no_file_changes)
{
    const char *config = FOLDER_WITH("mods/pond/monsters.ini", "[newt]\nhp = 7\n");
    const char *folder = scratch_folder();
    use_data(config);
    stage(QUIET_ROOM, "[things]\nmonster = newt, at 5 1\n");
    const char *world = world_text();
    assert_int_equal(run_close(run_begin(folder, game, (RunNotes){.practice = true})), 0);

    use_data(NULL);
    assert_refused(folder, "it needs the mod 'pond'");
    use_data(FOLDER_WITH("mods/pond/monsters.ini", "[toad]\nhp = 7\n"));
    assert_refused(folder, "it needs the monster 'newt'");
    use_data(config);
    assert_resumes_as(folder, world);
}

TEST(a_journal_cut_at_any_byte_loses_only_what_was_cut)
{
    const Kept kept = crash_a_run();
    const char *journal = read_file(kept.replay);
    for (int cut = 1; cut < 12; cut++) {
        const char *folder = copy_of(kept.folder);
        const char *replay = only_path(folder, "replays/*");
        const int size = (int)strlen(journal) - cut;
        assert_int_equal(truncate(replay, size), 0);
        int lost = 0;
        for (const char *byte = journal + size; *byte; byte++)
            lost += *byte == '\n';
        Run *run = resume_run(folder, &(Text){0});
        assert_int_equal(run_notes(run)->commands, 25 - lost);
        play_run(run, 2);
        run_close(run);
        assert_replays_as(replay, world_text());
    }
}

TEST(a_damaged_journal_goes_on_from_before_the_damage)
{
    const Kept kept = crash_a_run();
    char *journal = format("%s", read_file(kept.replay));
    journal[strlen(journal) - 1] = '\0';
    strrchr(journal, '\n')[1] = '?';
    overwrite(kept.replay, format("%s\n", journal));
    Text message;
    Run *run = resume_run(kept.folder, &message);
    assert_contains(message.bytes, "its end is damaged");
    assert_int_equal(run_notes(run)->commands, 24);
    run_close(run);
}

// The snapshot then names a place in the journal that is no longer there.
TEST(a_run_that_lost_its_replay_is_journalled_again_at_once)
{
    const Kept kept = keep_a_run();
    assert_int_equal(unlink(kept.replay), 0);
    Run *run = resume_run(kept.folder, &(Text){0});
    assert_string_equal(world_text(), kept.world);
    assert_int_equal(run_step(run, &(Command){.kind = COMMAND_WAIT}), MSG_NONE);
    run_flush_journal(run);
    const char *crashed = copy_of(kept.folder);
    const char *world = world_text();
    run_close(run);
    assert_string_equal(assert_resumes_as(crashed, world), "");
    assert_replays_as(kept.replay, world);
}

TEST(a_run_and_its_replay_go_on_under_retuned_data)
{
    const Kept kept = keep_a_run();
    const Kept crashed = crash_a_run();
    use_data(FOLDER_WITH("rules.ini", "[hero]\nbelly_turns = 1\n"));
    assert_string_equal(assert_resumes_as(kept.folder, kept.world), "");
    play_on_and_reopen(kept.folder);
    const char *world = world_text();
    assert_true(facts_of(kept.replay).other_data);
    assert_string_equal(world_text(), world);

    assert_contains(assert_resumes_as(crashed.folder, kept.world), "do not fit the data");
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
    Text message;
    assert_null(run_resume(kept.folder, id, game, &message));
    assert_contains(message.bytes, "this run is over");
    assert_int_equal(rmdir(format("%s/runs", kept.folder)), 0);
}

TEST(a_crash_cannot_undo_an_ending)
{
    const Kept kept = keep_a_run();
    Run *run = resume_run(kept.folder, &(Text){0});
    assert_int_equal(run_save_now(run), 0);
    run_step(run, &(Command){.kind = COMMAND_GIVE_UP});
    run_flush_journal(run);
    const char *crashed = copy_of(kept.folder);
    run_close(run);
    Text message;
    assert_false(shelf_peek(crashed, latest_run(crashed), game, &message));
    assert_contains(message.bytes, "this run is over");
    run = resume_run(crashed, &message);
    assert_int_equal(run_step(run, &(Command){.kind = COMMAND_WAIT}), MSG_RUN_OVER);
    run_close(run);
}

RUN_TESTS(CASE(a_run_goes_on_where_it_was_left_or_crashed),
          CASE(a_damaged_snapshot_falls_back_and_is_never_overwritten),
          CASE(the_replay_alone_restores_a_run),
          CASE(a_run_with_nothing_sound_left_is_refused_and_kept),
          CASE(an_oversized_snapshot_is_passed_over), CASE(a_newer_save_is_refused_and_kept),
          CASE(a_removed_mod_or_id_is_named_and_no_file_changes),
          CASE(a_journal_cut_at_any_byte_loses_only_what_was_cut),
          CASE(a_damaged_journal_goes_on_from_before_the_damage),
          CASE(a_run_that_lost_its_replay_is_journalled_again_at_once),
          CASE(a_run_and_its_replay_go_on_under_retuned_data),
          CASE(snapshots_that_a_crash_left_over_are_cleared),
          CASE(a_run_in_play_cannot_be_opened_again),
          CASE(a_finished_run_leaves_a_score_a_summary_and_a_replay_but_no_save),
          CASE(a_crash_cannot_undo_an_ending))
