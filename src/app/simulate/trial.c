#include "trial.h"

#include "clock.h"
#include "interrupt.h"

#include "tsubomori/rules/game.h"
#include "tsubomori/rules/view.h"
#include "tsubomori/save/recording.h"
#include "tsubomori/script/script.h"
#include "tsubomori/turn/turn.h"

#include <errno.h>
#include <inttypes.h>

enum {
    PATIENCE = 20000, // commands without reaching a deeper floor, before a game counts as stuck
    COMMANDS_BETWEEN_INTERRUPT_CHECKS = 1024,
};

const Names trial_result_names = NAMES("won", "died", "stuck");

static int food_carried(const Game *game)
{
    const World *world = &game->world;
    int food = 0;
    for (const Item *item = world->items; item < world->items + world->item_count; item++) {
        const Place place = item_outer_place(world, item);
        if (item_class(game, item) == CLASS_FOOD && place.kind == PLACE_PACK &&
            place.holder == HERO_ID)
            food += item_def(game->content, item)->nourish;
    }
    return food;
}

static Arrival arrival_now(const Game *game)
{
    const KnownHero hero = view_hero(game);
    return (Arrival){true,
                     {[GAUGE_LEVEL] = hero.level,
                      [GAUGE_HP] = hero.hp,
                      [GAUGE_MAX_HP] = hero.max_hp,
                      [GAUGE_BELLY] = hero.belly,
                      [GAUGE_FOOD] = food_carried(game)}};
}

// False once something is wrong enough to stop for.
static bool inspect(Trial *trial, const Game *game, bool paranoid)
{
    const char *fault = paranoid ? world_fault(&game->world, game->content) : NULL;
    for (int i = 0; i < game->events.count; i++) {
        if (game->events.at[i].message != MSG_SCRIPT_FAILED)
            continue;
        trial->script_errors++;
        if (paranoid && !fault)
            fault = game->events.at[i].text;
    }
    if (fault)
        text_appendf(&trial->fault, "floor %d, turn %d: %s", game->world.depth, game->world.turn,
                     fault);
    return !fault;
}

typedef struct {
    Recorder *recorder; // NULL to record nothing
    RunNotes notes;
    Buffer replay;
} Recording;

static bool play_out(Trial *trial, const Conditions *conditions, Game *game, Bot *bot,
                     Recording *recording)
{
    if (recording->recorder)
        record_opening(recording->recorder, game, &recording->notes, &recording->replay);
    const World *world = &game->world;
    int idle = 0;
    Bouts bouts = {0};
    for (int commands = 0; inspect(trial, game, conditions->paranoid) && !game_is_over(game);
         commands++) {
        if (commands % COMMANDS_BETWEEN_INTERRUPT_CHECKS == 0 && interrupt_is_waiting())
            return false;
        if (!trial->arrivals[world->depth].reached) {
            trial->arrivals[world->depth] = arrival_now(game);
            idle = 0;
        }
        if (++idle > PATIENCE)
            break;
        const Command command = bot_decide(bot, game);
        usage_note_command(&trial->usage, game, &command);
        if (game_step(game, &command) != MSG_NONE)
            continue;
        usage_note_events(&trial->usage, &bouts, game);
        if (!recording->recorder)
            continue;
        recording->notes.commands++;
        record_command(recording->recorder, game, &recording->notes, &command, &recording->replay);
    }
    return true;
}

static void sum_up(Trial *trial, const Game *game)
{
    const KnownRun run = view_run(game);
    trial->result = run.outcome == OUTCOME_WON    ? TRIAL_WON
                    : run.outcome == OUTCOME_DIED ? TRIAL_DIED
                                                  : TRIAL_STUCK;
    trial->floor = run.depth;
    trial->turns = run.turn;
    trial->level = view_hero(game).level;
    trial->score = run.score;
    trial->kills = run.kills;
    trial->cause = run.cause;
    for (ItemClass slot = CLASS_WEAPON; slot <= CLASS_SHIELD; slot++) {
        const Item *worn = item_find(&game->world, world_hero(&game->world)->equipment[slot]);
        trial->plus += worn ? worn->plus : 0;
        trial->runes += worn ? item_rune_total(game->content, worn) : 0;
    }
    usage_finish(&trial->usage, game);
    // The fall that brought the hero here may have been the end of them.
    if (!trial->arrivals[run.depth].reached)
        trial->arrivals[run.depth] = arrival_now(game);
}

static void write_replay(Trial *trial, const char *folder, const Buffer *replay)
{
    Arena arena = {0};
    const char *path = arena_printf(&arena, "%s/%" PRIu64 ".replay", folder, trial->seed);
    FILE *file = fopen(path, "w");
    const bool written = file && fwrite(replay->bytes, 1, replay->size, file) == replay->size;
    if ((!file || fclose(file) != 0 || !written) && trial->fault.length == 0)
        text_appendf(&trial->fault, "cannot write %s: %s", path, strerror(errno));
    arena_free(&arena);
}

// Every game has scripts and a bot of its own. Whatever a script hides in its variables thus
// never reaches another seed, and results cannot depend on which thread played what.
bool trial_play(Trial *trial, const Conditions *conditions, uint64_t seed)
{
    const double start = clock_seconds(CLOCK_THREAD_CPUTIME_ID);
    *trial = (Trial){.seed = seed};
    Problems problems = {0};
    Game *game = scripted_game_create_without_forecast(conditions->content, &problems);
    bool finished = true;
    if (game) {
        Bot *bot = bot_create(conditions->style);
        bot_learn_from(bot, conditions->studied);
        game_start(game, seed, conditions->dungeon);
        Recording recording = {conditions->record_folder ? recorder_create(0) : NULL};
        finished = play_out(trial, conditions, game, bot, &recording);
        if (finished && conditions->record_folder)
            write_replay(trial, conditions->record_folder, &recording.replay);
        recorder_destroy(recording.recorder);
        buffer_free(&recording.replay);
        sum_up(trial, game);
        bot_destroy(bot);
    } else {
        trial->fault = text_of(problems.lines[0]);
    }
    scripted_game_destroy(game);
    problems_free(&problems);
    trial->seconds = clock_seconds(CLOCK_THREAD_CPUTIME_ID) - start;
    return finished;
}
