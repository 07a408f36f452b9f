// `tsubomori map`
#include "tsubomori/app/setup.h"
#include "tsubomori/app/subcommands.h"
#include "tsubomori/app/truth.h"
#include "tsubomori/dungeon/dungeon.h"

#include <inttypes.h>

static ExitStatus print_floors(Setup *setup, const Options *options)
{
    const int depth = (int)options->numbers[OPTION_FLOOR];
    const int last = setup->content->dungeons[setup->dungeon].floors;
    if (depth > last)
        return usage_error("--floor %d is past the dungeon's last, which is %d", depth, last);

    World *world = &setup->game->world;
    world_begin(world, setup->content, 0, setup->dungeon);
    world->depth = depth;
    for (uint64_t i = 0; i < options->numbers[OPTION_COUNT] && !ferror(stdout); i++) {
        world->seed = options->numbers[OPTION_SEED] + i;
        world->next_id = HERO_ID + 1;
        world->item_count = 0;
        dungeon_generate(world, setup->content);
        printf("floor %d seed %" PRIu64 "\n", depth, world->seed);
        print_floor(setup->game, stdout);
        putchar('\n');
    }
    return EXIT_FINE;
}

ExitStatus map_main(const Options *options)
{
    return with_setup(options, print_floors);
}
