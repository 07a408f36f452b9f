// Moving all at once, with rollback.
#include "support/dummies.h"

enum { MAX_PATH = 90 };

// A corridor, from the hero's end, and which place in the queue each monster has.
static Point path[MAX_PATH];
static int place_of[MAX_PATH];

// Digs a corridor by letters for the directions, and lines monsters up in it in a shuffled order.
static void line_up(const char *moves, int hero_place, int first_place, int count, uint64_t seed)
{
    enum { WIDTH = 94, HEIGHT = 16 };
    char *rows = format("%*s", (WIDTH + 1) * HEIGHT, "");
    for (int y = 0; y < HEIGHT; y++)
        memset(&rows[y * (WIDTH + 1)], '#', WIDTH);
    path[0] = (Point){1, HEIGHT / 2};
    for (int i = 0; moves[i]; i++)
        path[i + 1] = point_step(path[i], names_find(&direction_names, format("%c", moves[i])));
    for (size_t i = 0; i <= strlen(moves); i++)
        rows[path[i].y * (WIDTH + 1) + path[i].x] = ',';

    Rng rng = rng_seeded(seed, 0);
    for (int i = 0; i < count; i++) {
        const int other = rng_below(&rng, i + 1);
        place_of[i] = place_of[other];
        place_of[other] = first_place + i;
    }
    const char *rest =
        format("[hero]\nat = %d %d\nhp = 500\n[things]\n", path[hero_place].x, path[hero_place].y);
    for (int i = 0; i < count; i++)
        rest =
            format("%smonster = dummy, at %d %d\n", rest, path[place_of[i]].x, path[place_of[i]].y);
    stage_seeded(seed, rows, rest);
}

static void assert_advanced(int steps)
{
    for (int i = 0; i < monster_count(); i++)
        assert_point(monster(i)->at, path[place_of[i] - steps].x, path[place_of[i] - steps].y);
}

static const char *const corridors[] = {
    "eeeeeeeeeeeeeeeeeeeeeeeeeeee", "eeeeeeeennneeeessssseeeennee", "eeeeeeneneneneesesesesesesese",
    "eeeeeeeeesssswwwwwsseeeeeeee", "eennnneessssssseennnnnneesss"};

TEST(a_queue_advances_and_stops_as_one_in_any_order)
{
    use_dummies("");
    for (int corridor = 0; corridor < COUNT_OF(corridors); corridor++) {
        for (int seed = 0; seed < test_scale(12, 200); seed++) {
            const int gap = 2 + seed % 12;
            line_up(corridors[corridor], 0, 1 + gap, 12, seed);
            for (int turn = 1; turn <= gap + 5; turn++) {
                play("wait");
                assert_advanced(min_int(turn, gap));
            }
            assert_int_equal(hero()->hp, 495);
        }
    }
}

TEST(a_queue_follows_a_retreating_hero)
{
    use_dummies("");
    for (int corridor = 0; corridor < COUNT_OF(corridors); corridor++) {
        for (int seed = 0; seed < test_scale(12, 200); seed++) {
            line_up(corridors[corridor], 16, 17, 10, seed);
            for (int step = 1; step <= 16; step++) {
                play(format("move %s",
                            direction_names.at[direction_toward(hero()->at, path[16 - step])]));
                assert_advanced(step);
                if (step % 4 == seed % 6)
                    play("wait\nwait");
                assert_advanced(step);
            }
        }
    }
}

TEST(a_very_long_queue_closes_up_when_its_head_dies)
{
    use_dummies("");
    line_up(memset(format("%88s", ""), 'e', 88), 0, 3, 80, 1);
    play("face e\nwait\nwait\nwait");
    assert_advanced(2);
    creature_at(&game->world, path[1])->hp = 1;
    play("attack");
    assert_int_equal(monster_count(), 79);
    for (int place = 1; place <= 79; place++)
        assert_non_null(creature_at(&game->world, path[place]));
}

TEST(monsters_that_meet_head_on_turn_round_and_never_swap)
{
    use_dummies("");
    for (int gap = 0; gap < 4; gap++) {
        stage(
            "################ #@############## ################ #,,,,,,,,,,,,,,# ################",
            format("[things]\nmonster = dummy, at 6 3, facing e\n"
                   "monster = dummy, at %d 3, facing w\n",
                   7 + gap));
        for (int turn = 0; turn < 60; turn++) {
            play("wait");
            assert_true(monster(0)->at.x < monster(1)->at.x);
            if (turn == 5 && gap % 2 == 0)
                assert_true(monster(1)->at.x - monster(0)->at.x > 6);
        }
    }
}

TEST(a_hunter_and_a_wanderer_part_whichever_is_older)
{
    static const char *const things[] = {"monster = dummy, at 9 1, facing w\n",
                                         "monster = dummy, at 8 1, facing e\n"};
    use_dummies("");
    for (int hunter = 0; hunter < 2; hunter++) {
        stage("############## #@,,,,,,,,,,,# ##############",
              format("[things]\n%s%s", things[hunter], things[1 - hunter]));
        monster(hunter)->mind.hunting = true;
        monster(hunter)->mind.last_seen = hero()->at;
        play("wait\nwait\nwait");
        assert_point(monster(hunter)->at, 11, 1);
        assert_point(monster(1 - hunter)->at, 6, 1);
    }
}

TEST(the_older_monster_wins_a_tile_that_two_want)
{
    use_dummies("");
    stage("##### #,,,# ##,## ##@## #####",
          "[things]\nmonster = dummy, at 3 1\nmonster = dummy, at 1 1\n");
    play("wait");
    assert_point(monster(0)->at, 2, 1);
    assert_point(monster(1)->at, 1, 1);
}

RUN_TESTS(CASE(a_queue_advances_and_stops_as_one_in_any_order),
          CASE(a_queue_follows_a_retreating_hero),
          CASE(a_very_long_queue_closes_up_when_its_head_dies),
          CASE(monsters_that_meet_head_on_turn_round_and_never_swap),
          CASE(a_hunter_and_a_wanderer_part_whichever_is_older),
          CASE(the_older_monster_wins_a_tile_that_two_want))
