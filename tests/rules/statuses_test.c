// What each status does, to the hero and to a monster.
#include "trial.h"

#include "tsubomori/rules/status.h"

enum { TURNS = 20 };

// A monster stands `distance` tiles east of the hero. Creature 0 is the hero, and 1 the monster.
static void afflict(int creature, Status status, const char *id, int distance)
{
    stage_trial(1, format("monster = %s, at %d 3, hp 900\nitem = map_scroll, in pack\n"
                          "trap = spike_trap, at 2 2",
                          id, 2 + distance));
    assert_true(status_inflict(game, &game->world.creatures[creature], status, TURNS));
}

static int blows_taken(const char *lines)
{
    int count = 0;
    for (const char *log = play(lines); (log = strstr(log, "hits you")); log++)
        count++;
    return count;
}

static int first_blow(void)
{
    for (int i = 0; i < game->events.count; i++)
        if (game->events.at[i].kind == EVENT_BLOW)
            return game->events.at[i].n;
    return 0;
}

static void sleeps(Status status)
{
    afflict(0, status, "moss_slime", 1);
    assert_int_equal(blows_taken("wait"), TURNS);
    afflict(1, status, "moss_slime", 1);
    assert_int_equal(blows_taken("attack\nattack"), 0);
}

static void paralyses(Status status)
{
    afflict(0, status, "moss_slime", 4);
    assert_int_equal(blows_taken("wait"), 1);
    assert_int_equal(game->world.turn, 4);
    afflict(1, status, "moss_slime", 1);
    assert_int_equal(blows_taken("wait\nwait"), 0);
    assert_int_equal(blows_taken("attack"), 1);
}

static void confuses(Status status)
{
    afflict(0, status, "strangler_vine", 14);
    play("move e\nmove e\nmove e\nmove e\nmove e\nmove e");
    assert_true(hero()->at.x < 8);
    afflict(1, status, "moss_slime", 1);
    assert_true(blows_taken("wait\nwait\nwait\nwait\nwait\nwait") < 4);
}

static void blinds(Status status)
{
    afflict(0, status, "moss_slime", 1);
    assert_false(view_creature_at(game, monster(0)->at).seen);
    assert_contains(play("use g"), "refused: You cannot see");
    afflict(1, status, "reed_archer", 5);
    assert_lacks(play("wait\nwait\nwait\nwait"), "arrow");
}

static void seals(Status status)
{
    afflict(0, status, "moss_slime", 5);
    assert_contains(play("use g"), "refused: You are sealed");
    assert_contains(play("use d"), "refused: You are sealed");
    afflict(1, status, "chestnut_burr", 1);
    assert_lacks(play("attack"), "pricks");
}

static void slows(Status status)
{
    afflict(0, status, "moss_slime", 1);
    assert_int_equal(blows_taken("wait\nwait"), 4);
    afflict(1, status, "moss_slime", 1);
    assert_int_equal(blows_taken("wait\nwait"), 1);
    status_inflict(game, monster(0), STATUS_FAST, TURNS);
    assert_int_equal(monster(0)->statuses, 0);
}

static void hastens(Status status)
{
    afflict(0, status, "moss_slime", 1);
    assert_int_equal(blows_taken("wait\nwait"), 1);
    afflict(1, status, "moss_slime", 1);
    assert_int_equal(blows_taken("wait\nwait"), 4);
}

static void poisons(Status status)
{
    for (int who = 0; who < 2; who++) {
        afflict(who, status, "kappa", 16);
        play("wait\nwait\nwait");
        assert_int_equal(game->world.creatures[who].hp,
                         before.creatures[who].hp - 3 * rules()->poison_damage);
    }
}

static void emboldens(Status status)
{
    for (int who = 0; who < 2; who++) {
        afflict(who, status, "shop_guard", 1);
        play(who == 0 ? "attack" : "wait");
        const Creature *creatures = game->world.creatures;
        const int attack =
            (creature_attack(game, &creatures[who]) * rules()->might_ratio + 50) / 100;
        const int defense = creature_defense(game, &creatures[1 - who]);
        assert_int_equal(first_blow(), max_int(1, attack_after_defense(rules(), attack, defense)));
    }
}

static void guards(Status status)
{
    for (int who = 0; who < 2; who++) {
        afflict(who, status, "dozing_boar", 1);
        play(who == 0 ? "wait" : "attack");
        const Creature *creatures = game->world.creatures;
        const int plain = attack_after_defense(rules(), creature_attack(game, &creatures[1 - who]),
                                               creature_defense(game, &creatures[who]));
        assert_int_equal(first_blow(), max_int(1, plain * rules()->guard_ratio / 100));
    }
}

static void frightens(Status status)
{
    afflict(1, status, "moss_slime", 1);
    assert_int_equal(blows_taken("wait\nwait"), 0);
    assert_int_equal(point_distance(monster(0)->at, hero()->at), 3);
}

static void roots(Status status)
{
    afflict(0, status, "moss_slime", 1);
    assert_contains(play("move s"), "refused: You are rooted");
    assert_contains(play("move e"), "You hit");
    afflict(1, status, "moss_slime", 2);
    assert_int_equal(blows_taken("wait\nwait"), 0);
    assert_int_equal(blows_taken("move e"), 1);
}

static void lifts(Status status)
{
    afflict(0, status, "moss_slime", 9);
    assert_contains(play("move n"), "You pass over");
    afflict(1, status, "moss_slime", 9);
    assert_int_equal(creature_gait(monster(0)), GAIT_FLY);
}

static void hides(Status status)
{
    afflict(0, status, "moss_slime", 1);
    assert_int_equal(blows_taken("wait\nwait"), 0);
    afflict(1, status, "moss_slime", 1);
    assert_contains(play("wait"), "Something hits you");
}

TEST(each_status_does_what_it_says)
{
    static void (*const trials[BASIC_STATUSES])(Status) = {
        [STATUS_SLEEP] = sleeps,     [STATUS_CONFUSION] = confuses, [STATUS_PARALYSIS] = paralyses,
        [STATUS_BLINDNESS] = blinds, [STATUS_SEALED] = seals,       [STATUS_SLOW] = slows,
        [STATUS_FAST] = hastens,     [STATUS_POISON] = poisons,     [STATUS_MIGHT] = emboldens,
        [STATUS_GUARD] = guards,     [STATUS_FEAR] = frightens,     [STATUS_ROOTED] = roots,
        [STATUS_FLOATING] = lifts,   [STATUS_INVISIBLE] = hides,
    };
    for (Status status = 0; status < BASIC_STATUSES; status++) {
        assert_non_null(trials[status]);
        trials[status](status);
    }
}

TEST(each_status_ends_on_time_and_is_not_prolonged)
{
    for (Status status = 0; status < BASIC_STATUSES; status++) {
        afflict(1, status, "moss_slime", 14);
        assert_false(status_inflict(game, monster(0), status, 2 * TURNS));
        for (int turn = 0; turn < TURNS; turn++) {
            assert_true(creature_is(monster(0), status));
            play("wait");
        }
        assert_false(creature_is(monster(0), status));
    }
}

RUN_TESTS(CASE(each_status_does_what_it_says), CASE(each_status_ends_on_time_and_is_not_prolonged))
