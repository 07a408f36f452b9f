// Long seeded play with every team and terrain. At each turn the invariants and the forecast hold,
// nobody is stuck, and a twin that is saved and loaded again stays the same.
#include "support/forecast_check.h"

#include "tsubomori/app/truth.h"
#include "tsubomori/pilot/bot.h"
#include "tsubomori/rules/footing.h"
#include "tsubomori/rules/teams.h"
#include "tsubomori/rules/terrain.h"
#include "tsubomori/rules/threats.h"
#include "tsubomori/save/snapshot.h"
#include "tsubomori/script/script.h"

enum { TURNS_PER_GAME = 600, PATIENCE = 100, ROOM_TO_ROAM = 12 };

// The last two tiles that a monster stood on, and how long it has kept to them with no excuse.
typedef struct {
    CreatureId id;
    Point tiles[2];
    int turns;
} Rut;

static Rut ruts[MAX_CREATURES];

static struct {
    long turns, watched, by_team[TEAM_WILD + 1], on_terrain[MAX_TERRAINS], messages[MSG_BUILT_IN];
} seen;

static void require(bool holds, const char *rule, Point at)
{
    if (holds)
        return;
    print_world(game, stderr);
    fail_msg("%s, at %d %d", rule, at.x, at.y);
}

static bool keeps_its_place(const Creature *one)
{
    return !creature_can_act(one) || one->job != JOB_NONE || one->team == TEAM_NEUTRAL ||
           creature_has(one, TRAIT_STILL) || creature_is(one, STATUS_ROOTED);
}

// Fighting, dodging or following, or queueing to: joined to the cause by a chain of monsters.
static void mark_engaged(Point from, bool engaged[])
{
    for (int i = 0; i < monster_count(); i++) {
        if (!engaged[i] && point_distance(monster(i)->at, from) <= 2) {
            engaged[i] = true;
            mark_engaged(monster(i)->at, engaged);
        }
    }
}

// It may have to queue, or pace at the edge of a chasm.
static bool is_in_a_standoff(const Creature *one)
{
    for (int i = 0; i < monster_count(); i++)
        if ((monster(i) == one || (one->pack != NO_ID && monster(i)->pack == one->pack)) &&
            choose_enemy(game, monster(i)))
            return true;
    return false;
}

static bool is_with_its_leader(const Creature *one)
{
    for (const Creature *older = monster(0); older < one; older++)
        if (one->pack != NO_ID && older->pack == one->pack && creature_can_act(older))
            return point_distance(older->at, one->at) <= 3;
    return false;
}

// An ally needs a way to the hero, and anyone else some room.
static bool has_somewhere_to_go(const Creature *one)
{
    const Floor *floor = &game->world.floor;
    Flood flood;
    flood_start(&flood, one->at);
    int room = 0;
    for (FloodTile tile; flood_next(&flood, &tile);) {
        const bool is_avoided = terrain_is_avoided_by(terrain_at(game, tile.at), one);
        const Creature *there = creature_at(&game->world, tile.at);
        if (creature_is_ally(one) ? creature_is_hero(there) : room == ROOM_TO_ROAM)
            return true;
        if (tile.steps == 0 || (!(there && !creature_is_hero(there) &&
                                  (keeps_its_place(there) || is_in_a_standoff(there))) &&
                                !is_avoided)) {
            room += !there;
            flood_spread(&flood, &tile, floor_steps(floor, tile.at, creature_gait(one)));
        }
    }
    return false;
}

static void follow_ruts(void)
{
    bool engaged[MAX_CREATURES] = {0};
    mark_engaged(hero()->at, engaged);
    for (int i = 0; i < game->world.threat_count; i++) {
        mark_engaged(game->world.threats[i].at, engaged);
        mark_engaged(creature_find(&game->world, game->world.threats[i].by)->at, engaged);
    }
    for (int i = 0; i < monster_count(); i++)
        for (int other = 0; other < monster_count(); other++)
            if (hostile(monster(i), monster(other)) &&
                point_distance(monster(i)->at, monster(other)->at) <= 2)
                mark_engaged(monster(i)->at, engaged);
    for (int i = 0; i < monster_count(); i++) {
        const Creature *one = monster(i);
        Rut *rut = &ruts[i];
        const bool moved_on = rut->id != one->id || (!point_equal(one->at, rut->tiles[0]) &&
                                                     !point_equal(one->at, rut->tiles[1]));
        if (rut->id != one->id || !point_equal(one->at, rut->tiles[0]))
            *rut = (Rut){one->id, {one->at, rut->tiles[0]}, rut->turns};
        const bool is_free = !engaged[i] && !keeps_its_place(one) && !is_in_a_standoff(one) &&
                             !is_with_its_leader(one) &&
                             threat_state(&game->world, one) == THREAT_NONE;
        seen.watched += is_free;
        rut->turns = !moved_on && is_free && has_somewhere_to_go(one) ? rut->turns + 1 : 0;
        require(rut->turns <= PATIENCE, "it is stuck", one->at);
    }
}

static void check_world(void)
{
    const World *world = &game->world;
    const char *fault = world_fault(world, game->content);
    require(!fault, fault, hero()->at);
    for (const Creature *one = world->creatures; one < world->creatures + world->creature_count;
         one++) {
        require(game_is_over(game) || floor_supports(&world->floor, one->at, creature_gait(one)),
                "it stands where it cannot", one->at);
        seen.by_team[one->team] += !creature_is_hero(one);
        const Rect near = rect_around(one->at, 1);
        for (Point p = rect_first(near); rect_holds(near, p); p = rect_next(near, p))
            seen.on_terrain[tile_at(&world->floor, p)->terrain]++;
    }
    require(world->floor.shut_in_turns <= game->content->rules.shut_in_turns,
            "the hero stays shut in", hero()->at);
    for (const Event *event = game->events.at; event < game->events.at + game->events.count;
         event++) {
        require(event->message != MSG_SCRIPT_FAILED, event->text, hero()->at);
        if (event->message < MSG_BUILT_IN)
            seen.messages[event->message]++;
    }
}

static void require_same_lines(char *ours, char *theirs)
{
    while (ours && theirs) {
        const char *line = strsep(&ours, "\n");
        const char *other = strsep(&theirs, "\n");
        if (strcmp(line, other) != 0)
            require(false, format("a reload made\n%s\nof\n%s", other, line), hero()->at);
    }
}

// Gives the twin the command that the game has just had, then saves it and loads it again.
static void check_twin(Game *twin, const Command *command)
{
    Buffer straight = {0};
    Buffer saved = {0};
    snapshot_write(game, (RunNotes){0}, &straight);
    if (command) {
        assert_int_equal(game_step(twin, command), MSG_NONE);
        snapshot_write(twin, (RunNotes){0}, &saved);
        require(twin->events.count == game->events.count, "a reload changed the log", hero()->at);
    }
    memset(&twin->world, 0, sizeof twin->world);
    const Loaded loaded = snapshot_read(twin, straight.bytes, straight.size);
    require(loaded.result == LOAD_FINE, loaded.fault.bytes, hero()->at);
    require_same_lines(straight.bytes, saved.bytes);
    buffer_free(&straight);
    buffer_free(&saved);
}

static void play_a_game(Rng *rng)
{
    game_start(game, rng_next(rng), kind_of(CATALOG_DUNGEONS, "wilds"));
    if (rng_percent(rng, 50))
        go_deep_with_anything(rng);
    hero()->hp = hero()->max_hp = 1000;
    game->world.gold = rng_below(rng, 300);
    Game *twin = scripted_game_create(game->content, &(Problems){0});
    check_twin(twin, NULL);
    Bot *bot = bot_create(rng_percent(rng, 50) ? BOT_CAREFUL : BOT_RECKLESS);
    const int whim = 20 + 40 * rng_below(rng, 3);
    memset(ruts, 0, sizeof ruts);
    while (game->world.turn < TURNS_PER_GAME && !game_is_over(game)) {
        const Command command =
            rng_percent(rng, whim) ? random_command(rng) : bot_decide(bot, game);
        if (command_refusal(game, &command) != MSG_NONE)
            continue;
        const int turn = game->world.turn;
        play_against_forecast(&command, rng);
        check_world();
        check_twin(twin, &command);
        if (game->world.turn > turn && !game_is_over(game))
            follow_ruts();
    }
    seen.turns += game->world.turn;
    bot_destroy(bot);
    scripted_game_destroy(twin);
}

static bool has_met_everything(void)
{
    bool all = seen.messages[MSG_SAYS] > 0 && seen.messages[MSG_THREAT_LANDS] > 0;
    for (Team team = 0; team <= TEAM_WILD; team++)
        all &= seen.by_team[team] > 0;
    for (TerrainKind kind = TERRAIN_WALL; kind < content_count(game->content, CATALOG_TERRAINS);
         kind++)
        all &= seen.on_terrain[kind] > 0;
    return all;
}

TEST(all_holds_among_every_team_and_terrain)
{
    use_data(WILDS);
    Rng rng = rng_seeded(1, 0);
    const int turns = test_scale(5000, 1000000);
    while (seen.turns < turns || !has_met_everything()) {
        assert_true(seen.turns < turns + 50000);
        play_a_game(&rng);
    }
    print_message("%ld turns, %ld of a free monster; %ld talks, %ld times shut in\n", seen.turns,
                  seen.watched, seen.messages[MSG_SAYS], seen.messages[MSG_SHUT_IN]);
    report_forecasts();
}

RUN_TESTS(CASE(all_holds_among_every_team_and_terrain))
