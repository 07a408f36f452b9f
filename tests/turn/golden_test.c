// Pins play. Whole games and a catalogue of floors, on data that never changes, must come out as
// golden/pins.txt says for as long as RULES_VERSION stays. Once that has been raised, run this test
// with TSUBOMORI_PIN=1 to write the file anew.
#include "support/stage.h"

#include "tsubomori/base/hash.h"
#include "tsubomori/dungeon/dungeon.h"
#include "tsubomori/pilot/bot.h"
#include "tsubomori/save/recording.h"

#include <inttypes.h>
#include <stdlib.h>

#define GOLDEN PROJECT_FOLDER "/tests/turn/golden"

enum { COMMANDS_ON_A_LINE = 40, SEEDS_FOR_EACH_FLOOR = 8, WILD_COMMANDS = 200 };

typedef enum { CAREFUL, RECKLESS, WILD } Player;

// A wild game is random play with a full pack, deep down. It reaches what no bot would do.
static const struct {
    const char *dungeon;
    int seed, count;
    Player player;
} games[] = {{"well", 4, 2, CAREFUL},  {"well", 1, 3, RECKLESS},    {"kiln", 1, 2, CAREFUL},
             {"abyss", 1, 1, CAREFUL}, {"tutorial", 1, 1, CAREFUL}, {"abyss", 100, 30, WILD}};

static uint64_t mix(uint64_t hash, const int *numbers, size_t size)
{
    return hash_bytes(hash, numbers, size);
}

#define MIX(hash, ...) mix(hash, (const int[]){__VA_ARGS__}, sizeof((const int[]){__VA_ARGS__}))

// Of what play decides, and not of how it is stored or told.
static uint64_t hash_things(uint64_t hash)
{
    const World *world = &game->world;
    hash = hash_bytes(hash, &world->rng.state, sizeof world->rng.state);
    hash =
        MIX(hash, world->turn, world->depth, world->gold, world->exp, world->belly, world->outcome);
    for (const Creature *one = world->creatures; one < world->creatures + world->creature_count;
         one++)
        hash = MIX(hash, one->kind, one->level, one->at.x, one->at.y, one->hp, one->attack,
                   one->defense, (int)one->statuses, one->slumber);
    for (const Item *item = world->items; item < world->items + world->item_count; item++)
        hash = MIX(hash, item->kind, item->place.kind, item->place.at.x, item->place.at.y,
                   item->amount, item->plus, item->cursed, world->lore[item->kind].known);
    return hash;
}

static uint64_t hash_floor(uint64_t hash)
{
    const Floor *floor = &game->world.floor;
    const Rect all = floor_bounds(floor);
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p))
        hash = MIX(hash, terrain_symbols[tile_at(floor, p)->terrain], floor_trap(floor, p),
                   floor_is_stairs(floor, p));
    return hash_things(hash);
}

static void write_catalogue(Buffer *out)
{
    World *world = &game->world;
    for (DungeonKind kind = 0; kind < content_count(game->content, CATALOG_DUNGEONS); kind++) {
        for (int depth = 1; depth <= game->content->dungeons[kind].floors; depth++) {
            uint64_t hash = HASH_START;
            for (int seed = 1; seed <= SEEDS_FOR_EACH_FLOOR; seed++) {
                world_begin(world, game->content, seed, kind);
                world->depth = depth;
                dungeon_generate(world, game->content);
                hash = hash_floor(hash);
            }
            buffer_printf(out, "floor %s %d %016" PRIx64 "\n",
                          content_id(game->content, CATALOG_DUNGEONS, kind), depth, hash);
        }
    }
}

// The commands are pinned with the games, so that the bots are free to change.
static bool next_command(const char **pinned, Command *command)
{
    *pinned += strspn(*pinned, " ");
    if (**pinned == '=')
        *pinned = strchr(*pinned, '\n') + 1;
    *pinned += strspn(*pinned, " ");
    const size_t size = strcspn(*pinned, " \n");
    const char *word = *pinned;
    *pinned += size;
    return command_read(word, size, command);
}

// With `pinned` NULL, the player decides.
static void write_game(Buffer *out, const char *dungeon, int seed, Player player,
                       const char *pinned)
{
    const char *heading = format("game %s %d\n", dungeon, seed * 10 + (int)player);
    buffer_append_string(out, heading);
    if (pinned) {
        assert_non_null(strstr(pinned, heading));
        pinned = strstr(pinned, heading) + strlen(heading);
    }
    Rng rng = rng_seeded(seed, 0);
    Bot *bot = bot_create(player == RECKLESS ? BOT_RECKLESS : BOT_CAREFUL);
    game_start(game, seed, kind_of(CATALOG_DUNGEONS, dungeon));
    if (player == WILD)
        go_deep_with_anything(&rng);
    uint64_t hash = HASH_START;
    for (int played = 0; !game_is_over(game) && (player != WILD || played < WILD_COMMANDS);) {
        Command command = {0};
        if (!pinned)
            command = player == WILD ? random_command(&rng) : bot_decide(bot, game);
        else if (!next_command(&pinned, &command))
            break;
        if (game_step(game, &command) != MSG_NONE && !pinned)
            continue;
        buffer_append_char(out, ' ');
        command_write(&command, out);
        hash = hash_things(hash);
        if (++played % COMMANDS_ON_A_LINE == 0)
            buffer_printf(out, " =%08x\n", (unsigned)(hash_floor(hash) >> 32));
    }
    buffer_printf(out, " =%08x\nend turns=%d floor=%d result=%s\n",
                  (unsigned)(hash_floor(hash) >> 32), game->world.turn, game->world.depth,
                  outcome_names.at[game->world.outcome]);
    bot_destroy(bot);
}

static const char *all_pins(const char *pinned)
{
    Buffer out = {0};
    buffer_append_string(&out, "rules " RULES_VERSION "\n");
    write_catalogue(&out);
    for (int i = 0; i < COUNT_OF(games); i++)
        for (int seed = games[i].seed; seed < games[i].seed + games[i].count; seed++)
            write_game(&out, games[i].dungeon, seed, games[i].player, pinned);
    const char *text = format("%s", out.bytes);
    buffer_free(&out);
    return text;
}

// Only what decides play is frozen.
static void use_frozen_data(void)
{
    const char *folder = scratch_folder();
    assert_int_equal(
        system(format("cp -r '%s/data/.' %s && cd '%s/data' && cp classes.ini statuses.ini "
                      "labels.ini keys.ini settings.ini colors.ini %s",
                      GOLDEN, folder, PROJECT_FOLDER, folder)),
        0);
    use_data_folder(folder, NULL, "en");
}

TEST(play_is_as_pinned_for_this_version_of_the_rules)
{
    use_frozen_data();
    const char *pinned = read_file(GOLDEN "/pins.txt");
    const char *version = "rules " RULES_VERSION "\n";
    const bool is_raised = strncmp(pinned, version, strlen(version)) != 0;
    if (is_raised && getenv("TSUBOMORI_PIN"))
        pinned = read_file(write_file(GOLDEN, "pins.txt", all_pins(NULL)));
    else if (is_raised)
        fail_msg("RULES_VERSION has changed: run this test with TSUBOMORI_PIN=1");

    const char *played = all_pins(pinned);
    int line = 1;
    for (; *pinned && *pinned == *played; pinned++, played++)
        line += *pinned == '\n';
    if (*pinned != *played)
        fail_msg("play differs from pins.txt:%d; if that is meant, raise RULES_VERSION", line);
}

RUN_TESTS(CASE(play_is_as_pinned_for_this_version_of_the_rules))
