// A run outlives any change to the data.
#include "support/keeping.h"

static const char *keep_staged(const char *rows, const char *rest)
{
    const char *folder = scratch_folder();
    stage(rows, rest);
    assert_int_equal(run_close(run_begin(home_in(folder), (RunNotes){0})), 0);
    return folder;
}

static Resumed resume_as(const char *folder, const char *id, ResumeManner manner)
{
    Resumed resumed = run_resume(home_in(folder), id, manner);
    arena_free(&resumed.journal.arena);
    return resumed;
}

TEST(a_crash_and_an_edit_lose_no_turn)
{
    use_data(NULL);
    const char *folder = scratch_folder();
    Run *run = begin_run(folder, 1);
    play_run(run, 150);
    const char *crashed = copy_of(folder);
    const int turn = game->world.turn;
    const int belly = game->world.belly;
    run_close(run);
    use_data(FOLDER_WITH("rules.ini", "[hero]\nbelly_turns = 7\n"));
    Text message;
    run = resume_run(crashed, &message);
    assert_string_equal(message.bytes, "");
    assert_int_equal(run_notes(run)->commands, 150);
    assert_int_equal(game->world.turn, turn);
    assert_int_equal(game->world.belly, belly);
    run_close(run);
}

TEST(a_command_of_many_turns_is_journalled_before_its_frame)
{
    use_data(NULL);
    const char *folder = scratch_folder();
    stage(QUIET_ROOM, "[things]\nitem = sleep_herb, in pack\n");
    Session *session = session_create(home_in(folder), storage_in(NULL));
    session_begin(session, (RunNotes){.practice = true});
    session_step(session, &(Command){COMMAND_USE, .item = find_item("sleep_herb")->id});
    session_before_frame(session);
    assert_true(game->world.turn > 1);
    const char *crashed = copy_of(folder);
    const char *world = world_text();
    session_destroy(session);
    assert_resumes_as(crashed, world);
}

TEST(a_mod_that_the_run_holds_nothing_of_may_go)
{
    const char *config =
        FOLDER_WITH("mods/empty/.keep", "", "mods/pond/monsters.ini", "[newt]\nhp = 7\n",
                    "mods/quiet/init.lua", "game.on('died', function() store.n = 1 end)");
    use_data(config);
    const char *folder = keep_staged(QUIET_ROOM, "");
    const char *world = world_text();
    use_data(NULL);
    assert_string_equal(assert_resumes_as(folder, world), "");
}

static const char *const pond_mod[] = {"mods/pond/monsters.ini",
                                       "[newt]\nhp = 7\n",
                                       "mods/pond/items.ini",
                                       "[creel]\nclass = pot\n[gaff]\nclass = weapon\n",
                                       "mods/pond/traps.ini",
                                       "[mud]\nname = Mud\n",
                                       "mods/pond/runes.ini",
                                       "[wet]\nname = Wet\n",
                                       "mods/pond/init.lua",
                                       "game.on('floor_entered', function() store.n = 1 end)",
                                       NULL};

TEST(what_is_missing_is_named_and_a_copy_goes_on_without_it)
{
    const char *config = folder_with(pond_mod);
    const char *folder = scratch_folder();
    use_data(config);
    stage(QUIET_ROOM,
          "[things]\nmonster = newt, at 5 1\nmonster = moss_slime, at 5 3\ntrap = mud, at 3 3, "
          "known\n"
          "item = creel, in pack\nitem = rice_ball, in pot\nitem = gaff, in pack, equipped\n"
          "item = pot_lid, in pack\nitem = swap_staff, at 6 1\n");
    item_move(&game->world, game->content, find_item("swap_staff"), place_in_pack(monster(0)->id));
    find_item("pot_lid")->runes[find_item("pot_lid")->rune_count++] = kind_of(CATALOG_RUNES, "wet");
    play("face n");
    const char *world = world_text();
    assert_int_equal(run_close(run_begin(home_in(folder), (RunNotes){.daily = true})), 0);
    const char *id = latest_run(folder);
    const char *files = all_files(folder);

    use_data(NULL);
    const Resumed refused = resume_as(folder, id, RESUME_WHOLE);
    assert_int_equal(refused.result, RESUME_LACKS_THINGS);
    assert_contains(refused.message.bytes,
                    ": the trap 'mud', the monster 'newt', the item 'creel', "
                    "the item 'gaff', the rune 'wet', the mod 'pond'.");
    assert_string_equal(all_files(folder), files);

    // Only the first copy is scored.
    for (int copies = 0; copies < 2; copies++) {
        Run *copy = resume_as(folder, id, RESUME_IN_A_COPY).run;
        assert_string_not_equal(run_id(copy), id);
        assert_true(run_notes(copy)->daily);
        assert_int_equal(run_notes(copy)->practice, copies > 0);
        assert_int_equal(monster_count(), 1);
        assert_int_equal(game->world.item_count, 3);
        assert_true(item_is_in(find_item("rice_ball"), place_in_pack(HERO_ID)));
        assert_point(find_item("swap_staff")->place.at, 5, 1);
        assert_int_equal(find_item("pot_lid")->rune_count, 0);
        assert_false(view_has_trap(game, (Point){3, 3}));
        give_up(copy);
        assert_int_equal(run_close(copy), 0);
        assert_int_equal(count_scores(folder), 1);
    }
    use_data(config);
    Run *run = resume_run(folder, &(Text){0});
    assert_string_equal(world_text(), world);
    give_up(run);
    run_close(run);
    assert_int_equal(count_scores(folder), 2);
}

TEST(a_run_whose_dungeon_is_gone_goes_on_only_as_practice)
{
    use_data(FOLDER_WITH("dungeons.ini", "[pond]\nname = Pond\nmonsters = 0\n"));
    const char *folder = scratch_folder();
    game_start(game, 1, kind_of(CATALOG_DUNGEONS, "pond"));
    run_close(run_begin(home_in(folder), (RunNotes){0}));
    use_data(NULL);
    const Resumed copy = resume_as(folder, latest_run(folder), RESUME_IN_A_COPY);
    assert_contains(copy.message.bytes, "Left out: the dungeon 'pond'.");
    assert_true(run_notes(copy.run)->practice);
    run_close(copy.run);
}

TEST(a_renamed_id_is_followed_through_its_alias)
{
    use_data(FOLDER_WITH("monsters.ini", "[newt]\nhp = 7\n"));
    const char *folder = keep_staged(QUIET_ROOM, "[things]\nmonster = newt, at 5 1\n");
    const char *world = world_text();
    use_data(
        FOLDER_WITH("monsters.ini", "[eft]\nhp = 7\n", "aliases.ini", "[monsters]\nnewt = eft\n"));
    assert_resumes_as(folder, replaced(world, "kind=newt", "kind=eft"));
}

TEST(any_item_may_become_any_class)
{
    static const char *const ids[] = {"storage_pot", "rice_ball", "bronze_sword", "wooden_arrow"};
    use_data(NULL);
    const char *folder = keep_staged(QUIET_ROOM, "[things]\nitem = storage_pot, in pack\nitem = "
                                                 "rice_ball, in pot\nitem = wooden_arrow, in pot\n"
                                                 "item = storage_pot, at 3 3\nitem = rice_ball, in "
                                                 "pot\nitem = bronze_sword, in pack, equipped\n");
    for (int i = 0; i < COUNT_OF(ids) * CLASS_COUNT; i++) {
        use_data(
            FOLDER_WITH("items.ini", format("[%s]\nclass = %s\namount = 3\n", ids[i / CLASS_COUNT],
                                            class_names.at[i % CLASS_COUNT])));
        const Resumed resumed = resume_as(folder, latest_run(folder), RESUME_TO_LOOK);
        assert_string_equal(resumed.message.bytes, "");
        assert_int_equal(game->world.item_count, 6);
        assert_int_equal(item_outer_place(&game->world, find_item("rice_ball")).holder, HERO_ID);
        play("wait");
    }
}

static const char *idle_in_the_well(const char *rules, int turns)
{
    const char *folder = scratch_folder();
    use_data(FOLDER_WITH("dungeons.ini",
                         "[well]\nmonsters = 0\narrival_turns = 0\nwind_turns = 0\n", "rules.ini",
                         rules));
    Run *run = begin_run(folder, 1);
    for (int i = 0; i < turns; i++)
        run_step(run, &(Command){.kind = COMMAND_WAIT});
    run_close(run);
    return folder;
}

TEST(a_shorter_wind_still_gives_every_warning)
{
    const char *folder = idle_in_the_well("", 150);
    for (const int *limit = (const int[]){160, 100, 5, 1, 0}; *limit; limit++) {
        use_data(FOLDER_WITH("dungeons.ini",
                             format("[well]\narrival_turns = 0\nwind_turns = %d\n", *limit)));
        resume_as(folder, latest_run(folder), RESUME_TO_LOOK);
        int warnings = 0;
        while (game_step(game, &(Command){.kind = COMMAND_WAIT}) == MSG_NONE)
            for (int i = 0; i < game->events.count; i++)
                warnings += game->events.at[i].message == MSG_WIND_WARNS ||
                            game->events.at[i].message == MSG_WIND_LAST_WARNING;
        assert_int_equal(game->world.cause.type, CAUSE_WIND);
        assert_int_equal(warnings, 3);
    }
}

TEST(a_faster_belly_does_not_empty_at_once)
{
    const char *folder = idle_in_the_well("[hero]\nbelly = 100\nbelly_turns = 1000\n", 150);
    use_data(FOLDER_WITH("rules.ini", "[hero]\nbelly_turns = 1\n"));
    resume_as(folder, latest_run(folder), RESUME_TO_LOOK);
    play("wait");
    assert_int_equal(game->world.belly, 99);
}

RUN_TESTS(CASE(a_command_of_many_turns_is_journalled_before_its_frame),
          CASE(a_crash_and_an_edit_lose_no_turn), CASE(a_mod_that_the_run_holds_nothing_of_may_go),
          CASE(what_is_missing_is_named_and_a_copy_goes_on_without_it),
          CASE(a_run_whose_dungeon_is_gone_goes_on_only_as_practice),
          CASE(a_renamed_id_is_followed_through_its_alias), CASE(any_item_may_become_any_class),
          CASE(a_shorter_wind_still_gives_every_warning),
          CASE(a_faster_belly_does_not_empty_at_once))
