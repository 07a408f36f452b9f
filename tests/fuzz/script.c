// The input is the lines for `tsubomori script`, played on a floor with something of everything.
#include "harness.h"

#include "tsubomori/app/action_reader.h"
#include "tsubomori/turn/turn.h"

#include <stdlib.h>

static const char scenario[] = "[map]\n"
                               "row = ##############\n"
                               "row = #....,,,,....#\n"
                               "row = #.@..####.~>.#\n"
                               "row = ##############\n"
                               "[things]\n"
                               "monster = moss_slime, at 10 1, asleep\n"
                               "item = rice_ball, at 3 2\n"
                               "item = swap_staff, in pack\n"
                               "item = pounce_staff, in pack\n"
                               "item = storage_pot, in pack\n";

static void start(Game *game)
{
    Arena arena = {0};
    Plan plan;
    if (!plan_parse(&plan, game->content, "scenario", scenario, &arena, &(Problems){0}))
        abort();
    game_start_scenario(game, 1, &plan);
    arena_free(&arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Game *game = sample_game();
    start(game);
    Buffer lines = copy_of(bytes, size);
    Problems problems = {0};
    FILE *in = fmemopen(lines.bytes, lines.size, "r");
    FILE *out = fopen("/dev/null", "we");
    play_action_lines(game, in, "input", out, &problems);
    fclose(in);
    fclose(out);
    problems_free(&problems);
    buffer_free(&lines);
    play_on(game);
    return 0;
}
