// What files mean: as people type them, and laid over each other.
#include "support/command_line.h"

static const MonsterDef *monster_named(const char *id)
{
    return &game->content->monsters[kind_of(CATALOG_MONSTERS, id)];
}

static const SpawnTable *well_table(TableKind table)
{
    return &game->content->dungeons[kind_of(CATALOG_DUNGEONS, "well")].tables[table];
}

static Action action_of(const char *key)
{
    return keymap_action(&game->content->keymap, CONTEXT_PLAY, key_parse(key));
}

TEST(every_way_of_saving_a_file_reads_the_same)
{
    const char *comment = "";
    for (int i = 0; i < 300; i++)
        comment = format("%s井戸の底", comment);
    const char *const files[] = {
        "[newt]\nname = Newt, Old newt\nglyph = N\nhp = 7, 9\nspeed = double\n",
        "\xef\xbb\xbf[newt]\r\nname = Newt, Old newt\r\nglyph = N\r\nhp = 7, 9\r\nspeed = double",
        "[newt]\rname = Newt, Old newt\rglyph = N\rhp = 7, 9\rspeed = double\r",
        "  [ newt ]\n  name=Newt,Old newt\n    glyph =N\n\thp\t=\t7 , 9,\n speed: double  \n",
        "[NEWT]\nName = Newt, Old newt\nGLYPH = N\nHP = 7, 9\nSpeed = Double\n",
        "[newt] ; a\nname = Newt, Old newt ; b\n# c\nglyph = N # d\nhp = 7, 9\t;e\nspeed = double",
        "[newt]\n\u3000name =\u00a0Newt,Old\u00a0newt\nglyph=N\u3000; a\nhp=7,9\nspeed=double",
        "[newt]\nname = Newt, Old newt\nglyph = N\n[newt]\nhp = 7, 9\nspeed = double",
        format("; %s\n[newt]\nname = Newt, Old newt ; %s\nglyph = N\nhp = 7, 9\nspeed = double",
               comment, comment)};
    for (int i = 0; i < COUNT_OF(files); i++) {
        use_data(FOLDER_WITH("monsters.ini", files[i]));
        const MonsterDef *newt = monster_named("newt");
        assert_int_equal(newt->level_count, 2);
        assert_int_equal(newt->glyph, 'N');
        assert_string_equal(newt->levels[1].name, "Old newt");
        assert_int_equal(newt->levels[1].hp, 9);
        assert_int_equal(newt->levels[1].speed, SPEED_DOUBLE);
    }
}

TEST(a_long_value_arrives_whole)
{
    for (int padding = 180; padding < 190; padding++) {
        const char *text = format("%0*d 井戸の底 and on", padding, 0);
        use_data(FOLDER_WITH("monsters.ini", format("[moss_slime]\ndescription = %s\n", text)));
        assert_string_equal(monster_named("moss_slime")->description, text);
    }
}

TEST(clauses_may_be_spaced_and_punctuated_freely)
{
    use_data(FOLDER_WITH("spawns.ini", "[Well . Residents]\n"
                                       "moss_slime = level 2, floors 1-4, rate 40\n"
                                       "Moss_Slime=RATE 40,Level  2 ,floors 1 - 4,\n"
                                       "moss_slime = level=2, floors = 1-4, rate: 40\n"
                                       "moss_slime: level2, floors:1-4, rate40\n"));
    const SpawnTable *table = well_table(TABLE_RESIDENTS);
    assert_int_equal(table->count, 4);
    for (const SpawnRow *row = table->rows; row < table->rows + table->count; row++)
        assert_true(row->level == 2 && row->floors.low == 1 && row->floors.high == 4 &&
                    row->rate == 40);

    static const char *const places[] = {"at 3 1", "at 3,1", "at 3, 1", "AT = 3  1", "at: 3 ,1"};
    for (int i = 0; i < COUNT_OF(places); i++) {
        stage("##### #@..# #####", format("[things]\nmonster = moss_slime, %s, asleep", places[i]));
        assert_point(monster(0)->at, 3, 1);
        assert_int_equal(monster(0)->slumber, SLUMBER_DEEP);
    }
}

TEST(mods_in_name_order_and_then_the_player_override_key_by_key)
{
    use_data(FOLDER_WITH("mods/b/monsters.ini", "[moss_slime]\nattack = 72\nexp = 72\n",
                         "mods/a/monsters.ini", "[moss_slime]\nhp = 71\nattack = 71\nexp = 71\n",
                         "monsters.ini", "[moss_slime]\nexp = 73\n"));
    const MonsterLevel *slime = &monster_named("moss_slime")->levels[0];
    assert_true(slime->hp == 71 && slime->attack == 72 && slime->exp == 73);
    assert_string_equal(slime->name, "Moss slime");
}

TEST(new_ids_may_resemble_each_other)
{
    use_data(FOLDER_WITH("monsters.ini", "[zzyzx_1]\nhp = 1\n[zzyzx_2]\nhp = 2\n"));
    assert_int_equal(monster_named("zzyzx_2")->levels[0].hp, 2);
}

TEST(a_table_is_replaced_unless_it_says_keep)
{
    use_data(NULL);
    const int items = well_table(TABLE_ITEMS)->count;
    const int traps = well_table(TABLE_TRAPS)->count;
    use_data(FOLDER_WITH("spawns.ini", "[well.items]\nrice_ball = rate 7\n"));
    assert_int_equal(well_table(TABLE_ITEMS)->count, 1);
    assert_int_equal(well_table(TABLE_TRAPS)->count, traps);
    use_data(FOLDER_WITH("spawns.ini", "[well.items]\nrice_ball = rate 7\nKeep = Yes\n"));
    assert_int_equal(well_table(TABLE_ITEMS)->count, items + 1);
    assert_int_equal(well_table(TABLE_ITEMS)->rows[items].rate, 7);
}

TEST(a_bound_key_is_taken_from_its_shipped_action)
{
    use_data(FOLDER_WITH("keys.ini", "[keys]\nwait = h, semicolon, Shift + Left\nhelp = none\n"));
    assert_int_equal(action_of("h"), ACTION_WAIT);
    assert_int_equal(action_of(";"), ACTION_WAIT);
    assert_int_equal(action_of("shift+left"), ACTION_WAIT);
    assert_int_equal(action_of("left"), ACTION_MOVE_WEST);
    assert_int_equal(action_of("H"), ACTION_DASH_WEST);
    assert_int_equal(action_of("."), NO_ACTION);
    assert_int_equal(action_of("?"), NO_ACTION);
}

TEST(only_what_decides_play_changes_the_fingerprint)
{
    use_data(NULL);
    const uint64_t shipped = game->content->fingerprint;
    use_data(FOLDER_WITH("keys.ini", "[keys]\nwait = z\n", "monsters.ini",
                         "[moss_slime]\nglyph = z\n", "spawns.ini", "[well.items]\nkeep = yes\n"));
    assert_true(game->content->fingerprint == shipped);
    use_data(FOLDER_WITH("monsters.ini", "[moss_slime]\nhp = 77\n"));
    assert_true(game->content->fingerprint != shipped);
}

TEST(the_ground_under_a_mark_follows_its_neighbours)
{
    stage("######## #@,,..># ########", "");
    assert_int_equal(tile_at(&game->world.floor, (Point){1, 1})->terrain, TERRAIN_CORRIDOR);
    assert_int_equal(tile_at(&game->world.floor, (Point){6, 1})->terrain, TERRAIN_ROOM);
}

TEST(an_alias_serves_later_layers_and_scripts)
{
    use_data(FOLDER_WITH("mods/a/monsters.ini", "[eft]\nname = Eft\nhp = 7\n", "mods/a/aliases.ini",
                         "[monsters]\nOld_Newt = eft\n", "mods/a/init.lua",
                         "game.on('floor_entered', function() game.spawn('old_newt', 3, 1) end)",
                         "monsters.ini", "[old_newt]\nhp = 9\n", "spawns.ini",
                         "[well.monsters]\nold_newt = rate 1\n"));
    const MonsterKind eft = kind_of(CATALOG_MONSTERS, "eft");
    assert_int_equal(kind_of(CATALOG_MONSTERS, "old_newt"), eft);
    assert_int_equal(well_table(TABLE_MONSTERS)->rows[0].kind, eft);
    stage("##### #@..# #####", "");
    assert_int_equal(monster(0)->kind, eft);
    assert_int_equal(monster(0)->hp, 9);
}

TEST(an_alias_of_nothing_or_in_place_of_an_id_is_reported)
{
    const char *home = FOLDER_WITH(".config/tsubomori/aliases.ini",
                                   "[monsters]\nold = moss_slim\nwell_frog = moss_slime\n");
    const Output output = run_game(home, "check", "");
    assert_contains(output.err, "aliases.ini:2: unknown monster 'moss_slim'");
    assert_contains(output.err, "aliases.ini:3: 'well_frog' cannot be an alias");
}

TEST(a_copy_of_the_data_borrows_the_texts_that_it_lacks)
{
    const char *copy = scratch_folder();
    assert_int_equal(system(format("cp -r '%s/data/.' %s && cd %s && sed -i -E "
                                   "'/^(scores_empty|no_stairs) /d' *.ini lang/ja.ini",
                                   PROJECT_FOLDER, copy, copy)),
                     0);
    const char *home = scratch_folder();
    for (const char *const *command =
             (const char *[]){"check", "scores", "scores --lang ja", "script --lang ja", NULL};
         *command; command++) {
        const Output own = run_game(home, *command, "descend\n");
        const Output copied = run_game(home, format("%s --data %s", *command, copy), "descend\n");
        assert_int_equal(count_lines(copied.err), count_lines(own.err));
        assert_string_equal(copied.out, own.out);
    }
}

RUN_TESTS(CASE(an_alias_serves_later_layers_and_scripts),
          CASE(an_alias_of_nothing_or_in_place_of_an_id_is_reported),
          SHIPPED_CASE(a_copy_of_the_data_borrows_the_texts_that_it_lacks),
          CASE(every_way_of_saving_a_file_reads_the_same), CASE(a_long_value_arrives_whole),
          CASE(clauses_may_be_spaced_and_punctuated_freely),
          CASE(mods_in_name_order_and_then_the_player_override_key_by_key),
          CASE(new_ids_may_resemble_each_other), CASE(a_table_is_replaced_unless_it_says_keep),
          CASE(a_bound_key_is_taken_from_its_shipped_action),
          CASE(only_what_decides_play_changes_the_fingerprint),
          CASE(the_ground_under_a_mark_follows_its_neighbours))
