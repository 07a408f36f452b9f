// Listeners, the order of things, and the store.
#include "support/dummies.h"

static const char *stored_text(void)
{
    assert_int_equal(game->world.store_count, 1);
    return game->world.store[0].text;
}

static void run_once(const char *statements)
{
    use_dummies(format("game.on('floor_entered', function(e) %s end)", statements));
    stage("### #@# ###", "");
    for (int i = 0; i < game->events.count; i++)
        if (game->events.at[i].text)
            fail_msg("%s", game->events.at[i].text);
}

TEST(tables_are_walked_in_a_fixed_order)
{
    run_once("local t, s = {pear = 1, [10] = 1, apple = 1, [2] = 1, [true] = 1, fig = 1}, ''\n"
             "for k in pairs(t) do s = s .. tostring(k) .. ' ' t.fig = nil end\n"
             "for k in next, t do s = s .. tostring(k) .. ' ' end store.s = s");
    assert_string_equal(stored_text(), "true 2 10 apple pear true 2 10 apple pear ");
    run_once("store.s = select(2, pcall(pairs, {[{}] = 1}))");
    assert_contains(stored_text(), "no fixed order");
}

TEST(sorting_is_stable)
{
    run_once("local t = {'bb', 'c', 'aa', 'a', 'cc', 'b'}\n"
             "table.sort(t, function(x, y) return #x < #y end) store.s = table.concat(t, ' ')");
    assert_string_equal(stored_text(), "c a b bb aa cc");
}

TEST(scripts_draw_from_the_games_stream)
{
    use_dummies("game.on('turn_ended', function() game.add_gold(math.random(1000000)) end)");
    int gold[3];
    for (int run = 0; run < 3; run++) {
        stage_seeded(run / 2, "### #@# ###", "");
        play("wait");
        gold[run] = game->world.gold;
    }
    assert_int_equal(gold[0], gold[1]);
    assert_int_not_equal(gold[0], gold[2]);
}

static const char *appending(int digit, const char *priority)
{
    return format(
        "game.on('turn_ended', function() game.add_gold(game.state().gold * 9 + %d) end%s)\n",
        digit, priority);
}

TEST(listeners_go_by_priority_and_then_by_mod_name)
{
    use_data(FOLDER_WITH(
        "mods/b/init.lua", format("%s%s", appending(4, ""), appending(1, ", 5")), "mods/a/init.lua",
        format("%s%s%s", appending(5, ", -1"), appending(2, ""), appending(3, ""))));
    stage("### #@# ###", "");
    play("wait");
    assert_int_equal(game->world.gold, 12345);
}

static int damage_taken_with(const char *script)
{
    use_dummies(script);
    stage("#### #@.# ####", "[things]\nmonster = dummy, at 2 1\n");
    play_unchecked("wait");
    return 500 - hero()->hp;
}

TEST(damage_can_be_changed_or_cancelled_beforehand)
{
    assert_int_equal(damage_taken_with(""), 1);
    assert_int_equal(
        damage_taken_with("game.on('before_damage', function(e) e.amount = e.amount * 3 end)"
                          "game.on('before_damage', function(e) e.amount = e.amount + 4 end, 1)"),
        15);
    assert_int_equal(
        damage_taken_with("game.on('before_damage', function(e) e.cancelled = true end)"
                          "game.on('before_damage', function() store.later = 1 end)"
                          "game.on('after_damage', function() store.after = 1 end)"),
        0);
    assert_int_equal(game->world.store_count, 0);
    assert_int_equal(damage_taken_with("game.on('before_damage', function(e) e.amount = -9 end)"),
                     0);
    assert_int_equal(damage_taken_with("game.on('before_damage', function(e) e.amount = {} end)"),
                     1);
    assert_int_equal(damage_taken_with("game.on('after_damage', function(e) e.amount = 9 end)"), 1);
}

TEST(the_store_keeps_simple_values_within_limits)
{
    run_once(
        "store.n, store.b, store.s, store.gone = 1 << 40, false, 'text', 1 store.gone = nil\n"
        "local keys = '' for k in pairs(store) do keys = keys .. k end\n"
        "assert(keys == 'bns' and store.n == 1 << 40 and store.b == false and store.s == 'text')\n"
        "local function set(k, v) store[k] = v end\n"
        "assert(not (pcall(set, 't', {}) or pcall(set, 'f', 0.5) or pcall(set, 1, 1)))\n"
        "assert(not (pcall(set, 's', ('x'):rep(96)) or pcall(set, ('k'):rep(96), 1)))\n"
        "for i = 1, 600 do pcall(set, 'k' .. i, i) end");
    assert_int_equal(game->world.store_count, MAX_STORE_ENTRIES);
}

TEST(each_mod_has_its_own_store_inside_the_world)
{
    static const char counter[] =
        "game.on('turn_ended', function() store.n = (store.n or 0) + 1 end)";
    use_data(FOLDER_WITH("mods/a/init.lua", counter, "mods/b/init.lua", counter));
    stage("### #@# ###", "");
    play("wait\nwait");
    assert_int_equal(game->world.store_count, 2);
    assert_string_equal(game->world.store[1].key, "b/n");
    assert_int_equal(game->world.store[1].number, 2);
    stage("### #@# ###", "");
    assert_int_equal(game->world.store_count, 0);
}

TEST(only_events_with_a_listener_reach_lua)
{
    use_dummies("game.on('trap_sprung', error)");
    assert_false(game_listens(game, TRIGGER_MOVED) || game_listens(game, TRIGGER_TURN_ENDED));
    assert_true(game_listens(game, TRIGGER_TRAP_SPRUNG));
}

RUN_TESTS(CASE(tables_are_walked_in_a_fixed_order), CASE(sorting_is_stable),
          CASE(scripts_draw_from_the_games_stream),
          CASE(listeners_go_by_priority_and_then_by_mod_name),
          CASE(damage_can_be_changed_or_cancelled_beforehand),
          CASE(the_store_keeps_simple_values_within_limits),
          CASE(each_mod_has_its_own_store_inside_the_world),
          CASE(only_events_with_a_listener_reach_lua))
