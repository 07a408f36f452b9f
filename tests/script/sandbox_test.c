// What a mod cannot do, and what becomes of one that tries.
#include "support/command_line.h"

// Each is the second line of a script, so that the report can be checked for its line.
static const char *const runaways[] = {
    "while true do end",
    "while true do pcall(function() while true do end end) end",
    "local function f() pcall(f) pcall(f) end f()",
    "local function f() return 1 + f() end f()",
    "local t = {} while true do t[#t + 1] = {} end",
    "local s = 'x' while true do s = s .. s end",
    "local s = ('x'):rep(1 << 40)",
    "local s = (''):rep(1 << 40)",
    "local s = ('a'):rep(200):find(('a*'):rep(30) .. 'b')",
    "local s = ('a'):rep(40):find(('a?'):rep(40) .. ('a'):rep(40))",
    "local s = ('1'):rep(300):match(('(%d+)'):rep(8) .. 'x')",
    "local s = ('('):rep(60000):gsub('%b()', '')",
    "local s = ('a'):rep(60000):gsub('[ab]-c', '')",
    "local s = ('\\0'):rep(1 << 23) local t = s .. 'a' while s < t do end",
    "local s = ('\\0'):rep(60000) local t = s .. 'a' while s < t do end",
    "local t = {} for i = 1, 99999 do t[i] = '' end while true do table.concat(t) end",
    "local t = {} for i = 1, 9999 do t[i] = i end while true do table.insert(t, 1, 0) end",
    "table.unpack({}, 1, 1 << 40)",
    "table.sort({1, 2, 3}, function() while true do end end)"};

static void assert_check_fails(const char *script, const char *place)
{
    const Output output = run_game(HOME_WITH("mods/bad/init.lua", script), "check", "");
    assert_contains(output.err, format("mods/bad/init.lua:%s", place));
    assert_lacks(output.err, "\033");
    assert_int_equal(output.status, 1);
}

static void stage_with(const char *script)
{
    use_data(FOLDER_WITH("mods/bad/init.lua", script));
    stage("####### #@....# #######", "[things]\nitem = swap_staff, in pack\n"
                                     "item = rice_ball, in pack\n"
                                     "monster = moss_slime, at 5 1, asleep\n");
}

static const char *each_turn(const char *statements)
{
    return format("game.on('turn_ended', function(e)\n%s\nend)", statements);
}

static void assert_shipped_effects_work(void)
{
    assert_contains(play_unchecked("use a\nshow"), "hero x=5 y=1");
}

TEST(nothing_reaches_outside_the_game)
{
    stage_with(
        each_turn("for name in ('io os package require load loadfile dofile debug warn coroutine "
                  "collectgarbage getmetatable setmetatable rawset rawget _G'):gmatch('%S+') do "
                  "assert(_ENV[name] == nil, name) end "
                  "assert(string.dump == nil and ('').dump == nil and math.randomseed == nil) "
                  "assert(tostring({}) == 'table' and not pcall(string.format, '%p', {})) "
                  "game.add_gold(1)"));
    play("wait");
    assert_int_equal(game->world.gold, 1);
}

TEST(check_names_the_line_of_a_script_that_cannot_load)
{
    assert_check_fails("\n\nif then", "3: ");
    assert_check_fails("\nio.open('save')", "2: attempt to index a nil value");
    assert_check_fails("\033Lua\x54", "1: attempt to load a binary chunk");
    assert_check_fails("\nerror('\\27[2J')", "2: ?[2J");
    assert_check_fails("\nerror({})", "2: ");
    assert_check_fails("\ngame.on('dyed', error)", "2: unknown event 'dyed'; did you mean 'died'?");
    assert_check_fails("\ngame.hero()", "2: there is no game yet");
}

TEST(check_stops_runaways_and_names_their_line)
{
    for (int i = 0; i < COUNT_OF(runaways); i += test_scale(4, 1)) {
        assert_check_fails(format("\n%s", runaways[i]), "2: ");
        assert_check_fails(each_turn(runaways[i]), "2: ");
    }
}

TEST(in_play_a_runaway_is_logged_and_the_run_goes_on)
{
    for (int i = 0; i < COUNT_OF(runaways); i++) {
        stage_with(each_turn(runaways[i]));
        assert_contains(play_unchecked("wait"), "init.lua:2: ");
        assert_shipped_effects_work();
        assert_int_equal(game->world.turn, 2);
    }
}

TEST(events_that_set_each_other_off_are_stopped)
{
    static const char script[] =
        "game.on('after_damage', function(e)\n"
        "e.target:heal(9) pcall(e.target.damage, e.target, 1) e.target:damage(1)\n"
        "end) game.on('turn_ended', function(e) e.target:damage(1) end)";
    assert_check_fails(script, "2: events and effects set each other off without end");
    stage_with(script);
    assert_contains(play_unchecked("wait"), "without end");
    assert_shipped_effects_work();
}

TEST(a_listener_that_hoards_memory_does_not_starve_the_rest)
{
    stage_with(format("hoard = {} %s",
                      each_turn("while true do hoard[#hoard + 1] = ('x'):rep(999) .. #hoard end")));
    assert_contains(play_unchecked("wait\nwait\nwait\nwait"), "the script used too much memory");
    play("wait");
    assert_shipped_effects_work();
}

TEST(ordinary_text_work_is_no_runaway)
{
    stage_with(each_turn("local line = 'the slime drops a rice ball on floor 12'\n"
                         "local a, b, c = line:match('([a-z]+) ([a-z]+) (%a+)')\n"
                         "local t = {} for i = 1, 5000 do table.insert(t, c) end\n"
                         "game.add_gold(#table.concat(t))"));
    play("wait");
    assert_int_equal(game->world.gold, 25000);
}

TEST(a_mods_text_cannot_carry_an_escape)
{
    use_data(FOLDER_WITH("mods/m/messages.ini", "[messages]\nzzyzx = It says {text}\n",
                         "mods/m/init.lua",
                         each_turn("game.say('zzyzx', {text = '\\27[2J\\u{9b}\\x9b%s{n}'})")));
    stage("### #@# ###", "");
    assert_contains(play("wait"), "It says ?[2J??%s{n}");
}

TEST(bad_arguments_are_lua_errors)
{
    static const char *const cases[][2] = {
        {"e.target:damage('much')", "number expected"},
        {"e.target:damage(0 / 0)", "no integer representation"},
        {"e.target:damage(1 << 40)", "is not within"},
        {"e.target.damage(e.target:pack()[1], 1)", "creature expected"},
        {"e.target:move_to(7, 1)", "off the map"},
        {"game.terrain(-1, 0)", "off the map"},
        {"game.spawn('mos_slime', 1, 1)", "did you mean 'moss_slime'?"},
        {"e.target.hp = 1", "read-only"},
        {"game.on('died', error)", "not during play"},
        {"if old then return old.hp end old = game.monsters()[1] old:dismiss()", "is gone"},
        {"if old then old:drop() end old = e.target:pack()[2] old:destroy()", "is gone"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        stage_with(each_turn(cases[i][0]));
        const char *log = play_unchecked("wait\nwait");
        assert_contains(log, "init.lua:2: ");
        assert_contains(log, cases[i][1]);
    }
}

TEST(a_mod_cannot_break_the_libraries_of_others)
{
    use_data(FOLDER_WITH("mods/a/init.lua", "game.add_gold = nil math.max = nil secret = 1",
                         "mods/b/init.lua", each_turn("game.add_gold(math.max(secret or 7))")));
    stage("### #@# ###", "");
    play("wait");
    assert_int_equal(game->world.gold, 7);
}

TEST(a_pattern_that_cannot_run_away_is_let_through)
{
    const char *script =
        "local y, m, d, h, n, s = ('2027-01-02 12:30:45'):match('(%d+)-(%d+)-(%d+) "
        "(%d+):(%d+):(%d+)')\n"
        "assert(y == '2027' and s == '45')\n"
        "assert(('one,two,three,four,five,six,seven,eight'):match(('(.-),'):rep(7) .. '(.*)') == "
        "'one')\n"
        "local count = 0\n"
        "for word in ('some words '):rep(2000):gmatch('%f[%a]%a+') do count = count + 1 end\n"
        "assert(count == 4000 and ('a+b'):find('+', 1, true) == 2)\n";
    assert_string_equal(run_game(HOME_WITH("mods/m/init.lua", script), "check", "").err, "");
    assert_check_fails("\nstring.format('\\0%p', 'text')", "2");
}

RUN_TESTS(CASE(a_pattern_that_cannot_run_away_is_let_through),
          CASE(nothing_reaches_outside_the_game),
          CASE(check_names_the_line_of_a_script_that_cannot_load),
          CASE(check_stops_runaways_and_names_their_line),
          CASE(in_play_a_runaway_is_logged_and_the_run_goes_on),
          CASE(events_that_set_each_other_off_are_stopped),
          CASE(a_listener_that_hoards_memory_does_not_starve_the_rest),
          CASE(ordinary_text_work_is_no_runaway), CASE(a_mods_text_cannot_carry_an_escape),
          CASE(bad_arguments_are_lua_errors), CASE(a_mod_cannot_break_the_libraries_of_others))
