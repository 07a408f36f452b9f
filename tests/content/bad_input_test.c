// Faults in files, as the real executable reports them.
#include "support/command_line.h"

#include "tsubomori/content/ini.h"

#include <stdlib.h>

static void assert_refused(Output output, const char *message)
{
    assert_contains(output.err, message);
    assert_int_equal(output.status, 1);
    assert_string_equal(output.out, "");
}

static void assert_file_refused(const char *name, const char *text, const char *message)
{
    assert_refused(run_game(HOME_WITH(name, text), "check", ""), format("/%s:%s", name, message));
}

// Numbered lines: `before`, a number from 0, and `after`.
static const char *many(int count, const char *before, const char *after)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    for (int i = 0; i < count; i++)
        fprintf(stream, "%s%d%s\n", before, i, after);
    fclose(stream);
    const char *kept = format("%s", text);
    free(text);
    return kept;
}

TEST(each_fault_is_named_with_its_file_and_line)
{
    static const char *const cases[][3] = {
        {"monsters.ini", "[mos_slime]\nhp = 3",
         "1: unknown monster 'mos_slime'; did you mean 'moss_slime'?"},
        {"monsters.ini", "[moss_slime]\n\ndefnse = 3",
         "3: unknown key 'defnse'; did you mean 'defense'?"},
        {"monsters.ini", "[moss_slime]\nhp = 5, 0", "2: hp 0 is out of range: it must be 1 to"},
        {"monsters.ini", "[moss_slime]\nhp = 99999999999999999999",
         "2: hp 99999999999999999999 is out"},
        {"monsters.ini", "[moss_slime]\nhp = 2.5", "2: hp takes a whole number, not '2.5'"},
        {"monsters.ini", "[moss_slime]\nexp = 2, 1,000", "2: 1,000 is unclear, as a comma starts"},
        {"monsters.ini", "[moss_slime]\nhp = 1,500", "2: 1,500 is unclear"},
        {"monsters.ini", "[moss_slime]\nhp = 40%", "2: hp takes a whole number, not '40%'"},
        {"monsters.ini", "[moss_slime]\nspeed = quick",
         "2: unknown speed 'quick'; the choices are half, normal, double, double_attack"},
        {"monsters.ini", "[moss_slime]\nhp = 1\nhp = 2", "3: 'hp' is set twice"},
        {"monsters.ini", "[moss_slime]\nhp = 1,2,3,4,5,6", "2: a monster has at most 5 levels"},
        {"monsters.ini", "[moss_slime]\nname =", "2: the name is empty"},
        {"monsters.ini", "[moss_slime]\nname = \033[2J", "2: the line holds a control character"},
        {"monsters.ini", "[moss_slime]\nhp 5", "2: expected 'key = value'"},
        {"monsters.ini", "hp = 5", "1: 'hp' needs a [section]"},
        {"monsters.ini", "[moss_slime\n", "1: a heading is '[name]'"},
        {"monsters.ini", "[moss_slime]\nskill = zzyzx", "2: unknown effect 'zzyzx'"},
        {"monsters.ini", "[moss_slime]\nname = \x83\x58\x83\x89",
         "2: this is not UTF-8 text; save the file as UTF-8"},
        {"dungeons.ini", "[well]\nmonsters = 6-4", "2: the range 6-4 is reversed"},
        {"dungeons.ini", "[well]\nwidth = 8\nheight = 8\nregions = 2",
         "1: 2 regions do not fit 8x8"},
        {"spawns.ini", "[well.items]\nrice_bal = rate 1",
         "2: unknown item 'rice_bal'; did you mean 'rice_ball'?"},
        {"spawns.ini", "[well.items]\nrice_ball = floors 9-2", "2: the range 9-2 is reversed"},
        {"spawns.ini", "[well.items]\nrice_ball = 30",
         "2: expected a word such as 'rate' before '30'"},
        {"spawns.ini", "[well.items]\nrice_ball = rate 1,00",
         "2: rate takes a whole number, not '1,00'"},
        {"spawns.ini", "[well.items]\nrice_ball = floors 1 rate 3",
         "2: floors takes a number or a range"},
        {"spawns.ini", "[well.monsters]\nmoss_slime = level 5", "2: level 5 is out of range"},
        {"spawns.ini", "\n[well.monsters]\nmoss_slime = floors 1-4",
         "2: [well.monsters] has no spawn row for floor 5"},
        {"spawns.ini", "[wel.monsters]", "1: unknown dungeon 'wel'; did you mean 'well'?"},
        {"keys.ini", "[keys]\nwait = z\nrest = z",
         "3: the key 'z' is bound twice: to wait on line 2"},
        {"keys.ini", "[keys]\nmove_wets = z",
         "2: unknown action 'move_wets'; did you mean 'move_west'?"},
        {"keys.ini", "[keys]\nwait = ;", "2: wait has no keys"},
        {"keys.ini", "[keys]\nwait = ctrl+m", "2: a terminal cannot send 'ctrl+m'"},
        {"settings.ini", "[settings]\nminimap = hiden",
         "2: unknown minimap 'hiden'; did you mean 'hidden'?"},
        {"floors/pit.ini", "[map]\nrow = ###\nrow = #@#\nrow = ###",
         "1: a dungeon's floor needs stairs"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_file_refused(cases[i][0], cases[i][1], cases[i][2]);
}

TEST(utf16_is_refused_with_advice)
{
    static const char text[] = "\xff\xfe[\0k\0e\0y\0s\0]\0\n";
    for (size_t skipped = 0; skipped <= 2; skipped += 2) {
        const char *home = scratch_folder();
        FILE *file = fopen(write_file(config_folder_of(home), "keys.ini", ""), "w");
        fwrite(text + skipped, 1, sizeof text - skipped, file);
        fclose(file);
        assert_refused(run_game(home, "check", ""), "keys.ini:1: this is not UTF-8 text; save");
    }
}

TEST(all_faults_come_in_one_pass_before_any_command_starts)
{
    static const char *const commands[] = {"check", "map --seed 1", "script", "--new"};
    const char *home = HOME_WITH("monsters.ini", "[moss_slime]\nnonsense\nhp = 0\nspeed = quick\n",
                                 "keys.ini", "[keys]\nwait = z, z\n", "mods/m/spawns.ini",
                                 "[well.items]\nzzyzx = floors 3-1\n");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const Output output = run_game(home, commands[i], "");
        assert_refused(output, "mods/m/spawns.ini:2: unknown item");
        assert_int_equal(count_lines(output.err), 6);
    }
}

TEST(each_fault_in_a_scenario_is_named)
{
    static const char map[] = "[map]\nrow = #####\nrow = #@.~#\nrow = #####\n";
    static const char *const cases[][3] = {
        {"", "[map]\nrow = ####\nrow = #@#\nrow = ####", "3: ragged rows"},
        {"", "[map]\nrow = ####\nrow = #@..\nrow = ####", "3: the edge is open"},
        {"", "[map]\nrow = ####\nrow = #@.#\nrow = #.##", "4: the edge is open"},
        {"", "[map]\nrow = ####\nrow = #@s#\nrow = ####", "3: x=2 is not a tile"},
        {"", "[map]\nrow = ###\nrow = #.#\nrow = ###", "1: [hero] needs 'at = X Y'"},
        {"", "", "1: [map] needs its 'row =' lines"},
        {map, "[hero]\nat = 0 0", "6: the hero at 0 0 is in a wall"},
        {map, "[things]\nmonster = moss_slime, at 4 1", "6: the monster at 4 1 is in a wall"},
        {map, "[things]\nmonster = moss_slime, at 1 1", "6: there is no room for this monster"},
        {map, "[things]\nitem = rice_ball, at 3 1", "6: the item at 3 1 is in water"},
        {map, "[things]\ntrap = spike_trap, at 9 9", "6: the trap at 9 9 is off the map"},
        {map, "[things]\nitem = rice_ball", "6: say where it is"},
        {map, "[things]\nitem = rice_ball, in pot", "6: 'in pot' needs a pot"},
        {map, "[things]\nmonster = moss_slim, at 2 1", "6: unknown monster 'moss_slim'"},
        {map, "[floor]\ndepth = 99", "6: depth 99 is out of range"}};
    const char *home = scratch_folder();
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(run_scenario(home, format("%s%s", cases[i][0], cases[i][1]), "show\n"),
                       format("scenario.ini:%s", cases[i][2]));
    const char *wide = format("[map]\nrow = %0*d", MAX_MAP_WIDTH + 1, 0);
    assert_refused(run_scenario(home, wide, ""), ":2: the row is past the limit of 96 tiles");
    const char *tall = format("[map]\n%s", many(MAX_MAP_HEIGHT + 1, "row = ### ; ", ""));
    assert_refused(run_scenario(home, tall, ""), ":66: the map is past the limit of 64 rows");
}

TEST(input_past_a_limit_is_refused)
{
    assert_file_refused("keys.ini", format("%*s", INI_MAX_FILE_SIZE + 1, ""), "1: is larger than");
    assert_file_refused("items.ini", format("[rice_ball]\nname = %01000d", 0),
                        "2: the line is longer");
    assert_file_refused("items.ini", format("[%049d]", 0), "1: the name is longer");
    assert_file_refused("spawns.ini",
                        format("[well.items]\n%s", many(10001, "rice_ball = rate ", "")),
                        "10002: the table is past the limit of 10000 rows");
    assert_refused(run_game(HOME_WITH("traps.ini", many(MAX_KINDS, "[zzyzx", "]")), "check", ""),
                   "this trap is past the limit of 2048");
}

TEST(a_flood_of_faults_is_cut_short)
{
    const char *text = format("[well.items]\n%s", many(50000, "zzyzx", " = rate 1"));
    const Output output = run_game(HOME_WITH("spawns.ini", text), "check", "");
    assert_refused(output, "and 49800 more problems");
    assert_int_equal(count_lines(output.err), MAX_PROBLEMS + 1);
}

TEST(ten_times_the_content_loads_and_plays)
{
    const char *home = HOME_WITH(
        "monsters.ini", many(1000, "[beast_no_", "]\nname = Beast\nhp = 9"), "items.ini",
        many(1500, "[herb_no_", "]\nname = Herb\nclass = herb"), "spawns.ini",
        format("[well.monsters]\n%s[well.items]\n%s", many(1000, "beast_no_", " = rate 1"),
               many(1500, "herb_no_", " = rate 1")));
    const Output output = run_game(home, "script --seed 1", "wait\nshow\n");
    assert_int_equal(output.status, 0);
    assert_contains(output.out, "monster id=beast_no_");
    assert_contains(output.out, "item id=herb_no_");
}

RUN_TESTS(CASE(each_fault_is_named_with_its_file_and_line), CASE(utf16_is_refused_with_advice),
          CASE(all_faults_come_in_one_pass_before_any_command_starts),
          CASE(each_fault_in_a_scenario_is_named), CASE(input_past_a_limit_is_refused),
          CASE(a_flood_of_faults_is_cut_short), CASE(ten_times_the_content_loads_and_plays))
