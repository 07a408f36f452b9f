// Long seeded play among many monsters that cannot die.
#include "support/dummies.h"

#include "tsubomori/app/truth.h"
#include "tsubomori/rules/skills.h"
#include "tsubomori/rules/teams.h"

enum { TURNS_PER_FLOOR = 400, PATIENCE = 40 };

// The last two tiles that a monster stood on, and how long it has kept to them with no excuse.
typedef struct {
    Point tiles[2];
    int turns;
} Rut;

// Fighting the hero, or queueing to: joined to the hero by a chain of monsters, or within reach.
static void mark_engaged(Point from, bool engaged[])
{
    for (int i = 0; i < monster_count(); i++) {
        if (!engaged[i] && point_distance(monster(i)->at, from) <= 2) {
            engaged[i] = true;
            mark_engaged(monster(i)->at, engaged);
        }
    }
}

static void follow_ruts(Rut ruts[])
{
    bool engaged[MAX_CREATURES] = {0};
    mark_engaged(hero()->at, engaged);
    for (int i = 0; i < monster_count(); i++) {
        const Point at = monster(i)->at;
        Rut *rut = &ruts[i];
        const bool moved_on = !point_equal(at, rut->tiles[0]) && !point_equal(at, rut->tiles[1]);
        if (!point_equal(at, rut->tiles[0])) {
            rut->tiles[1] = rut->tiles[0];
            rut->tiles[0] = at;
        }
        rut->turns = moved_on || engaged[i] ? 0 : rut->turns + 1;
        if (rut->turns > PATIENCE) {
            print_world(game, stderr);
            fail_msg("seed %d: stuck at %d %d", (int)game->world.seed, at.x, at.y);
        }
    }
}

static void check_footing(const Point before[], int count_before)
{
    assert_true(monster_count() >= count_before);
    for (int i = 0; i < monster_count(); i++) {
        const Creature *one = monster(i);
        assert_ptr_equal(creature_at(&game->world, one->at), one);
        assert_true(floor_supports(&game->world.floor, one->at, creature_gait(one)));
        assert_true(i >= count_before || point_distance(before[i], one->at) <= 2);
    }
}

static void play_floor(int seed)
{
    game_start(game, seed, kind_of(CATALOG_DUNGEONS, "range"));
    hero()->hp = hero()->max_hp = MAX_STAT;
    for (int i = 0; i < monster_count(); i++)
        monster(i)->slumber = SLUMBER_AWAKE;
    Rng rng = rng_seeded(seed, 1);
    Rut ruts[MAX_CREATURES] = {0};
    Command command = {.kind = COMMAND_WAIT};
    while (game->world.turn < TURNS_PER_FLOOR) {
        Point before[MAX_CREATURES];
        const int count = monster_count();
        for (int i = 0; i < count; i++)
            before[i] = monster(i)->at;
        // Some heroes stand still and some roam. A step never strikes, so nobody dies.
        command.kind = rng_percent(&rng, seed % 4 * 33) ? COMMAND_STEP : COMMAND_WAIT;
        if (rng_percent(&rng, 15) || command_refusal(game, &command) != MSG_NONE)
            command.direction = (Direction)rng_below(&rng, DIR_COUNT);
        if (game_step(game, &command) != MSG_NONE)
            continue;
        check_footing(before, count);
        follow_ruts(ruts);
    }
    assert_null(world_fault(&game->world, game->content));
}

TEST(nobody_shares_a_tile_vanishes_or_stays_stuck)
{
    use_dummies("");
    for (int seed = 0; seed < test_scale(20000, 1000000) / TURNS_PER_FLOOR; seed++)
        play_floor(seed);
}

static Point random_ground_near(Rng *rng, Point centre, int radius)
{
    for (;;) {
        Point at = centre;
        at.x += rng_in(rng, (Range){-radius, radius});
        at.y += rng_in(rng, (Range){-radius, radius});
        if (floor_supports(&game->world.floor, at, GAIT_WALK) && !creature_at(&game->world, at))
            return at;
    }
}

// The test above excuses whoever is near the hero, so this one looks at just those.
TEST(a_lone_hunter_reaches_the_hero_round_any_corner)
{
    use_dummies("");
    const DungeonKind range = kind_of(CATALOG_DUNGEONS, "range");
    game->content->dungeons[range].monsters = (Range){0, 0};
    game->content->dungeons[range].arrival_turns = 0;
    const Command wait = {.kind = COMMAND_WAIT};
    for (int seed = 0; seed < test_scale(500, 20000); seed++) {
        Rng rng = rng_seeded(seed, 2);
        game_start(game, seed, range);
        creature_put(&game->world, hero(), random_ground_near(&rng, hero()->at, 20));
        const Point start = random_ground_near(&rng, hero()->at, seed % 2 ? 2 : 9);
        const Creature *hunter = creature_create(&game->world, game->content,
                                                 kind_of(CATALOG_MONSTERS, "dummy"), 1, start);
        if (!senses(game, hunter, hero()))
            continue;
        while (hero()->hp == hero()->max_hp && game->world.turn < TURNS_PER_FLOOR)
            game_step(game, &wait);
        if (hero()->hp == hero()->max_hp) {
            print_world(game, stderr);
            fail_msg("seed %d: it never arrived from %d %d", seed, start.x, start.y);
        }
    }
}

RUN_TESTS(CASE(nobody_shares_a_tile_vanishes_or_stays_stuck),
          CASE(a_lone_hunter_reaches_the_hero_round_any_corner))
